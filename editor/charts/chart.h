#pragma once

#include "editor/charts/plot.h"
#include "editor/charts/pointable.h"

namespace yendor {

/// A small chart. The line above it is its key, or reads out the place that the pointer or the
/// arrow keys are on. It costs nothing until it is first shown with something to draw.
class ChartView : public Pointable {
    Q_OBJECT

public:
    /// It takes what room there is.
    explicit ChartView(const QString& name);
    /// Its height grows with the size of text.
    ChartView(const QString& name, int height);

    const Plot& plot() const { return plot_; }
    void setPlot(Plot plot);
    /// The line above the chart.
    QString caption() const;

Q_SIGNALS:
    /// By a click, or by Enter.
    void placeChosen(int place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    int partCount() const override;
    std::optional<int> partAt(QPointF position) const override;
    void choose(int part) override;
    void showPointed() override;
    int firstPart() const override;

private:
    class View;

    int placeOf(int part) const { return places_.at(static_cast<std::size_t>(part)); }
    std::optional<int> partOf(std::optional<int> place) const;
    std::optional<int> pointedPlace() const;
    QString placeText(int place) const;
    QString captionOf(const Series& series) const;
    /// Every series' figure at a place, each with its name.
    QString readingAt(int place) const;

    void redraw();

    Plot plot_;
    std::vector<int> places_; ///< Every one at which some series has a point, in order.
    View* view_ = nullptr;
};

} // namespace yendor
