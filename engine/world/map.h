#pragma once

#include "engine/content/pack.h"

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

    bool operator==(const Region&) const = default;
};

/// The fixed part of a level.
struct Map {
    Grid<TerrainId> terrain;
    Grid<RegionId> regionAt;
    std::vector<Region> regions; ///< Region N is at index N - 1.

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
    bool operator==(const Map&) const = default;
};

inline const Terrain& terrainAt(const Pack& pack, const Map& map, Point cell) {
    return pack.terrain[map.terrain.at(cell)];
}

/// A terrain as it seems before it is found out.
inline TerrainId apparent(const Terrain& terrain) {
    return terrain.looksLike ? terrain.looksLike : terrain.id;
}

/// Whether terrain allows a step or a blow: a diagonal one needs both cells beside it open.
template <typename IsOpen>
bool stepIsOpen(Point from, Point to, const IsOpen& isOpen) {
    return isOpen(to) &&
           (from.x == to.x || from.y == to.y || (isOpen(Point{from.x, to.y}) && isOpen(Point{to.x, from.y})));
}

inline bool canStep(const Pack& pack, const Map& map, Point from, Point to) {
    return stepIsOpen(from, to, [&](Point cell) { return terrainAt(pack, map, cell).walkable; });
}

/// Whether a cell is in a region, or in one of its doorways.
bool touches(const Pack& pack, const Map& map, Point cell, RegionId region);

/// Gives a region to the room or corridor that a cell is part of, if it has none yet. New rooms are lit.
void growRegion(const Pack& pack, Map& map, Point from);
/// Works out every room and passage from the terrain, whatever their shapes.
void findRegions(const Pack& pack, Map& map);

} // namespace yendor
