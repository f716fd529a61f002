#pragma once

#include "engine/store/database.h"
#include "engine/store/save_reader.h"

#include <map>

/// The reading of a `.ysave`'s tables, wherever the database is.
namespace yendor {

/// What `commands` holds where a game was changed from outside. A checkpoint stands in for replaying it.
inline constexpr std::string_view editEntry = "edit";
/// Likewise, where a recovered save lacks some commands.
inline constexpr std::string_view lostEntry = "lost";

struct Checkpoint {
    std::int64_t command = 0;
    int turn = 0;
    std::int64_t pack = 0; ///< Its number in this save.
    Digest digest = 0;
    std::string release;
};

/// A row of `commands`.
struct Recorded {
    std::int64_t number = 0;
    int turn = 0;
    std::string text;
    Digest digest = 0;

    /// Whether it is no command, but leads straight to a checkpoint.
    bool isLeap() const { return text == editEntry || text == lostEntry; }
    bool isHaunt() const { return text.starts_with(nameOf(CommandKind::Haunt)); }
};

/// Reads a save of any format. What makes no sense throws Damage, or SQLite::Exception.
class Chronicle {
public:
    /// `name` starts the sentence of any other error.
    Chronicle(Database& database, std::string name);

    const std::string& id() const { return id_; }
    Provenance provenance() const;
    /// The latest state, which can be read as a checkpoint can.
    const Checkpoint& head() const { return head_; }
    Checkpoint first() const;
    /// The last one at or before a command, the head included.
    Checkpoint checkpointAt(std::int64_t command) const;
    /// Oldest first, ending with the head.
    std::vector<Checkpoint> checkpoints() const;
    Recorded entry(std::int64_t command) const;
    /// The first command that reaches or passes a turn. Throws Error if the history has no such turn.
    std::int64_t commandReaching(int turn) const;

    /// Spares reading a pack that the caller has already.
    void lend(std::int64_t number, std::shared_ptr<const Pack> pack) { packs_[number] = std::move(pack); }
    std::shared_ptr<const Pack> pack(std::int64_t number) const;
    Game gameAt(const Checkpoint& checkpoint) const;
    /// Replays from the checkpoint before a command. Throws Drift if that does not give the recorded game.
    Game gameAt(std::int64_t command) const;
    SavedGame savedAt(std::int64_t command) const;
    /// Plays a recorded command again. The game is good for nothing unless it then `matches`.
    static Outcome replay(Game& game, const Recorded& entry, Trace* trace = nullptr);
    static bool matches(const Game& game, const Recorded& entry);
    [[noreturn]] void drift(const Checkpoint& from, int turn) const;

    /// The last `recentMessages`, oldest first.
    std::vector<Message> logUpTo(std::int64_t command) const;

private:
    /// The turn of the first command after a checkpoint that does not replay, given one that does not.
    int firstToDiffer(const Checkpoint& from, const Recorded& differing) const;

    Database* database_;
    std::string name_;
    std::string id_;
    Checkpoint head_;
    mutable Statement entry_;
    mutable std::map<std::int64_t, std::shared_ptr<const Pack>> packs_;
};

/// From a save of any format.
Provenance provenanceIn(Database& database);

} // namespace yendor
