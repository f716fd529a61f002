#pragma once

#include "engine/base/error.h"
#include "engine/base/words.h"
#include "engine/formats/decoding.h"
#include "engine/store/disk.h"
#include "engine/store/file_kind.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>

#include <functional>

/// SQLite as the store uses it. Every connection is defensive: it runs no trigger, view or virtual table that
/// a file may hold, and takes no value beyond `largestUnpacked`.
namespace yendor {

using Database = SQLite::Database;
using Statement = SQLite::Statement;

/// Opens a file that exists, and has been looked at, for writing.
Database connect(const DiskFile& file, int patienceMs);

/// An empty database in memory, marked as being of this kind.
Database newDatabase(const FileKind& kind);
void mark(Database& database, const FileKind& kind);

/// The bytes of a file that would hold a database.
std::string imageOf(Database& database);
Database databaseFrom(std::string_view image);
/// The same with no copy made. The bytes must outlast it.
Database databaseOver(std::string& image);
/// A copy in memory, which takes in whatever a write-ahead log holds.
Database copyOf(Database& database);
bool isIntact(Database& database);

/// Throws Error unless a database is of this kind, and no newer than this release. `name` starts the
/// sentence.
void requireKind(Database& database, const FileKind& kind, const std::string& name);
/// The same by a file's header alone; it also refuses one that is empty or cut short.
void requireKind(const DiskFile& file, const FileKind& kind);

/// Refuses only a file that is plainly another of Yendor's kinds, or of a newer release.
void requireNoOtherKind(const DiskFile& file, const FileKind& kind);

/// Thrown, with only the cause, when a file's contents make no sense. `look` makes a sentence of it.
class Damage : public Error {
public:
    using Error::Error;
};

/// Runs `read`, and turns Damage and SQLite's failures into an Error that starts with `name`.
void reading(const FileKind& kind, const std::string& name, const std::function<void()>& read);

/// Lets `read` see one moment of a file, changing nothing and leaving nothing beside it. Throws Error.
void look(const DiskFile& file, const FileKind& kind, const std::function<void(Database&)>& read,
          int patienceMs = 2000);

/// A file's `user_version`, which may be in its log. Throws Error.
std::int64_t formatOf(const DiskFile& file, const FileKind& kind);
/// Throws Error if a file is larger than any of Yendor's.
void requireSaneSize(const DiskFile& file, const FileKind& kind);
/// All of a file's bytes, if it is of a sane size.
std::string contentsOf(const DiskFile& file, const FileKind& kind);
/// The bytes of one file that holds all that this one and its log do. Throws Error.
std::string wholeImageOf(const DiskFile& file, const FileKind& kind);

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
