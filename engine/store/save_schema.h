#pragma once

#include "engine/store/database.h"

/// The tables of a `.ysave`, and how earlier formats come to have them. Failures throw SQLite::Exception.
namespace yendor {

/// A save in memory with no rows yet.
Database emptySave();

/// Brings a save of an earlier format to this one, all or nothing.
void migrateSave(Database& database);

/// Copies the packs, and the commands, messages and checkpoints up to a command, into an empty save.
void copyHistory(Database& from, Database& to, std::int64_t lastCommand);

} // namespace yendor
