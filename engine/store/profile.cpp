#include "engine/store/profile.h"

#include "engine/store/cells.h"
#include "engine/store/profile_file.h"

namespace yendor {
namespace {

using profile_file::change;
using profile_file::consult;
using profile_file::Needs;

// These three are made when first needed, in a profile of any format.
constexpr const char* solutionsTable = R"(
CREATE TABLE IF NOT EXISTS solutions (
    game_id TEXT NOT NULL UNIQUE, pack_id TEXT NOT NULL, level INTEGER NOT NULL, turns INTEGER NOT NULL
) STRICT
)";

constexpr const char* callingsTable =
    "CREATE TABLE IF NOT EXISTS callings (game_id TEXT NOT NULL UNIQUE, calling TEXT NOT NULL) STRICT";

// The seed is text, since SQLite's integers are signed.
constexpr const char* occasionsTable = R"(
CREATE TABLE IF NOT EXISTS occasions (
    game_id TEXT NOT NULL UNIQUE, seed TEXT NOT NULL, ended INTEGER NOT NULL, pack_title TEXT NOT NULL,
    role TEXT NOT NULL, realm TEXT NOT NULL
) STRICT
)";

void addSolution(Database& database, const Score& score) {
    database.exec(solutionsTable);
    execute(database, "INSERT OR IGNORE INTO solutions VALUES (?, ?, ?, ?)", score.gameId, score.packId,
            score.firstLevel.value, score.turns);
}

void addCalling(Database& database, const Score& score) {
    database.exec(callingsTable);
    execute(database, "INSERT OR IGNORE INTO callings VALUES (?, ?)", score.gameId, score.calling);
}

bool isScored(Database& database, const std::string& gameId) {
    Statement row(database, "SELECT 1 FROM scores WHERE game_id = ?");
    return bound(row, gameId).executeStep();
}

void addOccasion(Database& database, const std::string& gameId, const Occasion& occasion) {
    database.exec(occasionsTable);
    execute(database, "INSERT OR IGNORE INTO occasions VALUES (?, ?, ?, ?, ?, ?)", gameId,
            std::to_string(occasion.seed), std::int64_t{occasion.ended.time_since_epoch().count()},
            occasion.packTitle, occasion.role, occasion.realm);
}

/// Every column that the profile has about a scored game.
std::string gamesQuery(Database& database) {
    std::string query = "SELECT * FROM scores";
    for (const char* const table : {"callings", "occasions"}) {
        if (database.tableExists(table))
            query += fmt::format(" LEFT JOIN {} USING (game_id)", table);
    }
    return query;
}

std::vector<ScoredGame> gamesIn(Database& database, Statement& row) {
    const bool callings = database.tableExists("callings");
    const bool occasions = database.tableExists("occasions");
    const auto text = [&](const char* column) { return textIn(row.getColumn(column)); };
    std::vector<ScoredGame> games;
    while (row.executeStep()) {
        ScoredGame& game = games.emplace_back(ScoredGame{scoreIn(row)});
        if (callings)
            game.score.calling = text("calling");
        if (const auto seed = occasions ? parseNumber<std::uint64_t>(text("seed")) : std::nullopt) {
            const std::chrono::sys_seconds ended{std::chrono::seconds(row.getColumn("ended").getInt64())};
            game.occasion = Occasion{*seed, ended, text("pack_title"), text("role"), text("realm")};
        }
    }
    return games;
}

std::set<std::string> seenThroughIn(Database& database) {
    std::set<std::string> ids;
    if (database.tableExists("seen_through")) {
        for (Statement row(database, "SELECT game_id FROM seen_through"); row.executeStep();)
            ids.insert(textIn(row.getColumn(0)));
    }
    return ids;
}

void addScores(Database& database, std::span<const Score> scores) {
    const std::set<std::string> seen = seenThroughIn(database);
    Statement insert(database,
                     "INSERT OR IGNORE INTO scores (game_id, pack_id, hero_name, score, status, killer, "
                     "depth, turns) VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Score& each : scores) {
        if (!each.marks.empty() || seen.contains(each.gameId))
            continue;
        if (each.firstLevel) {
            if (each.status == Status::Won)
                addSolution(database, each);
            continue;
        }
        bound(insert, each.gameId, each.packId, each.heroName, each.score, each.status, each.killer,
              each.depth, each.turns)
            .exec();
        if (!each.calling.empty())
            addCalling(database, each);
    }
}

std::optional<Bones> bonesIn(Database& database, const std::string& packId, int depth) {
    if (!database.tableExists("bones"))
        return std::nullopt;
    Statement row(database, "SELECT hero_name, level FROM bones WHERE pack_id = ? AND depth = ?");
    if (!bound(row, packId, depth).executeStep())
        return std::nullopt;
    return Bones{packId, depth, textIn(row.getColumn(0)), row.getColumn(1).getString()};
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

std::string Profile::record(const Score& score, const Occasion& occasion) const {
    if (!score.marks.empty())
        return {};
    return change(file(), Needs::AnyFormat, [&](Database& database) {
        const bool known = isScored(database, score.gameId);
        addScores(database, {&score, 1});
        if (!known && isScored(database, score.gameId))
            addOccasion(database, score.gameId, occasion);
    });
}

std::vector<Score> Profile::topTen(std::string_view packId) const {
    std::vector<Score> scores;
    std::ranges::transform(bestGames(packId), std::back_inserter(scores), &ScoredGame::score);
    return scores;
}

std::vector<ScoredGame> Profile::bestGames(std::string_view packId) const {
    return consult(file(), [&](Database& database) {
        Statement row(database,
                      gamesQuery(database) + " WHERE pack_id = ? ORDER BY score DESC, number LIMIT 10");
        return gamesIn(database, bound(row, std::string(packId)));
    });
}

std::vector<ScoredGame> Profile::games() const {
    return consult(file(), [](Database& database) {
        Statement row(database, gamesQuery(database) + " ORDER BY score DESC, number");
        return gamesIn(database, row);
    });
}

std::vector<Solution> Profile::solutions() const {
    return consult(file(), [](Database& database) {
        std::vector<Solution> found;
        if (!database.tableExists("solutions"))
            return found;
        Statement row(database, "SELECT pack_id, level, min(turns) FROM solutions GROUP BY pack_id, level");
        while (row.executeStep())
            found.push_back({textIn(row.getColumn(0)), LevelPlanId{row.getColumn(1).getInt()},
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
