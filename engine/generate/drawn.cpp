// Levels that were drawn by hand.
#include "engine/content/level_map.h"
#include "engine/generate/levels.h"
#include "engine/generate/spawn.h"

namespace yendor {
namespace {

void addThing(const Pack& pack, Spawner& spawn, Level& level, const Placement& thing) {
    if (thing.monster) {
        Creature& monster = level.monsters.emplace_back(spawn.monster(thing.monster, level.depth, thing.at));
        monster.active = monster.active || thing.awake;
        if (thing.hp > 0)
            monster.hp = monster.maxHp = thing.hp;
    } else if (thing.trap) {
        level.traps.push_back({thing.trap, thing.at, thing.found});
    } else if (Creature* const bearer = level.monsterAt(thing.at)) {
        if (pack.classOf(thing.item.kind).kept == Keeping::Purse) {
            bearer->gold = capped(bearer->gold + spawn.item(thing.item).count);
            return;
        }
        const SlotId slot = thing.item.equipped ? freeSlotFor(pack, *bearer, thing.item.kind) : SlotId{};
        bearer->items.emplace_back(spawn.item(thing.item)).slot = slot;
        refresh(pack, *bearer);
    } else {
        level.items.emplace_back(spawn.item(thing.item)).at = thing.at;
    }
}

} // namespace

Map mapOf(const Pack& pack, const LevelPlan& plan) {
    const Symbols symbols = symbolsOf(pack, plan);
    const TerrainKey key(pack);
    Map map;
    map.terrain = Grid<TerrainId>(symbols.width(), symbols.height());
    symbols.bounds().forEach([&](Point cell) {
        const Terrain* const terrain = key[symbols[cell]];
        if (terrain == nullptr)
            fail("no terrain has the symbol '{}', drawn at {},{}", printable(toUtf8(symbols[cell])), cell.x,
                 cell.y);
        map.terrain[cell] = terrain->id;
    });
    findRegions(pack, map);
    for (const Point dark : plan.dark) {
        if (const RegionId region = map.regionAt.at(dark))
            map.regions[region.value - 1].lit = false;
    }
    return map;
}

Arrival buildLevel(const Pack& pack, GameState& state, const LevelPlan& plan) {
    Random contents = Random::stream(state.seed, "drawn", {plan.id.value});
    Spawner spawn(pack, state, Roller(contents));
    Arrival arrival{levelOn(mapOf(pack, plan), plan.depth), plan.start.value_or(Point{})};
    for (const bool monsters : {true, false}) {
        for (const Placement& thing : plan.things) {
            if (static_cast<bool>(thing.monster) == monsters)
                addThing(pack, spawn, arrival.level, thing);
        }
    }
    return arrival;
}

} // namespace yendor
