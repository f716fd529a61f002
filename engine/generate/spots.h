#pragma once

#include "engine/base/random.h"
#include "engine/world/map.h"

/// Random places on a map.
namespace yendor {

/// Rooms and mazes outside vaults: the regions that things are put in.
inline bool takesThings(const Region& region) {
    return region.kind != RegionKind::Passage && !region.inVault;
}

/// Null on a level with no room or maze.
inline const Region* randomRoom(const Map& map, Roller& roll) {
    return roll.pickWeighted(
        map.regions, [](const Region& region) { return takesThings(region) ? 1 : 0; }, "room");
}

/// Whether a cell is harmless ground of a region, on which an item can lie. Only a chain's rooms count their
/// water.
inline bool isGround(const Pack& pack, const Map& map, const Region& region, Point cell) {
    const Terrain& terrain = terrainAt(pack, map, cell);
    if (!terrain.walkable || !terrain.holdsItems || terrain.water || !terrain.effects.empty() ||
        (terrain.wet && pack.rules.layout != RoomLayout::Chained))
        return false;
    const Region* const own = map.regionAt[cell] ? &map[map.regionAt[cell]] : nullptr;
    return region.kind == RegionKind::Maze ? own == nullptr || !own->inVault : own == &region;
}

/// A random cell of a region's ground that passes a test; nothing if there is none.
template <typename Test>
std::optional<Point> spotIn(const Pack& pack, const Map& map, const Region& region, Roller& roll,
                            const Test& fits) {
    constexpr int guesses = 16;
    const Rect box = region.bounds;
    const auto suits = [&](Point cell) { return isGround(pack, map, region, cell) && fits(cell); };
    for (int i = 0; i < guesses; ++i) {
        const Point cell{roll.between(box.left, box.right, "column"),
                         roll.between(box.top, box.bottom, "row")};
        if (suits(cell))
            return cell;
    }
    std::vector<Point> cells;
    box.forEach([&](Point cell) {
        if (suits(cell))
            cells.push_back(cell);
    });
    return cells.empty() ? std::nullopt : std::optional(roll.pick(cells, "cell"));
}

/// The same in a random room. Where no room will do, as on a level of corridors, a passage serves, and
/// last of all a vault. A strongroom is given seldom, as befits its size, and a sealed niche never.
template <typename Test>
std::optional<Point> spotInAnyRoom(const Pack& pack, const Map& map, Roller& roll, const Test& fits) {
    constexpr int guesses = 8;
    constexpr Ratio strongroomShare{1, 10};
    for (int i = 0; i < guesses; ++i) {
        const Region* const room = randomRoom(map, roll);
        if (room != nullptr && room->sealed && !roll.chance(strongroomShare, "strongroom"))
            continue;
        if (const std::optional<Point> spot =
                room != nullptr ? spotIn(pack, map, *room, roll, fits) : std::nullopt)
            return spot;
    }
    const auto rankOf = [](const Region& region) { return takesThings(region) ? 0 : region.inVault ? 2 : 1; };
    for (const int rank : {0, 1, 2}) {
        for (const Region& region : map.regions) {
            if (const auto spot = rankOf(region) == rank && !region.sealed
                                      ? spotIn(pack, map, region, roll, fits)
                                      : std::nullopt)
                return spot;
        }
    }
    return std::nullopt;
}

} // namespace yendor
