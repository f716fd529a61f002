// The View menu, and what it remembers.
#include "app/window/goal_bar.h"
#include "app/window/journal_panel.h"
#include "app/window/map_settings.h"
#include "app/window/play_settings.h"
#include "app/window/play_view.h"
#include "app/window/prompt_bar.h"
#include "editor/canvas/map_canvas.h"

#include <QMenu>

namespace yendor {

void PlayView::buildViewMenu() {
    const auto add = [this](const QString& text, const QList<QKeySequence>& keys, auto act) {
        QAction* action = viewMenu_->addAction(text);
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    classicLook_ =
        add(tr("&Classic look"), {Qt::Key_F2}, [](bool classic) { settings::classicLook.set(classic); });
    classicLook_->setCheckable(true);
    classicLook_->setAutoRepeat(false);
    viewMenu_->addAction(goalBar_->briefingAction());
    add(tr("What &unknown items can be"), {Qt::Key_F4}, [this] {
        setListed(listed_ == DockList::Odds ? DockList::Pack : DockList::Odds);
        refresh();
    })->setAutoRepeat(false);
    viewMenu_->addSeparator();
    add(tr("Zoom &in"), {Qt::Key_Plus, Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        [this] { map_->zoomBy(1); });
    add(tr("Zoom &out"), {Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus}, [this] { map_->zoomBy(-1); });
    add(tr("Fit what is &known"), {Qt::CTRL | Qt::Key_0}, [this] { map_->setZoom(std::nullopt); });
    add(tr("Fit the &whole level"), {Qt::CTRL | Qt::Key_9}, [this] {
        if (roams())
            map_->zoomToFit();
        else
            map_->setZoom(0);
    });
    viewMenu_->addSeparator();
    add(tr("Scroll &back"), {Qt::ALT | Qt::Key_Up}, [this] { scrollPages(-1); });
    add(tr("Scroll o&n"), {Qt::ALT | Qt::Key_Down}, [this] { scrollPages(1); });
    if (session_->keymap().offers(Action::Journal)) {
        add(tr("&Search the journal"), {Qt::CTRL | Qt::Key_F},
            [this] { openPanel<JournalPanel>().beginSearch(); });
        add(tr("&Previous chapter"), {Qt::ALT | Qt::Key_Left},
            [this] { openPanel<JournalPanel>().turn(-1); });
        add(tr("Ne&xt chapter"), {Qt::ALT | Qt::Key_Right}, [this] { openPanel<JournalPanel>().turn(1); });
    }
}

void PlayView::restoreSettings() {
    followMapSettings(*map_);
    classicLook_->setChecked(map_->look() == MapLook::Classic);
    whenSettingsChange(this, [this] {
        classicLook_->setChecked(map_->look() == MapLook::Classic);
        // The classic look has a status line.
        promptBar_->present(session_->prompt(), remark(session_->view()));
    });
}

} // namespace yendor
