#pragma once

namespace yendor {

/// Stops SQLite counting its memory, which it does under one lock for all threads. That holds for the whole
/// process and ends SQLite's heap limits, so it is for `main` to call, before any database is opened.
void setUpSqlite();

} // namespace yendor
