#include "app/window/goal_bar.h"

#include "app/window/listings.h"
#include "app/window/page_layout.h"
#include "editor/qt_text.h"

#include <QAction>
#include <QPushButton>
#include <QScrollBar>

namespace yendor {
namespace {

constexpr int longestTitle = 220; ///< In pixels, as is the next.
constexpr int tallestBriefing = 112;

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
    headline_->addSpacing(8);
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
    const QString goal = toQt(view.goal());
    goal_->setText(goal);
    const bool resumed = !depth_ && view.turn() > 0;
    if (std::exchange(depth_, view.depth()) != view.depth()) {
        const QString briefing = toQt(view.briefing()).trimmed();
        name_->setText(
            name_->fontMetrics().elidedText(levelTitle(view.levelName()), Qt::ElideRight, longestTitle));
        briefing_->setText(briefing);
        briefingAction_->setVisible(!briefing.isEmpty());
        briefingAction_->setChecked(!briefing.isEmpty() && !resumed);
        failure_->hide();
        fitBriefing();
    }
    setHidden(goal.isEmpty() && briefing_->text().isEmpty() && failure_->isHidden());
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

} // namespace yendor
