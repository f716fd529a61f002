#pragma once

#include "engine/play/narrator.h"
#include "engine/store/provenance.h"
#include "engine/world/snapshot.h"

#include <filesystem>

/// Reading one moment of a saved game.
namespace yendor {

class DiskFile;

/// How much of the end of a game's log is read back and kept in memory.
inline constexpr std::size_t recentMessages = 500;

/// A game at one point of its history.
struct SavedGame {
    std::string id;           ///< Drawn at random when the game began. Copies of a save share it.
    std::int64_t command = 0; ///< How many commands led here.
    Game game;
    std::vector<Message> log; ///< The most recent messages, oldest first.
    Provenance provenance = {};
};

/// The recorded commands do not give the recorded game, as after a release that changed a rule.
class Drift : public Error {
public:
    Drift(const std::string& message, std::int64_t checkpoint) : Error(message), checkpoint_(checkpoint) {}

    /// The command of the checkpoint before, which can still be read.
    std::int64_t checkpoint() const { return checkpoint_; }

private:
    std::int64_t checkpoint_;
};

/// The latest state of a save, which replays nothing. This and the rest change no file, work on a game that
/// is being played, and throw Error.
SavedGame readSave(const std::filesystem::path& path);
SavedGame readSave(const DiskFile& file);

/// The state after the first command that reaches or passes a turn; for turn 0, the start. It is replayed
/// from the checkpoint before it, and checked by its digest.
SavedGame readSaveAtTurn(const std::filesystem::path& path, int turn);

} // namespace yendor
