#include "engine/store/profile.h"

#include "engine/store/cells.h"
#include "engine/store/profile_file.h"

namespace yendor {
namespace {

using profile_file::change;
using profile_file::consult;
using profile_file::Needs;

// It is made when first needed, in a profile of any format.
constexpr const char* solutionsTable = R"(
CREATE TABLE IF NOT EXISTS solutions (
    game_id TEXT NOT NULL UNIQUE, pack_id TEXT NOT NULL, level INTEGER NOT NULL, turns INTEGER NOT NULL
) STRICT
)";

// And so is this.
constexpr const char* callingsTable =
    "CREATE TABLE IF NOT EXISTS callings (game_id TEXT NOT NULL UNIQUE, calling TEXT NOT NULL) STRICT";

void addSolution(Database& database, const Score& score) {
    database.exec(solutionsTable);
    execute(database, "INSERT OR IGNORE INTO solutions VALUES (?, ?, ?, ?)", score.gameId, score.packId,
            score.firstLevel.value, score.turns);
}

void addCalling(Database& database, const Score& score) {
    database.exec(callingsTable);
    execute(database, "INSERT OR IGNORE INTO callings VALUES (?, ?)", score.gameId, score.calling);
}

std::string callingIn(Database& database, const std::string& gameId) {
    if (!database.tableExists("callings"))
        return {};
    Statement row(database, "SELECT calling FROM callings WHERE game_id = ?");
    return bound(row, gameId).executeStep() ? row.getColumn(0).getString() : "";
}

std::set<std::string> seenThroughIn(Database& database) {
    std::set<std::string> ids;
    if (database.tableExists("seen_through")) {
        for (Statement row(database, "SELECT game_id FROM seen_through"); row.executeStep();)
            ids.insert(row.getColumn(0).getString());
    }
    return ids;
}

void addScores(Database& database, std::span<const Score> scores) {
    const std::set<std::string> seen = seenThroughIn(database);
    Statement insert(database,
                     "INSERT OR IGNORE INTO scores (game_id, pack_id, hero_name, score, status, killer, "
                     "depth, turns) VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Score& s : scores) {
        if (!s.marks.empty() || seen.contains(s.gameId))
            continue;
        if (!s.firstLevel)
            bound(insert, s.gameId, s.packId, s.heroName, s.score, s.status, s.killer, s.depth, s.turns)
                .exec();
        else if (s.status == Status::Won)
            addSolution(database, s);
        if (!s.firstLevel && !s.calling.empty())
            addCalling(database, s);
    }
}

std::optional<Bones> bonesIn(Database& database, const std::string& packId, int depth) {
    if (!database.tableExists("bones"))
        return std::nullopt;
    Statement row(database, "SELECT hero_name, level FROM bones WHERE pack_id = ? AND depth = ?");
    if (!bound(row, packId, depth).executeStep())
        return std::nullopt;
    return Bones{packId, depth, row.getColumn(0).getString(), row.getColumn(1).getString()};
}

} // namespace

std::string callingOf(const Pack& pack, RaceId race, HeroId role) {
    return race ? fmt::format("{} {}", pack.races[race].name, pack.heroes[role].name) : "";
}

Score scoreOf(const Game& game, const std::string& gameId, GameMarks marks) {
    const Summary summary = summarize(game);
    return {.gameId = gameId,
            .packId = game.pack().about.id,
            .heroName = summary.heroName,
            .score = summary.score,
            .status = summary.status,
            .killer = summary.killer,
            .depth = summary.depth,
            .turns = summary.turns,
            .firstLevel = game.state().begunOn,
            .marks = marks,
            .calling = callingOf(game.pack(), game.state().hero.race, game.state().hero.role)};
}

std::filesystem::path Profile::file() const {
    return (folder_ / "profile") += profileKind.extension;
}

std::string Profile::record(std::span<const Score> scores) const {
    if (std::ranges::none_of(scores, &GameMarks::empty, &Score::marks))
        return {};
    return change(file(), Needs::AnyFormat, [&](Database& database) { addScores(database, scores); });
}

std::vector<Score> Profile::topTen(std::string_view packId) const {
    return consult(file(), [&](Database& database) {
        Statement row(database, "SELECT game_id, pack_id, hero_name, score, status, killer, depth, turns "
                                "FROM scores WHERE pack_id = ? ORDER BY score DESC, number LIMIT 10");
        std::vector<Score> scores;
        for (bound(row, std::string(packId)); row.executeStep();)
            scores.push_back(scoreIn(row));
        for (Score& score : scores)
            score.calling = callingIn(database, score.gameId);
        return scores;
    });
}

std::vector<Solution> Profile::solutions() const {
    return consult(file(), [](Database& database) {
        std::vector<Solution> found;
        if (!database.tableExists("solutions"))
            return found;
        Statement row(database, "SELECT pack_id, level, min(turns) FROM solutions GROUP BY pack_id, level");
        while (row.executeStep())
            found.push_back({row.getColumn(0).getString(), LevelPlanId{row.getColumn(1).getInt()},
                             row.getColumn(2).getInt()});
        return found;
    });
}

std::string Profile::markSeenThrough(const std::string& gameId) const {
    return change(file(), Needs::SeenThrough, [&](Database& database) {
        execute(database, "INSERT OR IGNORE INTO seen_through VALUES (?)", gameId);
    });
}

std::set<std::string> Profile::seenThrough() const {
    return consult(file(), seenThroughIn);
}

std::string Profile::leaveBones(const Bones& bones) const {
    return change(file(), Needs::BonesTable, [&](Database& database) {
        execute(database, "INSERT OR IGNORE INTO bones VALUES (?, ?, ?, ?)", bones.packId, bones.depth,
                bones.heroName, bones.level);
    });
}

std::optional<Bones> Profile::takeBones(const std::string& packId, int depth) const {
    if (!consult(file(), [&](Database& database) { return bonesIn(database, packId, depth); }))
        return std::nullopt;
    std::optional<Bones> taken;
    const std::string failure = change(file(), Needs::BonesTable, [&](Database& database) {
        taken = bonesIn(database, packId, depth); // Another window may have been quicker.
        execute(database, "DELETE FROM bones WHERE pack_id = ? AND depth = ?", packId, depth);
    });
    return failure.empty() ? taken : std::nullopt;
}

} // namespace yendor
