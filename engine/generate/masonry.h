#pragma once

#include "engine/world/map.h"

/// What every layout builds with.
namespace yendor {

/// A terrain and the one that hides it, if the pack has one.
struct Way {
    TerrainId open;
    TerrainId secret;
};

Way wayThrough(const Pack& pack, TerrainId solid, TerrainId open);

/// A map of the rules' size, all rock.
Map solidMap(const Rules& rules);
/// Builds the walls and floor of a room. `box` includes the walls.
void buildRoom(const Rules& rules, Map& map, Rect box, bool lit);
/// Puts a door in a room's wall, which faces along `outward`.
void hangDoor(Map& map, Point cell, Point outward, TerrainId door);

inline bool overlap(Rect a, Rect b) {
    const Rect both = a.clippedTo(b);
    return both.width() > 0 && both.height() > 0;
}

/// Calls `visit(Point)` for the outermost cells of a box, and for its corners twice.
template <typename Visit>
void forEdgeOf(Rect box, const Visit& visit) {
    for (const int y : {box.top, box.bottom})
        Rect{box.left, y, box.right, y}.forEach(visit);
    for (const int x : {box.left, box.right})
        Rect{x, box.top, x, box.bottom}.forEach(visit);
}

inline int areaOf(Rect box) {
    return box.width() * box.height();
}

} // namespace yendor
