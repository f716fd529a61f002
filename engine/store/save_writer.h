#pragma once

#include "engine/store/migration.h"
#include "engine/store/save_tables.h"

namespace yendor {

/// What has become of an open save's file.
enum class FileFate : std::uint8_t {
    InPlace,
    Gone,        ///< Moved or deleted, or its folder was.
    Replaced,    ///< Another file has its name.
    LogLost,     ///< Its write-ahead log was moved or deleted.
    Overwritten, ///< Another program wrote into it. Unlike the rest, this leaves nothing to trust.
};

enum class Journal : std::uint8_t { WriteAhead, Rollback };

/// The one writer of a save file. It closes as a single file, unless a reader stays in the way.
/// Failures throw Error, as a sentence that names the file.
class SaveWriter {
public:
    /// The file must be a sound save. Falls back to a rollback journal if there can be no log.
    SaveWriter(DiskFile file, Journal journal);
    SaveWriter(const SaveWriter&) = delete;
    SaveWriter& operator=(const SaveWriter&) = delete;
    ~SaveWriter();

    /// All or nothing. Once it returns, killing the process cannot lose the command.
    void commit(std::int64_t number, const Command& command, const Game& game,
                std::span<const Message> messages);
    /// Likewise. Goes back to before the player's last move, and gives the game there; nothing if the history
    /// has no such move since its start or its last edit.
    std::optional<SavedGame> takeBack(const std::shared_ptr<const Pack>& pack);
    /// Made by the last `takeBack`, if that brought a finished game of an earlier format back to life.
    const std::optional<Backup>& backup() const { return backup_; }
    /// Likewise.
    void addMark(GameMark added);

    bool unsettled() const { return unsettled_ > 0; }
    /// Moves the log into the file and flushes it, as far as readers allow. It never waits for them.
    void settle();

    FileFate fate() const;
    void requireInPlace() const;
    /// The whole save as the bytes of a new file, even if this one has lost its name; nothing if what can be
    /// read is not sound, or ends at another command.
    std::optional<std::string> image(std::int64_t lastCommand);

private:
    /// Tells versions of a save apart: its size, its header and the page that holds `game`.
    using Fingerprint = std::pair<std::uint64_t, std::string>;

    Fingerprint fingerprint() const;

    void transact(const std::function<void()>& write);
    [[noreturn]] void failBecause(std::string_view cause) const;
    bool checkpoint(int mode);
    void startLog();
    void closeInPlace();
    void closeDisplaced(FileFate fate);

    DiskFile file_; ///< Declared first, so that the lock outlasts the connection.
    Database database_;
    SaveTables tables_;
    std::optional<FileIdentity> log_; ///< Unset with a rollback journal.
    Fingerprint known_;
    std::optional<Backup> backup_;
    int unsettled_ = 0; ///< Commits that only the log holds.
};

} // namespace yendor
