#pragma once

#include "engine/play/narrator.h"
#include "engine/world/snapshot.h"

#include <filesystem>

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
};

/// The latest state of a save, which replays nothing. This and the rest change no file, work on a game that
/// is being played, and throw Error.
SavedGame readSave(const std::filesystem::path& path);
SavedGame readSave(const DiskFile& file);

/// The state after the first command that reaches or passes a turn; for turn 0, the start. It is replayed
/// from the checkpoint before it, checking each digest.
SavedGame readSaveAtTurn(const std::filesystem::path& path, int turn);

} // namespace yendor
