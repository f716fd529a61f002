#include "editor/canvas/viewport.h"

#include <cmath>

namespace yendor {
namespace {

// Cell widths, in logical pixels.
constexpr double narrowest = 2;
constexpr double narrowestReadable = 10;
constexpr double widestFitted = 34;
constexpr double widest = 64;
constexpr double usualCanvas = 1800; ///< The last two grow with a canvas that is wider than this.

// A cell's height over its width stretches between these to fill the canvas.
constexpr double squattest = 1.32;
constexpr double tallest = 1.7;

constexpr double zoomStep = 1.25;

constexpr int closestFraming = 2;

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

/// Two fifths of the way into the middle quarter of the canvas.
int shiftToApproach(int position, int canvas) {
    constexpr int leastShift = 3;
    const int offCentre = canvas / 2 - position;
    const int beyond = offCentre - std::clamp(offCentre, -canvas / 8, canvas / 8);
    return std::abs(beyond) <= leastShift ? beyond : beyond * 2 / 5;
}

} // namespace

double Viewport::widthLimit(double usual) const {
    return usual * std::max(ratio_, canvas_.width() / usualCanvas);
}

QSize Viewport::cellSizeAt(int zoom) const {
    const double across = static_cast<double>(canvas_.width()) / map_.width();
    const double down = static_cast<double>(canvas_.height()) / map_.height();
    const double fitted = std::floor(
        std::clamp(std::min(across, down / squattest), narrowestReadable * ratio_, widthLimit(widestFitted)));
    const double width =
        std::clamp(std::round(fitted * std::pow(zoomStep, zoom)), narrowest, widthLimit(widest));
    return {floorOf(width), floorOf(std::clamp(down, width * squattest, width * tallest))};
}

bool Viewport::fits(QSize cells, int zoom) const {
    const QSize cell = cellSizeAt(zoom);
    return cell.width() * cells.width() <= canvas_.width() &&
           cell.height() * cells.height() <= canvas_.height();
}

int Viewport::usefulZoom(int zoom) const {
    zoom = std::clamp(zoom, -mostZoomSteps, mostZoomSteps);
    while (zoom < 0 && (fits(map_, zoom + 1) || cellSizeAt(zoom + 1) == cellSizeAt(zoom)))
        ++zoom;
    while (zoom > 0 && cellSizeAt(zoom - 1) == cellSizeAt(zoom))
        --zoom;
    return zoom;
}

void Viewport::layOut(QSize canvas, double ratio, QSize map, int zoom) {
    const QPoint middle = QRect({}, canvas_).center() - origin_;
    const QSize oldCell = cell_;
    canvas_ = canvas;
    ratio_ = ratio;
    map_ = map.expandedTo({1, 1});
    zoom_ = usefulZoom(zoom);
    cell_ = cellSizeAt(zoom_);
    moveTo(QRect({}, canvas_).center() - QPoint(middle.x() * cell_.width() / oldCell.width(),
                                                middle.y() * cell_.height() / oldCell.height()));
}

void Viewport::frame(QSize canvas, double ratio, QSize map, Rect cells) {
    const Viewport before = *this;
    layOut(canvas, ratio, map, 0);
    // With less to spare, each step of exploring would move the map a little.
    const QSize roomy = QSize(cells.grown(2).width(), cells.grown(2).height()).boundedTo(map_);
    int zoom = closestFraming;
    while (zoom > 0 && (!fits(roomy, zoom) || cellSizeAt(zoom).width() > widthLimit(widestFitted)))
        --zoom;
    framed_ = cells;
    zoom_ = zoom;
    cell_ = cellSizeAt(zoom);
    origin_ = before.origin_;
    const bool hasGrown = before.framed_.clippedTo(cells) == before.framed_;
    if (cell_ != before.cell_ || canvas_ != before.canvas_ || !hasGrown || !shows(cells.grown(1))) {
        origin_ += QRect({}, canvas_).center() - boxOf(cells).center();
    }
    // Closer in, the cells are centred even if that shows the dark beyond the map's edge.
    if (zoom == 0)
        moveTo(cell_ == before.cell_ && hasGrown ? before.origin_ : origin_);
}

bool Viewport::shows(Rect cells) const {
    return QRect({}, canvas_).contains(boxOf(cells));
}

void Viewport::follow(Point cell) {
    const QPoint at = rectOf(cell).center();
    panBy({shiftToFollow(at.x(), canvas_.width()), shiftToFollow(at.y(), canvas_.height())});
}

bool Viewport::approach(Point cell) {
    const QPoint before = origin_;
    const QPoint at = rectOf(cell).center();
    if (shows(Rect::around(cell, 0)))
        panBy({shiftToApproach(at.x(), canvas_.width()), shiftToApproach(at.y(), canvas_.height())});
    else
        panBy(QRect({}, canvas_).center() - at);
    return origin_ != before;
}

void Viewport::reveal(Rect cells) {
    const QRect box = boxOf(cells);
    panBy({std::max(-box.left(), std::min(0, canvas_.width() - 1 - box.right())),
           std::max(-box.top(), std::min(0, canvas_.height() - 1 - box.bottom()))});
}

void Viewport::panBy(QPoint offset) {
    moveTo(origin_ + offset);
}

void Viewport::moveTo(QPoint origin) {
    origin_ = {placed(origin.x(), extent().width(), canvas_.width()),
               placed(origin.y(), extent().height(), canvas_.height())};
}

QRect Viewport::boxOf(Rect cells) const {
    if (cells.width() <= 0 || cells.height() <= 0)
        return {};
    return rectOf({cells.left, cells.top}) | rectOf({cells.right, cells.bottom});
}

QSize Viewport::mostCellsInView() const {
    return QSize(canvas_.width() / cell_.width() + 2, canvas_.height() / cell_.height() + 2).boundedTo(map_);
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
