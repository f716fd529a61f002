#pragma once

#include "engine/base/random.h"
#include "engine/world/map.h"

/// What every layout builds with.
namespace yendor {

/// A terrain and the one that hides it, if the pack has one.
struct Way {
    TerrainId open;
    TerrainId secret;
};

Way wayThrough(const Pack& pack, TerrainId solid, TerrainId open);
/// One of the rules' door_kinds, by their shares; the door terrain if there is none, or none that is `shut`.
TerrainId randomDoor(const Pack& pack, bool shut, Roller& roll);
/// Grows evenly from nothing on depth 1 to a certainty at `sureAt`; never, if that is 0.
Ratio chanceByDepth(int depth, int sureAt);
/// Whether a scattered room at a depth is lit.
bool rollLight(const Rules& rules, int depth, Roller& roll);

/// Whether sight or pursuit takes a map for a plain grid of rooms, unless it is marked as freeform.
inline bool goesByRooms(const Rules& rules) {
    return rules.sight == Vision::Rooms || rules.pursuit == Pursuit::ByRooms;
}

/// Whether a terrain is dry and harmless, and holds items.
inline bool isFirmGround(const Terrain& terrain) {
    return terrain.walkable && terrain.holdsItems && !terrain.water && !terrain.wet &&
           terrain.effects.empty();
}

struct Walls {
    TerrainId top;
    TerrainId side;
    TerrainId corner;
};

inline Walls wallsOf(const Rules& rules) {
    return {rules.topWallTerrain, rules.sideWallTerrain, rules.cornerTerrain.orElse(rules.topWallTerrain)};
}

/// The piece that a cell of wall is. It runs on into each neighbouring wall with which it shares a face.
template <typename IsWall, typename IsOpen>
TerrainId wallAt(const Walls& walls, Point cell, const IsWall& isWall, const IsOpen& isOpen) {
    const auto runs = [&](Point step) {
        const Point aside{step.y, step.x};
        return isWall(cell + step) && (isOpen(cell + aside) || isOpen(cell - aside) ||
                                       isOpen(cell + step + aside) || isOpen(cell + step - aside));
    };
    const bool across = runs({1, 0}) || runs({-1, 0});
    const bool down = runs({0, 1}) || runs({0, -1});
    return across == down ? walls.corner : across ? walls.top : walls.side;
}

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

inline Point centreOf(Rect box) {
    return {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

inline Point nearestIn(Rect box, Point cell) {
    return {std::clamp(cell.x, box.left, box.right), std::clamp(cell.y, box.top, box.bottom)};
}

/// One of a list of figures that goes with another list, and may be shorter.
inline int entryOr(const std::vector<int>& values, std::size_t index, int otherwise) {
    return index < values.size() ? values[index] : otherwise;
}

/// Removes one of a list that is not empty, at random.
template <typename Value>
Value takeOne(std::vector<Value>& values, Roller& roll, std::string_view purpose) {
    std::swap(roll.pick(values, purpose), values.back());
    Value taken = std::move(values.back());
    values.pop_back();
    return taken;
}

} // namespace yendor
