#pragma once

#include "engine/world/level.h"

/// Where walking leads on a map.
namespace yendor {

/// Whether the hero can walk on a terrain, if only after a search, or by opening it.
inline bool isPassable(const Pack& pack, const Terrain& terrain) {
    const Terrain& found =
        terrain.hides && !terrain.findChance.never() ? pack.terrain[terrain.hides] : terrain;
    return terrain.walkable || found.walkable || pack.terrain[found.opens].walkable;
}

/// The passable cells that are joined to one, nearest first.
std::vector<Point> cellsJoinedTo(const Pack& pack, const Map& map, Point from);
/// The largest set of passable cells that are joined to each other.
std::vector<Point> largestPart(const Pack& pack, const Map& map);
/// The cell nearest to a point for which `suits(Point)` holds. Of equals, the first in reading order.
template <typename Test>
std::optional<Point> nearestCell(Rect bounds, Point to, const Test& suits) {
    // The answer is usually close by, so the search is of a box that doubles.
    for (int radius = 4;; radius *= 2) {
        const Rect box = Rect::around(to, radius).clippedTo(bounds);
        std::optional<Point> nearest;
        box.forEach([&](Point cell) {
            if ((!nearest || distance2(cell, to) < distance2(*nearest, to)) && suits(cell))
                nearest = cell;
        });
        if (box == bounds || (nearest && distance2(*nearest, to) <= radius * radius))
            return nearest;
    }
}

/// The walkable cell with no monster that lies nearest to a point; nothing if there is none.
std::optional<Point> nearestVacant(const Pack& pack, const Level& level, Point to);
/// The stairs nearest to a walkable cell on foot. If no walk reaches any, some are built close by. A realm
/// has none, and gives the cell itself.
Point ensureStairs(const Pack& pack, Level& level, Point from);

/// How many steps a monster needs to reach a target. It looks only as far out as it is asked to.
class Distances {
public:
    static constexpr int unreachable = largestNumber;

    /// Starts afresh. No route crosses a cell that is `shunned`.
    void aimAt(const Pack& pack, const Map& map, Point target, std::span<const Point> shunned);
    bool aimsAt(const Map& map, Point target) const { return map_ == &map && found_.front() == target; }

    int from(Point cell);
    /// The same without looking farther, which is exact for cells no farther than one already asked about.
    int known(Point cell) const { return steps_.at(cell) > 0 ? steps_[cell] - 1 : unreachable; }

private:
    const Pack* pack_ = nullptr;
    const Map* map_ = nullptr;
    Grid<int> steps_; ///< One more than the distance; 0 if not yet found, and -1 if shunned.
    std::vector<Point> found_;
    std::vector<Point> shunned_;
    std::size_t expanded_ = 0; ///< How many of those found have had their neighbours looked at.
};

} // namespace yendor
