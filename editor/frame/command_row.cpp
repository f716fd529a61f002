#include "editor/frame/command_row.h"

#include "editor/frame/commands.h"
#include "editor/language/translation.h"
#include "editor/theme/theme.h"

#include <QEvent>
#include <QMenu>
#include <QPushButton>

namespace yendor {
namespace {

constexpr int commandGap = 6;

} // namespace

CommandRow::CommandRow(QWidget* field, const QList<QAction*>& commands)
    : field_(field), commands_(commands), more_(theme::button("moreCommands", tr("More…"), false)) {
    field->setParent(this);
    for (QAction* const command : commands)
        buttons_.emplace_back(buttonFor(command))->setParent(this);
    more_->setParent(this);
    more_->setFocusPolicy(Qt::TabFocus);
    theme::makeCompact(more_);
    connect(more_, &QPushButton::clicked, this, [this] {
        auto* const menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (qsizetype each = 0; each < buttons_.size(); ++each) {
            if (buttons_[each]->isHidden())
                menu->addAction(commands_[each]);
        }
        menu->popup(more_->mapToGlobal(more_->rect().bottomLeft()));
    });
    theme::fixHeight(this, theme::controlHeight);
    theme::follow(this, [this] { arrange(); });
}

bool CommandRow::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        arrange();
    return QWidget::event(event);
}

void CommandRow::arrange() {
    const auto roomFor = [](const QWidget* button) { return commandGap + button->sizeHint().width(); };
    int spare = width() - field_->minimumWidth();
    for (const QPushButton* const button : std::as_const(buttons_))
        spare -= roomFor(button);
    QList<QPushButton*> shown = buttons_;
    if (spare < 0) {
        spare -= roomFor(more_);
        while (spare < 0 && !shown.isEmpty())
            spare += roomFor(shown.takeLast());
        shown << more_;
    }
    field_->setGeometry(0, 0, field_->minimumWidth() + std::max(spare, 0), height());
    int x = field_->width();
    for (QPushButton* const button : buttons_ + QList{more_}) {
        button->setVisible(shown.contains(button));
        if (shown.contains(button)) {
            button->setGeometry(x + commandGap, 0, button->sizeHint().width(), height());
            x += roomFor(button);
        }
    }
}

} // namespace yendor
