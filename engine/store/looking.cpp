#include "engine/store/looking.h"

#include "engine/store/file_header.h"
#include "engine/store/page_scan.h"

#include <sqlite3.h>

namespace yendor {
namespace {

namespace fs = std::filesystem;
using Reader = std::function<void(Database&)>;

/// A name under which SQLite reads a file with no locks and no side files.
std::string immutableName(const fs::path& path) {
    std::string uri = "file:";
    for (const char byte : path.generic_string())
        uri += byte == '/' ? std::string("/") : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    return uri + "?immutable=1";
}

void readMoment(Database database, const DiskFile& file, const FileKind& kind, const Reader& read) {
    const SQLite::Transaction moment(database);
    requireKind(database, kind, shown(file.path()));
    read(database);
}

/// SQLite stops at a log's first bad frame, and says nothing.
void requireWholeLog(Database& copy, const fs::path& path, const FileKind& kind) {
    const fs::path log = sideFileOf(path, walSuffix);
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

void copyWithSideFiles(const DiskFile& file, const FileKind& kind, const fs::path& copy) {
    for (const std::string_view suffix : {std::string_view(), walSuffix, journalSuffix}) {
        const fs::path target = sideFileOf(copy, suffix);
        std::error_code error;
        if (const std::uintmax_t size = fs::file_size(file.sideFile(suffix), error); !error)
            requireSaneSize(file.sideFile(suffix), size, kind);
        if (fs::copy_file(file.sideFile(suffix), target, error))
            fs::permissions(target, fs::perms::owner_read | fs::perms::owner_write, error);
        if (error && error != std::errc::no_such_file_or_directory)
            fail("{} was not closed, and no temporary copy can be made to read it: {}.", shown(file.path()),
                 error.message());
    }
}

/// Recovering from a killed writer changes files, so it is done to a copy.
void lookAtCopy(const DiskFile& file, const FileKind& kind, const Reader& read) {
    const ScratchFolder scratch;
    const fs::path copy = scratch.path() / "copy";
    copyWithSideFiles(file, kind, copy);
    Database database = openDefensively(copy.string(), SQLITE_OPEN_READWRITE);
    requirePlainSchema(database);
    database.exec("PRAGMA synchronous = OFF");
    if (!isIntact(database))
        throw Damage("it does not agree with the -wal or -journal file beside it");
    requireWholeLog(database, copy, kind);
    readMoment(std::move(database), file, kind, read);
}

void lookInPlace(const DiskFile& file, const FileKind& kind, const Reader& read, int patienceMs) {
    // A copy of an open save is marked as having a log, and SQLite would make one for it.
    const bool logless = FileHeader(file.head(FileHeader::length)).usesLog() && !isBeingWritten(file, kind);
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

void look(const DiskFile& file, const FileKind& kind, const Reader& read, int patienceMs) {
    requireKind(file, kind);
    requireHarmlessSideFiles(file, os::OpenFor::Reading);
    reading(kind, shown(file.path()), [&] {
        if (file.hasSideFile(walSuffix) && !isBeingWritten(file, kind))
            lookAtCopy(file, kind, read);
        else
            lookInPlace(file, kind, read, patienceMs);
    });
}

std::int64_t formatOf(const DiskFile& file, const FileKind& kind) {
    requireKind(file, kind);
    std::int64_t format = FileHeader(file.head(FileHeader::length)).version();
    if (!file.standsAlone())
        look(file, kind, [&](Database& database) { format = formatOf(database); });
    return format;
}

std::string wholeImageOf(const DiskFile& file, const FileKind& kind) {
    if (file.standsAlone())
        return contentsOf(file, kind);
    std::string image;
    look(file, kind, [&](Database& database) {
        Database copy = copyOf(database);
        image = imageOf(copy);
    });
    return image;
}

} // namespace yendor
