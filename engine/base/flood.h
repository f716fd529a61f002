#pragma once

#include "engine/base/grid.h"

namespace yendor {

/// Spreads from a cell to its four neighbours and on, within `bounds`, a run of a row at a time.
/// `take(Point)` says whether a cell belongs, and must say so only once for each.
template <typename Take>
void flood(Rect bounds, Point from, const Take& take) {
    std::vector<Rect> runs;
    const auto takeRun = [&](Point cell) {
        if (!bounds.contains(cell) || !take(cell))
            return cell.x;
        Rect run = Rect::around(cell, 0);
        while (run.left > bounds.left && take(Point{run.left - 1, cell.y}))
            --run.left;
        while (run.right < bounds.right && take(Point{run.right + 1, cell.y}))
            ++run.right;
        return runs.emplace_back(run).right;
    };
    takeRun(from);
    while (!runs.empty()) {
        const Rect run = runs.back();
        runs.pop_back();
        for (const int y : {run.top - 1, run.top + 1}) {
            for (int x = run.left; x <= run.right;)
                x = takeRun({x, y}) + 1;
        }
    }
}

} // namespace yendor
