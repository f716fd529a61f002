#include "engine/play/ground/digging.h"

#include "engine/play/items/belongings.h"
#include "engine/play/trade/keepers.h"
#include "engine/play/travel/course.h"
#include "engine/world/stats.h"

namespace yendor {
namespace {

bool isShopWall(Scene& scene, Point cell) {
    const Shop& shop = scene.level().shop;
    return shop && scene.map()[shop.room].bounds.grown(1).contains(cell);
}

bool floorCanBeDug(Scene& scene, Point cell) {
    const Terrain& terrain = scene.terrain(cell);
    return !terrain.stairs && !terrain.water && !terrain.bridge &&
           thingAt(scene.level().gates, cell) == nullptr && scene.rules.holeTrap && isOpenBelow(scene);
}

void setTrap(Scene& scene, const Creature& digger, TrapKindId kind) {
    std::vector<Trap>& traps = scene.level().traps;
    std::erase_if(traps, [&](const Trap& old) { return old.at == digger.at; });
    traps.push_back({kind, digger.at, digger.isHero()});
    scene.tell(EventKind::DugTrap, digger, kind.value);
}

const Item* bulkAt(Scene& scene, Point cell) {
    return scene.itemWith(cell, TraitWord::Bulky);
}

void breakThrough(Scene& scene, Point cell) {
    if (const Item* const bulk = bulkAt(scene, cell)) {
        scene.tell(EventKind::Broke, scene.hero, *bulk);
        scene.remove(bulk->id);
    } else if (canBeDug(scene, cell)) {
        openCell(scene, cell, scene.terrain(cell).dug);
        scene.tell(EventKind::Dug, scene.hero);
    }
}

} // namespace

bool canBeDug(const Scene& scene, Point cell) {
    const Terrain& terrain = scene.terrain(cell);
    return scene.map().terrain.bounds().grown(-1).contains(cell) && !terrain.walkable &&
           terrain.hardness > 0 && scene.pack.terrain[terrain.dug].walkable;
}

void openCell(Scene& scene, Point cell, TerrainId terrain) {
    const bool wasRich = scene.terrain(cell).treasure;
    Map& map = scene.level().map.edit();
    map.terrain[cell] = terrain;
    // Monsters that go from exit to exit know of no new ones, so they must find their way.
    map.freeform = map.freeform || scene.rules.pursuit == Pursuit::ByRooms;
    scene.forgetRoutes();
    scene.noteChange(Change::Everything);
    const bool joinsRoom = scene.pack.terrain[terrain].space != Space::Passage;
    for (const Point step : allSteps) {
        const RegionId beside = map.regionAt.at(cell + step);
        if (!map.regionAt[cell] && beside && (map[beside].kind == RegionKind::Room) == joinsRoom &&
            (joinsRoom || !map[beside].sealed))
            map.regionAt[cell] = beside;
    }
    if (!map.regionAt[cell])
        map.regionAt[cell] = map.add({.kind = RegionKind::Passage, .bounds = Rect::around(cell, 0)});
    else if (!joinsRoom)
        include(map.regions[map.regionAt[cell].value - 1].bounds, cell);
    if (std::optional<Item> gold =
            wasRich ? scene.spawn.gold(scene.spawn.goldAmount(1, scene.level().depth)) : std::nullopt)
        place(scene, std::move(*gold), cell);
}

bool tunnel(Scene& scene, Point from, Direction direction, int budget) {
    bool gaveWay = false;
    for (Point cell = from + stepOf(direction); budget > 0; cell = cell + stepOf(direction)) {
        const Terrain& terrain = scene.terrain(cell);
        if (!terrain.walkable && !canBeDug(scene, cell))
            break;
        budget -= std::max(terrain.hardness, 1);
        if (terrain.walkable)
            continue;
        openCell(scene, cell, terrain.dug);
        gaveWay = true;
        if (scene.map().maze)
            break;
    }
    return gaveWay;
}

bool melt(Scene& scene, Point from, Direction direction) {
    Point cell = from + stepOf(direction);
    for (int left = scene.rules.castRange;
         left > 1 && scene.terrain(cell).walkable && scene.creatureAt(cell) == nullptr; --left)
        cell = cell + stepOf(direction);
    if (!canBeDug(scene, cell))
        return false;
    const Terrain& old = scene.terrain(cell);
    const bool seen = scene.sees(cell);
    openCell(scene, cell, old.dug);
    if (seen)
        scene.tell(EventKind::Melted, scene.hero, apparent(old).value);
    return true;
}

bool digHole(Scene& scene, Creature& digger) {
    if (!floorCanBeDug(scene, digger.at)) {
        scene.tell(EventKind::TooHard, digger);
        return false;
    }
    setTrap(scene, digger, scene.rules.holeTrap);
    if (digger.isHero() && !digger.has(TraitWord::Levitates) && !digger.heldBy)
        seizePack(scene);
    if (!digger.heldBy)
        scene.schedule(Scene::causeOf(digger), {{.word = EffectWord::Fall}}, digger);
    return true;
}

bool beginHewing(Scene& scene, const Cause& cause) {
    const Creature& hero = scene.hero;
    const Point cell = hero.at + stepOf(cause.heading);
    const bool possible =
        cause.down ? floorCanBeDug(scene, cell) && !isAloft(hero)
                   : bulkAt(scene, cell) != nullptr || (canBeDug(scene, cell) && !isShopWall(scene, cell));
    if (!possible || hero.swallowed > 0) {
        scene.tell(EventKind::TooHard, hero);
        return false;
    }
    Labor& labor = scene.state.labor;
    const int depth = scene.level().depth;
    const bool resumes = labor.kind == LaborKind::Hewing && labor.at == cell && labor.depth == depth &&
                         labor.down == cause.down;
    labor = {LaborKind::Hewing, cause.item, depth, cell, cause.down, resumes ? labor.effort : 0};
    scene.tell(EventKind::BeganDigging, hero);
    hew(scene);
    return true;
}

void hew(Scene& scene) {
    const Rules& rules = scene.rules;
    Labor& labor = scene.state.labor;
    const Item* const tool = findItem(scene.hero.items, labor.item);
    const std::int64_t effort = std::int64_t{scene.roll.dice(rules.digEffort, "digging")} +
                                statBonusOf(scene.pack, scene.hero).hit + (tool != nullptr ? tool->plus : 0);
    labor.effort = capped(labor.effort + std::max<std::int64_t>(effort, 1));
    labor.underWay = true;
    if (labor.effort > (labor.down ? rules.holeEffort : rules.wallEffort)) {
        const Labor done = std::exchange(labor, {});
        if (done.down)
            digHole(scene, scene.hero);
        else
            breakThrough(scene, done.at);
    } else if (labor.down && labor.effort > rules.pitEffort && rules.pitTrap &&
               scene.level().trapAt(labor.at) == nullptr) {
        setTrap(scene, scene.hero, rules.pitTrap);
    }
}

} // namespace yendor
