#pragma once

#include "engine/base/grid.h"

namespace yendor {

/// Counts the cells on which a room that has not been seen could be centred. A count takes constant time.
class Vacancies {
public:
    /// `isBuilt(Point)` says whether a cell is known to be more than rock. `reach` is how far across and down
    /// from a cell a count goes.
    template <typename Test>
    Vacancies(Rect bounds, Point reach, const Test& isBuilt) : reach_(reach) {
        const Grid<int> built = summed(bounds, isBuilt);
        sums_ = summed(bounds, [&](Point cell) {
            return bounds.grown(-clearance).contains(cell) &&
                   within(built, Rect::around(cell, clearance)) == 0;
        });
    }

    int around(Point cell) const {
        return within(sums_, {cell.x - reach_.x, cell.y - reach_.y, cell.x + reach_.x, cell.y + reach_.y});
    }
    /// From 0 to 1: how much space there is for rooms on one side of a cell.
    double beyond(Point cell, Point facing) const {
        return std::min(around(cell + Point{facing.x * reach_.x, facing.y * reach_.y}) / roomful, 1.0);
    }

private:
    static constexpr int clearance = 2;
    static constexpr double roomful = 80;

    /// For each corner of a cell, how many cells above it and to its left pass a test.
    template <typename Test>
    static Grid<int> summed(Rect bounds, const Test& counts) {
        Grid<int> sums(bounds.width() + 1, bounds.height() + 1);
        bounds.forEach([&](Point cell) {
            sums[cell + Point{1, 1}] =
                (counts(cell) ? 1 : 0) + sums[cell + Point{1, 0}] + sums[cell + Point{0, 1}] - sums[cell];
        });
        return sums;
    }

    static int within(const Grid<int>& sums, Rect box) {
        box = box.clippedTo({0, 0, sums.width() - 2, sums.height() - 2});
        if (box.width() <= 0 || box.height() <= 0)
            return 0;
        return sums[{box.right + 1, box.bottom + 1}] - sums[{box.left, box.bottom + 1}] -
               sums[{box.right + 1, box.top}] + sums[{box.left, box.top}];
    }

    Point reach_;
    Grid<int> sums_;
};

} // namespace yendor
