#pragma once

#include "engine/content/pack.h"

namespace yendor::bot::crawl {

/// What the generator's habits say of the unseen parts of a level. It lays out at most one rectangular room
/// to each sector of a grid, with at most one door to a side. On other maps this only misjudges what to try
/// first.
class Layout {
public:
    struct Sector {
        Rect floor;                   ///< Around all that is known of it.
        std::array<bool, 4> walled{}; ///< Whether that is its true edge, for each of the straight steps.
        std::array<bool, 4> doored{};
        bool entered = false;

        bool hasRoom() const { return floor.width() > 0; }
    };

    Layout() = default;
    Layout(Rect bounds, const Rules& rules);

    Sector& at(Point cell) { return sectors_[placeOf(cell)]; }
    const Sector& at(Point cell) const { return sectors_[placeOf(cell)]; }
    /// The chance that a way out of a cell's sector would lead to a room that has not been seen.
    double promise(Point cell, Point facing) const;
    /// The share of a room's worth that seeing an unknown cell, in it or beside it, would give.
    double worthOf(const Sector& room, Point cell) const;

private:
    Point placeOf(Point cell) const {
        return {std::min(cell.x / width_, sectors_.width() - 1),
                std::min(cell.y / height_, sectors_.height() - 1)};
    }

    Grid<Sector> sectors_;
    int width_ = 1;
    int height_ = 1;
};

} // namespace yendor::bot::crawl
