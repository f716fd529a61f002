#pragma once

#include "engine/content/level_map.h"
#include "engine/maps/meaning.h"

/// Turns the ground that a map's tokens suggest into one pack's terrain.
namespace yendor {

/// A map's ground while it is being worked out. What a file leaves unsaid follows from the cells around it.
class GroundPlan {
public:
    /// All rock. It refers to the pack.
    GroundPlan(const Pack& pack, Point size);

    /// Covers what is there, if the meaning has any ground.
    void lay(Point at, const MapMeaning& meaning);
    /// These yield to any ground that is laid in the cell, before or after.
    void suggestFloor(Point at);
    void suggestTerrain(Point at, TerrainId terrain);
    void suggestFooting(Point at);

    /// Settles every cell. Unseen cells within a room's walls become floor, and are added to `unlit`.
    Symbols finish(std::vector<Point>& unlit);

private:
    struct Cell {
        Ground ground = Ground::Rock;
        TerrainId terrain = {};
        bool isLaid = false;
    };

    Space spaceAt(Point at) const;
    bool isInWall(Point at) const;
    bool runsAcross(Point at) const;
    void lightRooms(std::vector<Point>& unlit);
    Ground footingAt(Point at, bool hasCorridors) const;

    const Pack& pack_;
    Grid<Cell> cells_;
};

} // namespace yendor
