#pragma once

#include "engine/content/pack.h"

/// A level's terrain, its rooms and passages, and the steps and lines that they allow.
namespace yendor {

using RegionId = Id<struct Region, std::uint32_t>;

enum class RegionKind : std::uint8_t { Room, Passage, Maze };
template <>
inline constexpr auto words<RegionKind> = std::to_array<Word<RegionKind>>(
    {{RegionKind::Room, "room"}, {RegionKind::Passage, "passage"}, {RegionKind::Maze, "maze"}});

/// A room with its doorways, or one connected network of corridors. A maze's cells belong to a passage; its
/// own region is only a box that takes things as a room does.
struct Region {
    RegionKind kind = RegionKind::Room;
    bool lit = false;
    Rect bounds; ///< Without walls and doorways.
    std::vector<Point> exits;
    bool irregular = false; ///< A room that is not one clear rectangle, so parts of it hide others.
    bool inVault = false;   ///< Nothing is put there at random.
    SpecialRoomId use = {};
    ClassId wares = {};   ///< What a shop sells; unset for anything.
    bool entered = false; ///< The hero has been in this special room.
    bool sealed = false;  ///< A strongroom or a niche that no walk reaches.

    bool operator==(const Region&) const = default;
};

/// The fixed part of a level.
struct Map {
    Grid<TerrainId> terrain;
    Grid<RegionId> regionAt;
    std::vector<Region> regions; ///< Region N is at index N - 1.
    bool freeform = false;       ///< It is not just the generator's grid, so monsters must find their way.
    bool maze = false;           ///< The whole level is one, and its floor cannot be dug or fallen through.

    const Region& operator[](RegionId id) const { return regions[id.value - 1]; }
    RegionId add(Region region) {
        regions.push_back(std::move(region));
        return {static_cast<std::uint32_t>(regions.size())};
    }
    /// The room that a cell is in, doorways included; null in a corridor.
    const Region* roomAt(Point cell) const {
        const RegionId id = regionAt.at(cell);
        return id && (*this)[id].kind == RegionKind::Room ? &(*this)[id] : nullptr;
    }
    bool inIrregularRoom(Point cell) const {
        const Region* const room = freeform ? roomAt(cell) : nullptr;
        return room != nullptr && room->irregular;
    }
    bool operator==(const Map&) const = default;
};

inline const Terrain& terrainAt(const Pack& pack, const Map& map, Point cell) {
    return pack.terrain[map.terrain.at(cell)];
}

/// Whether a terrain is water of any depth: to wade in, or to drown in.
inline bool isWatery(const Terrain& terrain) {
    return terrain.wet || terrain.water;
}

/// A terrain as it seems before it is found out.
inline TerrainId apparent(const Terrain& terrain) {
    return terrain.looksLike ? terrain.looksLike : terrain.id;
}

/// Whether the rule for diagonals allows one onto `there`, which is the terrain of `to`.
template <typename GroundAt>
inline bool diagonalIsOpen(const Rules& rules, Point from, Point to, const Terrain& there,
                           const GroundAt& groundAt) {
    if (rules.diagonals == Diagonals::Free)
        return true;
    if (rules.diagonals == Diagonals::NotThroughDoorways)
        return there.space != Space::Doorway && groundAt(from).space != Space::Doorway;
    return groundAt(Point{from.x, to.y}).walkable && groundAt(Point{to.x, from.y}).walkable;
}

/// Whether terrain allows a step or a blow. `groundAt(Point)` gives a cell's terrain.
template <typename GroundAt>
inline bool stepIsOpen(const Rules& rules, Point from, Point to, const GroundAt& groundAt) {
    const Terrain& there = groundAt(to);
    return there.walkable &&
           (from.x == to.x || from.y == to.y || diagonalIsOpen(rules, from, to, there, groundAt));
}

/// The same where no diagonal step passes a corner, for one who knows only which cells are open.
template <typename IsOpen>
bool stepIsOpen(Point from, Point to, const IsOpen& isOpen) {
    return isOpen(to) &&
           (from.x == to.x || from.y == to.y || (isOpen(Point{from.x, to.y}) && isOpen(Point{to.x, from.y})));
}

inline bool canStep(const Pack& pack, const Map& map, Point from, Point to) {
    return stepIsOpen(pack.rules, from, to,
                      [&](Point cell) -> const Terrain& { return terrainAt(pack, map, cell); });
}

/// A bit for each of `allSteps`, from the lowest, that leads from a cell onto walkable ground.
unsigned walkableSteps(const Pack& pack, const Map& map, Point from);

/// Grows a box, which may be empty, to hold a cell.
inline void include(Rect& box, Point cell) {
    box = box.width() <= 0 ? Rect::around(cell, 0)
                           : Rect{std::min(box.left, cell.x), std::min(box.top, cell.y),
                                  std::max(box.right, cell.x), std::max(box.bottom, cell.y)};
}

/// Whether a cell is in a region, or in one of its doorways.
bool touches(const Pack& pack, const Map& map, Point cell, RegionId region);

/// Whether a terrain blocks sight, as it seems before it is found out.
inline bool isOpaque(const Pack& pack, const Terrain& terrain) {
    const Terrain& look = terrain.looksLike ? pack.terrain[terrain.looksLike] : terrain;
    return look.space == Space::Solid || look.space == Space::Wall || look.opaque;
}

/// In an irregular room, nothing is seen from farther than this.
inline constexpr int longestSightLine = 80;

/// Whether a straight line between two cells passes no wall or rock. It is the same from either end.
bool lineIsClear(const Pack& pack, const Map& map, Point from, Point to);
/// Of two cells of one region, whether neither is hidden from the other by the shape of their room.
inline bool inView(const Pack& pack, const Map& map, Point from, Point to) {
    return !map.inIrregularRoom(from) || lineIsClear(pack, map, from, to);
}

/// Gives a region to the room or corridor that a cell is part of, if it has none yet. New rooms are lit.
void growRegion(const Pack& pack, Map& map, Point from);
/// Works out every room and passage from the terrain, whatever their shapes, and marks the map as freeform.
void findRegions(const Pack& pack, Map& map);

} // namespace yendor
