#include "app/window/goal_bar.h"

#include "app/window/listings.h"
#include "app/window/page_layout.h"
#include "editor/qt_text.h"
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
        return {realm.name, realm.warning.empty() ? "You are not protected here." : realm.warning, {}, true};
    if (view.chased())
        return {"The chase", "Every monster on every level is after you.", {}, true};
    if (!pack.rules.prologue.empty() && !view.scenario() && Senses(view).deepest() <= pack.rules.topDepth())
        return {{}, view.quest(), pack.rules.prologue};
    return {};
}

} // namespace

GoalBar::GoalBar()
    : name_(theme::label("", theme::font(15, QFont::Bold), theme::text)),
      goal_(wrappedLabel("goal", theme::font(13, QFont::Bold), theme::accent)),
      briefing_(wrappedLabel("briefing", theme::font(), theme::text)),
      failure_(wrappedLabel("goalFailure", theme::font(), theme::red)), briefingArea_(scrolling(briefing_)),
      headline_(new QHBoxLayout), briefingAction_(new QAction("Brie&fing", this)) {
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

    briefingAction_->setCheckable(true);
    briefingAction_->setShortcut(Qt::Key_F3);
    briefingAction_->setAutoRepeat(false);
    connect(briefingAction_, &QAction::toggled, briefingArea_, &QWidget::setVisible);
    offer(briefingAction_, "showBriefing", "Briefing");
}

void GoalBar::offer(QAction* action, const QString& name, const QString& words) {
    QPushButton* const button = theme::button(name, words + "  " + action->shortcut().toString(), false);
    // Keys are for the dungeon.
    button->setFocusPolicy(Qt::NoFocus);
    button->setFixedHeight(theme::controlHeight);
    button->setStyleSheet("padding: 0 12px");
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::visibleChanged, button,
            [button, action] { button->setVisible(action->isVisible()); });
    headline_->addWidget(button);
}

void GoalBar::present(const HeroView& view) {
    const Heading heading = headingOf(view);
    const QString briefing = toQt(heading.briefing).trimmed();
    say(name_, name_->fontMetrics().elidedText(levelTitle(heading.name), Qt::ElideRight, longestTitle));
    goal_->setText(toQt(heading.goal));
    if (std::exchange(dire_, heading.dire) != heading.dire) {
        goal_->setStyleSheet("color: " + (dire_ ? theme::red : theme::accent).name());
        update();
    }
    const bool resumed = !depth_ && view.turn() > 0;
    if (std::exchange(depth_, view.depth()) != view.depth() || briefing != briefing_->text()) {
        briefing_->setText(briefing);
        briefingAction_->setVisible(!briefing.isEmpty());
        briefingAction_->setChecked(!briefing.isEmpty() && !resumed);
        failure_->hide();
        fitBriefing();
    }
    setHidden(heading.goal.empty() && briefing.isEmpty() && failure_->isHidden());
}

void GoalBar::complain(const QString& failure) {
    say(failure_, failure);
    show();
}

void GoalBar::fitBriefing() {
    // With room for a scroll bar, or one that had appeared would make the text too tall ever to go again.
    const int room = width() - 2 * theme::margin - briefingArea_->verticalScrollBar()->sizeHint().width();
    briefingArea_->setFixedHeight(std::clamp(briefing_->heightForWidth(room), 0, tallestBriefing));
}

void GoalBar::resizeEvent(QResizeEvent* /*event*/) {
    fitBriefing();
}

void GoalBar::paintEvent(QPaintEvent* /*event*/) {
    if (!dire_)
        return;
    QPainter painter(this);
    painter.fillRect(rect(), theme::mix(theme::panel, theme::red, 0.16F));
    painter.fillRect(0, 0, 3, height(), theme::red);
}

} // namespace yendor
