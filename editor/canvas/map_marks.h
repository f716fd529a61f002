#pragma once

#include "editor/canvas/map_colors.h"

namespace yendor {

/// Each has a shape of its own, so that none is told by its colour.
enum class MarkStyle : std::uint8_t {
    Box,    ///< The line of a shot, or a cell that is being chosen.
    Route,  ///< A dot on the way to a place; a strong one is a ring, for the place itself.
    Target, ///< Brackets at the corners; they are heavier if strong.
};

/// A cell picked out on the map.
struct Mark {
    Point at;
    bool strong = false;
    MarkStyle style = MarkStyle::Box;

    bool operator==(const Mark&) const = default;
};

/// Stays inside the cell, which is in device pixels.
void paintMark(QPainter& painter, const Mark& mark, QRect cell, MapColors& colors);

} // namespace yendor
