#include "engine/store/database.h"

#include "engine/store/file_header.h"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include <cstring>
#include <fstream>

namespace yendor {
namespace {

namespace fs = std::filesystem;

/// The first with STRICT tables.
constexpr int oldestSqlite = 3'037'000;
static_assert(SQLITE_VERSION_NUMBER >= oldestSqlite);

/// In bytes. It bounds each entry of a file's schema too. Yendor's longest is a tenth of it.
constexpr int longestStatement = 20'000;

Database emptyDatabase() {
    return openDefensively(":memory:", SQLITE_OPEN_READWRITE);
}

Database deserialized(unsigned char* bytes, std::size_t count, unsigned flags) {
    Database database = emptyDatabase();
    const auto size = static_cast<sqlite3_int64>(count);
    // Deserializing counts as attaching.
    sqlite3_limit(database.getHandle(), SQLITE_LIMIT_ATTACHED, 1);
    database.check(sqlite3_deserialize(database.getHandle(), "main", bytes, size, size, flags));
    sqlite3_limit(database.getHandle(), SQLITE_LIMIT_ATTACHED, 0);
    return database;
}

/// Such a journal ends with these bytes. Once it has rolled one back, SQLite deletes the file that it names,
/// wherever and whatever that is: https://sqlite.org/lockingv3.html#hot_journals
bool namesSuperJournal(const fs::path& journal) {
    constexpr std::string_view magic = "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7";
    std::string end(magic.size(), '\0');
    std::ifstream(journal, std::ios::binary)
        .seekg(-std::ssize(end), std::ios::end)
        .read(end.data(), std::ssize(end));
    return end == magic;
}

} // namespace

Database openDefensively(const std::string& name, int flags, int patienceMs) {
    if (sqlite3_libversion_number() < oldestSqlite || sqlite3_threadsafe() == 0)
        fail("Yendor needs SQLite 3.37 or later, built for threads, and this system's {} is not that.",
             sqlite3_libversion());
    Database database(name, flags | SQLITE_OPEN_NOMUTEX, patienceMs);
    sqlite3* const handle = database.getHandle();
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    for (const int feature :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW,
          SQLITE_DBCONFIG_ENABLE_FKEY, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, SQLITE_DBCONFIG_DQS_DML})
        sqlite3_db_config(handle, feature, 0, nullptr);
    sqlite3_drop_modules(handle, nullptr);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, static_cast<int>(largestUnpacked));
    sqlite3_limit(handle, SQLITE_LIMIT_SQL_LENGTH, longestStatement);
    sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0);
    // None of these loads the schema, which has yet to be vetted.
    database.exec("PRAGMA cell_size_check = ON; PRAGMA ignore_check_constraints = ON; PRAGMA mmap_size = 0");
    return database;
}

Database connect(const DiskFile& file, int patienceMs) {
    requireHarmlessSideFiles(file, os::OpenFor::Writing);
    Database database = openDefensively(file.realPath().string(), SQLITE_OPEN_READWRITE, patienceMs);
    database.exec("PRAGMA fullfsync = ON"); // Only macOS needs it, to reach the disk.
    return database;
}

void requireHarmlessSideFiles(const DiskFile& file, os::OpenFor purpose) {
    for (const std::string_view suffix : {walSuffix, journalSuffix, walIndexSuffix}) {
        const fs::path side = file.sideFile(suffix);
        const auto refuse = [&](std::string_view cause) {
            fail("{} cannot be opened: the {} file beside it {}.", shown(file.path()), suffix, cause);
        };
        std::error_code gone; // A writer may remove one at any moment.
        const fs::file_status status = fs::symlink_status(side, gone);
        if (gone)
            continue;
        if (!fs::is_regular_file(status))
            refuse("is a link, or no ordinary file");
        if (purpose != os::OpenFor::Reading && fs::hard_link_count(side, gone) > 1 && !gone)
            refuse("is a link, so writing it would change another; use a copy");
        if (suffix == journalSuffix && namesSuperJournal(side))
            refuse("names another file, which SQLite would delete");
    }
}

Database newDatabase(const FileKind& kind) {
    Database database = emptyDatabase();
    database.exec(fmt::format("PRAGMA page_size = {}", usualPageSize));
    mark(database, kind);
    return database;
}

void mark(Database& database, const FileKind& kind) {
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kind.applicationId,
                              kind.version));
}

std::int64_t formatOf(Database& database) {
    return database.execAndGet("PRAGMA user_version").getInt64();
}

std::string imageOf(Database& database) {
    sqlite3_int64 size = 0;
    const std::unique_ptr<void, void (*)(void*)> bytes(
        sqlite3_serialize(database.getHandle(), "main", &size, 0), sqlite3_free);
    if (!bytes || size < static_cast<sqlite3_int64>(FileHeader::length))
        throw Damage("its pages cannot be read");
    std::string image(static_cast<const char*>(bytes.get()), static_cast<std::size_t>(size));
    // It has no log, whatever it was copied from.
    image.at(FileHeader::writeVersionAt) = image.at(FileHeader::readVersionAt) = 1;
    return image;
}

Database databaseFrom(std::string_view image) {
    auto* const bytes = static_cast<unsigned char*>(sqlite3_malloc64(image.size() + 1));
    if (bytes == nullptr)
        throw std::bad_alloc();
    std::memcpy(bytes, image.data(), image.size());
    return deserialized(bytes, image.size(), SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
}

Database databaseOver(std::string& image) {
    return deserialized(reinterpret_cast<unsigned char*>(image.data()), image.size(),
                        SQLITE_DESERIALIZE_READONLY);
}

Database copyOf(Database& database) {
    Database copy = emptyDatabase();
    if (const int result = SQLite::Backup(copy, database).executeStep(); result != SQLITE_DONE)
        throw SQLite::Exception(sqlite3_errstr(result), result);
    return copy;
}

bool isIntact(Database& database) {
    return database.execAndGet("PRAGMA quick_check(1)").getString() == "ok";
}

std::string quotedName(const std::string& name) {
    return '"' + replaced(name, "\"", "\"\"") + '"';
}

std::string causeOf(const SQLite::Exception& failure) {
    switch (failure.getErrorCode()) {
    case SQLITE_FULL: return "the disk is full";
    case SQLITE_IOERR: return "the disk is full or failing";
    case SQLITE_BUSY:
    case SQLITE_LOCKED: return "another program has it locked";
    case SQLITE_READONLY: return "it is read-only";
    case SQLITE_CANTOPEN: return "it or its journal cannot be opened";
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return "some of its pages are corrupt";
    case SQLITE_TOOBIG:
        return fmt::format("a value in it passes the limit of {} MiB", largestUnpacked >> 20U);
    default: return printable(failure.what());
    }
}

} // namespace yendor
