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
    /// The same, at the closest zoom that shows all of `cells`. It centres them only if they would not be in
    /// view otherwise, or if the scale has changed, so that the map mostly stands still.
    void frame(QSize canvas, double ratio, QSize map, Rect cells);
    static constexpr int mostZoomSteps = 12;
    int zoom() const { return zoom_; }
    /// The nearest zoom that makes a difference to the present layout.
    int usefulZoom(int zoom) const;

    /// Scrolls only when the cell nears an edge, and then centres it.
    void follow(Point cell);
    /// Scrolls a part of the way that would bring the cell near the middle, or all the way to the middle if
    /// it is out of view. Returns whether anything moved.
    bool approach(Point cell);
    /// Scrolls no further than it must to show some cells.
    void reveal(Rect cells);
    void panBy(QPoint offset);
    bool shows(Rect cells) const;

    QSize canvas() const { return canvas_; }
    QSize cellSize() const { return cell_; }
    QRect rectOf(Point cell) const {
        return {origin_ + QPoint(cell.x * cell_.width(), cell.y * cell_.height()), cell_};
    }
    /// Null if there are none.
    QRect boxOf(Rect cells) const;
    /// May be off the map.
    Point cellAt(QPoint pixel) const;
    Rect visibleCells() const;
    /// However it is scrolled.
    QSize mostCellsInView() const;

    /// Whether the two differ by no more than scrolling.
    bool hasScaleOf(const Viewport& other) const {
        return canvas_ == other.canvas_ && map_ == other.map_ && cell_ == other.cell_;
    }
    /// Whether every cell falls on the same pixels in both.
    bool matches(const Viewport& other) const { return hasScaleOf(other) && origin_ == other.origin_; }

private:
    QSize cellSizeAt(int zoom) const;
    /// A limit in logical pixels as one in the device's, eased for a very large canvas.
    double widthLimit(double usual) const;
    bool fits(QSize cells, int zoom) const;
    QSize extent() const { return {map_.width() * cell_.width(), map_.height() * cell_.height()}; }
    void moveTo(QPoint origin);

    QSize canvas_{0, 0};
    QSize map_{1, 1};
    QSize cell_{1, 1};
    QPoint origin_;
    double ratio_ = 1;
    int zoom_ = 0;
    Rect framed_;
};

} // namespace yendor
