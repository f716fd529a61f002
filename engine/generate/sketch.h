#pragma once

#include "engine/base/grid.h"
#include "engine/base/random.h"

/// The shapes of realms, before any terrain is chosen for them.
namespace yendor {

/// What a cell is, in the terms of a realm's columns.
enum class Stuff : std::uint8_t { Wall, Ground, Expanse, Fringe, Feature, OpenDoor, ShutDoor };

inline bool isDoor(Stuff stuff) {
    return stuff == Stuff::OpenDoor || stuff == Stuff::ShutDoor;
}

/// All of its ground is joined by ground, fringe and doors, and its edge is wall.
struct Sketch {
    Grid<Stuff> cells;
    std::vector<Point> sites = {}; ///< Two cells of ground that are far apart, for gates and prizes.

    void fill(Rect box, Stuff stuff) {
        box.clippedTo(cells.bounds().grown(-1)).forEach([&](Point cell) { cells[cell] = stuff; });
    }
};

// landscapes.cpp. These take a map of any size.
Sketch sketchSkies(Point size, Roller& roll);
Sketch sketchCaverns(Point size, Roller& roll);
Sketch sketchFlows(Point size, Roller& roll);
Sketch sketchShoals(Point size, Roller& roll);

// halls.cpp. These take a map of at least this size.
inline constexpr Point leastHalls{32, 21};
Sketch sketchCatacombs(Point size, Roller& roll);
Sketch sketchCourt(Point size, Roller& roll);

} // namespace yendor
