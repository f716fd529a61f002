#include "engine/world/map.h"

namespace yendor {
namespace {

inline bool blocksSight(const Pack& pack, const Map& map, Point cell) {
    return isOpaque(pack, terrainAt(pack, map, cell));
}

/// Steps along the longer axis. Where the line runs exactly between two cells, `lean` (0 or 1) picks one.
bool traceLine(const Pack& pack, const Map& map, Point from, Point to, int lean) {
    const Point way = to - from;
    const Point diagonal = stepAlong(way);
    const Point straight = std::abs(way.x) > std::abs(way.y) ? Point{diagonal.x, 0} : Point{0, diagonal.y};
    const int length = stepsBetween(from, to);
    const int drift = std::min(std::abs(way.x), std::abs(way.y));
    int error = length - lean;
    for (Point cell = from; cell != to;) {
        error += 2 * drift;
        if (error < 2 * length) {
            cell = cell + straight;
        } else {
            if (pack.rules.diagonals != Diagonals::Free && blocksSight(pack, map, cell + straight) &&
                blocksSight(pack, map, cell + diagonal - straight))
                return false;
            error -= 2 * length;
            cell = cell + diagonal;
        }
        if (cell != to && blocksSight(pack, map, cell))
            return false;
    }
    return true;
}

bool isClearRectangle(const Pack& pack, const Map& map, RegionId room) {
    const Rect box = map[room].bounds;
    for (int y = box.top; y <= box.bottom; ++y) {
        for (int x = box.left; x <= box.right; ++x) {
            if (map.regionAt[{x, y}] != room || !pack.terrain[map.terrain[{x, y}]].walkable)
                return false;
        }
    }
    return true;
}

} // namespace

bool lineIsClear(const Pack& pack, const Map& map, Point from, Point to) {
    return stepsBetween(from, to) <= longestSightLine &&
           (traceLine(pack, map, from, to, 0) || traceLine(pack, map, from, to, 1));
}

unsigned walkableSteps(const Pack& pack, const Map& map, Point from) {
    unsigned steps = 0;
    const auto lookRound = [&](const auto& terrainOf) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < allSteps.size(); ++i)
            steps |= (pack.terrain[terrainOf(from + allSteps[i])].walkable ? 1U : 0U) << i;
    };
    if (map.terrain.bounds().grown(-1).contains(from)) [[likely]]
        lookRound([&](Point cell) { return map.terrain[cell]; });
    else
        lookRound([&](Point cell) { return map.terrain.at(cell); });
    return steps;
}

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
    // Rooms come first, to claim their doorways and stairs.
    std::vector<Point> rest;
    map.terrain.bounds().forEach([&](Point cell) {
        if (map.regionAt[cell])
            return;
        if (const Space space = pack.terrain[map.terrain[cell]].space; space == Space::Room)
            growRegion(pack, map, cell);
        else if (space != Space::Solid && space != Space::Wall)
            rest.push_back(cell);
    });
    for (const Space space : {Space::Passage, Space::Either, Space::Doorway}) {
        for (const Point cell : rest) {
            if (pack.terrain[map.terrain[cell]].space == space)
                growRegion(pack, map, cell);
        }
    }
    map.freeform = true;
    for (RegionId id; Region & region : map.regions) {
        ++id.value;
        region.irregular = region.kind == RegionKind::Room && !isClearRectangle(pack, map, id);
    }
}

} // namespace yendor
