#include "editor/canvas/map_canvas.h"

#include "editor/canvas/theme.h"
#include "editor/qt_text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace yendor {
namespace {

constexpr int roamingZoom = 2;
constexpr std::chrono::milliseconds glideFrame{16};

} // namespace

MapCanvas::MapCanvas(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(240, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    glideTimer_.setInterval(glideFrame);
    connect(&glideTimer_, &QTimer::timeout, this, &MapCanvas::glide);
}

void MapCanvas::setScene(MapScene scene, std::optional<Focus> focus) {
    scene_ = std::move(scene);
    focus_ = focus;
    layOut();
}

void MapCanvas::updateScene(MapScene scene) {
    if (stale_ || scene.cells.bounds() != scene_.cells.bounds()) {
        setScene(std::move(scene));
        return;
    }
    const Rect news = changeBetween(scene_, scene);
    scene_ = std::move(scene);
    repaintScene(news);
}

void MapCanvas::reveal(Rect cells) {
    if (viewport_.shows(cells))
        return;
    viewport_.reveal(cells);
    repaintScene();
}

void MapCanvas::panBy(QPointF offset) {
    glideTimer_.stop();
    viewport_.panBy((offset * ratio_).toPoint());
    repaintScene();
}

void MapCanvas::setMarks(std::vector<Mark> marks) {
    if (marks == marks_)
        return;
    marks_ = std::move(marks);
    update();
}

void MapCanvas::setCard(std::optional<CellCard> card) {
    if (card == card_)
        return;
    card_ = std::move(card);
    update();
}

void MapCanvas::setLook(MapLook look) {
    look_ = look;
    layOut();
}

void MapCanvas::setZoom(std::optional<int> zoom) {
    if (std::exchange(zoom_, zoom) == zoom)
        return;
    layOut();
    Q_EMIT zoomChanged();
    Q_EMIT hoverChanged();
}

QRectF MapCanvas::rectOf(Point cell) const {
    const QRectF pixels = viewport_.rectOf(cell);
    return {pixels.topLeft() / ratio_, pixels.size() / ratio_};
}

std::optional<Point> MapCanvas::hoveredCell() const {
    if (!pointer_)
        return std::nullopt;
    const Point cell = cellAt(*pointer_);
    return scene_.cells.contains(cell) ? std::optional(cell) : std::nullopt;
}

void MapCanvas::layOut() {
    ratio_ = devicePixelRatioF();
    const QSize canvas(qCeil(width() * ratio_), qCeil(height() * ratio_));
    const QSize map(scene_.cells.width(), scene_.cells.height());
    if (focus_ && focus_->roams) {
        viewport_.layOut(canvas, ratio_, map, zoom_.value_or(roamingZoom));
        if (viewport_.approach(focus_->cell))
            glideTimer_.start();
        repaintScene();
        return;
    }
    // The classic look is a terminal's, where the map stays put.
    const bool framing = focus_ && !zoom_ && look_ == MapLook::Drawn;
    if (framing)
        viewport_.frame(canvas, ratio_, map, focus_->surroundings);
    else
        viewport_.layOut(canvas, ratio_, map, zoom_.value_or(0));
    if (focus_ && !(framing && viewport_.zoom() > 0))
        viewport_.follow(focus_->cell);
    repaintScene();
}

void MapCanvas::glide() {
    if (focus_ && focus_->roams && viewport_.approach(focus_->cell)) {
        repaintScene();
        return;
    }
    glideTimer_.stop();
    Q_EMIT hoverChanged();
}

void MapCanvas::repaintScene(std::optional<Rect> news) {
    Q_EMIT moved();
    stale_ = !isVisible();
    if (stale_)
        return;
    const QRectF changed = painter_.paint(scene_, viewport_, look_, news);
    if (!changed.isEmpty())
        update(QRectF(changed.topLeft() / ratio_, changed.size() / ratio_).toAlignedRect());
}

void MapCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (stale_ || !qFuzzyCompare(ratio_, devicePixelRatioF()))
        layOut();
    QPainter painter(this);
    painter.scale(1 / ratio_, 1 / ratio_);
    painter.drawImage(0, 0, painter_.picture());
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarks(painter);
    paintOverlay(painter);
    if (card_) {
        const QRectF cell = rectOf(card_->at);
        paintCard(painter, *card_, cell,
                  placeCard(*card_, cell.toRect(), rect(), focus_ ? focus_->cell : card_->at));
    }
}

void MapCanvas::paintMarks(QPainter& painter) const {
    QColor wash = theme::accent;
    for (const Mark& mark : marks_) {
        wash.setAlpha(mark.strong ? 70 : 34);
        painter.setBrush(wash);
        wash.setAlpha(mark.strong ? 220 : 70);
        painter.setPen(wash);
        painter.drawRoundedRect(rectOf(mark.at).adjusted(1.5, 1.5, -1.5, -1.5), 3, 3);
    }
}

void MapCanvas::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    dragging_ = false;
    movePointer(pressedAt_);
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (event->buttons() != Qt::NoButton && pointer_) {
        dragging_ =
            dragging_ || (position - pressedAt_).manhattanLength() >= QApplication::startDragDistance();
        if (dragging_ && (zoom_ || viewport_.zoom() == 0 || (focus_ && focus_->roams)))
            panBy(position - *pointer_);
    }
    movePointer(position);
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto cell = hoveredCell(); cell && !dragging_ && event->button() == Qt::LeftButton)
        Q_EMIT cellClicked(*cell);
}

void MapCanvas::leaveEvent(QEvent* /*event*/) {
    ignorePointer();
}

void MapCanvas::wheelEvent(QWheelEvent* event) {
    // A touchpad sends a notch in many small parts.
    wheelTravel_ += event->angleDelta().y();
    const int notches = wheelTravel_ / QWheelEvent::DefaultDeltasPerStep;
    wheelTravel_ %= QWheelEvent::DefaultDeltasPerStep;
    if (notches == 0)
        return;
    const Point under = cellAt(event->position());
    const QPointF was = rectOf(under).center();
    zoomBy(notches);
    // With nothing else to keep in view, the cell under the pointer stays there.
    if (!focus_)
        panBy(was - rectOf(under).center());
}

void MapCanvas::movePointer(std::optional<QPointF> position) {
    const auto before = hoveredCell();
    pointer_ = position;
    if (hoveredCell() != before)
        Q_EMIT hoverChanged();
}

} // namespace yendor
