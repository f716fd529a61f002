#include "engine/generate/realms.h"

#include "engine/generate/landmarks.h"
#include "engine/generate/masonry.h"
#include "engine/generate/sketch.h"

namespace yendor {
namespace {

/// No dweller starts so near to a gate, where there is room elsewhere.
constexpr int gateClearance = 6;
/// A cell can be drawn that no dweller suits.
constexpr int triesPerDweller = 8;

Sketch sketchOf(Landscape landscape, Point size, Roller& roll) {
    switch (landscape) {
    case Landscape::Skies: return sketchSkies(size, roll);
    case Landscape::Caverns: return sketchCaverns(size, roll);
    case Landscape::Flows: return sketchFlows(size, roll);
    case Landscape::Shoals: return sketchShoals(size, roll);
    case Landscape::Catacombs: return sketchCatacombs(size, roll);
    case Landscape::Court: break;
    }
    return sketchCourt(size, roll);
}

/// Whatever the realm leaves unset is as in the dungeon. Only the face of a wall is the realm's; rock lies
/// behind.
Map paint(const Pack& pack, const Realm& realm, const Grid<Stuff>& cells) {
    const Rules& rules = pack.rules;
    const TerrainId ground = realm.ground.orElse(rules.floorTerrain);
    const Walls walls = realm.walls ? Walls{realm.walls, realm.sideWalls.orElse(realm.walls),
                                            realm.corners.orElse(realm.walls)}
                                    : wallsOf(rules);
    const auto isOpen = [&](Point cell) { return cells.at(cell) != Stuff::Wall && !isDoor(cells[cell]); };
    const auto isWall = [&](Point cell) { return !isOpen(cell); };
    const auto terrainOf = [&](Point cell) {
        switch (cells[cell]) {
        case Stuff::Ground: return ground;
        case Stuff::Expanse: return realm.expanse.orElse(ground);
        case Stuff::Fringe: return realm.fringe.orElse(ground);
        case Stuff::Feature: return realm.feature.orElse(walls.corner);
        case Stuff::OpenDoor: return rules.doorTerrain;
        case Stuff::ShutDoor: return pack.terrain[rules.doorTerrain].closes.orElse(rules.doorTerrain);
        case Stuff::Wall: break;
        }
        const bool faces = std::ranges::any_of(allSteps, [&](Point step) { return isOpen(cell + step); });
        return faces ? wallAt(walls, cell, isWall, isOpen) : rules.rockTerrain;
    };
    Map map = solidMap(rules);
    cells.bounds().forEach([&](Point cell) { map.terrain[cell] = terrainOf(cell); });
    findRegions(pack, map);
    map.freeform = goesByRooms(rules);
    for (Region& region : map.regions)
        region.lit = realm.lit && region.kind == RegionKind::Room;
    return map;
}

/// The cells that do no harm, and are no doorway.
std::vector<Point> footingsOf(const Pack& pack, const Level& level, const Grid<Stuff>& cells) {
    std::vector<Point> footings;
    cells.bounds().forEach([&](Point cell) {
        const Terrain& terrain = terrainAt(pack, *level.map, cell);
        if ((cells[cell] == Stuff::Ground || cells[cell] == Stuff::Fringe) && terrain.walkable &&
            terrain.effects.empty())
            footings.push_back(cell);
    });
    return footings;
}

void addDwellers(Settler& settler, const Realm& realm, std::vector<Point> cells) {
    const Level& level = settler.level;
    const auto isByGate = [&](Point cell) {
        return std::ranges::any_of(
            level.gates, [&](const GateEnd& gate) { return stepsBetween(gate.at, cell) <= gateClearance; });
    };
    if (!std::ranges::all_of(cells, isByGate))
        std::erase_if(cells, isByGate);
    const int population = settler.roll.dice(realm.population, "dwellers");
    const auto wanted =
        std::min<std::ptrdiff_t>(std::ssize(level.monsters) + population, settler.pack.rules.mostMonsters);
    for (int left = population * triesPerDweller;
         left > 0 && std::ssize(level.monsters) < wanted && !cells.empty(); --left) {
        const Point cell = takeOne(cells, settler.roll, "cell");
        if (settler.vacant(cell)) {
            const MonsterId kind =
                settler.spawn.randomNativeOf(terrainAt(settler.pack, *level.map, cell), level.depth);
            settler.addDrawnMonster(kind, level.depth, cell, true);
        }
    }
}

void addItems(Settler& settler, const Realm& realm, std::vector<Point> cells) {
    for (int left = settler.roll.dice(realm.items, "items"); left > 0 && !cells.empty();) {
        const Point cell = takeOne(cells, settler.roll, "cell");
        if (isFirmGround(terrainAt(settler.pack, *settler.level.map, cell)) && settler.bare(cell)) {
            settler.put(settler.spawn.randomItem(), cell);
            --left;
        }
    }
}

} // namespace

std::string whyRealmCannotFit(const Rules& rules, const Realm& realm) {
    const bool built = realm.landscape == Landscape::Catacombs || realm.landscape == Landscape::Court;
    if (!built || (rules.mapWidth >= leastHalls.x && rules.mapHeight >= leastHalls.y))
        return {};
    return fmt::format("the landscape '{}' needs a map_width of at least {} and a map_height of at least {}",
                       nameOf(realm.landscape), leastHalls.x, leastHalls.y);
}

Arrival realmLevel(const Pack& pack, GameState& state, const Realm& realm, int depth, Roller terrain,
                   Roller contents) {
    if (const std::string why = whyRealmCannotFit(pack.rules, realm); !why.empty())
        fail("{} cannot be made: {}", printable(realm.name), why);
    const Sketch sketch = sketchOf(realm.landscape, {pack.rules.mapWidth, pack.rules.mapHeight}, terrain);
    Arrival arrival{levelOn(paint(pack, realm, sketch.cells), depth), sketch.sites.front()};
    Level& level = arrival.level;
    addGates(pack, state.seed, level, sketch.sites, arrival.start, {});

    Settler settler(pack, state, level, contents, arrival.start);
    addPlacedItems(
        settler, arrival.start,
        std::span(sketch.sites).subspan(std::clamp<std::size_t>(level.gates.size(), 1, sketch.sites.size())));
    addRuler(settler);
    const std::vector<Point> footings = footingsOf(pack, level, sketch.cells);
    addDwellers(settler, realm, footings);
    addItems(settler, realm, footings);
    return arrival;
}

} // namespace yendor
