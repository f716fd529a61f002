#include "engine/world/map.h"

namespace yendor {
namespace {

void include(Rect& box, Point cell) {
    box = {std::min(box.left, cell.x), std::min(box.top, cell.y), std::max(box.right, cell.x),
           std::max(box.bottom, cell.y)};
}

} // namespace

bool touches(const Pack& pack, const Map& map, Point cell, RegionId region) {
    if (map.regionAt.at(cell) == region)
        return true;
    return terrainAt(pack, map, cell).space == Space::Doorway &&
           std::ranges::any_of(straightSteps,
                               [&](Point step) { return map.regionAt.at(cell + step) == region; });
}

void growRegion(const Pack& pack, Map& map, Point from) {
    if (map.regionAt[from])
        return;
    const Space first = terrainAt(pack, map, from).space;
    const bool isRoom = first == Space::Room || first == Space::Either;
    const Space inner = isRoom ? Space::Room : first;
    const RegionId id =
        map.add({isRoom ? RegionKind::Room : RegionKind::Passage, isRoom, Rect::around(from, 0)});
    Region& region = map.regions.back();

    std::vector<Point> open;
    open.reserve(16);
    open.push_back(from);
    map.regionAt[from] = id;
    while (!open.empty()) {
        const Point cell = open.back();
        open.pop_back();
        include(region.bounds, cell);
        for (const Point step : straightSteps) {
            const Point next = cell + step;
            if (!map.terrain.contains(next) || map.regionAt[next] == id)
                continue;
            const Space space = pack.terrain[map.terrain[next]].space;
            if (space == Space::Solid || space == Space::Wall)
                continue;
            const bool unclaimed = !map.regionAt[next];
            if (unclaimed && (space == inner || space == Space::Either)) {
                map.regionAt[next] = id;
                open.push_back(next);
                continue;
            }
            if (unclaimed && isRoom && space == Space::Doorway)
                map.regionAt[next] = id;
            region.exits.push_back(next);
        }
    }
}

void findRegions(const Pack& pack, Map& map) {
    map.regions.clear();
    map.regionAt = Grid<RegionId>(map.terrain.width(), map.terrain.height());
    for (const Space space : {Space::Room, Space::Passage, Space::Either, Space::Doorway}) {
        map.terrain.bounds().forEach([&](Point cell) {
            if (terrainAt(pack, map, cell).space == space)
                growRegion(pack, map, cell);
        });
    }
}

} // namespace yendor
