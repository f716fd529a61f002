#pragma once

#include "engine/store/migration.h"
#include "engine/store/save_tables.h"

/// An open save's file: its journal, its flushing, and noticing when it is taken away.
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
    /// Likewise.
    void addMark(GameMark added);
    /// Likewise. Forgets all that followed a point of the game.
    void takeBackTo(const SavedGame& earlier);
    /// The game before the player's last move; nothing if the history has no such move since its start or its
    /// last edit. `pack` is the one in play.
    std::optional<SavedGame> beforeLastMove(const std::shared_ptr<const Pack>& pack);
    /// A finished game is opened in the format that it was played in. This brings it to this release's, as
    /// any of the writes above needs, and gives the backup if there was any need.
    std::optional<Backup> migrate();

    bool unsettled() const { return unsettled_ > 0; }
    /// Gets every commit onto the disk, and out of the log into the file as far as readers allow. It never
    /// waits for them.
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

    SaveTables& tables();
    void transact(const std::function<void()>& write);
    [[noreturn]] void failBecause(std::string_view cause) const;
    bool checkpoint(int mode);
    void flushLog();
    void startLog();
    void closeInPlace();
    void closeDisplaced(FileFate fate);

    DiskFile file_; ///< Declared first, so that the lock outlasts the connection.
    Database database_;
    std::optional<SaveTables> tables_; ///< Unset until it is first needed.
    std::optional<FileIdentity> log_;  ///< Unset with a rollback journal.
    Fingerprint known_;

    int unsettled_ = 0; ///< Commits that only the log holds.
};

} // namespace yendor
