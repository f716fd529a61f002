#pragma once

#include "engine/play/narrator.h"
#include "engine/store/compression.h"
#include "engine/store/database.h"
#include "engine/store/save_reader.h"
#include "engine/store/save_schema.h"

/// The writing of a `.ysave`'s tables, wherever the database is; docs/files.md describes them.
namespace yendor {

/// Commands between checkpoints, and so the most that a seek replays.
inline constexpr std::int64_t checkpointInterval = 500;

/// A save in memory whose history starts at this point of a game.
Database newSave(const SavedGame& start);

/// A save in memory with another's history up to a point of it. The other must be of this format.
Database saveUpTo(Database& source, const SavedGame& end);

/// Adds commands to a save. Failures throw SQLite::Exception and change nothing.
class SaveTables {
public:
    explicit SaveTables(Database& database);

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
    friend Database newSave(const SavedGame& start);
    friend Database saveUpTo(Database& source, const SavedGame& end);

    /// Each item of a level with its holder, or with nobody if it lies on the floor.
    using HeldItems = std::vector<std::pair<CreatureId, Item>>;

    /// What the table of pursuers says of one.
    struct PursuerRow {
        MonsterId kind;
        int hp = 0;
        int maxHp = 0;
        int depth = 0;
        Journey journey = Journey::Chasing;
        int due = 0;

        bool operator==(const PursuerRow&) const = default;
    };

    /// What the file holds of the latest state, so that a commit writes only what differs.
    struct Latest {
        Digest root = 0;
        std::vector<Digest> parts;
        std::optional<HeldItems> items;
        std::optional<Digest> kept;
        std::optional<std::vector<Debt>> bill;
        std::optional<std::map<CreatureId, PursuerRow>> pursuers;
    };

    void writeIdentity(const SavedGame& saved);
    void writePack(const Pack& pack);
    void usePackOfLastCheckpoint();
    Latest writeEntry(std::int64_t number, const std::string& text, const Game& game,
                      std::span<const Message> messages);
    void writeCommand(std::int64_t number, const std::string& text, const GameState& state, Digest digest);
    Latest writeState(std::int64_t number, const Game& game);
    void writeParts(const GameState& state, Latest& latest);
    void writeKeptParts(const GameState& state);
    void writeCreatures(const Game& game);
    void writeItems(const Game& game, Latest& latest);
    void writeBill(const Game& game, Latest& latest);
    void writePursuers(const Game& game, Latest& latest);
    void writeMessages(std::int64_t number, std::span<const Message> messages);
    void writeCheckpoint();

    Database* database_;
    Compressor compressor_;
    Latest latest_;
    bool sittingBegun_ = false;
    // These are not made until needed: a finished game may be of an earlier format.
    std::optional<Statement> addCommand_;
    std::optional<Statement> setHero_;
    std::optional<Statement> addMonster_;
    std::optional<Statement> addItem_;
    std::optional<Statement> setPursuer_;

    Statement addMessage_;
    Statement addPart_;
    Statement dropPart_;
    Statement setGame_;
    Statement dropMonsters_;

    Statement dropItems_;
};

} // namespace yendor
