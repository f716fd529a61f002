#include "engine/store/save_writer.h"

#include "engine/store/chronicle.h"
#include "engine/store/file_header.h"
#include "engine/store/looking.h"
#include "engine/store/save_schema.h"

#include <sqlite3.h>

#include <thread>

namespace yendor {
namespace {

constexpr int patienceMs = 1000;
/// Bounds the log, at about 10 MB, for a caller that never settles.
constexpr int mostUnsettled = 400;
constexpr int primaryCodeMask = 0xFF; ///< The rest of a result code only refines it.

/// The last command that the player chose freely and that changed the game.
std::optional<std::int64_t> lastMove(const Chronicle& chronicle) {
    constexpr WordSet<CommandKind> noMoves{CommandKind::Answer, CommandKind::Endure, CommandKind::Pause,
                                           CommandKind::Chore, CommandKind::Haunt};
    const Checkpoint first = chronicle.first();
    for (std::int64_t number = chronicle.head().command; number > first.command; --number) {
        const Recorded entry = chronicle.entry(number);
        if (entry.isLeap())
            break;
        const Digest before = number - 1 == first.command ? first.digest : chronicle.entry(number - 1).digest;
        if (entry.digest != before && !noMoves.has(parseCommand(entry.text).kind))
            return number;
    }
    return std::nullopt;
}

} // namespace

SaveWriter::SaveWriter(DiskFile file, Journal journal)
    : file_(std::move(file)), database_(connect(file_, patienceMs)) {
    if (formatOf(database_) == saveKind.version)
        tables(); // A file that lacks one is refused before anything is written to it.
    const char* const setJournal =
        journal == Journal::WriteAhead ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE";
    if (database_.execAndGet(setJournal).getString() == "wal") {
        // A commit reaches the system at once and the disk when it is settled. Only `settle` writes to the
        // file itself, so any other change to it is another program's.
        database_.exec(
            "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0; PRAGMA secure_delete = OFF");
        // Any read opens the log. Left to a checkpoint, SQLite does that by expanding every view in the file.
        formatOf(database_);
        checkpoint(SQLITE_CHECKPOINT_PASSIVE); // Takes in what a killed game left.
        startLog();
        file_.holdLog(true);
        log_ = identityOf(file_.sideFile(walSuffix));
    } else {
        // Deleting the journal is what commits, so that too must reach the disk.
        database_.exec("PRAGMA synchronous = EXTRA");
    }
    known_ = fingerprint();
}

SaveWriter::~SaveWriter() {
    file_.holdLog(false);
    try {
        if (const FileFate found = fate(); found == FileFate::InPlace)
            closeInPlace();
        else
            closeDisplaced(found);
    } catch (const std::exception&) {
        // The file stays as a killed game's would, with every commit in it or in its log.
    }
}

void SaveWriter::commit(std::int64_t number, const Command& command, const Game& game,
                        std::span<const Message> messages) {
    transact([&] { tables().append(number, command, game, messages); });
}

void SaveWriter::takeBackTo(const SavedGame& earlier) {
    transact([&] { tables().takeBackTo(earlier.command, earlier.game); });
}

std::optional<SavedGame> SaveWriter::beforeLastMove(const std::shared_ptr<const Pack>& pack) {
    requireInPlace();
    std::optional<SavedGame> earlier;
    reading(saveKind, shown(file_.path()), [&] {
        Chronicle chronicle(database_, shown(file_.path()));
        chronicle.lend(chronicle.head().pack, pack);
        try {
            if (const std::optional<std::int64_t> move = lastMove(chronicle))
                earlier = chronicle.savedAt(*move - 1);
        } catch (const Drift&) {
            // That move was made under other rules.
        }
    });
    return earlier;
}

std::optional<Backup> SaveWriter::migrate() {
    // A game that has a log was migrated when it was resumed.
    std::optional<Backup> backup = log_ ? std::nullopt : backUpIfOlder(file_, saveKind);
    if (backup)
        transact([&] { migrateSave(database_); });
    return backup;
}

void SaveWriter::addMark(GameMark added) {
    transact([&] { execute(database_, "INSERT INTO marks VALUES (?, NULL)", added); });
}

SaveTables& SaveWriter::tables() {
    return tables_ ? *tables_ : tables_.emplace(database_);
}

void SaveWriter::transact(const std::function<void()>& write) {
    if (unsettled_ >= mostUnsettled)
        settle();
    requireInPlace();
    try {
        write();
    } catch (const SQLite::Exception& failure) {
        if (!log_) { // What is half written is our own doing. A read undoes it, if the disk allows.
            database_.tryExec("SELECT 1 FROM game");
            known_ = fingerprint();
        }
        failBecause(causeOf(failure));
    }
    if (log_)
        ++unsettled_;
    else
        known_ = fingerprint();
}

void SaveWriter::settle() {
    requireInPlace();
    if (!log_)
        return;
    try {
        const bool whole = checkpoint(SQLITE_CHECKPOINT_PASSIVE);
        known_ = fingerprint();
        if (whole) {
            unsettled_ = 0;
            startLog();
        } else {
            flushLog();
        }
    } catch (const SQLite::Exception& failure) {
        known_ = fingerprint();
        failBecause(causeOf(failure));
    }
}

FileFate SaveWriter::fate() const {
    if (fingerprint() != known_)
        return FileFate::Overwritten;
    const std::optional<FileIdentity> named = identityOf(file_.realPath());
    if (named != file_.identity())
        return named ? FileFate::Replaced : FileFate::Gone;
    return !log_ || identityOf(file_.sideFile(walSuffix)) == log_ ? FileFate::InPlace : FileFate::LogLost;
}

std::optional<std::string> SaveWriter::image(std::int64_t lastCommand) {
    try {
        if (fate() == FileFate::Overwritten)
            return std::nullopt;
        Database copy = copyOf(database_);
        if (!isIntact(copy) || copy.execAndGet("SELECT command FROM game").getInt64() != lastCommand)
            return std::nullopt;
        migrateSave(copy); // A finished game stays in the format that it was played in.
        return imageOf(copy);
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

SaveWriter::Fingerprint SaveWriter::fingerprint() const {
    return {file_.size(), file_.head(2 * usualPageSize)};
}

void SaveWriter::requireInPlace() const {
    switch (fate()) {
    case FileFate::InPlace: return;
    case FileFate::Gone: failBecause("it has been moved or deleted");
    case FileFate::Replaced: failBecause("another file has taken its place");
    case FileFate::LogLost: failBecause("the -wal file beside it has been moved or deleted");
    case FileFate::Overwritten: failBecause("another program has written over it");
    }
}

void SaveWriter::failBecause(std::string_view cause) const {
    fail("The game cannot be saved in {}: {}.", shown(file_.path()), cause);
}

/// Whether the file now holds all of the log.
bool SaveWriter::checkpoint(int mode) {
    int logged = 0;
    int moved = 0;
    const int result = sqlite3_wal_checkpoint_v2(database_.getHandle(), "main", mode, &logged, &moved);
    if (result == SQLITE_BUSY)
        return false;
    database_.check(result);
    return moved == logged;
}

/// A checkpoint flushes the log only if it moves some of it, which a reader can prevent for any length of
/// time.
void SaveWriter::flushLog() {
    sqlite3_file* log = nullptr;
    database_.check(sqlite3_file_control(database_.getHandle(), "main", SQLITE_FCNTL_JOURNAL_POINTER, &log));
    if (const int result = log->pMethods->xSync(log, SQLITE_SYNC_FULL); result != SQLITE_OK)
        throw SQLite::Exception(sqlite3_errstr(result), result & primaryCodeMask);
}

/// The first write to an emptied log waits for the disk. This one changes nothing, and spares a key the wait.
void SaveWriter::startLog() {
    mark(database_, saveKind);
}

void SaveWriter::closeInPlace() {
    // Leaving WAL needs the file to itself, and SQLite does not wait for that. Yendor's own readers are
    // brief.
    constexpr int attempts = 50;
    for (int i = 0; i < attempts && database_.tryExec("PRAGMA journal_mode = DELETE") == SQLITE_BUSY; ++i) {
        checkpoint(SQLITE_CHECKPOINT_PASSIVE);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

/// Our log must never be applied to whatever now has the file's name or fills it.
void SaveWriter::closeDisplaced(FileFate fate) {
    if (!log_)
        return;
    sqlite3_db_config(database_.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    const std::optional<FileIdentity> named = identityOf(file_.sideFile(walSuffix));
    if (!named || named == log_)
        removeSideFiles(file_.realPath());
    // A file that was only moved gets its last turns, wherever it now is.
    if (unsettled() && fate != FileFate::Overwritten)
        checkpoint(SQLITE_CHECKPOINT_TRUNCATE);
}

} // namespace yendor
