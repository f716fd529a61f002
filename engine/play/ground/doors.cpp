#include "engine/play/ground/doors.h"

#include "engine/world/stats.h"

namespace yendor {
namespace {

/// What a die of a monster's hit points must beat, with the door's strength, to free a stuck door or bash
/// any.
constexpr int freeingMark = 10;
constexpr int bashingMark = 20;
/// A lock gives if a die of 100 less the monster's level shows less than this.
constexpr int pickingMark = 5;
constexpr Ratio breakChance{1, 2};

/// Deft hands help with a lock, and strong arms with anything else.
Ratio heroChanceWith(const Scene& scene, const Terrain& way) {
    constexpr int usual = 50;
    constexpr int perBonus = 5;
    constexpr int least = 10;
    if (way.fastening == Fastening::None)
        return always;
    const int bonus = statBonusOf(scene.pack, scene.hero,
                                  way.fastening == Fastening::Locked ? &Bonus::hit : &Bonus::damage);
    return Ratio::percent(capped(std::clamp<std::int64_t>(
        usual + 2 * scene.hero.level + std::int64_t{perBonus} * bonus - way.strength, least, 100)));
}

/// Whether a monster opens a door by skill, and not by bursting it.
bool hasKnack(const Creature& monster, const Terrain& door) {
    return monster.traits.overlaps({TraitWord::OpensDoors, TraitWord::Intelligent}) &&
           door.fastening != Fastening::Spell;
}

TerrainId leftBy(Scene& scene, const Terrain& door, bool forced) {
    return forced && door.breaks && scene.roll.chance(breakChance, "door breaks") ? door.breaks : door.opens;
}

bool overcomes(Scene& scene, const Creature& monster, const Terrain& door) {
    const auto beats = [&](int mark) {
        return scene.roll.between(1, std::max(monster.hp, 1), "force a door") > mark + door.strength;
    };
    if (!hasKnack(monster, door))
        return beats(bashingMark);
    if (door.fastening == Fastening::Locked)
        return scene.roll.between(1, std::max(100 - monster.level, 1), "pick a lock") < pickingMark;
    return door.fastening == Fastening::None || beats(freeingMark);
}

} // namespace

void alterTerrain(Scene& scene, Point cell, TerrainId terrain) {
    Level& level = scene.level();
    level.map.edit().terrain[cell] = terrain;
    if (adjacent(cell, scene.hero.at))
        level.memory.edit().terrain[cell] = apparent(scene.pack.terrain[terrain]);
    scene.forgetRoutes();
    scene.noteChange(Change::Everything);
}

void tryToOpen(Scene& scene, Point cell) {
    const Terrain& way = scene.terrain(cell);
    if (!scene.roll.chance(heroChanceWith(scene, way), "open")) {
        scene.tell(EventKind::StayedShut, scene.hero, way.id.value);
        return;
    }
    const bool forced = way.fastening == Fastening::Stuck;
    alterTerrain(scene, cell, leftBy(scene, way, forced));
    scene.tell(forced ? EventKind::Forced : EventKind::Opened, scene.hero, way.id.value);
}

std::string whyNoOpening(const Pack& pack, const GameState& state, Direction direction) {
    const Point cell = state.hero.at + stepOf(direction);
    return isShutWay(terrainAt(pack, *state.level->map, cell)) && state.hero.swallowed == 0
               ? ""
               : "There is nothing there to open.";
}

std::string whyNoClosing(const Pack& pack, const GameState& state, Direction direction) {
    const Level& level = *state.level;
    const Point cell = state.hero.at + stepOf(direction);
    if (const Terrain& there = terrainAt(pack, *level.map, cell); isShutWay(there) && isShutDoor(pack, there))
        return "It is already shut.";
    if (!terrainAt(pack, *level.map, cell).closes || cell == state.hero.at || state.hero.swallowed > 0)
        return "There is nothing there to close.";
    return level.monsterAt(cell) != nullptr || level.itemAt(cell) != nullptr || level.trapAt(cell) != nullptr
               ? "Something is in the way."
               : "";
}

void closeDoor(Scene& scene, Point cell) {
    const Terrain& door = scene.terrain(cell);
    alterTerrain(scene, cell, door.closes);
    scene.tell(EventKind::Closed, scene.hero, door.id.value);
}

bool mayPassDoor(const Pack& pack, const Creature& monster, const Terrain& door) {
    return isShutDoor(pack, door) &&
           (hasKnack(monster, door) || (!door.hides && monster.hp > bashingMark + door.strength));
}

bool passDoor(Scene& scene, const Creature& monster, Point cell) {
    const Terrain& shown = scene.terrain(cell);
    const Terrain& door = shown.hides ? scene.pack.terrain[shown.hides] : shown;
    if (!overcomes(scene, monster, door))
        return false;
    if (scene.sees(cell)) {
        const bool forced = !hasKnack(monster, door);
        alterTerrain(scene, cell, leftBy(scene, door, forced));
        scene.tell({.kind = forced ? EventKind::Forced : EventKind::Opened,
                    .actor = scene.who(scene.hero),
                    .target = scene.who(monster),
                    .row = door.id.value});
    }
    return true;
}

} // namespace yendor
