#include "editor/charts/chart.h"

#include "editor/base/accessible.h"
#include "editor/language/translation.h"
#include "editor/theme/theme.h"

#include <QBarSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>

#include <cmath>
#include <set>

namespace yendor {
namespace {

constexpr int captionHeight = 20;
constexpr int swatchWidth = 14;
constexpr QMarginsF axisRoom{42, 8, 10, 22};
constexpr int mostPlaceLabels = 7;

QFont smallFont() {
    return theme::font(11);
}

QPen penOf(const Series& series) {
    const bool dashed = series.style == Series::Style::Dashed || series.style == Series::Style::Outline;
    QPen pen(series.color.color(), dashed ? 1.5 : 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (dashed)
        pen.setDashPattern({3, 2});
    else if (series.style == Series::Style::Dotted)
        pen.setDashPattern({1, 1});
    return pen;
}

bool standsOnPlaces(const Series& series) {
    return series.style == Series::Style::Bars || series.style == Series::Style::Outline;
}

/// The least of 1, 2, 5, 10, 20... that is not below a number.
double roundStep(double least, double smallest = 1) {
    for (int power = 0;; ++power) {
        const double scale = smallest * std::pow(10, power);
        for (const double step : {scale, 2 * scale, 5 * scale}) {
            if (step >= least)
                return step;
        }
    }
}

/// The lowest and the highest of all that is drawn.
std::pair<double, double> extentOf(const Plot& plot) {
    double lowest = std::numeric_limits<double>::max();
    double highest = std::numeric_limits<double>::lowest();
    for (const Series& series : plot.series) {
        for (const auto& [place, value] : series.points) {
            const auto band = series.bands.find(place);
            const bool banded = band != series.bands.end();
            lowest = std::min(lowest, banded ? band->second.low : value);
            highest = std::max(highest, banded ? band->second.high : value);
        }
    }
    return {lowest, highest};
}

/// Where the grid's lines go, from the bottom up.
std::vector<double> ticksOf(const Plot& plot) {
    const auto [lowest, highest] = extentOf(plot);
    if (!plot.amounts) {
        const double top = plot.fitted ? roundStep(std::max(100 * highest, 2.0)) / 100 : 1;
        return {0, top / 2, top};
    }
    const double step = roundStep((highest - lowest) / 4, 0.1);
    std::vector<double> ticks{std::floor(lowest / step) * step};
    while (ticks.size() < 2 || ticks.back() < highest)
        ticks.push_back(ticks.back() + step);
    return ticks;
}

QString tickText(double value, bool amount) {
    if (!amount)
        return QString::number(100 * value) + '%';
    const double rounded = std::round(value * 10) / 10 + 0.0; // Adding turns -0 into 0.
    return std::abs(rounded) >= 10'000 ? QString::number(rounded / 1000) + 'k' : QString::number(rounded);
}

QCategoryAxis* makeAxis(double from, double to) {
    auto* axis = new QCategoryAxis;
    axis->setRange(from, to);
    axis->setStartValue(from - 1);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setLabelsFont(smallFont());
    axis->setLabelsColor(theme::muted);
    axis->setTruncateLabels(false);
    axis->setLineVisible(false);
    axis->setGridLineColor(theme::line);
    return axis;
}

void drawSwatch(QPainter& painter, const Series& series, QPointF left) {
    if (series.style == Series::Style::Bars) {
        painter.fillRect(QRectF(left + QPointF(4, -4), QSizeF(swatchWidth - 4, 9)), series.color.color());
    } else {
        painter.setPen(penOf(series));
        painter.drawLine(left, left + QPointF(swatchWidth, 0));
    }
}

} // namespace

/// The axes and the series. Qt puts bars at 0, 1, 2..., so every place is drawn as its distance from the
/// first.
class ChartView::View : public QChartView {
public:
    explicit View(ChartView* owner) : QChartView(owner), owner_(owner) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFocusPolicy(Qt::NoFocus);
        setFrameShape(QFrame::NoFrame);
        setRenderHint(QPainter::Antialiasing);
        setStyleSheet("background: transparent; border: none");
        chart()->setBackgroundVisible(false);
        chart()->legend()->hide();
        chart()->setMargins({});
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
    }

    void draw(const Plot& plot, int first, int last) {
        chart()->removeAllSeries();
        for (QAbstractAxis* axis : chart()->axes()) {
            chart()->removeAxis(axis);
            delete axis;
        }
        first_ = first;
        const double edge = std::ranges::any_of(plot.series, standsOnPlaces) || first == last ? 0.5 : 0;
        from_ = first - edge;
        to_ = last + edge;
        ticks_ = ticksOf(plot);
        chart()->addAxis(placeAxis(last), Qt::AlignBottom);
        chart()->addAxis(valueAxis(plot.amounts), Qt::AlignLeft);
        const QList<QAbstractAxis*> axes = chart()->axes();
        for (const Series& series : plot.series) {
            QAbstractSeries* const drawn = series.style == Series::Style::Bars ? bars(series) : line(series);
            chart()->addSeries(drawn);
            for (QAbstractAxis* axis : axes)
                drawn->attachAxis(axis);
        }
        // Attaching a series may have moved the axes to fit it.
        chart()->axes(Qt::Horizontal).front()->setRange(from_ - first, to_ - first);
        chart()->axes(Qt::Vertical).front()->setRange(floor(), ceiling());
    }

    /// Charts that are stacked then have their axes in line.
    void fit(QRect box) {
        setGeometry(box);
        chart()->setPlotArea(area());
    }

    double xOf(int place) const { return area().left() + area().width() * (place - from_) / (to_ - from_); }

protected:
    /// Qt's own grid would add a line at either end of the axis, just beyond the first and the last of these.
    void drawBackground(QPainter* painter, const QRectF& /*exposed*/) override {
        for (const double tick : ticks_)
            theme::fillSharp(*painter, {area().left(), std::floor(yOf(tick)), area().width(), 1},
                             theme::line);
        for (const Series& series : owner_->plot_.series)
            drawBands(*painter, series);
    }

    void drawForeground(QPainter* painter, const QRectF& /*exposed*/) override {
        const std::optional<int> place = owner_->pointed() ? owner_->pointedPlace() : owner_->plot_.marked;
        if (!place)
            return;
        const double x = xOf(*place);
        theme::fillSharp(*painter, {x - 0.5, area().top(), 1, area().height()},
                         owner_->pointed() ? theme::muted : theme::line);
        painter->setPen(Qt::NoPen);
        for (const Series& series : owner_->plot_.series) {
            const auto found = series.points.find(*place);
            if (found == series.points.end() || standsOnPlaces(series))
                continue;
            painter->setBrush(series.color.color());
            painter->drawEllipse(QPointF(x, yOf(found->second)), 3.5, 3.5);
        }
    }

private:
    QRectF area() const { return QRectF(rect()).marginsRemoved(axisRoom * (theme::scaled(100) / 100.0)); }
    /// A little beyond the grid, so that a line along either edge keeps its whole width.
    double floor() const { return ticks_.front() - (ticks_.back() - ticks_.front()) / 50; }
    double ceiling() const { return ticks_.back() + (ticks_.back() - ticks_.front()) / 50; }
    double yOf(double share) const {
        return area().bottom() - area().height() * (share - floor()) / (ceiling() - floor());
    }

    QAbstractAxis* placeAxis(int last) const {
        QCategoryAxis* axis = makeAxis(from_ - first_, to_ - first_);
        axis->setGridLineVisible(false);
        const double span = static_cast<double>(last) - first_;
        const double step = roundStep(span / mostPlaceLabels);
        const auto label = [&](double distance) {
            axis->append(QString::number(first_ + distance, 'f', 0), distance);
        };
        if (const std::vector<int>& all = owner_->places_; all.size() <= mostPlaceLabels) {
            for (const int place : all)
                label(static_cast<double>(place) - first_);
            return axis;
        }
        label(0);
        const double firstRound = std::ceil(first_ / step) * step - first_;
        for (int index = 0; index <= mostPlaceLabels; ++index) {
            if (const double distance = firstRound + index * step;
                2 * std::min(distance, span - distance) >= step)
                label(distance);
        }
        label(span);
        return axis;
    }

    QAbstractAxis* valueAxis(bool amounts) const {
        QCategoryAxis* axis = makeAxis(floor(), ceiling());
        axis->setGridLineVisible(false);
        for (const double tick : ticks_)
            axis->append(tickText(tick, amounts), tick);
        return axis;
    }

    void drawBands(QPainter& painter, const Series& series) const {
        QPolygonF outline;
        for (const auto& [place, band] : series.bands) {
            outline.append(QPointF(xOf(place), yOf(band.high)));
            outline.prepend(QPointF(xOf(place), yOf(band.low)));
        }
        QColor wash = series.color;
        wash.setAlphaF(0.2F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.drawPolygon(outline);
    }

    QAbstractSeries* bars(const Series& series) const {
        auto* heights = new QBarSet({});
        heights->setBrush(series.color.color());
        heights->setPen(QPen(Qt::transparent, 0));
        for (const auto& [place, share] : series.points) {
            while (heights->count() < place - first_)
                heights->append(0);
            heights->append(share);
        }
        auto* drawn = new QBarSeries;
        drawn->setBarWidth(0.8);
        drawn->append(heights);
        return drawn;
    }

    QAbstractSeries* line(const Series& series) const {
        QList<QPointF> corners;
        for (const auto& [place, share] : series.points) {
            const double x = place - first_;
            if (series.style == Series::Style::Outline)
                corners << QPointF(x - 0.5, share) << QPointF(x + 0.5, share);
            else
                corners << QPointF(x, share);
        }
        auto* drawn = new QLineSeries;
        drawn->setPen(penOf(series));
        drawn->replace(corners);
        return drawn;
    }

    ChartView* owner_;
    int first_ = 0;
    double from_ = 0;
    double to_ = 1;
    std::vector<double> ticks_{0, 1};
};

ChartView::ChartView(const QString& name) : Pointable(name, Qt::Horizontal) {
    const auto spokenPart = [this](int part) {
        return SpokenPart{readingAt(placeOf(part)),
                          QAccessible::ListItem,
                          {},
                          [this, part] { choose(part); },
                          part == pointed()};
    };
    expose(this, {QAccessible::Chart, [this] { return partCount(); }, spokenPart});
    theme::follow(this, [this] {
        if (view_ != nullptr)
            redraw();
    });
}

ChartView::ChartView(const QString& name, int height) : ChartView(name) {
    theme::fixHeight(this, height);
}

void ChartView::setPlot(Plot plot) {
    if (plot == plot_)
        return;
    const std::optional<int> place = pointedPlace();
    plot_ = std::move(plot);
    std::set<int> all;
    for (const Series& series : plot_.series) {
        for (const auto& [each, share] : series.points)
            all.insert(each);
    }
    places_.assign(all.begin(), all.end());
    point(partOf(place));
    redraw();
}

void ChartView::redraw() {
    if (view_ == nullptr && isVisible() && !places_.empty())
        view_ = new View(this);
    if (view_ != nullptr) {
        view_->fit(rect().adjusted(0, theme::scaled(captionHeight), 0, 0));
        if (!places_.empty())
            view_->draw(plot_, places_.front(), places_.back());
        view_->setVisible(!places_.empty());
    }
    update();
}

QString ChartView::placeText(int place) const {
    return QString("%1 %2").arg(plot_.placeName, QString::number(place));
}

QString ChartView::captionOf(const Series& series) const {
    const std::optional<int> place = pointedPlace();
    if (!place)
        return series.name;
    if (const auto band = series.bands.find(*place); band != series.bands.end())
        return band->second.text;
    const auto found = series.points.find(*place);
    return found != series.points.end() ? (percentText(found->second) + ' ' + series.name).trimmed()
                                        : QString();
}

QString ChartView::readingAt(int place) const {
    QStringList parts{placeText(place)};
    for (const Series& series : plot_.series) {
        const auto band = series.bands.find(place);
        if (const auto found = series.points.find(place); found != series.points.end())
            parts << (series.name + ' ' +
                      (band != series.bands.end() ? band->second.text : percentText(found->second)))
                         .trimmed();
    }
    return parts.join(", ");
}

QString ChartView::caption() const {
    QStringList parts;
    if (const std::optional<int> place = pointedPlace())
        parts << placeText(*place);
    for (const Series& series : plot_.series)
        parts << captionOf(series);
    parts.removeAll({});
    return parts.join(", ");
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus())
        theme::drawFocus(painter, rect());
    QRect room(hasFocus() ? theme::radius : 0, 0, width(), theme::scaled(captionHeight));
    const auto write = [&](const QString& words, const QColor& color) {
        constexpr int gap = 10;
        room.setLeft(room.left() + theme::drawLine(painter, room, words, smallFont(), color) + gap);
    };
    if (const std::optional<int> place = pointedPlace())
        write(placeText(*place), theme::text);
    for (const Series& series : plot_.series) {
        if (const QString words = captionOf(series); !words.isEmpty()) {
            drawSwatch(painter, series, QPointF(room.left(), theme::scaled(captionHeight) / 2.0));
            room.setLeft(room.left() + swatchWidth + 4);
            write(words, series.color);
        }
    }
}

void ChartView::showEvent(QShowEvent* /*event*/) {
    if (view_ == nullptr)
        redraw();
}

/// Qt does not move an axis's labels when it is given another plot area.
void ChartView::resizeEvent(QResizeEvent* /*event*/) {
    if (view_ != nullptr)
        redraw();
}

int ChartView::partCount() const {
    return static_cast<int>(places_.size());
}

std::optional<int> ChartView::partOf(std::optional<int> place) const {
    const auto found = std::ranges::find(places_, place);
    return found != places_.end() ? std::optional(static_cast<int>(found - places_.begin())) : std::nullopt;
}

std::optional<int> ChartView::pointedPlace() const {
    const std::optional<int> part = pointed();
    return part ? std::optional(placeOf(*part)) : std::nullopt;
}

std::optional<int> ChartView::partAt(QPointF position) const {
    if (view_ == nullptr || places_.empty())
        return std::nullopt;
    return partOf(
        std::ranges::min(places_, {}, [&](int place) { return std::abs(view_->xOf(place) - position.x()); }));
}

int ChartView::firstPart() const {
    return partOf(plot_.marked).value_or(0);
}

void ChartView::choose(int part) {
    Q_EMIT placeChosen(placeOf(part));
}

void ChartView::showPointed() {
    setAccessibleDescription(pointed() ? caption() : QString());
    update();
    if (view_ != nullptr)
        view_->viewport()->update();
}

} // namespace yendor
