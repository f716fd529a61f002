#include "tests/support/drawings.h"

#include "engine/content/level_map.h"

namespace yendor::test {
namespace {

Point anyCell(Rect box, Roller& roll) {
    return {roll.between(box.left, box.right, "column"), roll.between(box.top, box.bottom, "row")};
}

Grid<TerrainId> randomTerrain(const Pack& pack, Point size, Roller& roll) {
    const Rules& rules = pack.rules;
    const std::array grounds{rules.rockTerrain, rules.floorTerrain, rules.floorTerrain, rules.topWallTerrain};
    Grid<TerrainId> terrain(size.x, size.y, roll.pick(grounds, "ground"));
    for (int rooms = roll.below(5, "rooms"); rooms > 0; --rooms) {
        const Point corner = anyCell(terrain.bounds(), roll);
        const Point far = anyCell({corner.x, corner.y, size.x - 1, size.y - 1}, roll);
        const Rect box{corner.x, corner.y, far.x, far.y};
        box.forEach([&](Point cell) {
            terrain[cell] = box.grown(-1).contains(cell) ? rules.floorTerrain : rules.sideWallTerrain;
        });
    }
    const Ratio noise{roll.below(4, "noise"), 8};
    for (TerrainId& cell : terrain.cells()) {
        if (roll.chance(noise, "noise"))
            cell = roll.pick(pack.terrain, "terrain").id;
    }
    return terrain;
}

} // namespace

LevelPlan randomDrawing(const Pack& pack, Point size, Random& random) {
    Roller roll(random);
    Grid<TerrainId> terrain = randomTerrain(pack, size, roll);
    const Point free = anyCell(terrain.bounds(), roll);
    terrain[free] = pack.rules.floorTerrain;

    LevelPlan plan{.name = fmt::format("drawing {}", pack.levels.size()), .start = std::nullopt};
    Symbols symbols(size.x, size.y);
    terrain.bounds().forEach([&](Point cell) {
        symbols[cell] = pack.terrain[terrain[cell]].symbol;
        if (cell == free || !pack.terrain[terrain[cell]].walkable)
            return;
        for (const Chosen sort : {Chosen::Monster, Chosen::Item, Chosen::Trap}) {
            if (roll.chance({1, 40}, "thing"))
                plan.things.push_back({.at = cell, .awake = sort == Chosen::Monster, .random = sort});
        }
    });
    plan.map = mapText(symbols);
    plan.dark = {anyCell(terrain.bounds(), roll)};
    plan.goalPlaces = {free};
    return plan;
}

} // namespace yendor::test
