#include "editor/levels/level_canvas.h"

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace yendor {
namespace {

constexpr int leap = 8;          ///< Cells that Ctrl and an arrow move.
constexpr int lookAhead = 2;     ///< Cells kept in view beyond the cursor.
constexpr double finestGrid = 7; ///< The narrowest cell that has lines round it.

std::optional<Point> stepFor(int key) {
    switch (key) {
    case Qt::Key_Left: return Point{-1, 0};
    case Qt::Key_Right: return Point{1, 0};
    case Qt::Key_Up: return Point{0, -1};
    case Qt::Key_Down: return Point{0, 1};
    case Qt::Key_Home: return Point{-longestMapSide, 0};
    case Qt::Key_End: return Point{longestMapSide, 0};
    case Qt::Key_PageUp: return Point{0, -longestMapSide};
    case Qt::Key_PageDown: return Point{0, longestMapSide};
    default: return std::nullopt;
    }
}

} // namespace

LevelCanvas::LevelCanvas(OpenLevel& level, Pen& pen) : level_(&level), pen_(&pen) {
    setObjectName("levelCanvas");
    setAccessibleName(tr("Level map"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    zoomToFit();
    connect(&level, &OpenLevel::opened, this, &MapCanvas::zoomToFit);
    connect(&level, &OpenLevel::redrawn, this, [this] { patch_ = {}; });
    connect(&level, &OpenLevel::changed, this, &LevelCanvas::rebuild);
    connect(&pen, &Pen::previewed, this, &LevelCanvas::rebuild);
    connect(&pen, &Pen::moved, this, qOverload<>(&QWidget::update));
    connect(this, &MapCanvas::hoverChanged, this, qOverload<>(&QWidget::update));
}

void LevelCanvas::rebuild() {
    if (!isVisible())
        return;
    const Pack& pack = level_->pack();
    changeScene([&](MapScene& scene) {
        return redraw(scene, pack, pen_->shown(), heroOf(pack, level_->plan()), level_->access());
    });
}

void LevelCanvas::showEvent(QShowEvent* /*event*/) {
    rebuild();
}

void LevelCanvas::goTo(Point cell) {
    ignorePointer();
    pen_->moveTo(cell);
    reveal(Rect::around(pen_->cursor(), lookAhead).clippedTo(pen_->shown().bounds()));
}

void LevelCanvas::letGo(Holder holder) {
    if (holder_ == holder) {
        holder_ = Holder::Nothing;
        pen_->release();
    }
}

void LevelCanvas::mousePressEvent(QMouseEvent* event) {
    movePointer(event->position());
    if (event->button() != Qt::LeftButton) {
        panFrom_ = event->position();
        panned_ = false;
    } else if (const std::optional<Point> cell = hoveredCell()) {
        pen_->moveTo(*cell);
        pen_->grab();
        holder_ = Holder::Mouse;
    }
}

void LevelCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (panFrom_) {
        panned_ = panned_ || (position - *panFrom_).manhattanLength() >= QApplication::startDragDistance();
        if (panned_)
            panBy(position - *std::exchange(panFrom_, position));
    } else if (pen_->isStamping() || (pen_->isDown() && holder_ == Holder::Mouse)) {
        pen_->moveTo(cellAt(position));
        // A drag past the edge scrolls.
        if (!rect().contains(position.toPoint()))
            reveal(Rect::around(pen_->cursor(), 0));
    }
    movePointer(position);
}

void LevelCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        letGo(Holder::Mouse);
        return;
    }
    panFrom_.reset();
    if (event->button() != Qt::RightButton || panned_)
        return;
    if (pen_->isDown() || pen_->isStamping())
        pen_->cancel();
    else if (const std::optional<Point> cell = hoveredCell())
        pen_->pickAt(*cell);
}

/// Small letters and the space bar are commands, except to the typing tool.
bool LevelCanvas::isGlyph(const QKeyEvent& key) const {
    const QString text = key.text();
    if (text.isEmpty() || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
        isControl(text.toStdU32String().front()))
        return false;
    return pen_->tool() == Tool::Type || !(text.front().isLower() || text == " ");
}

bool LevelCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isGlyph(dynamic_cast<QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    return MapCanvas::event(event);
}

bool LevelCanvas::moveBy(const QKeyEvent& key) {
    const std::optional<Point> step = stepFor(key.key());
    if (!step || key.modifiers().testFlag(Qt::AltModifier))
        return false;
    if (key.modifiers().testFlag(Qt::ShiftModifier) && !pen_->isDown() && !pen_->isStamping()) {
        pen_->press();
        holder_ = Holder::Shift;
    }
    const int times = key.modifiers().testFlag(Qt::ControlModifier) ? leap : 1;
    goTo(pen_->cursor() + Point{step->x * times, step->y * times});
    return true;
}

void LevelCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!event->modifiers().testFlag(Qt::ShiftModifier))
        letGo(Holder::Shift);
    if (moveBy(*event))
        return;
    if (isGlyph(*event)) {
        letGo(Holder::Shift);
        pen_->type(event->text().toStdU32String().front());
    } else if (key == Qt::Key_Backspace) {
        pen_->typeBackspace();
    } else if (enter && pen_->tool() == Tool::Type) {
        pen_->typeReturn();
    } else if ((enter || key == Qt::Key_Space) && !event->isAutoRepeat()) {
        pen_->tap();
    } else if (key == Qt::Key_Escape && !event->isAutoRepeat()) {
        // One that is still held after leaving a playtest must not drop the selection.
        pen_->cancel();
    } else {
        event->ignore();
        return;
    }
    goTo(pen_->cursor());
}

void LevelCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift)
        letGo(Holder::Shift);
}

void LevelCanvas::focusOutEvent(QFocusEvent* event) {
    letGo(Holder::Shift);
    MapCanvas::focusOutEvent(event);
}

QRectF LevelCanvas::frameOf(Rect cells) const {
    return rectOf({cells.left, cells.top}) | rectOf({cells.right, cells.bottom});
}

void LevelCanvas::paintOverlay(QPainter& painter) {
    if (!pen_->shown().symbols.contains(pen_->cursor()))
        return;
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintGrid(painter);
    paintCutOff(painter);
    if (!pen_->isDown() && !pen_->isStamping())
        paintGhost(painter);
    if (const std::optional<Rect> box = pen_->box())
        paintBox(painter, *box);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen((hasFocus() ? theme::text : theme::muted).color(), hasFocus() ? 2 : 1));
    painter.drawRoundedRect(rectOf(pen_->cursor()).adjusted(-0.5, -0.5, 0.5, 0.5), 2, 2);
}

void LevelCanvas::paintGrid(QPainter& painter) const {
    const Rect cells = visibleCells();
    const QRectF frame = frameOf(cells);
    if (rectOf({}).width() >= finestGrid) {
        const QColor faint = theme::translucent(theme::text, 10);
        // In short pieces, since Qt shares a tall translucent rectangle out among threads, which is far
        // slower.
        for (int y = cells.top; y <= cells.bottom; ++y) {
            for (int x = cells.left + 1; x <= cells.right; ++x) {
                const QRectF cell = rectOf({x, y});
                painter.fillRect(QRectF(cell.topLeft(), QSizeF(1, cell.height())), faint);
            }
            if (y > cells.top)
                painter.fillRect(QRectF(frame.left(), rectOf({0, y}).top(), frame.width(), 1), faint);
        }
    }
    painter.setPen(theme::line);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frameOf(pen_->shown().bounds()).adjusted(0, 0, -1, -1));
}

/// Hatching, for whoever cannot see the tint.
void LevelCanvas::paintCutOff(QPainter& painter) const {
    const QBrush hatching(theme::translucent(theme::red, 110), Qt::BDiagPattern);
    const Grid<Access>& access = level_->access();
    const Rect cells = visibleCells();
    for (int y = cells.top; y <= cells.bottom; ++y) {
        for (int x = cells.left; x <= cells.right; ++x) {
            const int first = x;
            while (x <= cells.right && access.at({x, y}) == Access::CutOff)
                ++x;
            if (x > first)
                painter.fillRect(frameOf({first, y, x - 1, y}), hatching);
        }
    }
}

/// What a press would do.
void LevelCanvas::paintGhost(QPainter& painter) {
    const Tool tool = pen_->tool();
    const std::optional<Point> hovered = hoveredCell();
    if (tool == Tool::Fill && (hovered || hasFocus()))
        paintPatch(painter, attention());
    if (!hovered)
        return;
    const QRect cell = rectOf(*hovered).toRect();
    painter.fillRect(cell, theme::translucent(tool == Tool::Erase ? theme::red : theme::accent, 70));
    if (tool == Tool::Brush || tool == Tool::Line || tool == Tool::Fill) {
        const Figure ink = figureOf(level_->pack(), pen_->ink());
        painter.fillRect(cell, theme::translucent(theme::background, 150));
        painter.setFont(theme::cellFont(std::max(1, cell.height() * 3 / 4)));
        painter.setPen(theme::colorOf(ink.color));
        painter.drawText(cell, Qt::AlignCenter, toQt(ink.glyph));
    }
}

void LevelCanvas::paintPatch(QPainter& painter, Point cell) {
    const Drawing& drawing = level_->drawing();
    if (!drawing.symbols.contains(cell))
        return;
    if (patch_.isNull() || patch_.pixel(cell.x, cell.y) == 0) {
        patch_ = QImage(drawing.size().x, drawing.size().y, QImage::Format_ARGB32_Premultiplied);
        patch_.fill(0);
        const QRgb wash = qPremultiply(theme::translucent(theme::accent, 40).rgba());
        auto* const pixels = reinterpret_cast<QRgb*>(patch_.bits());
        for (const Point each : patchAround(drawing, cell))
            pixels[each.y * drawing.size().x + each.x] = wash;
    }
    const Rect cells = visibleCells();
    painter.drawImage(frameOf(cells), patch_, QRect(cells.left, cells.top, cells.width(), cells.height()));
}

void LevelCanvas::paintBox(QPainter& painter, Rect box) const {
    const QRectF frame = frameOf(box);
    painter.setPen(theme::accent);
    painter.setBrush(theme::translucent(theme::accent, 36));
    painter.drawRect(frame.adjusted(0, 0, -1, -1));
    if (!pen_->isDown() || box.width() * box.height() == 1)
        return;
    const QString size = QString("%1 × %2").arg(box.width()).arg(box.height());
    const QFont font = theme::font(12, QFont::Bold);
    QRect tag(0, 0, QFontMetrics(font).horizontalAdvance(size) + 14, theme::scaled(20));
    tag.moveCenter((frame & rect()).center().toPoint());
    theme::drawBox(painter, tag, theme::translucent(theme::background, 210), Qt::transparent);
    theme::drawLine(painter, tag, size, font, theme::accent, Qt::AlignHCenter);
}

} // namespace yendor
