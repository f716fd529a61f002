#pragma once

#include "engine/store/history.h"
#include "tests/store/support.h"

namespace yendor::test {

/// A sturdy game that starts in the cell, goes down, and wanders for so many random keys.
std::unique_ptr<Session> wanderingGame(const std::filesystem::path& path, int keys, GameMarks marks = {});

/// The digest of a save's latest state.
Digest digestIn(const std::filesystem::path& save);
/// What is wrong with a save's replay; empty if nothing is.
std::string flawIn(const std::filesystem::path& save);
/// A line for each command and each message, so that two histories can be compared.
std::string recordOf(const std::filesystem::path& save);

/// Copies an open game's files as a kill would leave them.
void copyAsKilled(const std::filesystem::path& open, const std::filesystem::path& to);

} // namespace yendor::test
