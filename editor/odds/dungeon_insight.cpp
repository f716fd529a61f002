#include "editor/odds/dungeon_insight.h"

#include "editor/base/qt_text.h"
#include "editor/charts/plot.h"
#include "editor/theme/theme.h"
#include "engine/lab/frequency.h"
#include "engine/lab/survey.h"

#include <QGridLayout>
#include <QLabel>

namespace yendor {

struct SurveyTable {
    struct Column {
        int depth = 1;
        DepthSurvey before;
        DepthSurvey after;
    };

    std::vector<Column> columns;
    QString failure = {};
};

namespace {

constexpr int depthsShown = 3;

QString inTenths(double mean) {
    constexpr double fewestWhole = 99.95;
    return mean < fewestWhole ? QString::number(mean, 'f', 1) : grouped(static_cast<int>(std::lround(mean)));
}

QString asWhole(double mean) {
    return QString::number(mean, 'f', 0);
}

struct Measure {
    const char* name;
    const char* title;
    SampleMean DepthSurvey::* estimate;
    QString (*text)(double);
    const char* help;
};

constexpr auto measures = std::to_array<Measure>({
    {"monsters", QT_TR_NOOP("Monsters"), &DepthSurvey::monsters, inTenths,
     QT_TR_NOOP("On a new level, before any wander in.")},
    {"items", QT_TR_NOOP("Items"), &DepthSurvey::items, inTenths,
     QT_TR_NOOP("Lying or carried, and not counting gold.")},
    {"gold", QT_TR_NOOP("Gold"), &DepthSurvey::gold, asWhole, QT_TR_NOOP("In all of a level's piles.")},
    {"traps", QT_TR_NOOP("Traps"), &DepthSurvey::traps, inTenths, QT_TR_NOOP("On a new level.")},
    {"level", QT_TR_NOOP("Hero’s level"), &DepthSurvey::heroLevel, asWhole,
     QT_TR_NOOP(
         "On arriving, having killed an average level's monsters at each depth above. A level chosen under "
         "Monsters takes its place.")},
    {"wins", QT_TR_NOOP("Hero wins"), &DepthSurvey::wins, wholePercentText,
     QT_TR_NOOP("Duels with this depth's monsters, at that level and with the starting kit.")},
});

/// The saved pack's figures, or with none to be had, the edited one's.
DepthSurvey savedSurvey(const std::shared_ptr<const Pack>& saved, const SurveyTable::Column& column,
                        Contender assumed, const std::stop_token& stop) {
    try {
        return saved ? surveyDepth(saved, column.depth, assumed, stop) : column.after;
    } catch (const Error&) {
        return column.after;
    }
}

SurveyTable surveyBoth(std::shared_ptr<const Pack> saved, const std::shared_ptr<const Pack>& edited,
                       Contender assumed, const std::stop_token& stop) {
    if (saved == edited || hasErrors(checkPack(*saved)))
        saved.reset();
    const int last = depthsOfNote(*edited).last;
    SurveyTable table;
    try {
        for (const int depth : std::array<int, depthsShown>{1, std::max(last / 2, 1), last}) {
            SurveyTable::Column column{depth, {}, surveyDepth(edited, depth, assumed, stop)};
            column.before = savedSurvey(saved, column, assumed, stop);
            table.columns.push_back(column);
        }
    } catch (const Error& error) {
        return {{}, translated(capitalized(error.what())) + '.'};
    }
    return table;
}

} // namespace

DungeonInsight::DungeonInsight(PackDocument& document, Odds& odds)
    : Insight(document), odds_(&odds), figures_(new QWidget), grid_(new QGridLayout(figures_)) {
    addHeading(tr("An average level"));
    grid_->setContentsMargins({});
    grid_->setSpacing(3);
    for (int row = 0; row <= std::ssize(measures); ++row) {
        const Measure* const measure = row > 0 ? &measures.at(static_cast<std::size_t>(row - 1)) : nullptr;
        QLabel* const title = theme::label(measure != nullptr ? tr(measure->title) : tr("Depth"),
                                           theme::font(12), theme::muted);
        title->setToolTip(measure != nullptr ? tr(measure->help) : "");
        grid_->addWidget(title, row, 0);
        for (int column = 1; column <= depthsShown; ++column) {
            QLabel* const cell = theme::label("", theme::font(12), theme::muted);
            cell->setObjectName(
                QString("survey.%1.%2").arg(measure != nullptr ? measure->name : "depth").arg(column));
            cell->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
            cell->setMinimumWidth(1);
            grid_->addWidget(cell, row, column);
            grid_->setColumnStretch(column, 1);
        }
    }
    layout()->addWidget(figures_);
    note_ = addNote("surveyNote", theme::muted);
    note_->hide();
    connect(&document, &PackDocument::problemsChanged, this, &DungeonInsight::refresh);
}

void DungeonInsight::work() {
    worker().cancel();
    if (!document().isChecked())
        return;
    if (odds_->isBlocked()) {
        present({{}, blockedNote()});
        return;
    }
    worker().run([saved = document().saved(), edited = document().sharedPack(), assumed = odds_->assumed()](
                     const std::stop_token& stop) { return surveyBoth(saved, edited, assumed, stop); },
                 [this](const SurveyTable& table) { present(table); });
}

void DungeonInsight::present(const SurveyTable& table) {
    figures_->setVisible(table.failure.isEmpty());
    note_->setVisible(!table.failure.isEmpty());
    note_->setText(table.failure);
    const auto cellAt = [this](int row, int column) {
        return qobject_cast<QLabel*>(grid_->itemAtPosition(row, column)->widget());
    };
    int across = 0;
    for (const auto& [depth, before, after] : table.columns) {
        cellAt(0, ++across)->setText(QString::number(depth));
        int down = 0;
        for (const Measure& measure : measures) {
            const QString was = measure.text((before.*measure.estimate).mean);
            const QString now = measure.text((after.*measure.estimate).mean);
            const bool moved = was != now && (before.*measure.estimate).differsFrom(after.*measure.estimate);
            QLabel* const cell = cellAt(++down, across);
            cell->setText(moved ? was + " → " + now : now);
            theme::tint(cell, moved ? theme::accent : theme::text);
        }
    }
}

} // namespace yendor
