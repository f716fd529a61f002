#include "editor/frame/commands.h"

#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "editor/frame/dialogs.h"
#include "editor/theme/theme.h"

#include <QMenu>
#include <QPushButton>

namespace yendor {
namespace {

constexpr qsizetype longestUndoLabel = 60;

} // namespace

QAction* addCommand(PackDocument& document, QWidget& workspace, QMenu& menu, const char* name,
                    const QString& text, const QKeySequence& key, const std::function<void()>& act) {
    QAction* const action =
        addMenuEntry(menu, name, text, key, &workspace, [&document, &workspace, text, act] {
            try {
                if (document.finishTyping())
                    act();
            } catch (const Error& error) {
                showRefusal(&workspace, tr("%1 was refused.").arg(plainTitle(text).remove("…")),
                            sentenceOf(error));
            }
        });

    // A key is live only while a widget that holds its action is visible.
    workspace.addAction(action);
    return action;
}

void addHistory(PackDocument& document, QWidget& workspace, QMenu& menu) {
    QUndoStack* const history = &document.history();
    const auto addStep = [&](const char* name, const QString& verb, const QList<QKeySequence>& keys,
                             auto act) {
        QAction* const action = menu.addAction(verb, history, act);
        action->setObjectName(name);
        action->setShortcuts(keys);
        workspace.addAction(action);
        return [action, verb](bool possible, const QString& label) {
            action->setEnabled(possible);
            action->setText((verb + ' ' + withoutMnemonics(label.left(longestUndoLabel))).trimmed());
        };
    };
    const auto showUndo = addStep("undo", tr("&Undo"), {Qt::CTRL | Qt::Key_Z}, &QUndoStack::undo);
    const auto showRedo = addStep(
        "redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, &QUndoStack::redo);
    const auto showBoth = [=] {
        showUndo(history->canUndo(), history->undoText());
        showRedo(history->canRedo(), history->redoText());
    };
    QObject::connect(history, &QUndoStack::indexChanged, &menu, showBoth);
    showBoth();
}

void confine(QAction& command, QWidget& workspace, QWidget& within) {
    command.setShortcutContext(Qt::WidgetWithChildrenShortcut);
    workspace.removeAction(&command);
    within.addAction(&command);
}

QPushButton* buttonFor(QAction* action) {
    QPushButton* const button = theme::button(action->objectName() + "Button", action->iconText(), false);
    const auto showKey = [button, action] { button->setToolTip(keyText(action->shortcut())); };
    showKey();
    QObject::connect(action, &QAction::changed, button, showKey);
    theme::makeCompact(button, 14);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    return button;
}

} // namespace yendor
