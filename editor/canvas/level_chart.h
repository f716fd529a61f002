#pragma once

#include "editor/canvas/map_colors.h"

#include <QImage>
#include <QWidget>

namespace yendor {

/// The whole of a scene at any size: a block of colour for each cell, with the ways out and the hero picked
/// out.
class LevelChart : public QWidget {
    Q_OBJECT

public:
    LevelChart();

    void setScene(const MapScene& scene);
    /// Outlines the cells that a canvas is showing.
    void setFrame(Rect cells);
    /// In the widget's coordinates.
    QRectF rectOf(Point cell) const;

Q_SIGNALS:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF area() const;
    void colorBlocks();
    void paintLandmark(QPainter& painter, const Sprite& sprite);

    MapColors colors_{theme::scheme()};
    Grid<SceneCell> cells_;
    QImage blocks_; ///< A pixel for each cell.
    std::vector<Sprite> landmarks_;
    std::vector<Sprite> sprites_;
    std::optional<Point> hero_;
    Rect frame_;
};

} // namespace yendor
