#pragma once

#include "editor/theme/theme.h"

#include <QWidget>

#include <map>
#include <optional>

namespace yendor {

/// How sure a point is.
struct Band {
    double low = 0;
    double high = 0;
    QString text; ///< The point and its interval, to read out.

    bool operator==(const Band&) const = default;
};

/// Shares from 0 to 1, or amounts, at whole-numbered places.
struct Series {
    enum class Style : std::uint8_t { Line, Dashed, Dotted, Bars, Outline };

    QString name;
    Style style = Style::Line;
    theme::Paint color = theme::accent;
    std::map<int, double> points;
    std::map<int, Band> bands = {};

    bool operator==(const Series&) const = default;
};

struct Plot {
    QString placeName; ///< What the bottom axis counts: "Level".
    std::vector<Series> series;
    std::optional<int> marked = std::nullopt; ///< A place to draw the eye to.
    bool fitted = false;                      ///< The top is just above the highest share, not at 100%.
    bool amounts = false;                     ///< They are not shares, and the axis spans just what they do.

    bool operator==(const Plot&) const = default;
};

/// "38%", "0.4%", "99.8%": only nothing and everything read as 0% and 100%.
QString percentText(double share);
/// The same with no fractions, for a narrow column.
QString wholePercentText(double share);

/// A small chart. The line above it is its key, or reads out the place that the pointer or the
/// arrow keys are on. It costs nothing until it is first shown with something to draw.
class ChartView : public QWidget {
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
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    class View;

    std::vector<int> places() const;
    std::optional<int> placeNear(QPointF point) const;
    QString placeText(int place) const;
    QString captionOf(const Series& series) const;
    /// Every series' figure at a place, each with its name.
    QString readingAt(int place) const;
    void point(std::optional<int> place);
    void redraw();

    Plot plot_;
    std::optional<int> pointed_;
    View* view_ = nullptr;
};

} // namespace yendor
