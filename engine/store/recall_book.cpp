#include "engine/store/recall_book.h"

#include "engine/input/recall/telltales.h"
#include "engine/store/cells.h"
#include "engine/store/profile_file.h"

namespace yendor {
namespace {

// They are made when first needed, in a profile of any format.
constexpr const char* recallTables = R"(
CREATE TABLE IF NOT EXISTS recall (
    pack_id TEXT NOT NULL, monster INTEGER NOT NULL, name TEXT NOT NULL,
    note TEXT NOT NULL, word TEXT NOT NULL, subject INTEGER NOT NULL, basis INTEGER NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (pack_id, monster, name, note, word, subject, basis)
) STRICT, WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS acquaintances (
    game_id TEXT NOT NULL, creature INTEGER NOT NULL, fought INTEGER NOT NULL, PRIMARY KEY (game_id, creature)
) STRICT, WITHOUT ROWID;
)";

constexpr const char* pooling = R"(
INSERT INTO recall VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE SET
value = CASE WHEN ?9 THEN min(value + ?8, ?11) WHEN ?10 THEN min(value, ?8) ELSE max(value, ?8) END
)";

struct Kept {
    Recall recall;
    Onlooker::Acquaintances acquaintances;
};

/// A tally outlasts every edit, unless the kind has both a new name and a new body, and so is another
/// monster. Any other note holds while its basis does; if the names agree too, then even in another pack.
bool holds(const Pack& pack, const Monster& kind, const NoteKey& key, const Statement& row) {
    std::string_view packId = pack.about.id;
    if (packId.ends_with(playtestSuffix))
        packId.remove_suffix(playtestSuffix.size());
    const bool samePack = row.getColumn("pack_id").getString() == packId;
    const bool sameName = row.getColumn("name").getString() == kind.name;
    const auto sameBasis = [&] {
        const Digest basis = basisOf(pack, kind, key);
        return basis != 0 && basis == digestIn(row.getColumn("basis"));
    };
    if (wordOf(key.note).pooling == Pooling::Sum)
        return samePack && (sameName || sameBasis());
    const bool isHaunt = key.note == Note::Shallowest || key.note == Note::Deepest;
    return (samePack || (sameName && !isHaunt)) && sameBasis();
}

Kept keptIn(Database& database, const Pack& pack, const std::string& gameId) {
    Kept kept;
    if (!database.tableExists("recall"))
        return kept;
    for (Statement row(database, "SELECT * FROM recall"); row.executeStep();) {
        const Monster& kind = pack.monsters[{row.getColumn("monster").getInt()}];
        // A later release may have notes of its own.
        const std::optional<Note> note = wordNamed<Note>(row.getColumn("note").getString());
        if (!kind.id || !note)
            continue;
        const NoteKey key{*note, row.getColumn("word").getString(), row.getColumn("subject").getInt()};
        if (holds(pack, kind, key, row))
            kept.recall.note(kind.id, key, std::max(capped(row.getColumn("value").getInt64()), 0));
    }
    if (!database.tableExists("acquaintances"))
        return kept;
    Statement row(database, "SELECT creature, fought FROM acquaintances WHERE game_id = ?");
    for (bound(row, gameId); row.executeStep();)
        kept.acquaintances[{row.getColumn(0).getInt()}] =
            row.getColumn(1).getInt() != 0 ? Acquaintance::Fought : Acquaintance::Met;
    return kept;
}

Onlooker onlookerFor(const Game& game, const std::filesystem::path& file, const std::string& gameId) {
    Kept kept = profile_file::consult(
        file, [&](Database& database) { return keptIn(database, game.pack(), gameId); });
    return {HeroView(game), std::move(kept.recall), kept.acquaintances};
}

void addNotes(Database& database, const Pack& pack, const Recall& news) {
    Statement add(database, pooling);
    for (const auto& [id, notes] : news.kinds()) {
        const Monster& kind = pack.monsters[id];
        for (const auto& [key, value] : notes) {
            const Pooling how = wordOf(key.note).pooling;
            bound(add, pack.about.id, id.value, kind.name, key.note, key.word, key.row,
                  stored(basisOf(pack, kind, key)), value, how == Pooling::Sum ? 1 : 0,
                  how == Pooling::Least ? 1 : 0, largestNumber)
                .exec();
        }
    }
}

void addAcquaintances(Database& database, const std::string& gameId, const Onlooker::Acquaintances& news) {
    Statement keep(database, "INSERT OR REPLACE INTO acquaintances VALUES (?, ?, ?)");
    Statement drop(database, "DELETE FROM acquaintances WHERE game_id = ? AND creature = ?");
    for (const auto& [id, stage] : news) {
        if (stage == Acquaintance::Killed)
            bound(drop, gameId, id.value).exec();
        else
            bound(keep, gameId, id.value, stage == Acquaintance::Fought ? 1 : 0).exec();
    }
}

} // namespace

RecallBook::RecallBook(const Game& game) : pack_(game.sharedPack()), onlooker_(HeroView(game), {}, {}) {}

RecallBook::RecallBook(const Game& game, const Profile& profile, std::string gameId)
    : pack_(game.sharedPack()), file_(profile.file()), gameId_(std::move(gameId)),
      onlooker_(onlookerFor(game, file_, gameId_)) {}

RecallBook::~RecallBook() {
    write(profile_file::patienceMs);
}

void RecallBook::observe(const Game& game, const Outcome& outcome) {
    perceive(game, outcome, percepts_);
    onlooker_.observe(HeroView(game), percepts_, game.state().killer);
    played_ = true;
    over_ = game.state().status != Status::Playing;
    if (gameId_.empty())
        onlooker_.forgetNews();
}

void RecallBook::write(int patience) {
    const Onlooker::News& news = onlooker_.news();
    const bool leavesAcquaintances = over_ && !recall().kinds().empty();
    if (gameId_.empty() || !played_ || (news.empty() && !leavesAcquaintances))
        return;
    const auto add = [&](Database& database) {
        database.exec(recallTables);
        addNotes(database, *pack_, news.notes);
        if (over_)
            execute(database, "DELETE FROM acquaintances WHERE game_id = ?", gameId_);
        else
            addAcquaintances(database, gameId_, news.acquaintances);
    };
    if (profile_file::change(file_, profile_file::Needs::AnyFormat, add, patience).empty()) {
        onlooker_.forgetNews();
        played_ = false;
    }
}

} // namespace yendor
