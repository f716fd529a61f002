#include "engine/store/save_tables.h"

#include "engine/play/hero_view.h"
#include "engine/store/cells.h"
#include "engine/store/pack_file.h"

namespace yendor {
namespace {

// `game` comes first, which puts it on the file's second page; SaveWriter relies on that.
// The latest state's parts have a small table of their own, so a commit touches few pages however long the
// game is.
constexpr const char* saveSchema = R"(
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

constexpr const char* sinceFormat2 =
    "CREATE TABLE IF NOT EXISTS first_level (id INTEGER NOT NULL, name TEXT NOT NULL) STRICT";

void bindBlob(Statement& statement, int index, const std::string& bytes) {
    statement.bind(index, bytes.data(), static_cast<int>(bytes.size()));
}

} // namespace

Database newSave(const SavedGame& start) {
    const Pack& pack = start.game.pack();
    Database database = newDatabase(saveKind);
    SQLite::Transaction transaction(database);
    database.exec(saveSchema);
    database.exec(sinceFormat2);
    execute(database, "INSERT INTO game VALUES (?, ?, 1, 0, 0, '', 0, 0)", start.id,
            std::to_string(start.game.state().seed));
    if (const LevelPlanId first = start.game.state().begunOn)
        execute(database, "INSERT INTO first_level VALUES (?, ?)", first.value, pack.levels[first].name);
    {
        SaveTables tables(database);
        Statement addPack(database, "INSERT INTO packs VALUES (1, ?, ?, ?)");
        bindBlob(bound(addPack, pack.about.id, pack.about.title), 3,
                 tables.compressor_.compress(packImage(pack)));
        addPack.exec();
        tables.writeState(start.command, start.game);
        tables.writeMessages(start.command, start.log);
        tables.writeCheckpoint();
    }
    transaction.commit();
    return database;
}

// The pack and the states stay as they are: whatever they lack is read at its default.
void migrateSave(Database& database) {
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    database.exec(sinceFormat2);
    mark(database, saveKind);
    transaction.commit();
}

SaveTables::SaveTables(Database& database)
    : database_(&database), addCommand_(database, "INSERT INTO commands VALUES (?, ?, ?, ?)"),
      addMessage_(database, "INSERT INTO messages VALUES (?, ?, ?, ?, ?)"),
      addPart_(database, "INSERT INTO latest_parts VALUES (?, ?)"),
      dropPart_(database, "DELETE FROM latest_parts WHERE digest = ?"),
      setGame_(database, "UPDATE game SET command = ?, digest = ?, status = ?, turn = ?, depth = ?"),
      setHero_(database, "REPLACE INTO hero VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
      dropMonsters_(database, "DELETE FROM monsters"),
      addMonster_(database, "INSERT INTO monsters VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
      dropItems_(database, "DELETE FROM items"),
      addItem_(database,
               "INSERT INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?10, 0), nullif(?11, ''), "
               "iif(?10, NULL, ?12), iif(?10, NULL, ?13))") {
    Statement parts(database, "SELECT digest FROM latest_parts");
    while (parts.executeStep())
        latest_.parts.push_back(digestIn(parts.getColumn(0)));
    std::ranges::sort(latest_.parts);
}

void SaveTables::append(std::int64_t number, const Command& command, const Game& game,
                        std::span<const Message> messages) {
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    Latest latest = writeState(number, game);
    bound(addCommand_, number, game.state().turn, toText(command), stored(latest.root)).exec();
    writeMessages(number, messages);
    if (number % checkpointInterval == 0)
        writeCheckpoint();
    transaction.commit();
    latest_ = std::move(latest);
}

SaveTables::Latest SaveTables::writeState(std::int64_t number, const Game& game) {
    const GameState& state = game.state();
    Latest latest;
    writeParts(state, latest);
    bound(setGame_, number, stored(latest.root), state.status, state.turn, state.level->depth).exec();
    writeCreatures(game);
    writeItems(game, latest);
    if (state.status != Status::Playing) {
        const Summary summary = summarize(game);
        execute(*database_, "INSERT INTO outcome VALUES (?, ?, ?)", summary.score, summary.killer,
                summary.depth);
    }
    return latest;
}

void SaveTables::writeParts(const GameState& state, Latest& latest) {
    std::map<Digest, std::string> fresh;
    latest.root = forEachPart(state, [&](Digest digest, const PartEncoder& encode) {
        latest.parts.push_back(digest);
        if (!std::ranges::binary_search(latest_.parts, digest))
            fresh[digest] = compressor_.compress(encode());
    });
    std::ranges::sort(latest.parts);
    // Dropping first lets the new parts take the old ones' room.
    for (const Digest digest : latest_.parts) {
        if (!std::ranges::binary_search(latest.parts, digest))
            bound(dropPart_, stored(digest)).exec();
    }
    for (const auto& [digest, bytes] : fresh) {
        bindBlob(bound(addPart_, stored(digest)), 2, bytes);
        addPart_.exec();
    }
}

void SaveTables::writeCreatures(const Game& game) {
    const GameState& state = game.state();
    const Creature& hero = state.hero;
    bound(setHero_, hero.id.value, state.heroName, hero.hp, hero.maxHp, hero.level, hero.experience,
          hero.gold, HeroView(game).sheet().armor, hero.food, hero.at.x, hero.at.y, state.level->depth,
          state.turn)
        .exec();
    bound(dropMonsters_).exec();
    for (const Creature& monster : state.level->monsters) {
        const Monster& kind = game.pack().monsters[monster.kind];
        bound(addMonster_, monster.id.value, monster.kind.value, kind.name, toUtf8(kind.glyph), monster.hp,
              monster.maxHp, monster.level, monster.active, monster.at.x, monster.at.y)
            .exec();
    }
}

void SaveTables::writeItems(const Game& game, Latest& latest) {
    const GameState& state = game.state();
    HeldItems& items = latest.items.emplace();
    const auto gather = [&](CreatureId holder, const std::vector<Item>& held) {
        for (const Item& item : held)
            items.emplace_back(holder, item);
    };
    gather({}, state.level->items);
    gather(state.hero.id, state.hero.items);
    for (const Creature& monster : state.level->monsters)
        gather(monster.id, monster.items);
    if (items == latest_.items)
        return;

    const Pack& pack = game.pack();
    bound(dropItems_).exec();
    for (const auto& [holder, item] : items) {
        bound(addItem_, item.id.value, item.kind.value, pack.items[item.kind].name,
              pack.classOf(item.kind).name, item.count, item.plus, item.damagePlus, item.charges, item.cursed,
              holder.value, pack.slots[item.slot].name, item.at.x, item.at.y)
            .exec();
    }
}

void SaveTables::writeMessages(std::int64_t number, std::span<const Message> messages) {
    int line = 0;
    for (const Message& message : messages)
        bound(addMessage_, number, ++line, message.turn, message.tone, message.text).exec();
}

void SaveTables::writeCheckpoint() {
    database_->exec("INSERT OR IGNORE INTO parts SELECT digest, bytes FROM latest_parts");
    execute(*database_, "INSERT INTO checkpoints SELECT command, turn, pack, digest, ? FROM game",
            std::string(YENDOR_VERSION));
}

} // namespace yendor
