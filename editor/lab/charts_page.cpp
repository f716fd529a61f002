#include "editor/lab/charts_page.h"

#include "editor/base/qt_text.h"
#include "editor/charts/bar_list.h"
#include "editor/charts/chart.h"

#include <QBoxLayout>
#include <QLabel>

namespace yendor {
namespace {

using namespace sim;

constexpr int spacing = 10;
constexpr int shortestChart = 120;
/// With fewer, a mean's interval is so wide that it would flatten the rest of its chart.
constexpr std::int64_t fewestArrivals = 5;
constexpr std::array outcomesShown{Measure::Wins, Measure::Stalls};

QFrame* cardOf(const QString& heading, QWidget* body) {
    auto* card = new QFrame;
    card->setObjectName("card");
    body->setAccessibleName(heading);
    QLabel* const title = theme::label(heading, theme::headingFont(), theme::muted);
    title->setMinimumWidth(1);
    title->setWordWrap(true);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(12, 10, 12, 6);
    column->setSpacing(4);
    column->addWidget(title);
    column->addWidget(body, 1);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return card;
}

/// Each part with its share of the room.
QWidget* boxOf(QBoxLayout::Direction way, std::initializer_list<std::pair<QWidget*, int>> parts) {
    auto* box = new QWidget;
    auto* layout = new QBoxLayout(way, box);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const auto& [part, stretch] : parts)
        layout->addWidget(part, stretch);
    return box;
}

Band bandOf(const Estimate& estimate, Unit unit) {
    const QString text = translated(written(estimate, unit).whole());
    return estimate.bounded() ? Band{estimate.low, estimate.high, text}
                              : Band{estimate.value, estimate.value, text};
}

void addPoint(Series& series, int place, const Estimate& estimate, Unit unit) {
    series.points[place] = estimate.value;
    series.bands[place] = bandOf(estimate, unit);
}

Plot plotByDepth(const Outlook& outlook, Estimate DepthFigures::* figure, Unit unit) {
    Plot plot{.placeName = tr("Depth"), .series = {}, .amounts = unit == Unit::Amount};
    for (const std::size_t variant : outlook.shown()) {
        Series& series = plot.series.emplace_back(
            Series{outlook.nameOf(variant),
                   variant == outlook.chosen ? Series::Style::Line : Series::Style::Dashed,
                   outlook.colorOf(variant),
                   {}});
        for (const DepthFigures& row : outlook.report.tally(variant).byDepth()) {
            if (unit == Unit::Share || row.arrivals >= fewestArrivals)
                addPoint(series, row.depth, row.*figure, unit);
        }
    }
    return plot;
}

Plot plotByValue(const Outlook& outlook, Measure measure) {
    const Study& study = outlook.report.study();
    const Unit unit = wordOf(measure).unit;
    Series series{translated(printable(study.subject)), Series::Style::Line, theme::blue, {}};
    for (std::size_t variant = 0; variant < study.variants.size(); ++variant)
        addPoint(series, study.variants[variant].value, outlook.report.tally(variant).of(measure), unit);
    return {.placeName = tr("At"),
            .series = {series},
            .marked = study.variants[outlook.chosen].value,
            .fitted = true,
            .amounts = unit == Unit::Amount};
}

BarGroup groupOf(const Outlook& outlook, const QString& name,
                 const std::function<Estimate(const Tally&)>& share) {
    BarGroup group{name, {}};
    for (const std::size_t variant : outlook.shown()) {
        const Estimate estimate = share(outlook.report.tally(variant));
        group.bars.push_back({outlook.colorOf(variant), estimate.value, bandOf(estimate, Unit::Share),
                              toQt(written(estimate, Unit::Share).value)});
    }
    return group;
}

/// The worst in either variant first.
std::vector<std::string> killersOf(const Outlook& outlook) {
    std::map<std::string, std::int64_t> deaths;
    for (const std::size_t variant : outlook.shown()) {
        for (const KillerFigures& row : outlook.report.tally(variant).killers())
            deaths[row.killer] = std::max(deaths[row.killer], row.deaths);
    }
    std::vector<std::string> names;
    names.reserve(deaths.size());
    for (const auto& [name, count] : deaths)
        names.push_back(name);
    std::ranges::sort(names, {}, [&](const std::string& name) { return std::pair(-deaths[name], name); });
    return names;
}

} // namespace

ChartsPage::ChartsPage()
    : sweptDepth_(new ChartView("sweptDepth")), sweptWins_(new ChartView("sweptWins")),
      survival_(new ChartView("survival")), level_(new ChartView("levelByDepth")),
      food_(new ChartView("foodByDepth")), outcomes_(new BarList("winRate")),
      killers_(new BarList("killers")),
      sweep_(boxOf(QBoxLayout::LeftToRight, {{cardOf(tr("Mean deepest level, by value"), sweptDepth_), 3},
                                             {cardOf(tr("Win rate, by value"), sweptWins_), 2}})),
      arrivals_(boxOf(QBoxLayout::LeftToRight, {{cardOf(tr("Hero level on arrival"), level_), 1},
                                                {cardOf(tr("Food on arrival"), food_), 1}})) {
    for (ChartView* const chart : {sweptDepth_, sweptWins_, survival_, level_, food_})
        theme::leastHeight(chart, shortestChart);
    killers_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    outcomes_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    QWidget* const depths =
        boxOf(QBoxLayout::TopToBottom,
              {{cardOf(tr("Survival: games that reach each depth"), survival_), 5}, {arrivals_, 4}});
    QWidget* const ends = boxOf(QBoxLayout::TopToBottom, {{cardOf(tr("Win rate"), outcomes_), 0},
                                                          {cardOf(tr("Killers"), killers_), 1}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::margin, 12, theme::margin, 12);
    column->setSpacing(spacing);
    column->addWidget(sweep_, 1);
    column->addWidget(boxOf(QBoxLayout::LeftToRight, {{depths, 3}, {ends, 2}}), 2);

    connect(survival_, &ChartView::placeChosen, this,
            [this](int depth) { Q_EMIT gamesAsked(GameFilter::endedAt(depth)); });
    for (ChartView* const chart : {level_, food_})
        connect(chart, &ChartView::placeChosen, this,
                [this](int depth) { Q_EMIT gamesAsked(GameFilter::reached(depth)); });
    for (ChartView* const chart : {sweptDepth_, sweptWins_})
        connect(chart, &ChartView::placeChosen, this, &ChartsPage::valueChosen);
    connect(outcomes_, &BarList::groupChosen, this, [this](int group) {
        Q_EMIT gamesAsked(GameFilter::endedAs(group == 0 ? GameEnd::Won : GameEnd::Stalled));
    });
    connect(killers_, &BarList::groupChosen, this, [this](int group) {
        Q_EMIT gamesAsked(GameFilter::killedBy(killerNames_[static_cast<std::size_t>(group)]));
    });
}

void ChartsPage::present(const Outlook& outlook) {
    showSweep(outlook);
    survival_->setPlot(plotByDepth(outlook, &DepthFigures::reached, Unit::Share));
    level_->setPlot(plotByDepth(outlook, &DepthFigures::level, Unit::Amount));
    food_->setPlot(plotByDepth(outlook, &DepthFigures::food, Unit::Amount));
    // With too few games, these two would be blank.
    arrivals_->setVisible(outlook.growing || outlook.report.seedsPlayed() >= fewestArrivals);
    showBars(outlook);
}

void ChartsPage::showSweep(const Outlook& outlook) {
    const bool swept = outlook.report.study().kind == StudyKind::Sweep;
    sweep_->setVisible(swept);
    const bool drawn = swept && outlook.report.seedsPlayed() > 0;
    sweptDepth_->setPlot(drawn ? plotByValue(outlook, Measure::Depth) : Plot());
    sweptWins_->setPlot(drawn ? plotByValue(outlook, Measure::Wins) : Plot());
}

void ChartsPage::showBars(const Outlook& outlook) {
    std::vector<BarGroup> outcomes;
    for (const Measure measure : outcomesShown) {
        BarGroup group = groupOf(outlook, measure == Measure::Wins ? tr("won") : tr("stalled"),
                                 [&](const Tally& tally) { return tally.of(measure); });
        if (measure == Measure::Wins ||
            std::ranges::any_of(group.bars, [](const Bar& bar) { return bar.value > 0; }))
            outcomes.push_back(std::move(group));
    }
    outcomes_->setGroups(std::move(outcomes));

    killerNames_ = killersOf(outlook);
    std::vector<BarGroup> killers;
    killers.reserve(killerNames_.size());
    for (const std::string& killer : killerNames_)
        killers.push_back(groupOf(outlook, translatedName(killer),
                                  [&](const Tally& tally) { return tally.killedBy(killer); }));
    killers_->setGroups(std::move(killers));
}

} // namespace yendor
