#pragma once

#include "engine/generate/masonry.h"
#include "engine/generate/site.h"

/// The stages by which a level of chained rooms is dug. chained.cpp runs them in this order.
namespace yendor {

/// What a cell is to the diggers, whatever terrain the pack gives it.
enum class Part : std::uint8_t {
    Rock,
    Wall,      ///< Round a room.
    Partition, ///< A wall or a pillar inside one.
    Spared,    ///< The map's edge, or a vault.
    Floor,
    Closet, ///< The floor and doors inside a partition.
    Entrance,
    Tunnel,
    Digging, ///< The tunnel that is not finished yet.
    Water,
};

/// A level of chained rooms, while it is being dug. Until it is done, a room's region takes in its walls.
struct Workings {
    const Pack& pack;
    Site& site;
    Grid<Part> parts;
    std::vector<Point> hearts = {}; ///< A cell of each room.
    std::vector<Point> hiddenDoors = {};
    std::vector<Point> shutDoors = {}; ///< Both of these are in partitions.

    void set(Point cell, Part part, TerrainId terrain) {
        parts[cell] = part;
        site.map.terrain[cell] = terrain;
    }
    const Terrain& at(Point cell) const { return terrainAt(pack, site.map, cell); }
    /// Whether the hero can pass a cell, if only after a search.
    bool isOpen(Point cell) const;
    std::vector<Point> cellsOf(Part part) const;
};

/// Builds the rooms, in plots that no vault touches.
void buildChambers(Workings& works, int depth, std::span<const Vault> vaults, Roller& roll);
/// Joins the rooms in a random order. False if a tunnel lost its way, and some may still be apart.
bool windTunnels(Workings& works, Roller& roll);
void cutRivers(Workings& works, Roller& roll);
/// Returns the bare floor of the largest part of the level that can be crossed with no search, then its
/// tunnels, then its water.
std::array<std::vector<Point>, 3> hangDoors(Workings& works, Roller& roll);

} // namespace yendor
