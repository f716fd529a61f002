#pragma once

#include "engine/base/limits.h"
#include "engine/base/words.h"
#include "engine/store/damage.h"
#include "engine/store/disk.h"
#include "engine/store/file_kind.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>

/// SQLite as the store uses it. Every connection is defensive: it runs no trigger, view, virtual table or
/// CHECK that a file may hold, and takes no value beyond `largestUnpacked`. Each is for one thread at a time.
/// Failures throw SQLite::Exception, unless a function says otherwise.
namespace yendor {

using Database = SQLite::Database;
using Statement = SQLite::Statement;

/// `name` must be absolute, or SQLite may take it for a URI or for `:memory:`. Throws Error if the system's
/// SQLite is not one that Yendor can use.
Database openDefensively(const std::string& name, int flags, int patienceMs = 0);
/// Opens a file that exists, and has been looked at, for writing. It can also throw as the next does.
Database connect(const DiskFile& file, int patienceMs);
/// Throws Error if what lies beside a file would lead SQLite to write or delete some other file.
void requireHarmlessSideFiles(const DiskFile& file, os::OpenFor purpose);

/// An empty database in memory, marked as being of this kind.
Database newDatabase(const FileKind& kind);
void mark(Database& database, const FileKind& kind);
/// Its `user_version`.
std::int64_t formatOf(Database& database);

/// The bytes of a file that would hold a database.
std::string imageOf(Database& database);
/// A database in memory with a copy of such bytes.
Database databaseFrom(std::string_view image);
/// The same, but read-only and with no copy made. The bytes must outlast it.
Database databaseOver(std::string& image);
/// A copy in memory, which takes in whatever a write-ahead log holds.
Database copyOf(Database& database);
bool isIntact(Database& database);

/// The name of a table or the like, as SQL.
std::string quotedName(const std::string& name);
/// "the disk is full".
std::string causeOf(const SQLite::Exception& failure);

/// Binds values to a statement's parameters, in order. Words go in by name.
template <typename... Values>
Statement& bound(Statement& statement, const Values&... values) {
    statement.tryReset();
    int index = 0;
    [[maybe_unused]] const auto bind = [&]<typename Value>(const Value& value) {
        if constexpr (Named<Value>)
            statement.bind(++index, std::string(nameOf(value)));
        else
            statement.bind(++index, value);
    };
    (bind(values), ...);
    return statement;
}

template <typename... Values>
void execute(Database& database, const char* sql, const Values&... values) {
    Statement statement(database, sql);
    bound(statement, values...).exec();
}

} // namespace yendor
