#include "engine/store/database.h"

#include "engine/store/damaged_save.h"
#include "engine/store/page_scan.h"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include <cstring>

namespace yendor {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t usualPageSize = 4096;

/// The start of a SQLite file: https://sqlite.org/fileformat.html
class Header {
public:
    static constexpr std::size_t length = 100;
    static constexpr std::size_t journalBytesAt = 18;

    explicit Header(const DiskFile& file) : bytes_(file.head(length)) {}

    bool empty() const { return bytes_.empty(); }
    bool whole() const { return bytes_.size() == length; }
    bool looksLikeSqlite() const {
        constexpr std::string_view magic{"SQLite format 3\0", 16};
        return magic.starts_with(std::string_view(bytes_).substr(0, magic.size()));
    }
    bool usesWal() const { return number(journalBytesAt, 1) == 2; }
    std::int64_t applicationId() const { return number(68, 4); }
    std::int64_t version() const { return number(60, 4); }
    std::uint64_t fileSize() const {
        const std::uint32_t pageSize = number(16, 2);
        return std::uint64_t{number(28, 4)} * (pageSize == 1 ? 65536 : pageSize);
    }

private:
    std::uint32_t number(std::size_t at, std::size_t width) const {
        std::uint32_t value = 0;
        for (const char byte : std::string_view(bytes_).substr(at, width))
            value = (value << 8U) | static_cast<unsigned char>(byte);
        return value;
    }

    std::string bytes_;
};

Database openDefensively(const std::string& name, int flags, int patienceMs = 0) {
    Database database(name, flags | SQLITE_OPEN_NOMUTEX, patienceMs);
    sqlite3* const handle = database.getHandle();
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    for (const int feature : {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER,
                              SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_DQS_DML})
        sqlite3_db_config(handle, feature, 0, nullptr);
    sqlite3_drop_modules(handle, nullptr);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, static_cast<int>(largestUnpacked));
    sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0);
    database.exec("PRAGMA cell_size_check = ON");
    return database;
}

Database emptyDatabase() {
    return openDefensively(":memory:", SQLITE_OPEN_READWRITE);
}

Database deserialized(unsigned char* bytes, std::size_t count, unsigned flags) {
    Database database = emptyDatabase();
    const auto size = static_cast<sqlite3_int64>(count);
    // Deserializing counts as attaching.
    sqlite3_limit(database.getHandle(), SQLITE_LIMIT_ATTACHED, 1);
    database.check(sqlite3_deserialize(database.getHandle(), "main", bytes, size, size,
                                       flags | SQLITE_DESERIALIZE_READONLY));
    return database;
}

[[noreturn]] void failAsDamaged(const FileKind& kind, const std::string& name, std::string_view cause) {
    const std::string sentence = fmt::format("{} is damaged: {}.", name, cause);
    if (kind.applicationId == saveKind.applicationId)
        throw DamagedSave(sentence);
    throw Error(sentence);
}

void requireMarks(std::int64_t applicationId, std::int64_t version, const FileKind& kind,
                  const std::string& name) {
    if (applicationId != kind.applicationId) {
        for (const FileKind& other : {packKind, saveKind, profileKind, resultsKind}) {
            if (applicationId == other.applicationId)
                fail("{} is a Yendor {}, not a {}.", name, other.noun, kind.noun);
        }
        fail("{} is not a Yendor {}: it is another program's database.", name, kind.noun);
    }
    if (version > kind.version)
        fail("{} needs a newer Yendor: it has {} format {}, and this release reads up to format {}.", name,
             kind.noun, version, kind.version);
    if (version < 1)
        failAsDamaged(kind, name, "it names no format version");
}

/// A pack's writer only ever replaces it whole, so its lock says nothing of the file's state.
bool isBeingWritten(const DiskFile& file, const FileKind& kind) {
    return kind.applicationId != packKind.applicationId && file.hasOtherWriter();
}

bool hasSideFile(const DiskFile& file, std::string_view suffix) {
    std::error_code error;
    return fs::file_size(file.sideFile(suffix), error) > 0 && !error;
}

bool standsAlone(const DiskFile& file) {
    return !hasSideFile(file, walSuffix) && !hasSideFile(file, journalSuffix);
}

/// A name under which SQLite reads a file with no locks and no side files.
std::string immutableName(const fs::path& path) {
    std::string uri = "file:";
    for (const char byte : path.string())
        uri += byte == '/' ? std::string("/") : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    return uri + "?immutable=1";
}

void readMoment(Database database, const DiskFile& file, const FileKind& kind,
                const std::function<void(Database&)>& read) {
    const SQLite::Transaction moment(database);
    requireKind(database, kind, shown(file.path()));
    read(database);
}

/// SQLite stops at a log's first bad frame, and says nothing.
void requireWholeLog(Database& copy, const fs::path& path, const FileKind& kind) {
    const fs::path log = fs::path(path) += walSuffix;
    if (!identityOf(log))
        return;
    const std::string bytes = contentsOf(DiskFile::openToRead(log), kind);
    int frames = 0;
    copy.check(
        sqlite3_wal_checkpoint_v2(copy.getHandle(), "main", SQLITE_CHECKPOINT_PASSIVE, &frames, nullptr));
    if (hasStrandedCommits(contentsOf(DiskFile::openToRead(path), kind), bytes,
                           static_cast<std::size_t>(std::max(frames, 0))))
        throw Damage("the -wal file beside it, which holds its latest changes, is corrupt");
}

/// Recovering from a killed writer changes files, so it is done to a copy.
void lookAtCopy(const DiskFile& file, const FileKind& kind, const std::function<void(Database&)>& read) {
    const ScratchFolder scratch;
    const fs::path copy = scratch.path() / "copy";
    for (const std::string_view suffix : {std::string_view(), walSuffix, journalSuffix}) {
        const fs::path target = fs::path(copy) += suffix;
        std::error_code error;
        if (fs::copy_file(file.sideFile(suffix), target, error))
            fs::permissions(target, fs::perms::owner_read | fs::perms::owner_write, error);
        if (error && error != std::errc::no_such_file_or_directory)
            fail("{} was not closed, and no temporary copy can be made to read it: {}.", shown(file.path()),
                 error.message());
    }
    Database database = openDefensively(copy, SQLITE_OPEN_READWRITE);
    database.exec("PRAGMA synchronous = OFF");
    if (!isIntact(database))
        throw Damage("it does not agree with the -wal or -journal file beside it");
    requireWholeLog(database, copy, kind);
    readMoment(std::move(database), file, kind, read);
}

void lookInPlace(const DiskFile& file, const FileKind& kind, const std::function<void(Database&)>& read,
                 int patienceMs) {
    // A copy of an open save is marked as having a log, and SQLite would make one for it.
    const bool logless = Header(file).usesWal() && !isBeingWritten(file, kind);
    const std::string name = logless ? immutableName(file.realPath()) : file.realPath().string();
    try {
        readMoment(openDefensively(name, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, patienceMs), file, kind,
                   read);
    } catch (const SQLite::Exception& failure) {
        if (failure.getExtendedErrorCode() != SQLITE_READONLY_ROLLBACK)
            throw;
        lookAtCopy(file, kind, read);
    }
}

bool meansDamage(const SQLite::Exception& failure) {
    const int code = failure.getErrorCode();
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
}

} // namespace

bool isOfKind(const fs::path& path, const FileKind& kind) {
    const Header header(DiskFile::openToRead(path));
    return header.whole() && header.looksLikeSqlite() && header.applicationId() == kind.applicationId;
}

Database connect(const DiskFile& file, int patienceMs) {
    return openDefensively(file.realPath(), SQLITE_OPEN_READWRITE, patienceMs);
}

Database newDatabase(const FileKind& kind) {
    Database database = emptyDatabase();
    mark(database, kind);
    return database;
}

void mark(Database& database, const FileKind& kind) {
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kind.applicationId,
                              kind.version));
}

std::string imageOf(Database& database) {
    sqlite3_int64 size = 0;
    const std::unique_ptr<void, void (*)(void*)> bytes(
        sqlite3_serialize(database.getHandle(), "main", &size, 0), sqlite3_free);
    if (!bytes || size < static_cast<sqlite3_int64>(Header::length))
        throw Damage("its pages cannot be read");
    std::string image(static_cast<const char*>(bytes.get()), static_cast<std::size_t>(size));
    // It has no log, whatever it was copied from.
    image.at(Header::journalBytesAt) = image.at(Header::journalBytesAt + 1) = 1;
    return image;
}

Database databaseFrom(std::string_view image) {
    auto* const bytes = static_cast<unsigned char*>(sqlite3_malloc64(image.size() + 1));
    if (bytes == nullptr)
        throw std::bad_alloc();
    std::memcpy(bytes, image.data(), image.size());
    return deserialized(bytes, image.size(), SQLITE_DESERIALIZE_FREEONCLOSE);
}

Database databaseOver(std::string& image) {
    return deserialized(reinterpret_cast<unsigned char*>(image.data()), image.size(), 0);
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

void requireKind(Database& database, const FileKind& kind, const std::string& name) {
    const std::int64_t applicationId = database.execAndGet("PRAGMA application_id").getInt64();
    const std::int64_t version = database.execAndGet("PRAGMA user_version").getInt64();
    requireMarks(applicationId, version, kind, name);
}

void requireKind(const DiskFile& file, const FileKind& kind) {
    const Header header(file);
    const std::string name = shown(file.path());
    if (header.empty())
        fail("{} is empty, so it is not a Yendor {}.", name, kind.noun);
    if (!header.looksLikeSqlite() && file.path().extension() == kind.extension &&
        file.size() % usualPageSize == 0)
        failAsDamaged(kind, name, "its header is ruined");
    if (!header.looksLikeSqlite())
        fail("{} is not a Yendor {}.", name, kind.noun);
    if (!header.whole())
        failAsDamaged(kind, name, fmt::format("it is cut short, at {} bytes", file.size()));
    requireMarks(header.applicationId(), header.version(), kind, name);
    // While a write is under way, or was when its writer died, the header can be ahead of the file.
    if (isBeingWritten(file, kind) || !standsAlone(file))
        return;
    if (file.size() < header.fileSize())
        failAsDamaged(kind, name,
                      fmt::format("it is cut short, at {} of its {} bytes", file.size(), header.fileSize()));
}

void requireNoOtherKind(const DiskFile& file, const FileKind& kind) {
    constexpr int lastLikelyFormat = 100;
    const Header header(file);
    if (!header.whole() || header.version() < 1 || header.version() > lastLikelyFormat)
        return;
    for (const FileKind& known : {packKind, saveKind, profileKind}) {
        if (header.applicationId() == known.applicationId)
            requireMarks(known.applicationId, header.version(), kind, shown(file.path()));
    }
}

void reading(const FileKind& kind, const std::string& name, const std::function<void()>& read) {
    try {
        read();
    } catch (const Damage& damage) {
        failAsDamaged(kind, name, damage.what());
    } catch (const SQLite::Exception& failure) {
        if (meansDamage(failure))
            failAsDamaged(kind, name, causeOf(failure));
        fail("{} cannot be read: {}.", name, causeOf(failure));
    }
}

void look(const DiskFile& file, const FileKind& kind, const std::function<void(Database&)>& read,
          int patienceMs) {
    requireKind(file, kind);
    reading(kind, shown(file.path()), [&] {
        if (hasSideFile(file, walSuffix) && !isBeingWritten(file, kind))
            lookAtCopy(file, kind, read);
        else
            lookInPlace(file, kind, read, patienceMs);
    });
}

std::int64_t formatOf(const DiskFile& file, const FileKind& kind) {
    requireKind(file, kind);
    std::int64_t format = Header(file).version();
    if (!standsAlone(file))
        look(file, kind,
             [&](Database& database) { format = database.execAndGet("PRAGMA user_version").getInt64(); });
    return format;
}

void requireSaneSize(const DiskFile& file, const FileKind& kind) {
    if (file.size() > 4 * largestUnpacked)
        fail("{} is too large to be a {}.", shown(file.path()), kind.noun);
}

std::string contentsOf(const DiskFile& file, const FileKind& kind) {
    requireSaneSize(file, kind);
    return file.text();
}

std::string wholeImageOf(const DiskFile& file, const FileKind& kind) {
    if (standsAlone(file))
        return contentsOf(file, kind);
    std::string image;
    look(file, kind, [&](Database& database) {
        Database copy = copyOf(database);
        image = imageOf(copy);
    });
    return image;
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
