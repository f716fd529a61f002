#include "engine/store/save_tables.h"

#include "engine/play/hero_view.h"
#include "engine/store/cells.h"
#include "engine/store/chronicle.h"
#include "engine/store/pack_file.h"
#include "engine/store/save_schema.h"
#include "engine/world/contents.h"

namespace yendor {
namespace {

void bindBlob(Statement& statement, int index, const std::string& bytes) {
    statement.bind(index, bytes.data(), static_cast<int>(bytes.size()));
}

} // namespace

Database newSave(const SavedGame& start) {
    Database database = emptySave();
    SQLite::Transaction transaction(database);
    {
        SaveTables tables(database);
        tables.writeIdentity(start);
        tables.writePack(start.game.pack());
        tables.writeState(start.command, start.game);
        tables.writeMessages(start.command, start.log);
        tables.writeCheckpoint();
    }
    transaction.commit();
    return database;
}

Database saveUpTo(Database& source, const SavedGame& end) {
    Database database = emptySave();
    SQLite::Transaction transaction(database);
    copyHistory(source, database, end.command);
    {
        SaveTables tables(database);
        tables.writeIdentity(end);
        tables.writeState(end.command, end.game);
        tables.usePackOfLastCheckpoint();
        tables.writeCheckpoint();
    }
    transaction.commit();
    return database;
}

SaveTables::SaveTables(Database& database)
    : database_(&database), addMessage_(database, "INSERT INTO messages VALUES (?, ?, ?, ?, ?)"),
      addPart_(database, "INSERT INTO latest_parts VALUES (?, ?)"),
      dropPart_(database, "DELETE FROM latest_parts WHERE digest = ?"),
      setGame_(database, "UPDATE game SET command = ?, digest = ?, status = ?, turn = ?, depth = ?"),
      dropMonsters_(database, "DELETE FROM monsters"), dropItems_(database, "DELETE FROM items") {
    Statement parts(database, "SELECT digest FROM latest_parts");
    while (parts.executeStep())
        latest_.parts.push_back(digestIn(parts.getColumn(0)));
    std::ranges::sort(latest_.parts);
}

void SaveTables::append(std::int64_t number, const Command& command, const Game& game,
                        std::span<const Message> messages) {
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    // So that no replay spans two sittings, which may be under releases with different rules.
    if (!sittingBegun_)
        writeCheckpoint();
    Latest latest = writeEntry(number, toText(command), game, messages);
    if (number % checkpointInterval == 0)
        writeCheckpoint();
    transaction.commit();
    latest_ = std::move(latest);
    sittingBegun_ = true;
}

void SaveTables::appendInPassing(std::int64_t number, const Command& command, const Game& game,
                                 std::span<const Message> messages) {
    writeCommand(number, toText(command), game.state(), digestOf(game.state()));
    writeMessages(number, messages);
    if (number % checkpointInterval == 0) {
        catchUp(number, game);
        writeCheckpoint();
    }
}

void SaveTables::catchUp(std::int64_t number, const Game& game) {
    database_->exec("DELETE FROM outcome");
    latest_ = writeState(number, game);
}

void SaveTables::appendLeap(std::int64_t number, std::string_view entry, const Game& game, bool packChanged,
                            std::span<const Message> messages) {
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    writeCheckpoint();
    if (packChanged) {
        writePack(game.pack());
        latest_.items.reset();
        latest_.bill.reset();
        latest_.pursuers.reset();
    }
    database_->exec("DELETE FROM outcome; DELETE FROM hero");
    Latest latest = writeEntry(number, std::string(entry), game, messages);
    writeCheckpoint();
    transaction.commit();
    latest_ = std::move(latest);
}

void SaveTables::takeBackTo(std::int64_t number, const Game& game) {
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    execute(*database_, "DELETE FROM commands WHERE number > ?", number);
    execute(*database_, "DELETE FROM messages WHERE command > ?", number);
    execute(*database_, "DELETE FROM checkpoints WHERE command > ?", number);
    if (database_->getChanges() > 0)
        execute(*database_, "DELETE FROM parts WHERE command > ?", number);
    database_->exec("DELETE FROM outcome");
    Latest latest = writeState(number, game);
    transaction.commit();
    latest_ = std::move(latest);
}

void SaveTables::writeIdentity(const SavedGame& saved) {
    const GameState& state = saved.game.state();
    execute(*database_, "INSERT INTO game VALUES (?, ?, 0, 0, 0, '', 0, 0)", saved.id,
            std::to_string(state.seed));
    if (const LevelPlanId first = state.begunOn)
        execute(*database_, "INSERT INTO first_level VALUES (?, ?)", first.value,
                saved.game.pack().levels[first].name);
    for (const std::string_view mark : namesOf(saved.provenance.marks))
        execute(*database_, "INSERT INTO marks VALUES (?, nullif(?, ''))", std::string(mark),
                mark == nameOf(GameMark::Forked) ? saved.provenance.origin : "");
}

void SaveTables::writePack(const Pack& pack) {
    Statement add(*database_, "INSERT INTO packs VALUES (NULL, ?, ?, ?)");
    bindBlob(bound(add, pack.about.id, pack.about.title), 3, compressor_.compress(packImage(pack)));
    add.exec();
    execute(*database_, "UPDATE game SET pack = ?", database_->getLastInsertRowid());
}

void SaveTables::usePackOfLastCheckpoint() {
    database_->exec("UPDATE game SET pack = (SELECT pack FROM checkpoints ORDER BY command DESC LIMIT 1);"
                    "DELETE FROM packs WHERE number NOT IN (SELECT pack FROM checkpoints)");
}

SaveTables::Latest SaveTables::writeEntry(std::int64_t number, const std::string& text, const Game& game,
                                          std::span<const Message> messages) {
    Latest latest = writeState(number, game);
    writeCommand(number, text, game.state(), latest.root);
    writeMessages(number, messages);
    return latest;
}

void SaveTables::writeCommand(std::int64_t number, const std::string& text, const GameState& state,
                              Digest digest) {
    if (!addCommand_)
        addCommand_.emplace(*database_, "INSERT INTO commands VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    bound(*addCommand_, number, state.turn, text, stored(digest), state.hero.hp, state.hero.maxHp,
          state.hero.level, state.level->depth)
        .exec();
}

SaveTables::Latest SaveTables::writeState(std::int64_t number, const Game& game) {
    const GameState& state = game.state();
    Latest latest;
    writeParts(state, latest);
    latest.kept = keptDigestOf(state);
    if (latest.kept != latest_.kept)
        writeKeptParts(state);
    bound(setGame_, number, stored(latest.root), state.status, state.turn, state.level->depth).exec();
    writeCreatures(game);
    writeItems(game, latest);
    writeBill(game, latest);
    writePursuers(game, latest);
    if (state.status != Status::Playing) {
        const Summary summary = summarize(game);
        execute(*database_, "INSERT INTO outcome VALUES (?, ?, ?)", summary.score, summary.killer,
                summary.depth);
    }
    return latest;
}

void SaveTables::writeParts(const GameState& state, Latest& latest) {
    std::map<Digest, std::string> fresh;
    latest.root = forEachPartInPlay(state, [&](Digest digest, const PartEncoder& encode) {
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

void SaveTables::writeKeptParts(const GameState& state) {
    std::map<Digest, bool> wanted;
    for (Statement row(*database_, "SELECT digest FROM kept_parts"); row.executeStep();)
        wanted[digestIn(row.getColumn(0))] = false;
    Statement add(*database_, "INSERT INTO kept_parts VALUES (?, ?)");
    forEachKeptPart(state, [&](Digest digest, const PartEncoder& encode) {
        if (wanted.insert_or_assign(digest, true).second) {
            bindBlob(bound(add, stored(digest)), 2, compressor_.compress(encode()));
            add.exec();
        }
    });
    for (const auto& [digest, isWanted] : wanted) {
        if (!isWanted)
            execute(*database_, "DELETE FROM kept_parts WHERE digest = ?", stored(digest));
    }
}

void SaveTables::writeCreatures(const Game& game) {
    const GameState& state = game.state();
    const Creature& hero = state.hero;
    const HeroSheet sheet = HeroView(game).sheet();
    if (!setHero_)
        setHero_.emplace(
            *database_, "REPLACE INTO hero VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    bound(*setHero_, hero.id.value, state.heroName, hero.hp, hero.maxHp, hero.level, hero.experience,
          hero.gold, sheet.armor, hero.food, hero.at.x, hero.at.y, state.level->depth, state.turn, sheet.mana,
          sheet.maxMana, game.pack().races[hero.race].name, game.pack().heroes[hero.role].name,
          state.reputation, game.pack().realms[state.level->realm].name)
        .exec();
    bound(dropMonsters_).exec();
    if (!addMonster_)
        addMonster_.emplace(*database_, "INSERT INTO monsters VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                                        "nullif(?, ''), nullif(?, 0))");
    for (const Creature& monster : state.level->monsters) {
        const Monster& kind = game.pack().monsters[monster.kind];
        bound(*addMonster_, monster.id.value, monster.kind.value, kind.name, toUtf8(kind.glyph), monster.hp,
              monster.maxHp, monster.level, monster.active, monster.at.x, monster.at.y, monster.stance,
              monster.name, monster.partOf.value)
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
    for (const Item& item : contentsHere(state))
        items.emplace_back(CreatureId{}, item);
    if (items == latest_.items)
        return;

    const Pack& pack = game.pack();
    bound(dropItems_).exec();
    if (!addItem_)
        addItem_.emplace(*database_,
                         "INSERT INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?10, 0), "
                         "nullif(?11, ''), iif(?10 OR ?15, NULL, ?12), iif(?10 OR ?15, NULL, ?13), "
                         "nullif(?14, ''), nullif(?15, 0), ?16)");
    for (const auto& [holder, item] : items) {
        bound(*addItem_, item.id.value, item.kind.value, pack.items[item.kind].name,
              pack.classOf(item.kind).name, item.count, item.plus, item.damagePlus, item.charges, item.cursed,
              holder.value, pack.slots[item.slot].name, item.at.x, item.at.y,
              item.of ? pack.monsters[item.of].name : "", item.inside.value, item.unpaid)
            .exec();
    }
}

void SaveTables::writeBill(const Game& game, Latest& latest) {
    latest.bill = game.state().bill;
    if (latest.bill == latest_.bill)
        return;
    database_->exec("DELETE FROM bill");
    for (const Debt& debt : game.state().bill)
        execute(*database_, "INSERT INTO bill VALUES (?, ?, ?, ?)", debt.item.id.value,
                game.pack().items[debt.item.kind].name, debt.item.count, debt.price);
}

/// A chase has hundreds, of which few move in any one turn.
void SaveTables::writePursuers(const Game& game, Latest& latest) {
    auto& rows = latest.pursuers.emplace();
    for (const Pursuer& each : pursuersOf(game.state())) {
        const Creature& monster = each.monster;
        rows[monster.id] = {monster.kind, monster.hp, monster.maxHp, each.depth, each.journey, each.due};
    }
    static const std::map<CreatureId, PursuerRow> none;
    const auto& written = latest_.pursuers ? *latest_.pursuers : none;
    if (!latest_.pursuers)
        database_->exec("DELETE FROM pursuers");
    for (const auto& [id, row] : written) {
        if (!rows.contains(id))
            execute(*database_, "DELETE FROM pursuers WHERE id = ?", id.value);
    }
    for (const auto& [id, row] : rows) {
        if (const auto old = written.find(id); old != written.end() && old->second == row)
            continue;
        if (!setPursuer_)
            setPursuer_.emplace(*database_, "REPLACE INTO pursuers VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
        bound(*setPursuer_, id.value, row.kind.value, game.pack().monsters[row.kind].name, row.hp, row.maxHp,
              row.depth, row.journey, row.due)
            .exec();
    }
}

void SaveTables::writeMessages(std::int64_t number, std::span<const Message> messages) {
    int line = 0;
    for (const Message& message : messages)
        bound(addMessage_, number, ++line, message.turn, message.tone, message.text).exec();
}

void SaveTables::writeCheckpoint() {
    database_->exec(
        "INSERT OR IGNORE INTO parts SELECT latest_parts.digest, bytes, command FROM latest_parts, game;"
        "INSERT OR IGNORE INTO parts SELECT kept_parts.digest, bytes, command FROM kept_parts, game");
    execute(*database_, "REPLACE INTO checkpoints SELECT command, turn, pack, digest, ? FROM game",
            std::string(YENDOR_VERSION));
}

} // namespace yendor
