#include "app/window/pages/creation_page.h"

#include "app/window/keys/keyboard.h"
#include "app/window/pages/hero_preview.h"
#include "app/window/pages/page_layout.h"
#include "app/window/wording.h"
#include "editor/base/qt_text.h"
#include "editor/frame/entry_list.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace yendor {
namespace {

constexpr const char* raceSetting = "start/race";
constexpr const char* classSetting = "start/class";
constexpr int descriptionHeight = 94;

/// "Strength +2, wisdom −1."
QString stepsText(const Pack& pack, const std::vector<StartingStat>& steps) {
    std::string text;
    for (const StartingStat& step : steps)
        appendListed(text, fmt::format("{} {:+}", translated(pack.stats[step.stat].name).toStdString(),
                                       step.value.lowest(1)));
    return text.empty() ? QString() : toQt(capitalized(printable(text))).replace(" -", " −") + ".";
}

/// Of a race or a role.
template <typename Row>
QString describe(const Pack& pack, const Row& row) {
    return (translated(row.description).simplified() + "\n" + stepsText(pack, row.steps)).trimmed();
}

QString noteOn(const Pack& /*pack*/, const Race& race) {
    return race.hitDie > 0 ? tr("hit die %1").arg(race.hitDie) : QString();
}

QString noteOn(const Pack& pack, const Hero& role) {
    QStringList stats;
    for (const StatId stat : role.castsWith)
        stats << titleText(pack.stats[stat].name).left(3);
    return stats.empty() ? QString() : tr("casts by %1").arg(stats.join(", "));
}

/// A card that lists some rows, with the one that was played last chosen.
template <typename Rows>
QWidget* makeListCard(QListWidget* list, QLabel* description, const Pack& pack, const Rows& rows,
                      const char* setting) {
    for (const auto& row : rows) {
        auto* const entry = new QListWidgetItem(titleText(row.name), list);
        entry->setData(noteRole, noteOn(pack, row));
    }
    const QList<QListWidgetItem*> last =
        list->findItems(QSettings().value(setting).toString(), Qt::MatchExactly);
    list->setCurrentRow(last.empty() ? 0 : list->row(last.front()));
    QScrollArea* const area = scrolling(description, tr("Description"));
    theme::fixHeight(area, descriptionHeight);
    fillSpareHeight(list, 90);
    QVBoxLayout* card = makeCard(list->accessibleName());
    card->addWidget(list, 1);
    card->addWidget(area);
    return card->parentWidget();
}

std::size_t placeIn(const QListWidget* list) {
    return static_cast<std::size_t>(std::max(0, list->currentRow()));
}

} // namespace

CreationPage::CreationPage(std::shared_ptr<const Pack> pack, NewGame start, Begin begin)
    : pack_(std::move(pack)), start_(std::move(start)), begin_(std::move(begin)),
      races_(makeEntryList("races", tr("Race"))), roles_(makeEntryList("classes", tr("Class"))),
      raceText_(wrappedLabel("raceText", theme::font(), theme::muted)),
      roleText_(wrappedLabel("classText", theme::font(), theme::muted)),
      calling_(wrappedLabel("calling", theme::font(24, QFont::Bold), theme::accent)), name_(new QLineEdit),
      preview_(new HeroPreview), problem_(wrappedLabel("creationProblem", theme::font(), theme::red)) {
    setObjectName("creation");

    calling_->setAlignment(Qt::AlignCenter);
    auto* cards = new QHBoxLayout;
    cards->setSpacing(theme::margin);
    cards->addWidget(makeListCard(races_, raceText_, *pack_, pack_->races, raceSetting), 3);
    cards->addWidget(makeListCard(roles_, roleText_, *pack_, pack_->heroes, classSetting), 3);
    cards->addWidget(makeHeroCard(), 4);
    QVBoxLayout* column = makePageColumn(this, 700, 1280);
    column->addWidget(calling_);
    column->addLayout(cards, 1);
    column->addWidget(problem_);
    column->addLayout(makeButtons());

    for (QListWidget* const list : {races_, roles_}) {
        list->installEventFilter(this);
        connect(list, &QListWidget::currentRowChanged, this, &CreationPage::refresh);
    }
    connect(name_, &QLineEdit::textChanged, this, &CreationPage::refresh);
    setFocusProxy(races_);
    refresh();
}

QWidget* CreationPage::makeHeroCard() {
    name_->setObjectName("heroName");
    name_->setAccessibleName(tr("Name"));
    name_->setMaxLength(longestName);
    name_->setPlaceholderText(toQt(defaultHeroName));
    if (start_.heroName != defaultHeroName)
        name_->setText(toQt(start_.heroName));
    QVBoxLayout* card = makeCard(tr("Name"));
    card->addWidget(name_);
    card->addSpacing(4);
    card->addWidget(preview_, 1);
    return card->parentWidget();
}

QLayout* CreationPage::makeButtons() {
    auto* buttons = new QHBoxLayout;

    buttons->addStretch();
    addButton(*buttons, "leaveCreation", tr("Back (Esc)"), false, this, &CreationPage::leaveAsked);
    lastRoll_ =
        addButton(*buttons, "lastRoll", tr("Last roll (Shift+F5)"), false, this, [this] { reroll(-1); });
    addButton(*buttons, "reroll", tr("Reroll (F5)"), false, this, [this] { reroll(1); });
    addButton(*buttons, "setOut", tr("Begin (Enter)"), true, this, &CreationPage::begin);
    buttons->addStretch();
    return buttons;
}

void CreationPage::reroll(int throws) {
    start_.rerolls = std::max(0, start_.rerolls + throws);
    refresh();
}

void CreationPage::refresh() {
    const Race& race = pack_->races.row(placeIn(races_));
    const Hero& role = pack_->heroes.row(placeIn(roles_));
    const QString name = name_->text().simplified();
    start_.heroName = name.isEmpty() ? std::string(defaultHeroName) : printable(name.toStdString());
    start_.race = race.id;
    start_.hero = role.id;
    calling_->setText(
        tr("%1 the %2 %3").arg(toQt(start_.heroName), translatedName(race.name), translatedName(role.name)));
    raceText_->setText(describe(*pack_, race));
    roleText_->setText(describe(*pack_, role));
    lastRoll_->setEnabled(start_.rerolls > 0);
    try {
        preview_->present(Game(pack_, start_));
        say(problem_, {});
    } catch (const Error& error) {
        sayAloud(problem_, sentenceOf(error));
    }
}

void CreationPage::begin() {
    QSettings settings;
    settings.setValue(raceSetting, races_->currentItem()->text());
    settings.setValue(classSetting, roles_->currentItem()->text());
    try {
        begin_(start_);
    } catch (const Error& error) {
        sayAloud(problem_, sentenceOf(error).section('\n', 0, 0));
    }
}

/// In a list, Left and Right go to its neighbours, and Space throws the dice.
bool CreationPage::eventFilter(QObject* watched, QEvent* event) {
    const auto* const press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    switch (press != nullptr ? press->key() : 0) {
    case Qt::Key_Left: races_->setFocus(); return true;
    case Qt::Key_Right:
        watched == races_ ? roles_->setFocus() : name_->setFocus(Qt::TabFocusReason);
        return true;
    case Qt::Key_Space: reroll(1); return true;
    default: return false;
    }
}

void CreationPage::keyPressEvent(QKeyEvent* event) {
    auto* const button = qobject_cast<QPushButton*>(focusWidget());
    if (event->key() == Qt::Key_F5)
        reroll(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else if (cancels(*event))
        Q_EMIT leaveAsked();
    else if (confirms(*event))
        button != nullptr ? button->click() : begin();
}

} // namespace yendor
