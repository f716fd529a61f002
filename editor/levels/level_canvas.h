#pragma once

#include "editor/canvas/map_canvas.h"
#include "editor/levels/pen.h"

namespace yendor {

/// Shows the open level, with what cannot be reached tinted, and works the pen from the mouse and the keys.
///
/// The left button draws. The middle or right one pans, and a right click picks.
class LevelCanvas : public MapCanvas {
    Q_OBJECT

public:
    LevelCanvas(OpenLevel& level, Pen& pen);

    /// The pointer's cell if it has moved since the last key, else the cursor.
    Point attention() const { return hoveredCell().value_or(pen_->cursor()); }
    /// Moves the cursor, and scrolls to it.
    void goTo(Point cell);

protected:
    bool event(QEvent* event) override;
    void paintOverlay(QPainter& painter) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// What holds the pen down.
    enum class Holder : std::uint8_t { Nothing, Mouse, Shift };

    void rebuild();
    void letGo(Holder holder);
    bool isGlyph(const QKeyEvent& key) const;
    bool moveBy(const QKeyEvent& key);
    QRectF frameOf(Rect cells) const;
    void paintGrid(QPainter& painter) const;
    void paintCutOff(QPainter& painter) const;
    void paintGhost(QPainter& painter);
    void paintPatch(QPainter& painter, Point cell);
    void paintBox(QPainter& painter, Rect box) const;

    OpenLevel* level_;
    Pen* pen_;
    Holder holder_ = Holder::Nothing;
    std::optional<QPointF> panFrom_;
    bool panned_ = false;
    QImage patch_; ///< A pixel for each cell, set where a fill would go.
};

} // namespace yendor
