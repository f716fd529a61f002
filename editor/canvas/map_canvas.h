#pragma once

#include "editor/canvas/cell_card.h"
#include "editor/canvas/map_animation.h"
#include "editor/canvas/map_marks.h"
#include "editor/canvas/map_painter.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace yendor {

/// What a canvas keeps in view, through changes of size and zoom too.
struct Focus {
    Point cell;
    Rect surroundings;  ///< As much of this as it can, while no zoom is set.
    bool roams = false; ///< The map is too large for that, and glides by at a readable size instead.
};

/// Shows a scene. It scales to its size; the wheel zooms and a drag pans. It takes no keys.
class MapCanvas : public QWidget {
    Q_OBJECT

public:
    explicit MapCanvas(QWidget* parent = nullptr);

    void setScene(MapScene scene, std::optional<Focus> focus = std::nullopt);
    /// For a scene of even light. `change` returns a block that holds all that it changed, and only that is
    /// looked at again.
    void changeScene(const std::function<Rect(MapScene&)>& change);
    void setMarks(std::vector<Mark> marks);
    void setCard(std::optional<CellCard> card);
    void setLook(MapLook look);
    /// In steps from 0, which fits the whole map. With none, the canvas frames the focus's surroundings.
    void setZoom(std::optional<int> zoom);
    void zoomBy(int steps) { setZoom(viewport_.usefulZoom(viewport_.zoom() + steps)); }

    /// As far out as it takes to show all of any map.
    void zoomToFit() { setZoom(-Viewport::mostZoomSteps); }
    void reveal(Rect cells);

    /// Without motion nothing is animated, and the map scrolls by jumps.
    void setMotion(bool moves);
    /// Plays these over the scene, in place of any that are playing. Flashes are left out if they would come
    /// more than three times a second.
    void animate(std::vector<Spectacle> spectacles);
    void stopAnimating();
    bool animating() const { return frameTimer_.isActive(); }

    const std::vector<Mark>& marks() const { return marks_; }
    const std::optional<CellCard>& card() const { return card_; }
    MapLook look() const { return look_; }
    std::optional<int> zoom() const { return zoom_; }
    /// In the widget's coordinates.
    QRectF rectOf(Point cell) const;
    Rect visibleCells() const { return viewport_.visibleCells(); }
    std::optional<Point> hoveredCell() const;
    /// Acts as if the pointer had left, until it next moves.
    void ignorePointer() { movePointer(std::nullopt); }

Q_SIGNALS:
    void hoverChanged();
    void cellClicked(yendor::Point cell);
    void zoomChanged();
    /// Other cells may be in view.
    void moved();

protected:
    /// Over the map, in the widget's coordinates.
    virtual void paintOverlay(QPainter& /*painter*/) {}
    /// May be off the map.
    Point cellAt(QPointF position) const { return viewport_.cellAt((position * ratio_).toPoint()); }
    void panBy(QPointF offset);
    void movePointer(std::optional<QPointF> position);

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void layOut();
    void glide();
    void repaintScene(std::optional<Rect> news = {});
    void nextFrame();
    void refreshCard();
    /// Asks for a part of the picture, in device pixels, to be shown again.
    void updatePixels(QRect pixels);

    MapScene scene_;
    std::optional<Focus> focus_;
    std::vector<Mark> marks_;
    std::optional<CellCard> card_;
    QRect cardBox_;
    QRegion cardArea_; ///< Its box, and the ring round its cell.
    MapLook look_ = MapLook::Drawn;
    std::optional<int> zoom_;
    double ratio_ = 1;  ///< The device pixel ratio that the viewport was laid out for.
    bool stale_ = true; ///< The picture is not kept up while nobody can see it.
    Viewport viewport_;
    Viewport shown_; ///< As it was when the picture was last brought up to date.
    MapPainter painter_;
    QTimer glideTimer_{this};
    bool moves_ = true;
    MapAnimation animation_;
    QElapsedTimer animationClock_;
    int frameTime_ = 0; ///< The moment of the animation that is on show.
    QDeadlineTimer nextFlash_;
    QTimer frameTimer_{this};
    std::optional<QPointF> pointer_;
    QPointF pressedAt_;
    bool dragging_ = false;
    int wheelTravel_ = 0;
};

} // namespace yendor
