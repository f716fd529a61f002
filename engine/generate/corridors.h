#pragma once

#include "engine/base/grid.h"
#include "engine/base/random.h"
#include "engine/generate/trails.h"

namespace yendor {

/// Finds the courses of winding corridors. Each step is straight, so no way depends on a diagonal.
class Surveyor {
public:
    /// The map's edge is barred from the start.
    Surveyor(int width, int height);

    void bar(Rect box);
    bool isOpen(Point cell) const { return open_.at(cell) != 0; }

    /// The cells from one to another, both included; none if there is no way.
    std::vector<Point> course(Point from, Point to, Roller& roll) const;

private:
    /// One more than each cell's distance from `goal`, as far out as `until`; 0 for the rest.
    Grid<int> measure(Point goal, Point until) const;

    Mask open_;
};

} // namespace yendor
