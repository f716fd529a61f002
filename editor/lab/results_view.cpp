#include "editor/lab/results_view.h"

#include "editor/base/announce.h"
#include "editor/frame/panels.h"
#include "editor/lab/charts_page.h"
#include "editor/lab/figure_tables.h"
#include "editor/lab/games_page.h"
#include "editor/lab/study_runner.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QStackedLayout>
#include <QTabBar>

namespace yendor {
namespace {

using State = StudyRunner::State;

theme::Paint colorOf(sim::Tilt tilt) {
    switch (tilt) {
    case sim::Tilt::Easier: return theme::green;
    case sim::Tilt::Harder: return theme::red;
    case sim::Tilt::Mixed: return theme::accent;
    case sim::Tilt::None: break;
    }
    return theme::text;
}

QString subjectOf(const StudyRunner& runner, const Outlook& outlook) {
    const sim::Study& study = outlook.report.study();
    QString subject = outlook.nameOf(0);
    if (study.kind == sim::StudyKind::Comparison)
        subject += "  →  " + outlook.nameOf(1);
    else if (study.kind == sim::StudyKind::Sweep)
        subject = translated(printable(study.subject));
    if (!runner.endings().empty())
        subject += "   ·   " +
                   tr("seeds %1 to %2").arg(runner.endings().front().seed).arg(runner.endings().back().seed);
    return subject + (runner.state() == State::Cancelled ? "   ·   " + tr("cancelled") : QString());
}

/// No verdict is given while games are still coming in: someone who stopped at the first that pleased them
/// would often have stopped on noise.
sim::Conclusion conclusionOf(const StudyRunner& runner) {
    const sim::Report& report = *runner.report();
    if (runner.state() == State::Failed)
        return {sim::Tilt::Harder, QT_TR_NOOP("The study could not be run."), runner.failure().toStdString()};
    if (runner.state() == State::Running)
        return {sim::Tilt::None, runner.seedsWanted() ? QT_TR_NOOP("Playing…") : QT_TR_NOOP("Reading…"),
                QT_TR_NOOP("The charts fill in as games end, and the answer comes with the last.")};
    sim::Conclusion conclusion = report.conclusion();
    for (std::size_t variant = 0; variant < report.study().variants.size(); ++variant) {
        if (const std::string faults = sim::faultsOf(report.tally(variant)); !faults.empty()) {
            appendListed(conclusion.detail, faults, " ");
            break;
        }
    }
    conclusion.detail = printable(conclusion.detail);
    return conclusion;
}

} // namespace

ResultsView::ResultsView(const StudyRunner& runner)
    : runner_(&runner), subject_(wrappedLabel("labSubject", theme::font(12), theme::muted)),
      headline_(wrappedLabel("labHeadline", theme::font(18, QFont::Bold), theme::text)),
      detail_(wrappedLabel("labDetail", theme::font(), theme::text)), banner_(makeBanner()),
      tabs_(new QTabBar), pages_(new QStackedLayout), charts_(new ChartsPage),
      figures_(new SortedTable("figures", tr("Figures"))),
      monsters_(new SortedTable("monsterFigures", tr("Monsters"))), games_(new GamesPage(runner)) {
    setObjectName("labResults");
    setAttribute(Qt::WA_StyledBackground);
    charts_->setObjectName("labCharts");
    charts_->setAttribute(Qt::WA_StyledBackground);
    theme::style(this, "#labResults, #labCharts { background: @background; }");
    tabs_->setObjectName("labPages");
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setAccessibleName(tr("Results"));
    for (int index = 0; const char* const name : pageNames)
        tabs_->setTabToolTip(tabs_->addTab(tr(name)),
                             QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index++))
                                 .toString(QKeySequence::NativeText));
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(charts_);
    scroller->setAccessibleName(tr("Charts"));
    for (QWidget* const page : std::initializer_list<QWidget*>{scroller, figures_, monsters_, games_})
        pages_->addWidget(page);
    QVBoxLayout* const column = columnIn(this);
    column->addWidget(banner_);
    column->addWidget(tabs_);
    column->addLayout(pages_, 1);

    connect(&runner, &StudyRunner::began, this, &ResultsView::begin);
    connect(&runner, &StudyRunner::changed, this, &ResultsView::refresh);
    connect(tabs_, &QTabBar::currentChanged, this, &ResultsView::refresh);
    connect(charts_, &ChartsPage::gamesAsked, this, &ResultsView::showGames);
    connect(charts_, &ChartsPage::valueChosen, this, &ResultsView::chooseValue);
    connect(figures_, &SortedTable::rowChosen, this,
            [this](int row) { showGames(gamesOfFigures_[static_cast<std::size_t>(row)]); });
    connect(games_, &GamesPage::gameChosen, this, &ResultsView::gameChosen);
    theme::follow(this, [this] { refresh(); });
}

QWidget* ResultsView::makeBanner() {
    auto* banner = new QWidget;
    auto* column = new QVBoxLayout(banner);
    column->setContentsMargins(theme::margin, 12, theme::margin, 4);
    column->setSpacing(4);
    for (QLabel* const label : {subject_, headline_, detail_}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(label);
    }
    return banner;
}

void ResultsView::begin() {
    chosen_ = runner_->report()->study().variants.size() - 1;
    games_->clear();
}

void ResultsView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ResultsView::refresh() {
    if (!isVisible() || runner_->report() == nullptr)
        return;
    const Outlook outlook{*runner_->report(), chosen_, runner_->state() == State::Running};
    showBanner();
    switch (static_cast<Page>(tabs_->currentIndex())) {
    case Page::Charts: charts_->present(outlook); break;
    case Page::Figures: gamesOfFigures_ = showFigures(*figures_, outlook); break;
    case Page::Monsters: showMonsters(*monsters_, outlook); break;
    case Page::Games: games_->present(chosen_); break;
    }
    pages_->setCurrentIndex(tabs_->currentIndex());
}

void ResultsView::showBanner() {
    const sim::Conclusion conclusion = conclusionOf(*runner_);
    subject_->setText(subjectOf(*runner_, {*runner_->report(), chosen_}));
    const QString headline = translated(conclusion.headline);
    const QString detail = translated(conclusion.detail);
    if (headline != headline_->text() || detail != detail_->text())
        announce(this, headline + '\n' + detail);
    headline_->setText(headline);
    theme::tint(headline_, colorOf(conclusion.tilt));
    detail_->setText(detail);
}

void ResultsView::turnTo(Page page) {
    tabs_->setCurrentIndex(static_cast<int>(page));
    pages_->currentWidget()->setFocus();
}

void ResultsView::showGames(const GameFilter& filter) {
    games_->setFilter(filter);
    turnTo(Page::Games);
}

void ResultsView::chooseValue(int value) {
    const std::vector<sim::Variant>& variants = runner_->report()->study().variants;
    chosen_ =
        static_cast<std::size_t>(std::ranges::find(variants, value, &sim::Variant::value) - variants.begin());
    refresh();
}

QImage ResultsView::picture() {
    constexpr int scale = 2;
    tabs_->setCurrentIndex(static_cast<int>(Page::Charts));
    if (QWidget* const focused = QApplication::focusWidget(); charts_->isAncestorOf(focused))
        focused->clearFocus(); // A chart with the keyboard shows a reading in place of its key.
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // The last study's axes.
    QImage image(QSize(banner_->width(), banner_->height() + charts_->height()) * scale,
                 QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(theme::background);
    QPainter painter(&image);
    banner_->render(&painter, {}, {}, DrawChildren);
    charts_->render(&painter, {0, banner_->height()}, {}, DrawChildren);
    painter.end();
    return image;
}

} // namespace yendor
