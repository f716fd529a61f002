#include "engine/store/plain_tables.h"

#include "engine/play/hero_view.h"
#include "engine/world/contents.h"

namespace yendor {

PlainTables::PlainTables(Database& database)
    : database_(&database),
      setHero_(database,
               "REPLACE INTO hero VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
      dropMonsters_(database, "DELETE FROM monsters"),
      addMonster_(database, "INSERT INTO monsters VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                            "nullif(?, ''), nullif(?, 0))"),
      dropItems_(database, "DELETE FROM items"),
      // An item that is held, or is inside another, has no place of its own.
      addItem_(database, "INSERT INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?10, 0), "
                         "nullif(?11, ''), iif(?10 OR ?15, NULL, ?12), iif(?10 OR ?15, NULL, ?13), "
                         "nullif(?14, ''), nullif(?15, 0), ?16)"),
      dropPursuer_(database, "DELETE FROM pursuers WHERE id = ?"),
      setPursuer_(database, "REPLACE INTO pursuers VALUES (?, ?, ?, ?, ?, ?, ?, ?)") {}

void PlainTables::write(const Game& game) {
    writeHero(game);
    writeMonsters(game);
    writeItems(game);
    writeBill(game);
    writePursuers(game);
}

void PlainTables::forget() {
    items_.reset();
    bill_.reset();
    pursuers_.reset();
}

void PlainTables::writeHero(const Game& game) {
    const Pack& pack = game.pack();
    const GameState& state = game.state();
    const Creature& hero = state.hero;
    const HeroSheet sheet = HeroView(game).sheet();
    bound(setHero_, hero.id.value, state.heroName, hero.hp, hero.maxHp, hero.level, hero.experience,
          hero.gold, sheet.armor, hero.food, hero.at.x, hero.at.y, state.level->depth, state.turn, sheet.mana,
          sheet.maxMana, pack.races[hero.race].name, pack.heroes[hero.role].name, state.reputation,
          pack.realms[state.level->realm].name)
        .exec();
}

void PlainTables::writeMonsters(const Game& game) {
    bound(dropMonsters_).exec();
    for (const Creature& monster : game.state().level->monsters) {
        const Monster& kind = game.pack().monsters[monster.kind];
        bound(addMonster_, monster.id.value, monster.kind.value, kind.name, toUtf8(kind.glyph), monster.hp,
              monster.maxHp, monster.level, monster.active, monster.at.x, monster.at.y, monster.stance,
              monster.name, monster.partOf.value)
            .exec();
    }
}

void PlainTables::writeItems(const Game& game) {
    const GameState& state = game.state();
    HeldItems items;
    const auto gather = [&](CreatureId holder, const auto& held) {
        for (const Item& item : held)
            items.emplace_back(holder, item);
    };
    gather({}, state.level->items);
    gather(state.hero.id, state.hero.items);
    for (const Creature& monster : state.level->monsters)
        gather(monster.id, monster.items);
    gather({}, contentsHere(state));
    if (items == items_)
        return;

    const Pack& pack = game.pack();
    bound(dropItems_).exec();
    for (const auto& [holder, item] : items) {
        bound(addItem_, item.id.value, item.kind.value, pack.items[item.kind].name,
              pack.classOf(item.kind).name, item.count, item.plus, item.damagePlus, item.charges, item.cursed,
              holder.value, pack.slots[item.slot].name, item.at.x, item.at.y,
              item.of ? pack.monsters[item.of].name : "", item.inside.value, item.unpaid)
            .exec();
    }
    items_ = std::move(items);
}

void PlainTables::writeBill(const Game& game) {
    const std::vector<Debt>& bill = game.state().bill;
    if (bill == bill_)
        return;
    database_->exec("DELETE FROM bill");
    for (const Debt& debt : bill)
        execute(*database_, "INSERT INTO bill VALUES (?, ?, ?, ?)", debt.item.id.value,
                game.pack().items[debt.item.kind].name, debt.item.count, debt.price);
    bill_ = bill;
}

/// A chase has hundreds, of which few move in any one turn.
void PlainTables::writePursuers(const Game& game) {
    std::map<CreatureId, PursuerRow> rows;
    for (const Pursuer& each : pursuersOf(game.state())) {
        const Creature& monster = each.monster;
        rows[monster.id] = {monster.kind, monster.hp, monster.maxHp, each.depth, each.journey, each.due};
    }
    if (!pursuers_) {
        database_->exec("DELETE FROM pursuers");
        pursuers_.emplace();
    }
    for (const auto& [id, row] : *pursuers_) {
        if (!rows.contains(id))
            bound(dropPursuer_, id.value).exec();
    }
    for (const auto& [id, row] : rows) {
        if (const auto old = pursuers_->find(id); old == pursuers_->end() || old->second != row)
            bound(setPursuer_, id.value, row.kind.value, game.pack().monsters[row.kind].name, row.hp,
                  row.maxHp, row.depth, row.journey, row.due)
                .exec();
    }
    pursuers_ = std::move(rows);
}

} // namespace yendor
