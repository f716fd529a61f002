#pragma once

#include "engine/store/history.h"

/// Branching a new game from any turn of a saved one.
namespace yendor {

/// What a fork does besides branching.
struct Alteration {
    /// The game as it is to go on, edited or under another pack; unset to go on as it was.
    std::optional<Game> game = {};
    GameMarks marks = {};                ///< Beyond `forked` and the original's own.
    std::vector<std::string> notes = {}; ///< What was changed, for the log.
};

/// Writes a new game, with the history of another up to a command, in a file that must not exist yet.
/// Throws Error, leaving no file.
void forkSave(const History& history, std::int64_t command, const std::filesystem::path& out,
              const Alteration& alteration = {});

} // namespace yendor
