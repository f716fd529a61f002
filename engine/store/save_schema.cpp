#include "engine/store/save_schema.h"

#include "engine/store/cells.h"
#include "engine/store/chronicle.h"

#include <sqlite3.h>

namespace yendor {
namespace {

// `game` comes first, which puts it on the file's second page; SaveWriter relies on that.
// The latest state's parts have a small table of their own, so a commit touches few pages however long the
// game is.
constexpr const char* format1 = R"(
CREATE TABLE game (
    id TEXT NOT NULL,
    seed TEXT NOT NULL,
    pack INTEGER NOT NULL,
    command INTEGER NOT NULL,
    digest INTEGER NOT NULL,
    status TEXT NOT NULL,
    turn INTEGER NOT NULL,
    depth INTEGER NOT NULL
) STRICT;
CREATE TABLE outcome (score INTEGER NOT NULL, killer TEXT NOT NULL, depth INTEGER NOT NULL) STRICT;
CREATE TABLE packs (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL, title TEXT NOT NULL, file BLOB NOT NULL
) STRICT;
CREATE TABLE commands (
    number INTEGER PRIMARY KEY, turn INTEGER NOT NULL, command TEXT NOT NULL, digest INTEGER NOT NULL
) STRICT;
CREATE TABLE messages (
    command INTEGER NOT NULL, line INTEGER NOT NULL, turn INTEGER NOT NULL, tone TEXT NOT NULL,
    text TEXT NOT NULL, PRIMARY KEY (command, line)
) STRICT, WITHOUT ROWID;
CREATE TABLE checkpoints (
    command INTEGER PRIMARY KEY, turn INTEGER NOT NULL, pack INTEGER NOT NULL, digest INTEGER NOT NULL,
    release TEXT NOT NULL
) STRICT;
CREATE TABLE parts (digest INTEGER PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
CREATE TABLE latest_parts (digest INTEGER PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
CREATE TABLE hero (
    id INTEGER PRIMARY KEY, name TEXT, hp INTEGER, max_hp INTEGER, level INTEGER, experience INTEGER,
    gold INTEGER, armor INTEGER, food INTEGER, x INTEGER, y INTEGER, depth INTEGER, turn INTEGER
) STRICT;
CREATE TABLE monsters (
    id INTEGER PRIMARY KEY, kind INTEGER, name TEXT, glyph TEXT, hp INTEGER, max_hp INTEGER, level INTEGER,
    awake INTEGER, x INTEGER, y INTEGER
) STRICT;
CREATE TABLE items (
    id INTEGER PRIMARY KEY, kind INTEGER, name TEXT, class TEXT, count INTEGER, plus INTEGER,
    damage_plus INTEGER, charges INTEGER, cursed INTEGER, holder INTEGER, slot TEXT, x INTEGER, y INTEGER
) STRICT;
)";

/// What takes each format to the next. A new save takes the same steps, so the two cannot come to differ.
constexpr std::array saveMigrations{
    "CREATE TABLE IF NOT EXISTS first_level (id INTEGER NOT NULL, name TEXT NOT NULL) STRICT",
    R"(
CREATE TABLE marks (mark TEXT NOT NULL, origin TEXT) STRICT;
ALTER TABLE parts ADD COLUMN command INTEGER;
ALTER TABLE commands ADD COLUMN hp INTEGER;
ALTER TABLE commands ADD COLUMN max_hp INTEGER;
ALTER TABLE commands ADD COLUMN level INTEGER;
ALTER TABLE commands ADD COLUMN depth INTEGER;
)",
    R"(
CREATE TABLE kept_parts (digest INTEGER PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
CREATE TABLE bill (item INTEGER, name TEXT, count INTEGER, price INTEGER) STRICT;
ALTER TABLE monsters ADD COLUMN stance TEXT DEFAULT 'hostile';
ALTER TABLE monsters ADD COLUMN called TEXT;
ALTER TABLE monsters ADD COLUMN part_of INTEGER;
ALTER TABLE items ADD COLUMN corpse_of TEXT;
ALTER TABLE items ADD COLUMN inside INTEGER;
ALTER TABLE items ADD COLUMN unpaid INTEGER DEFAULT 0;
)",
    R"(
ALTER TABLE hero ADD COLUMN mana INTEGER DEFAULT 0;
ALTER TABLE hero ADD COLUMN max_mana INTEGER DEFAULT 0;
ALTER TABLE hero ADD COLUMN race TEXT DEFAULT '';
ALTER TABLE hero ADD COLUMN role TEXT DEFAULT '';
ALTER TABLE hero ADD COLUMN reputation INTEGER DEFAULT 0;
)",
    R"(
    ALTER TABLE hero ADD COLUMN realm TEXT DEFAULT '';
    CREATE TABLE pursuers (
        id INTEGER PRIMARY KEY, kind INTEGER, name TEXT, hp INTEGER, max_hp INTEGER, depth INTEGER,
        journey TEXT, due INTEGER
    ) STRICT;
)"};
static_assert(saveMigrations.size() + 1 == saveKind.version);

void takeSteps(Database& database, std::size_t format) {
    for (const char* const step : std::span(saveMigrations).subspan(format - 1))
        database.exec(step);
}

/// Works out, by replaying, what format 3 records as it goes. What no longer replays is left NULL.
class Backfill {
public:
    explicit Backfill(Database& database)
        : chronicle_(database, "The save"),
          setVitals_(database,
                     "UPDATE commands SET hp = ?, max_hp = ?, level = ?, depth = ? WHERE number = ?"),
          setPart_(database, "UPDATE parts SET command = ? WHERE digest = ? AND command IS NULL") {}

    void run() {
        const std::vector<Checkpoint> checkpoints = chronicle_.checkpoints();
        for (std::size_t each = 0; each < checkpoints.size(); ++each) {
            try {
                fill(checkpoints[each], checkpoints[std::min(each + 1, checkpoints.size() - 1)]);
            } catch (const Error&) {
                // Damage in the past is no reason to refuse the game.
            }
        }
    }

private:
    struct Vitals {
        int hp, maxHp, level, depth;
    };

    static Vitals vitalsOf(const GameState& state) {
        return {state.hero.hp, state.hero.maxHp, state.hero.level, state.level->depth};
    }

    void write(std::int64_t number, const Vitals& vitals) {
        bound(setVitals_, vitals.hp, vitals.maxHp, vitals.level, vitals.depth, number).exec();
    }

    void fill(const Checkpoint& from, const Checkpoint& to) {
        Game game = chronicle_.gameAt(from);
        write(from.command, vitalsOf(game.state()));
        forEachPart(game.state(), [&](Digest digest, const PartEncoder&) {
            bound(setPart_, from.command, stored(digest)).exec();
        });
        std::vector<Vitals> replayed;
        for (std::int64_t number = from.command + 1; number <= to.command; ++number) {
            if (!Chronicle::replay(game, chronicle_.entry(number)).accepted())
                return;
            replayed.push_back(vitalsOf(game.state()));
        }
        if (digestOf(game.state()) != to.digest)
            return;
        std::int64_t number = from.command;
        for (const Vitals& vitals : replayed)
            write(++number, vitals);
    }

    Chronicle chronicle_;
    Statement setVitals_;
    Statement setPart_;
};

/// Uses SQLite's own calls, which can move a value of any type.
void copyRows(Database& from, Database& to, std::string_view table, const std::string& condition) {
    using Prepared = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;
    const auto prepare = [](Database& database, const std::string& sql) {
        sqlite3_stmt* statement = nullptr;
        database.check(sqlite3_prepare_v2(database.getHandle(), sql.c_str(), -1, &statement, nullptr));
        return Prepared(statement, sqlite3_finalize);
    };
    const Statement shape(to, fmt::format("SELECT * FROM {}", table));
    std::string names;
    std::string blanks;
    for (int column = 0; column < shape.getColumnCount(); ++column) {
        appendListed(names, shape.getColumnName(column));
        appendListed(blanks, "?");
    }
    const Prepared read = prepare(from, fmt::format("SELECT {} FROM {} WHERE {}", names, table, condition));
    const Prepared write = prepare(to, fmt::format("INSERT INTO {} VALUES ({})", table, blanks));
    while (sqlite3_step(read.get()) == SQLITE_ROW) {
        for (int column = 0; column < shape.getColumnCount(); ++column)
            sqlite3_bind_value(write.get(), column + 1, sqlite3_column_value(read.get(), column));
        sqlite3_step(write.get());
        to.check(sqlite3_reset(write.get()));
    }
    from.check(sqlite3_reset(read.get()));
}

} // namespace

Database emptySave() {
    Database database = newDatabase(saveKind);
    database.exec(format1);
    takeSteps(database, 1);
    return database;
}

// The packs and the states stay as they are: whatever they lack is read at its default.
void migrateSave(Database& database) {
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    const std::int64_t format = formatOf(database);
    if (format >= saveKind.version)
        return;
    takeSteps(database, static_cast<std::size_t>(std::max<std::int64_t>(format, 1)));
    if (format < 3)
        Backfill(database).run();
    mark(database, saveKind);
    transaction.commit();
}

void copyHistory(Database& from, Database& to, std::int64_t lastCommand) {
    copyRows(from, to, "packs", "1");
    copyRows(from, to, "commands", fmt::format("number <= {}", lastCommand));
    for (const std::string_view table : {"messages", "checkpoints", "parts"})
        copyRows(from, to, table, fmt::format("ifnull(command, 0) <= {}", lastCommand));
}

} // namespace yendor
