#include "engine/generate/masonry.h"

namespace yendor {

Way wayThrough(const Pack& pack, TerrainId solid, TerrainId open) {
    for (const Terrain& terrain : pack.terrain) {
        if (terrain.looksLike == solid &&
            (terrain.hides == open || pack.terrain[terrain.hides].opens == open))
            return {open, terrain.id};
    }
    return {open, open};
}

TerrainId randomDoor(const Pack& pack, bool shut, Roller& roll) {
    const Rules& rules = pack.rules;
    const auto weight = [&](const TerrainId& kind) {
        const int share =
            entryOr(rules.doorShares, static_cast<std::size_t>(&kind - rules.doorKinds.data()), 1);
        return shut && pack.terrain[kind].walkable ? 0 : share;
    };
    const TerrainId* const kind = roll.pickWeighted(rules.doorKinds, weight, "door");
    return kind != nullptr ? *kind : rules.doorTerrain;
}

Ratio chanceByDepth(int depth, int sureAt) {
    return sureAt <= 1 ? Ratio{sureAt, 1} : Ratio{std::min(depth, sureAt) - 1, sureAt - 1};
}

bool rollLight(const Rules& rules, int depth, Roller& roll) {
    return roll.chance({rules.litDepths, depth}, "lit room") && !roll.chance(rules.darkChance, "dark room");
}

Map solidMap(const Rules& rules) {
    return {Grid<TerrainId>(rules.mapWidth, rules.mapHeight, rules.rockTerrain),
            Grid<RegionId>(rules.mapWidth, rules.mapHeight)};
}

void buildRoom(const Rules& rules, Map& map, Rect box, bool lit) {
    const RegionId id = map.add({RegionKind::Room, lit, box.grown(-1)});
    map.regions.back().exits.reserve(straightSteps.size());
    for (int y = box.top; y <= box.bottom; ++y) {
        const bool wall = y == box.top || y == box.bottom;
        std::fill_n(&map.terrain[{box.left, y}], box.width(),
                    wall ? rules.topWallTerrain : rules.floorTerrain);
        const TerrainId end = wall ? wallsOf(rules).corner : rules.sideWallTerrain;
        map.terrain[{box.left, y}] = map.terrain[{box.right, y}] = end;
        if (!wall)
            std::fill_n(&map.regionAt[{box.left + 1, y}], box.width() - 2, id);
    }
}

void hangDoor(Map& map, Point cell, Point outward, TerrainId door) {
    const RegionId room = map.regionAt[cell - outward];
    map.terrain[cell] = door;
    map.regionAt[cell] = room;
    map.regions[room.value - 1].exits.push_back(cell);
}

} // namespace yendor
