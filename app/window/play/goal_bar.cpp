#include "app/window/play/goal_bar.h"

#include "app/window/pages/page_layout.h"
#include "app/window/wording.h"
#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "engine/input/key_hints.h"
#include "engine/play/senses.h"

#include <QAction>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>

namespace yendor {
namespace {

constexpr int longestTitle = 220; ///< In pixels, as is the next.
constexpr int tallestBriefing = 112;

struct Heading {
    std::string name = {};
    std::string goal = {};
    std::string briefing = {};
    bool dire = false;
};

Heading headingOf(const HeroView& view) {
    const Pack& pack = view.pack();
    if (!view.goal().empty() || !trimmed(view.briefing()).empty())
        return {view.levelName(), view.goal(), view.briefing()};
    if (view.status() != Status::Playing)
        return {};
    if (const Realm& realm = pack.realms[view.realm()]; realm.id && !view.feelsSafeIn(realm.id))
        return {realm.name,
                realm.warning.empty() ? QT_TR_NOOP("You are not protected here.") : realm.warning,
                {},
                true};
    if (view.chased())
        return {QT_TR_NOOP("The chase"), QT_TR_NOOP("Every monster on every level is after you."), {}, true};
    if (!pack.rules.prologue.empty() && !view.scenario() && Senses(view).deepest() <= pack.rules.topDepth())
        return {{}, view.quest(), pack.rules.prologue};
    return {};
}

} // namespace

QString briefingText(std::string_view briefing, const Keymap& keymap) {
    return toQt(withKeys(translated(briefing).toStdString(), keymap)).trimmed();
}

GoalBar::GoalBar()
    : name_(theme::label("", theme::font(15, QFont::Bold), theme::text)),
      goal_(wrappedLabel("goal", theme::font(13, QFont::Bold), theme::accent)),
      briefing_(wrappedLabel("briefing", theme::font(), theme::text)),
      failure_(wrappedLabel("goalFailure", theme::font(), theme::red)), briefingArea_(scrolling(briefing_)),
      headline_(new QHBoxLayout), briefingAction_(new QAction(tr("Brie&fing"), this)) {
    setAutoFillBackground(true);
    name_->setObjectName("goalLevel");
    headline_->setSpacing(8);
    headline_->addWidget(name_);
    theme::pad(name_, {0, 0, 8, 0});
    headline_->addWidget(goal_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::margin, 8, theme::margin, 8);
    column->setSpacing(6);
    column->addLayout(headline_);
    column->addWidget(briefingArea_);
    column->addWidget(failure_);
    briefingArea_->hide();
    failure_->hide();

    briefingAction_->setObjectName("toggleBriefing");
    briefingAction_->setCheckable(true);
    briefingAction_->setShortcut(Qt::Key_F3);
    briefingAction_->setAutoRepeat(false);
    connect(briefingAction_, &QAction::toggled, briefingArea_, &QWidget::setVisible);
    theme::follow(this, [this] { fitBriefing(); });
    offer(briefingAction_, "showBriefing", tr("Briefing"));
}

void GoalBar::offer(QAction* action, const QString& name, const QString& words) {
    QPushButton* const button = theme::button(name, words, false);
    const auto nameKey = [button, action, words] {
        button->setText(QString(words + "  " + keyText(action->shortcut())).trimmed());
    };
    nameKey();
    connect(action, &QAction::changed, button, nameKey);
    // Keys are for the dungeon, and this has one of its own.
    button->setFocusPolicy(Qt::NoFocus);
    theme::makeCompact(button);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::visibleChanged, button,
            [button, action] { button->setVisible(action->isVisible()); });
    headline_->addWidget(button);
}

void GoalBar::present(const HeroView& view) {
    const Heading heading = headingOf(view);
    const Keymap keymap = keymapOf(view);
    const std::string briefing = withKeys(trimmed(heading.briefing), keymap);
    say(name_, name_->fontMetrics().elidedText(levelTitle(heading.name), Qt::ElideRight,
                                               theme::scaled(longestTitle)));
    if (std::exchange(goalTold_, heading.goal) != heading.goal)
        goal_->setText(translated(heading.goal));
    if (std::exchange(dire_, heading.dire) != heading.dire) {
        theme::tint(goal_, dire_ ? theme::red : theme::accent);
        update();
    }
    const bool resumed = !depth_ && view.turn() > 0;
    if (std::exchange(depth_, view.depth()) != view.depth() || briefing != briefingTold_) {
        briefingTold_ = briefing;
        briefingLines_.clear();
        for (const std::string_view line : split(briefing, '\n'))
            briefingLines_.emplace(trimmed(line));
        briefing_->setText(briefingText(heading.briefing, keymap));
        briefingAction_->setVisible(!briefing.empty());
        briefingAction_->setChecked(!briefing.empty() && !resumed);
        failure_->hide();
        fitBriefing();
    }
    setHidden(heading.goal.empty() && briefing.empty() && failure_->isHidden());
}

void GoalBar::complain(const QString& failure) {
    show();
    sayAloud(failure_, failure);
}

void GoalBar::fitBriefing() {
    // With room for a scroll bar, or one that had appeared would make the text too tall ever to go again.
    const int room = width() - 2 * theme::margin - briefingArea_->verticalScrollBar()->sizeHint().width();
    briefingArea_->setFixedHeight(
        std::clamp(briefing_->heightForWidth(room), 0, theme::scaled(tallestBriefing)));
}

void GoalBar::resizeEvent(QResizeEvent* /*event*/) {
    fitBriefing();
}

void GoalBar::paintEvent(QPaintEvent* /*event*/) {
    if (!dire_)
        return;
    QPainter painter(this);
    painter.fillRect(rect(), theme::mix(theme::panel, theme::red, 0.16F));
    painter.fillRect(0, 0, 3, height(), theme::red.color());
}

} // namespace yendor
