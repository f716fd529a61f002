#include "engine/generate/masonry.h"

namespace yendor {

Way wayThrough(const Pack& pack, TerrainId solid, TerrainId open) {
    for (const Terrain& terrain : pack.terrain) {
        if (terrain.looksLike == solid && terrain.hides == open)
            return {open, terrain.id};
    }
    return {open, open};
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
        if (wall)
            continue;
        map.terrain[{box.left, y}] = map.terrain[{box.right, y}] = rules.sideWallTerrain;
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
