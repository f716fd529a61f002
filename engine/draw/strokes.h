#pragma once

#include "engine/draw/inks.h"

/// What the drawing tools do. Cells beyond the map are ignored.
namespace yendor {

/// The block with these two corners.
constexpr Rect spanning(Point a, Point b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

/// Both ends included. Each cell shares a side with the next, so a line of floor can be walked.
std::vector<Point> lineBetween(Point from, Point to);
/// The cells with the same symbol that are joined to this one, side to side.
std::vector<Point> patchAround(const Drawing& drawing, Point cell);

/// A thing replaces any of its own layer, except that a monster is given an item to carry, and where items
/// pile, one replaces only its own kind. Over several cells, things pass by those where they cannot be. The
/// start goes to the last cell.
void paint(const Pack& pack, Drawing& drawing, std::span<const Point> cells, const Ink& ink);
/// Removes the things, the start and the goals of some cells.
void sweep(Drawing& drawing, std::span<const Point> cells);
/// The same, and turns them to rock.
void erase(const Pack& pack, Drawing& drawing, std::span<const Point> cells);

/// Floor, with walls on the edge of the box. It joins a room that it overlaps, unless it lies wholly inside
/// that one, and has a door wherever a corridor runs into it. A box too small for any floor draws nothing.
void drawRoom(const Pack& pack, Drawing& drawing, Rect box);

/// Finds a way that keeps to what is already open and avoids corners, digs it, and puts a door in each wall
/// that it passes. False if other terrain bars every way.
bool digCorridor(const Pack& pack, Drawing& drawing, Point from, Point to);

} // namespace yendor
