#include "engine/lab/sim/results_tables.h"

#include "engine/store/pack_file.h"

namespace yendor::sim {
namespace {

constexpr const char* schema = R"(
CREATE TABLE study (
  version TEXT NOT NULL, title TEXT NOT NULL, pack_digest TEXT NOT NULL, play_digest TEXT NOT NULL,
  pack BLOB NOT NULL) STRICT;
CREATE TABLE monsters (id INTEGER PRIMARY KEY, name TEXT NOT NULL) STRICT;
CREATE TABLE games (
  seed INTEGER PRIMARY KEY, outcome TEXT NOT NULL, depth INTEGER NOT NULL, turns INTEGER NOT NULL,
  hero_level INTEGER NOT NULL, score INTEGER NOT NULL, killer TEXT NOT NULL, fault TEXT NOT NULL) STRICT;
CREATE TABLE depths (
  seed INTEGER, depth INTEGER, hero_level INTEGER NOT NULL, food INTEGER NOT NULL,
  PRIMARY KEY (seed, depth)) STRICT, WITHOUT ROWID;
CREATE TABLE encounters (
  seed INTEGER, monster INTEGER, rounds INTEGER NOT NULL, damage INTEGER NOT NULL, worst_round INTEGER NOT NULL,
  kills INTEGER NOT NULL, shots INTEGER NOT NULL, shot_eighths INTEGER NOT NULL,
  PRIMARY KEY (seed, monster)) STRICT, WITHOUT ROWID;
)";

/// Rows are read and written in order, so a small cache does, and memory does not grow with the file.
constexpr const char* smallCache = "PRAGMA cache_size = -256";
/// More than one game can add up to, and little enough that sums over games cannot overflow.
constexpr std::int64_t largestSum = 1000 * std::int64_t{largestNumber};

constexpr auto largestStored = static_cast<std::uint64_t>(std::numeric_limits<std::int64_t>::max());

/// SQLite's integers are signed, so the upper half of the seeds are kept as negative numbers.
std::int64_t storedSeed(std::uint64_t seed) {
    return static_cast<std::int64_t>(seed);
}

/// Leaves a statement reset, so that it holds no lock.
class Rows {
public:
    explicit Rows(Statement& statement) : statement_(&statement) {}
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows() { statement_->tryReset(); }

    bool next() { return statement_->executeStep(); }

private:
    Statement* statement_;
};

std::int64_t wholeIn(Statement& row, int column, std::int64_t low, std::int64_t high) {
    const SQLite::Column cell = row.getColumn(column);
    if (!cell.isInteger() || cell.getInt64() < low || cell.getInt64() > high)
        throw Damage(fmt::format("the {} of seed {} is not a whole number from {} to {}", cell.getName(),
                                 static_cast<std::uint64_t>(row.getColumn(0).getInt64()), low, high));
    return cell.getInt64();
}

int numberIn(Statement& row, int column, int low = 0) {
    return static_cast<int>(wholeIn(row, column, low, std::numeric_limits<int>::max()));
}

std::int64_t sumIn(Statement& row, int column) {
    return wholeIn(row, column, 0, largestSum);
}

} // namespace

std::string emptyResults(const Origin& origin) {
    Database database = newDatabase(resultsKind);
    database.exec(schema);
    const std::string image = packImage(*origin.pack);
    Statement study(database, "INSERT INTO study VALUES (?, ?, ?, ?, ?)");
    bound(study, origin.version, origin.pack->about.title, origin.packDigest, origin.playDigest);
    study.bindNoCopy(5, image.data(), static_cast<int>(image.size()));
    study.exec();
    for (const Monster& monster : origin.pack->monsters)
        execute(database, "INSERT INTO monsters VALUES (?, ?)", monster.id.value, monster.name);
    return imageOf(database);
}

Origin readStudy(Database& database, const std::string& name) {
    Statement study(database, "SELECT version, pack_digest, play_digest, pack FROM study");
    if (!study.executeStep())
        throw Damage("its table study is empty");
    return {study.getColumn(0).getString(), study.getColumn(1).getString(), study.getColumn(2).getString(),
            std::make_shared<Pack>(packFromImage(study.getColumn(3).getString(), "The pack in " + name))};
}

GameRows::GameRows(Database& database)
    : games_(database, "SELECT seed, outcome, depth, turns, hero_level, score, killer, fault FROM games "
                       "WHERE seed BETWEEN ? AND ? ORDER BY seed"),
      depths_(database, "SELECT seed, depth, hero_level, food FROM depths WHERE seed = ? ORDER BY depth"),
      encounters_(database, "SELECT seed, monster, rounds, damage, worst_round, kills, shots, shot_eighths "
                            "FROM encounters WHERE seed = ? ORDER BY monster"),
      addGame_(database, "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)"),
      // Whoever deletes a game by hand, to have it played again, may leave its other rows.
      addDepth_(database, "INSERT OR REPLACE INTO depths VALUES (?, ?, ?, ?)"),
      addEncounter_(database, "INSERT OR REPLACE INTO encounters VALUES (?, ?, ?, ?, ?, ?, ?, ?)") {
    database.exec(smallCache);
}

bool GameRows::has(std::uint64_t seed) {
    return Rows(bound(games_, storedSeed(seed), storedSeed(seed))).next();
}

void GameRows::forEach(Seeds seeds, const GameVisitor& visit) {
    if (seeds.first <= largestStored)
        forEachStored(storedSeed(seeds.first), storedSeed(std::min(seeds.last, largestStored)), visit);
    if (seeds.last > largestStored)
        forEachStored(storedSeed(std::max(seeds.first, largestStored + 1)), storedSeed(seeds.last), visit);
}

void GameRows::forEachStored(std::int64_t first, std::int64_t last, const GameVisitor& visit) {
    for (Rows rows(bound(games_, first, last)); rows.next();)
        visit(current());
}

GameResult GameRows::current() {
    const std::int64_t stored = games_.getColumn(0).getInt64();
    const auto seed = static_cast<std::uint64_t>(stored);
    const std::optional<GameEnd> outcome = wordNamed<GameEnd>(games_.getColumn(1).getString());
    if (!outcome || outcome == GameEnd::Stopped)
        throw Damage(fmt::format("the outcome of seed {} is not won, dead, quit or stalled", seed));
    GameResult result{{seed, *outcome, numberIn(games_, 2), numberIn(games_, 3), numberIn(games_, 4),
                       numberIn(games_, 5, -largestNumber), games_.getColumn(6).getString(),
                       games_.getColumn(7).getString()}};
    for (Rows rows(bound(depths_, stored)); rows.next();)
        result.arrivals.push_back(
            {numberIn(depths_, 1), numberIn(depths_, 2), numberIn(depths_, 3, -largestNumber)});
    for (Rows rows(bound(encounters_, stored)); rows.next();)
        result.encounters.push_back({MonsterId{numberIn(encounters_, 1)}, sumIn(encounters_, 2),
                                     sumIn(encounters_, 3), numberIn(encounters_, 4), sumIn(encounters_, 5),
                                     sumIn(encounters_, 6), sumIn(encounters_, 7)});
    return result;
}

void GameRows::insert(const GameResult& result) {
    const GameEnding& ending = result.ending;
    const std::int64_t seed = storedSeed(ending.seed);
    bound(addGame_, seed, ending.outcome, ending.depth, ending.turns, ending.level, ending.score,
          ending.killer, ending.fault)
        .exec();
    for (const Arrival& arrival : result.arrivals)
        bound(addDepth_, seed, arrival.depth, arrival.level, arrival.food).exec();
    for (const EncounterRecord& record : result.encounters)
        bound(addEncounter_, seed, record.kind.value, record.rounds, record.damage, record.worstRound,
              record.kills, record.shots, record.shotEighths)
            .exec();
}

} // namespace yendor::sim
