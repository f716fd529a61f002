#include "engine/store/profile.h"

#include "engine/store/cells.h"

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

// It is made when first needed. Earlier releases ignore it, and go on sharing the profile.
constexpr const char* solutionsTable = R"(
CREATE TABLE IF NOT EXISTS solutions (
    game_id TEXT NOT NULL UNIQUE, pack_id TEXT NOT NULL, level INTEGER NOT NULL, turns INTEGER NOT NULL
) STRICT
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

void addScores(const DiskFile& file, std::span<const Score> scores) {
    if (file.size() > 0)
        requireKind(file, profileKind);
    if (isReadOnly(file.realPath()))
        fail("{} is read-only.", shown(file.path()));
    Database database = connect(file, patienceMs);
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    if (file.size() == 0) {
        mark(database, profileKind);
        database.exec(profileTables);
    }
    requireKind(database, profileKind, shown(file.path()));
    Statement insert(database,
                     "INSERT OR IGNORE INTO scores (game_id, pack_id, hero_name, score, status, killer, "
                     "depth, turns) VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Score& s : scores) {
        if (!s.firstLevel)
            bound(insert, s.gameId, s.packId, s.heroName, s.score, s.status, s.killer, s.depth, s.turns)
                .exec();
        else if (s.status == Status::Won)
            addSolution(database, s);
    }
    transaction.commit();
}

} // namespace

Score scoreOf(const Game& game, const std::string& gameId) {
    const Summary summary = summarize(game);
    return {.gameId = gameId,
            .packId = game.pack().about.id,
            .heroName = summary.heroName,
            .score = summary.score,
            .status = summary.status,
            .killer = summary.killer,
            .depth = summary.depth,
            .turns = summary.turns,
            .firstLevel = game.state().begunOn};
}

std::filesystem::path Profile::file() const {
    return (folder_ / "profile") += profileKind.extension;
}

std::string Profile::record(std::span<const Score> scores) const {
    try {
        if (!scores.empty())
            addScores(openOrCreate(file()), scores);
        return {};
    } catch (const Error& error) {
        return error.what();
    } catch (const SQLite::Exception& failure) {
        return fmt::format("{} cannot be written: {}.", shown(file()), causeOf(failure));
    }
}

std::vector<Score> Profile::topTen(std::string_view packId) const {
    std::vector<Score> scores;
    const auto read = [&](Database& database) {
        Statement row(database, "SELECT game_id, pack_id, hero_name, score, status, killer, depth, turns "
                                "FROM scores WHERE pack_id = ? ORDER BY score DESC, number LIMIT 10");
        bound(row, std::string(packId));
        while (row.executeStep())
            scores.push_back(scoreIn(row));
    };
    try {
        look(DiskFile::openToRead(file()), profileKind, read, patienceMs);
        return scores;
    } catch (const Error&) {
        return {};
    }
}

std::vector<Solution> Profile::solutions() const {
    std::vector<Solution> found;
    const auto read = [&](Database& database) {
        if (!database.tableExists("solutions"))
            return;
        Statement row(database, "SELECT pack_id, level, min(turns) FROM solutions GROUP BY pack_id, level");
        while (row.executeStep())
            found.push_back({row.getColumn(0).getString(), LevelPlanId{row.getColumn(1).getInt()},
                             row.getColumn(2).getInt()});
    };
    try {
        look(DiskFile::openToRead(file()), profileKind, read, patienceMs);
        return found;
    } catch (const Error&) {
        return {};
    }
}

} // namespace yendor
