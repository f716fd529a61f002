#pragma once

#include "engine/play/narrator.h"
#include "engine/store/compression.h"
#include "engine/store/plain_tables.h"
#include "engine/store/save_reader.h"

#include <set>

/// The writing of a `.ysave`'s tables, wherever the database is; docs/files.md describes them.
namespace yendor {

/// Commands between checkpoints, and so the most that a seek replays.
inline constexpr std::int64_t checkpointInterval = 500;

/// A save in memory whose history starts at this point of a game.
Database newSave(const SavedGame& start);

/// A save in memory with another's history up to a point of it. The other must be of this format.
Database saveUpTo(Database& source, const SavedGame& end);

/// Adds commands to a save of this format. Failures throw SQLite::Exception and change nothing.
class SaveTables {
public:
    explicit SaveTables(Database& database);

    /// These two fill an empty save, for `newSave` and `saveUpTo`.
    void beginAt(const SavedGame& start);
    void beginWith(Database& source, const SavedGame& end);

    /// Appends a command, with the game as it left it and what it said, in one transaction.
    void append(std::int64_t number, const Command& command, const Game& game,
                std::span<const Message> messages);
    /// The same, many times faster, for a save that nobody reads until `catchUp` has written its latest
    /// state.
    void appendInPassing(std::int64_t number, const Command& command, const Game& game,
                         std::span<const Message> messages);
    void catchUp(std::int64_t number, const Game& game);
    /// Appends a change that no command made: `editEntry` or `lostEntry`.
    void appendLeap(std::int64_t number, std::string_view entry, const Game& game, bool packChanged,
                    std::span<const Message> messages);
    /// Forgets all that followed a command, which must not come before an edit.
    void takeBackTo(std::int64_t number, const Game& game);

private:
    template <typename Write>
    void transact(const Write& write);
    void writeIdentity(const SavedGame& saved);
    void writePack(const Pack& pack);
    void writeCommand(std::int64_t number, const std::string& text, const GameState& state, Digest digest);
    /// This and the next give the state's digest.
    Digest writeState(std::int64_t number, const Game& game);
    Digest writeLatestParts(const GameState& state);
    void writeKeptParts(const GameState& state);
    void writeMessages(std::int64_t number, std::span<const Message> messages);
    void writeCheckpoint();

    Database* database_;
    Compressor compressor_;
    PlainTables plainTables_;
    Statement addCommand_;
    Statement addMessage_;
    Statement addPart_;
    Statement dropPart_;
    Statement setGame_;
    // What the file holds of the latest state, so that a commit writes only what differs. Each is unset while
    // that is not known.
    std::optional<std::set<Digest>> latestParts_;
    std::optional<Digest> keptDigest_;
    bool sittingBegun_ = false;
};

} // namespace yendor
