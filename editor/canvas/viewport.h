#pragma once

#include "engine/base/grid.h"

#include <QRect>

namespace yendor {

/// Where a map's cells fall on a canvas. Everything is in whole device pixels, so nothing is ever resampled.
class Viewport {
public:
    /// At zoom 0 the whole map fits, unless that would make it too small to read. `ratio` is device pixels to
    /// a logical one. The point of the map that was in the middle stays there.
    void layOut(QSize canvas, double ratio, QSize map, int zoom);
    /// The nearest zoom that makes a difference to the present layout.
    int usefulZoom(int zoom) const;

    /// Scrolls only when the cell nears an edge, and then centres it, so that the map mostly stands still.
    void follow(Point cell);
    void panBy(QPoint offset);

    QSize canvas() const { return canvas_; }
    QSize cellSize() const { return cell_; }
    QRect rectOf(Point cell) const {
        return {origin_ + QPoint(cell.x * cell_.width(), cell.y * cell_.height()), cell_};
    }
    /// May be off the map.
    Point cellAt(QPoint pixel) const;
    Rect visibleCells() const;

    bool operator==(const Viewport&) const = default;

private:
    QSize cellSizeAt(int zoom) const;
    QSize extent() const { return {map_.width() * cell_.width(), map_.height() * cell_.height()}; }
    void moveTo(QPoint origin);

    QSize canvas_{0, 0};
    QSize map_{1, 1};
    QSize cell_{1, 1};
    QPoint origin_;
    double ratio_ = 1;
};

} // namespace yendor
