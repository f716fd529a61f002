#include "editor/canvas/map_canvas.h"

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

namespace yendor {
namespace {

constexpr int roamingZoom = 2;
constexpr std::chrono::milliseconds frameTime{16};
constexpr std::chrono::milliseconds betweenFlashes{340};
constexpr int ringReach = 3; ///< How far the card's ring is outside its cell.

/// From here on a unit is one pixel of the device, even if the widget begins partway through one.
void useDevicePixels(QPainter& painter, double ratio) {
    painter.scale(1 / ratio, 1 / ratio);
    const QTransform device = painter.deviceTransform();
    painter.translate(std::round(device.dx()) - device.dx(), std::round(device.dy()) - device.dy());
}

/// For a painter that uses device pixels. `asked` is in the widget's coordinates.
QRegion pixelsToPaint(const QPainter& painter, QRectF asked, double ratio) {
    const QTransform device = painter.deviceTransform();
    const QRegion exposed =
        painter.paintEngine()->systemClip().translated(-qRound(device.dx()), -qRound(device.dy()));
    const QRect box =
        QRectF(asked.topLeft() * ratio, asked.size() * ratio).toAlignedRect().adjusted(-1, -1, 1, 1);
    return exposed.isEmpty() ? box : exposed & box;
}

} // namespace

MapCanvas::MapCanvas(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(240, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Map"));
    glideTimer_.setInterval(frameTime);
    frameTimer_.setInterval(frameTime);
    connect(&glideTimer_, &QTimer::timeout, this, &MapCanvas::glide);
    connect(&frameTimer_, &QTimer::timeout, this, &MapCanvas::nextFrame);
    theme::follow(this, [this] {
        painter_.setScheme(theme::scheme());
        stale_ = true;
        update();
    });
}

void MapCanvas::setScene(MapScene scene, std::optional<Focus> focus) {
    scene_ = std::move(scene);
    focus_ = focus;
    layOut();
}

void MapCanvas::changeScene(const std::function<Rect(MapScene&)>& change) {
    const Rect before = scene_.cells.bounds();
    const Rect news = change(scene_);
    if (stale_ || scene_.cells.bounds() != before)
        layOut();
    else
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
    for (const Mark& mark : std::exchange(marks_, std::move(marks)))
        updatePixels(viewport_.rectOf(mark.at));
    for (const Mark& mark : marks_)
        updatePixels(viewport_.rectOf(mark.at));
}

void MapCanvas::setCard(std::optional<CellCard> card) {
    if (card == card_)
        return;
    card_ = std::move(card);
    refreshCard();
}

void MapCanvas::refreshCard() {
    update(std::exchange(cardArea_, {}));
    if (!card_)
        return;
    const QRect cell = rectOf(card_->at).toRect();
    cardBox_ = placeCard(*card_, cell, rect(), scene_.torch.value_or(focus_ ? focus_->cell : card_->at));
    const QMargins reach(ringReach, ringReach, ringReach, ringReach);
    cardArea_ = QRegion(cardBox_ + reach) + (cell + reach);
    update(cardArea_);
}

void MapCanvas::setMotion(bool moves) {
    moves_ = moves;
    if (!moves)
        stopAnimating();
}

void MapCanvas::animate(std::vector<Spectacle> spectacles) {
    stopAnimating();
    if (!nextFlash_.hasExpired())
        std::erase_if(spectacles, flashes);
    if (!moves_ || !isVisible() || spectacles.empty())
        return;
    if (std::ranges::any_of(spectacles, flashes))
        nextFlash_.setRemainingTime(betweenFlashes);
    animation_ = MapAnimation(std::move(spectacles));
    frameTime_ = 0;
    animationClock_.start();
    frameTimer_.start();
    updatePixels(viewport_.boxOf(animation_.cellsAt(frameTime_)));
}

void MapCanvas::stopAnimating() {
    updatePixels(viewport_.boxOf(animation_.cellsAt(frameTime_)));
    animation_ = {};
    frameTimer_.stop();
}

void MapCanvas::nextFrame() {
    if (animationClock_.hasExpired(animation_.duration()))
        return stopAnimating();
    const int before = std::exchange(frameTime_, static_cast<int>(animationClock_.elapsed()));
    for (const int time : {before, frameTime_})
        updatePixels(viewport_.boxOf(animation_.cellsAt(time)));
}

void MapCanvas::updatePixels(QRect pixels) {
    // One more all round, for a widget that begins partway through a pixel.
    const QRectF box = pixels.adjusted(-1, -1, 1, 1);
    if (!pixels.isEmpty())
        update(QRectF(box.topLeft() / ratio_, box.size() / ratio_).toAlignedRect());
}

void MapCanvas::setLook(MapLook look) {
    if (std::exchange(look_, look) != look)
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
        // A glide begins with the next frame, so that this one has only the turn to show.
        if (!moves_ || !viewport_.shows(Rect::around(focus_->cell, 0)))
            viewport_.follow(focus_->cell);
        else if (!glideTimer_.isActive() && Viewport(viewport_).approach(focus_->cell))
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
    updatePixels(painter_.paint(scene_, viewport_, look_, news));
    // Whatever lies over the map moves with it, and an editor's overlay may be anywhere.
    const bool overlaid = !focus_ || !marks_.empty() || animating();
    if (!std::exchange(shown_, viewport_).matches(viewport_) && overlaid)
        update();
    refreshCard();
}

void MapCanvas::paintEvent(QPaintEvent* event) {
    if (stale_ || !qFuzzyCompare(ratio_, devicePixelRatioF()))
        layOut();
    QPainter painter(this);
    useDevicePixels(painter, ratio_);
    // Qt copies and fills several times faster inside one rectangle than inside a region.
    for (const QRect& part : pixelsToPaint(painter, event->rect(), ratio_)) {
        painter.setClipRect(part);
        painter_.draw(painter, part);
    }
    painter.setClipping(false);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark& mark : marks_)
        paintMark(painter, mark, viewport_.rectOf(mark.at), painter_.colors());
    animation_.paint(painter, viewport_, painter_.colors(), frameTime_);
    painter.resetTransform();
    paintOverlay(painter);
    if (card_ && event->region().intersects(cardArea_))
        paintCard(painter, *card_, rectOf(card_->at), cardBox_);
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
