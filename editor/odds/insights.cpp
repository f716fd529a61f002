#include "editor/odds/insights.h"

#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "editor/charts/chart.h"
#include "editor/frame/panels.h"
#include "editor/odds/exhibits.h"
#include "editor/theme/theme.h"
#include "engine/lab/survey.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace yendor {
namespace {

std::map<int, double> winsOf(const Odds::Curve& curve) {
    std::map<int, double> points;
    for (const auto& [level, tally] : curve)
        points[level] = tally.shareOf(tally.heroWins);
    return points;
}

void present(Exhibit exhibit, ChartView& chart, QLabel& note) {
    chart.setVisible(!exhibit.plot.series.empty());
    chart.setPlot(std::move(exhibit.plot));
    note.setText(exhibit.note);
}

} // namespace

Insight::Insight(PackDocument& document) : document_(&document) {
    columnIn(this, 6);
    connect(&document, &PackDocument::changed, this, &Insight::refresh);
}

QString Insight::blockedNote() {
    return tr("The pack has errors, so it cannot be played or measured. Problems lists them.");
}

void Insight::refresh() {
    if (isVisible())
        work();
}

void Insight::showEvent(QShowEvent* /*event*/) {
    work();
}

void Insight::hideEvent(QHideEvent* /*event*/) {
    rest();
}

QLabel* Insight::addHeading(const QString& words) {
    QLabel* heading = theme::label(words, theme::headingFont(), theme::muted);
    heading->setMinimumWidth(1);
    heading->setWordWrap(true);
    theme::pad(heading, {0, 8, 0, 0});
    layout()->addWidget(heading);
    return heading;
}

QLabel* Insight::addNote(const QString& name, theme::Paint color) {
    QLabel* const note = wrappedLabel(name, theme::font(12), color);
    layout()->addWidget(note);
    return note;
}

ChartView* Insight::addChart(const QString& name, const QString& heading, int height) {
    addHeading(heading);
    auto* chart = new ChartView(name, height);
    chart->setAccessibleName(heading);
    layout()->addWidget(chart);
    return chart;
}

void Insight::addPlaytestButton(const QString& name, const QString& words) {
    QPushButton* button = theme::button(name, {}, false);
    labelWithKey(button, words, Qt::Key_F5);
    connect(button, &QPushButton::clicked, this, &Insight::playtestAsked);
    layout()->addItem(new QSpacerItem(0, 4, QSizePolicy::Minimum, QSizePolicy::Fixed));
    layout()->addWidget(button);
}

MonsterInsight::MonsterInsight(PackDocument& document, Odds& odds) : Insight(document), odds_(&odds) {
    wins_ = addChart("winsChart", tr("Chance that the hero wins, by hero level"), 176);
    verdict_ = addNote("verdict", theme::text);
    assumption_ = addNote("assumption", theme::muted);
    addHeroControls();
    depths_ = addChart("depthChart", tr("How often it appears, by depth"), 108);
    depthNote_ = addNote("depthNote", theme::muted);
    addPlaytestButton("fightIt", tr("Fight it in the arena  (%1)"));
    QPushButton* const compare = theme::button("compareGames", {}, false);
    labelWithKey(compare, tr("Compare whole games  (%1)"), Qt::Key_F12);
    connect(compare, &QPushButton::clicked, this, &Insight::labAsked);
    layout()->addWidget(compare);

    connect(wins_, &ChartView::placeChosen, level_, &QSpinBox::setValue);
    connect(&odds, &Odds::changed, this, [this] {
        if (isVisible())
            showOdds();
    });
}

void MonsterInsight::addHeroControls() {
    const auto makeChooser = [this](const char* name, const QString& title) {
        auto* chooser = new QComboBox;
        chooser->setObjectName(name);
        chooser->setAccessibleName(title);
        chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(chooser, &QComboBox::activated, this, &MonsterInsight::assumeChosen);
        return chooser;
    };
    race_ = makeChooser("assumedRace", tr("Assumed race"));
    hero_ = makeChooser("assumedHero", tr("Assumed hero"));
    level_ = new QSpinBox;
    level_->setObjectName("assumedLevel");
    level_->setAccessibleName(tr("Assumed hero's level"));
    theme::leastHeight(level_, theme::controlHeight);
    level_->setRange(0, highestContenderLevel);
    level_->setPrefix(tr("Level "));
    level_->setSpecialValueText(tr("Level to suit its depth"));
    level_->setToolTip(
        tr("Type a level to measure every monster against it, or 0 to suit each one's depth."));
    level_->setKeyboardTracking(false);

    auto* row = new QHBoxLayout;
    row->addWidget(race_, 2);
    row->addWidget(hero_, 2);
    row->addWidget(level_, 3);
    qobject_cast<QBoxLayout*>(layout())->addLayout(row);
    connect(level_, &QSpinBox::valueChanged, this,
            [this](int level) { odds_->assume({odds_->assumed().hero, level, odds_->assumed().race}); });
}

void MonsterInsight::assumeChosen() {
    odds_->assume({{hero_->currentData().toInt()}, odds_->assumed().level, {race_->currentData().toInt()}});
}

void MonsterInsight::showMonster(MonsterId monster) {
    if (std::exchange(monster_, monster) == monster)
        return;
    wins_->setPlot({});
    depths_->setPlot({});
    refresh();
}

void MonsterInsight::work() {
    hero_->clear();
    for (const Hero& hero : document().pack().heroes)
        hero_->addItem(nameText(capitalized(hero.name)), hero.id.value);
    race_->clear();
    for (const Race& race : document().pack().races)
        race_->addItem(nameText(capitalized(race.name)), race.id.value);
    race_->setHidden(race_->count() == 0);
    odds_->study(monster_);
    showOdds();
    worker().run([saved = document().saved(), edited = document().sharedPack(), monster = monster_](
                     const std::stop_token& stop) { return whereItAppears(*saved, *edited, monster, stop); },
                 [this](Exhibit exhibit) { present(std::move(exhibit), *depths_, *depthNote_); });
}

void MonsterInsight::rest() {
    Insight::rest();
    odds_->study({});
}

void MonsterInsight::showHero() {
    const Contender assumed = odds_->assumed();
    hero_->setCurrentIndex(std::max(hero_->findData(assumed.hero.value), 0));
    race_->setCurrentIndex(std::max(race_->findData(assumed.race.value), 0));
    if (level_->value() != assumed.level)
        level_->setValue(assumed.level);
    const QString hero = odds_->assumptionFor(monster_);
    assumption_->setText(assumed.level == 0
                             ? tr("Assumes a %1, as is usual at depth %2.")
                                   .arg(hero, QString::number(firstDepthOf(document().pack(), monster_)))
                             : tr("Assumes a %1.").arg(hero));
}

void MonsterInsight::showOdds() {
    showHero();
    wins_->setVisible(!odds_->isBlocked());
    if (odds_->isBlocked()) {
        verdict_->setText(blockedNote());
        return;
    }
    const int level = odds_->contenderFor(monster_).level;
    const std::optional<Odds::Curve> edited = odds_->curveFor(monster_, Odds::Version::Edited);
    const std::optional<Odds::Curve> saved = odds_->curveFor(monster_, Odds::Version::Saved);
    // The last chart stays until the next is whole.
    if (edited && saved)
        wins_->setPlot({tr("Level"), beforeAndAfter(winsOf(*saved), winsOf(*edited)), level});
    const int savedLevel = odds_->savedLevelFor(monster_);
    verdict_->setText(verdict(saved && saved->contains(savedLevel) ? &saved->at(savedLevel) : nullptr,
                              savedLevel != level ? savedLevel : 0));
}

QString MonsterInsight::verdict(const DuelTally* before, int levelBefore) const {
    const std::optional<Odds::Figure> figure = odds_->figureFor(monster_);
    if (!figure)
        return tr("Fighting…");
    const DuelTally& tally = figure->tally;
    const QString wins = percentText(tally.shareOf(tally.heroWins));
    const QString was = before != nullptr ? percentText(before->shareOf(before->heroWins)) : wins;
    QString words = tr("The hero wins %1 of %2 duels").arg(wins, grouped(static_cast<int>(tally.fights)));
    if (was != wins && !figure->stale)
        words = levelBefore > 0 ? tr("%1 (was %2 at level %3)").arg(words, was, QString::number(levelBefore))
                                : tr("%1 (was %2)").arg(words, was);
    if (tally.draws > 0)
        words = tr("%1, and draws %2").arg(words, percentText(tally.shareOf(tally.draws)));
    return words + (figure->stale ? "…" : ".");
}

ItemInsight::ItemInsight(PackDocument& document, Odds& odds) : Insight(document), odds_(&odds) {
    worthHeading_ = addHeading(tr("Duels won with it in use, by depth"));
    worth_ = new ChartView("worthChart", 156);
    worth_->setAccessibleName(worthHeading_->text());
    layout()->addWidget(worth_);
    worthNote_ = addNote("worthNote", theme::text);
    finds_ = addChart("findChart", tr("Chance of finding one, by depth"), 156);
    note_ = addNote("findNote", theme::text);
    addPlaytestButton("tryIt", tr("Try it in hand  (%1)"));
    showWorth(false);
    connect(&document, &PackDocument::problemsChanged, this, &ItemInsight::refresh);
}

void ItemInsight::showItem(ItemKindId item) {
    if (std::exchange(item_, item) == item)
        return;
    present({}, *worth_, *worthNote_);
    finds_->setPlot({});
    note_->clear();
    refresh();
}

void ItemInsight::showWorth(bool shown) {
    for (QWidget* part : std::initializer_list<QWidget*>{worthHeading_, worth_, worthNote_})
        part->setVisible(shown);
}

void ItemInsight::rest() {
    Insight::rest();
    fighter_.cancel();
}

void ItemInsight::work() {
    rest();
    const Pack& pack = document().pack();
    if (!document().isChecked() || !pack.items.contains(item_))
        return;
    showWorth(!odds_->isBlocked() && slotSuiting(pack, item_) != nullptr);
    if (odds_->isBlocked()) {
        present({.note = blockedNote()}, *finds_, *note_);
        return;
    }
    const std::shared_ptr<const Pack> saved = document().saved();
    const std::shared_ptr<const Pack> edited = document().sharedPack();
    worker().run(
        [=, item = item_](const std::stop_token& stop) { return whenFound(*saved, *edited, item, stop); },
        [this](Exhibit exhibit) { present(std::move(exhibit), *finds_, *note_); });
    if (worth_->isHidden())
        return;
    fighter_.run(
        [=, item = item_, assumed = odds_->assumed()](const std::stop_token& stop) {
            return whatItIsWorth(*saved, edited, item, assumed, stop);
        },
        [this](Exhibit exhibit) { present(std::move(exhibit), *worth_, *worthNote_); });
}

} // namespace yendor
