#include "editor/canvas/viewport.h"

#include <cmath>

namespace yendor {
namespace {

// Cell widths, in logical pixels.
constexpr double narrowest = 2;
constexpr double narrowestReadable = 9;
constexpr double widestFitted = 34;
constexpr double widest = 64;

// A cell's height over its width stretches between these to fill the canvas.
constexpr double squattest = 1.35;
constexpr double tallest = 1.7;

constexpr double zoomStep = 1.25;
constexpr int mostZoomSteps = 12;

int floorOf(double value) {
    return static_cast<int>(std::floor(value));
}

int placed(int origin, int extent, int canvas) {
    return extent <= canvas ? (canvas - extent) / 2 : std::clamp(origin, canvas - extent, 0);
}

int shiftToFollow(int position, int canvas) {
    const int offCentre = canvas / 2 - position;
    return std::abs(offCentre) > canvas / 4 ? offCentre : 0;
}

} // namespace

QSize Viewport::cellSizeAt(int zoom) const {
    const double across = static_cast<double>(canvas_.width()) / map_.width();
    const double down = static_cast<double>(canvas_.height()) / map_.height();
    const double fitted = std::floor(
        std::clamp(std::min(across, down / squattest), narrowestReadable * ratio_, widestFitted * ratio_));
    const double shape = std::clamp(down / fitted, squattest, tallest);
    const double width =
        std::clamp(std::round(fitted * std::pow(zoomStep, zoom)), narrowest, widest * ratio_);
    return {floorOf(width), floorOf(width * shape)};
}

int Viewport::usefulZoom(int zoom) const {
    const auto fits = [&](QSize cell) {
        return cell.width() * map_.width() <= canvas_.width() &&
               cell.height() * map_.height() <= canvas_.height();
    };
    zoom = std::clamp(zoom, -mostZoomSteps, mostZoomSteps);
    while (zoom < 0 && (fits(cellSizeAt(zoom + 1)) || cellSizeAt(zoom + 1) == cellSizeAt(zoom)))
        ++zoom;
    while (zoom > 0 && cellSizeAt(zoom - 1) == cellSizeAt(zoom))
        --zoom;
    return zoom;
}

void Viewport::layOut(QSize canvas, double ratio, QSize map, int zoom) {
    map = map.expandedTo({1, 1});
    const Viewport before = *this;
    canvas_ = canvas;
    ratio_ = ratio;
    map_ = map;
    cell_ = cellSizeAt(zoom);
    const auto kept = [](int origin, int oldCanvas, int oldCell, int newCanvas, int newCell) {
        return newCanvas / 2 - (oldCanvas / 2 - origin) * newCell / oldCell;
    };
    moveTo({kept(before.origin_.x(), before.canvas_.width(), before.cell_.width(), canvas.width(),
                 cell_.width()),
            kept(before.origin_.y(), before.canvas_.height(), before.cell_.height(), canvas.height(),
                 cell_.height())});
}

void Viewport::follow(Point cell) {
    const QPoint at = rectOf(cell).center();
    panBy({shiftToFollow(at.x(), canvas_.width()), shiftToFollow(at.y(), canvas_.height())});
}

void Viewport::panBy(QPoint offset) {
    moveTo(origin_ + offset);
}

void Viewport::moveTo(QPoint origin) {
    origin_ = {placed(origin.x(), extent().width(), canvas_.width()),
               placed(origin.y(), extent().height(), canvas_.height())};
}

Point Viewport::cellAt(QPoint pixel) const {
    const QPointF offset = pixel - origin_;
    return {floorOf(offset.x() / cell_.width()), floorOf(offset.y() / cell_.height())};
}

Rect Viewport::visibleCells() const {
    const Point first = cellAt({0, 0});
    const Point last = cellAt({canvas_.width() - 1, canvas_.height() - 1});
    return Rect{first.x, first.y, last.x, last.y}.clippedTo({0, 0, map_.width() - 1, map_.height() - 1});
}

} // namespace yendor
