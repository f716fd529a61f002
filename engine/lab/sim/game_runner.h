#pragma once

#include "engine/lab/sim/game_result.h"

#include <filesystem>
#include <stop_token>

namespace yendor::sim {

/// Plays whole games of one pack, which must have no errors. A seed always gives the same game, and any
/// number of threads can play at once.
class GameRunner {
public:
    explicit GameRunner(std::shared_ptr<const Pack> pack) : pack_(std::move(pack)), fresh_(pack_) {}

    GameResult play(std::uint64_t seed, const std::stop_token& stop = {}) const;

    struct Kept {
        GameResult result;
        std::filesystem::path save; ///< Empty if it was stopped, or could not begin.
    };
    /// Also keeps the game as a save, marked as auto-played. If the path has a file already, that is left
    /// alone: it is the save if it holds this very game, and otherwise the name gets a number. Throws Error.
    Kept keep(std::uint64_t seed, const std::filesystem::path& path, const std::stop_token& stop = {}) const;

private:
    /// Sees the game as it begins, with no decision, and then after each command.
    using Witness = std::function<void(const Game&, const Decision*, const Outcome*)>;

    GameResult run(std::uint64_t seed, const std::stop_token& stop, const Witness& witness) const;

    std::shared_ptr<const Pack> pack_;
    Bot fresh_;
};

} // namespace yendor::sim
