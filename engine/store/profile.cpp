#include "engine/store/profile.h"

#include "engine/store/cells.h"
#include "engine/store/migration.h"

namespace yendor {
namespace {

/// Long enough for another window's write, and too short to hold up play.
constexpr int patienceMs = 250;

constexpr const char* profileTables = R"(
CREATE TABLE scores (
    number INTEGER PRIMARY KEY,
    game_id TEXT NOT NULL UNIQUE,
    pack_id TEXT NOT NULL,
    hero_name TEXT NOT NULL,
    score INTEGER NOT NULL,
    status TEXT NOT NULL,
    killer TEXT NOT NULL,
    depth INTEGER NOT NULL,
    turns INTEGER NOT NULL
) STRICT;
CREATE INDEX scores_by_rank ON scores (pack_id, score DESC);
)";

// It is made when first needed, in a profile of any format.
constexpr const char* solutionsTable = R"(
CREATE TABLE IF NOT EXISTS solutions (
    game_id TEXT NOT NULL UNIQUE, pack_id TEXT NOT NULL, level INTEGER NOT NULL, turns INTEGER NOT NULL
) STRICT
)";

// And so is this.
constexpr const char* callingsTable =
    "CREATE TABLE IF NOT EXISTS callings (game_id TEXT NOT NULL UNIQUE, calling TEXT NOT NULL) STRICT";

constexpr const char* laterTables = R"(
CREATE TABLE IF NOT EXISTS seen_through (game_id TEXT NOT NULL UNIQUE) STRICT;
CREATE TABLE IF NOT EXISTS bones (
    pack_id TEXT NOT NULL, depth INTEGER NOT NULL, hero_name TEXT NOT NULL, level TEXT NOT NULL,
    UNIQUE (pack_id, depth)
) STRICT;
)";

/// An empty file is a profile that nobody has written yet.
DiskFile openOrCreate(const std::filesystem::path& path) {
    if (!identityOf(path)) {
        makeFolder(path.parent_path());
        try {
            DiskFile::create(path, {});
        } catch (const Error&) {
            if (!identityOf(path)) // Otherwise another window has just made it.
                throw;
        }
    }
    return DiskFile::openToRead(path);
}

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

/// The first format that has a table.
enum class Needs : std::uint8_t { AnyFormat = 1, SeenThrough = 2, BonesTable = 3 };

/// Changes the profile in one transaction. Returns why it could not.
std::string change(const std::filesystem::path& path, Needs needs,
                   const std::function<void(Database&)>& write) {
    try {
        const DiskFile file = openOrCreate(path);
        if (file.size() > 0)
            requireKind(file, profileKind);
        if (isReadOnly(file.realPath()))
            fail("{} is read-only.", shown(file.path()));
        const bool migrates = file.size() > 0 && needs != Needs::AnyFormat &&
                              formatOf(file, profileKind) < static_cast<int>(needs) &&
                              backUpIfOlder(file, profileKind);
        Database database = connect(file, patienceMs);
        SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
        const bool fresh = file.size() == 0;
        if (fresh)
            database.exec(profileTables);
        else
            requireKind(database, profileKind, shown(file.path()));
        if (fresh || migrates) {
            database.exec(laterTables);
            mark(database, profileKind);
        }
        write(database);
        transaction.commit();
        return {};
    } catch (const Error& error) {
        return error.what();
    } catch (const SQLite::Exception& failure) {
        return fmt::format("{} cannot be written: {}.", shown(path), causeOf(failure));
    }
}

/// What `read` gives, or nothing if the profile cannot be read.
template <typename Read>
auto consult(const std::filesystem::path& path, const Read& read) {
    std::invoke_result_t<Read, Database&> found;
    try {
        look(
            DiskFile::openToRead(path), profileKind, [&](Database& database) { found = read(database); },
            patienceMs);
    } catch (const Error&) {
        // Play goes on without it.
    }
    return found;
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
