#pragma once

#include "engine/bot/autoplay.h"

#include <filesystem>
#include <stop_token>

/// Games that the auto-player plays by the thousand, and what can be learnt from them.
namespace yendor::sim {

/// The hero on first coming to a depth.
struct Arrival {
    int depth = 0;
    int level = 0;
    int food = 0; ///< In the stomach and in the pack, where each thing counts as its mean.

    bool operator==(const Arrival&) const = default;
};

/// How a game ended.
struct GameEnding {
    std::uint64_t seed = 0;
    GameEnd outcome = GameEnd::Stopped;
    int depth = 0; ///< The deepest reached.
    int turns = 0;
    int level = 0;
    int score = 0;
    std::string killer = {}; ///< "a troll"; empty unless dead.
    std::string fault = {};  ///< Why it could not go on, as when a level cannot be made. It has then stalled.

    bool operator==(const GameEnding&) const = default;
};

struct GameResult {
    GameEnding ending;
    std::vector<Arrival> arrivals = {};           ///< Ever deeper.
    std::vector<EncounterRecord> encounters = {}; ///< In order of kind.

    bool operator==(const GameResult&) const = default;
};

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
