#pragma once

#include "engine/base/grid.h"
#include "engine/base/random.h"

/// Smooth random heights, from which rivers, caves and realms take their shapes.
namespace yendor {

/// Rolling ground. Each cell has its height as a percentile, from 0 to 99, so a tenth of them are below 10.
using Heights = Grid<std::uint8_t>;

inline constexpr int middleHeight = 50;

/// Its hills are about `hill` cells across, with smaller ones on them.
Heights reliefOf(Rect box, Point hill, Roller& roll);

/// How far a cell is from a centre, in hundredths of the square of the way to an ellipse with these radii.
inline int outwardShare(Point cell, Point centre, Point radii) {
    const Point way = cell - centre;
    return 100 * way.x * way.x / (radii.x * radii.x) + 100 * way.y * way.y / (radii.y * radii.y);
}

} // namespace yendor
