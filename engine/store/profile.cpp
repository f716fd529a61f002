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
    for (const Score& s : scores)
        bound(insert, s.gameId, s.packId, s.heroName, s.score, s.status, s.killer, s.depth, s.turns).exec();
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
            .turns = summary.turns};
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

} // namespace yendor
