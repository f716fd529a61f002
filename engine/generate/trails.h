#pragma once

#include "engine/base/grid.h"

/// Patches of cells, and the cheapest ways between them. Every step is straight, so no way depends on a
/// diagonal.
namespace yendor {

/// A set of cells: those that are not 0.
using Mask = Grid<std::uint8_t>;
/// What it costs to step into each cell; 0 where no step can go.
using Tolls = Grid<std::uint8_t>;

/// The cells of a grid that pass a test.
template <typename Cell, typename Test>
Mask maskOf(const Grid<Cell>& grid, const Test& holds) {
    Mask mask(grid.width(), grid.height());
    grid.bounds().forEach([&](Point cell) { mask[cell] = holds(cell) ? 1 : 0; });
    return mask;
}

/// Takes out of a mask the cells that are joined to one, and returns them nearest first.
std::vector<Point> takePatch(Mask& mask, Point from);
/// Every set of joined cells, in the reading order of their first.
std::vector<std::vector<Point>> patchesOf(Mask mask);

/// From any of some cells to any goal, both ends included; empty if there is no way.
std::vector<Point> cheapestTrail(const Tolls& tolls, std::span<const Point> from, const Mask& goals);

/// The cells to pave so that the patches of some land are joined, each by its cheapest way, in which a bend
/// costs `turnToll` more. A patch to which there is no way from the largest is left apart.
std::vector<Point> linksFor(Mask land, const Tolls& tolls, int turnToll);

} // namespace yendor
