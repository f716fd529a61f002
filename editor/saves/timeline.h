#pragma once

#include <QPixmap>
#include <QWidget>

namespace yendor {

class OpenSave;
struct Beat;
struct Milestone;

/// A whole game from left to right: hit points, depths, marked events, and the moment in view, which the
/// pointer drags.
class Timeline : public QWidget {
public:
    explicit Timeline(OpenSave& save);

    /// Ticks along the foot, as for the results of a search.
    void setTicks(std::vector<int> turns);
    /// The moment in view, with its messages.
    QString reading() const;
    /// In the widget's coordinates.
    double xOf(int turn) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRectF plot() const;
    int turnAt(double x) const;
    double yOf(int hp) const;
    QPointF placeOf(const Milestone& milestone) const;
    const Milestone* milestoneNear(QPointF position) const;
    /// Of a marked event, or else of the hero at a beat.
    QString readingOf(const Beat& beat, const Milestone* milestone) const;

    void redraw();
    void paintDepths(QPainter& painter) const;
    void paintGaps(QPainter& painter) const;
    void paintCurves(QPainter& painter) const;
    void paintMilestones(QPainter& painter) const;

    OpenSave* save_;
    std::vector<int> ticks_;
    int mostHp_ = 1;
    int wheelTravel_ = 0;
    QPixmap chart_; ///< All but the moment in view; null when it is out of date.
};

/// What the timeline's lines and signs mean.
QWidget* makeTimelineLegend();

} // namespace yendor
