#include "editor/lab/games_page.h"

#include "editor/base/qt_text.h"
#include "editor/frame/panels.h"
#include "editor/lab/sorted_table.h"
#include "editor/lab/study_runner.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace yendor {
namespace {

enum class Heading : std::uint8_t { Seed, Pack, Deepest, Change, Level, Turns, Score, Fate };

QString titleOf(Heading heading) {
    constexpr std::array titles{QT_TR_NOOP("Seed"),   QT_TR_NOOP("Pack"),  QT_TR_NOOP("Deepest"),
                                QT_TR_NOOP("Change"), QT_TR_NOOP("Level"), QT_TR_NOOP("Turns"),
                                QT_TR_NOOP("Score"),  QT_TR_NOOP("End")};
    return tr(titles.at(static_cast<std::size_t>(heading)));
}

TextCell numberCell(int number) {
    return {grouped(number), number};
}

TextCell fateCell(const sim::GameEnding& ending) {
    if (ending.outcome == GameEnd::Dead)
        return {tr("killed by %1").arg(translatedName(ending.killer))};
    QString text = translated(nameOf(ending.outcome));
    if (!ending.fault.empty())
        text += ": " + translated(printable(ending.fault));
    return {text, {}, ending.outcome == GameEnd::Won ? theme::green : theme::red, text};
}

TextCell changeCell(int change) {
    if (change == 0)
        return {"", 0};
    return {(change > 0 ? "+" : "−") + QString::number(std::abs(change)), change,
            change > 0 ? theme::green : theme::red};
}

TextCell cellOf(const Outlook& outlook, std::span<const sim::GameEnding> endings, std::size_t index,
                Heading heading) {
    const std::size_t variant = index % outlook.report.study().variants.size();
    const sim::GameEnding& ending = endings[index];
    switch (heading) {
    case Heading::Seed: return {QString::number(ending.seed), static_cast<double>(index)};
    case Heading::Pack: return {outlook.nameOf(variant), {}, outlook.colorOf(variant)};
    case Heading::Deepest: return numberCell(ending.depth);
    case Heading::Change: return changeCell(ending.depth - endings[index - variant].depth);
    case Heading::Level: return numberCell(ending.level);
    case Heading::Turns: return numberCell(ending.turns);
    case Heading::Score: return numberCell(ending.score);
    case Heading::Fate: break;
    }
    return fateCell(ending);
}

QPushButton* smallButton(const QString& name, const QString& words) {
    QPushButton* const button = theme::button(name, words, false);
    theme::makeCompact(button, 10);
    return button;
}

} // namespace

GamesPage::GamesPage(const StudyRunner& runner)
    : runner_(&runner), count_(theme::label({}, theme::font(), theme::text)),
      showAll_(smallButton("showAllGames", tr("Show all"))),
      differing_(new QCheckBox(tr("Only seeds that differ"))),
      open_(smallButton("openGame", tr("Open in Saves"))), table_(new SortedTable("games", tr("Games"))) {
    count_->setObjectName("gamesListed");
    count_->setMinimumWidth(1);
    differing_->setObjectName("onlyDiffering");
    open_->setToolTip(QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText));
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(theme::margin, 8, theme::margin, 8);
    bar->setSpacing(8);
    bar->addWidget(count_);
    bar->addWidget(showAll_);
    bar->addStretch();
    bar->addWidget(differing_);
    bar->addWidget(open_);
    QVBoxLayout* const column = columnIn(this);
    column->addLayout(bar);
    column->addWidget(table_);
    setFocusProxy(table_);

    const auto choose = [this](int row) {
        if (row >= 0)
            Q_EMIT gameChosen(listed_[static_cast<std::size_t>(row)]);
    };
    connect(table_, &SortedTable::rowChosen, this, choose);
    connect(open_, &QPushButton::clicked, this, [this, choose] { choose(table_->currentRow()); });
    connect(differing_, &QCheckBox::clicked, this, [this] { present(chosen_); });
    connect(showAll_, &QPushButton::clicked, this, [this] {
        setFilter({});
        present(chosen_);
        table_->setFocus();
    });
}

void GamesPage::setFilter(GameFilter filter) {
    filter_ = std::move(filter);
    table_->setCurrentIndex({});
    table_->scrollToTop();
}

void GamesPage::clear() {
    table_->fill({}, 0, {});
    listed_ = {};
    filter_ = {};
}

void GamesPage::list() {
    const Outlook outlook{*runner_->report(), chosen_};
    const std::vector<sim::GameEnding>& endings = runner_->endings();
    const std::vector<std::size_t> shown = outlook.shown();
    const bool onlyDiffering = outlook.compares() && differing_->isChecked();
    listed_.clear();
    for (std::size_t at = 0; at < endings.size(); at += outlook.report.study().variants.size()) {
        if (onlyDiffering && endings[at] == endings[at + chosen_])
            continue;
        for (const std::size_t variant : shown) {
            if (!filter_.passes || filter_.passes(endings[at + variant]))
                listed_.push_back(at + variant);
        }
    }
}

void GamesPage::present(std::size_t chosen) {
    chosen_ = chosen;
    list();
    const Outlook outlook{*runner_->report(), chosen};
    using enum Heading;
    const std::vector<Heading> columns =
        outlook.compares() ? std::vector{Seed, Pack, Deepest, Change, Level, Turns, Score, Fate}
                           : std::vector{Seed, Deepest, Level, Turns, Score, Fate};
    QStringList headings;
    for (const Heading heading : columns)
        headings << titleOf(heading);
    table_->fill(headings, static_cast<int>(listed_.size()), [this, outlook, columns](int row, int column) {
        return cellOf(outlook, runner_->endings(), listed_[static_cast<std::size_t>(row)],
                      columns[static_cast<std::size_t>(column)]);
    });
    const qint64 count = std::ssize(listed_);
    count_->setText(filter_.title ? filter_.title(count) : trn("%n game", "%n games", count));
    table_->setAccessibleDescription(count_->text());
    showAll_->setVisible(filter_.passes != nullptr);
    differing_->setVisible(outlook.compares());
    open_->setEnabled(!listed_.empty());
}

} // namespace yendor
