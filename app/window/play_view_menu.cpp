// The View menu, and what it remembers.
#include "app/window/goal_bar.h"
#include "app/window/history_panel.h"
#include "app/window/recall_panel.h"
#include "app/window/journal_panel.h"
#include "app/window/map_settings.h"
#include "app/window/play_settings.h"
#include "app/window/play_view.h"
#include "app/window/prompt_bar.h"
#include "editor/canvas/map_canvas.h"
#include "engine/input/activity.h"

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
    const bool journals = session_->keymap().offers(Action::Journal);
    add(journals ? tr("&Search the journal or the recall") : tr("&Search the recall"), {Qt::CTRL | Qt::Key_F},
        [this, journals] {
            if (auto* const history = qobject_cast<HistoryPanel*>(panel_))
                history->beginSearch();
            else if (journals && qobject_cast<RecallPanel*>(panel_) == nullptr)
                openPanel<JournalPanel>().beginSearch();
            else
                openPanel<RecallPanel>().beginSearch();
        });
    if (journals) {
        add(tr("&Previous chapter"), {Qt::ALT | Qt::Key_Left},
            [this] { openPanel<JournalPanel>().turn(-1); });
        add(tr("Ne&xt chapter"), {Qt::ALT | Qt::Key_Right}, [this] { openPanel<JournalPanel>().turn(1); });
    }
}

void PlayView::showRecall() {
    MonsterId kind = session_->recalled();
    if (!kind && pointedAt_)
        kind = monsterAt(*pointedAt_, session_->view()).value_or(Thing{}).monster;
    if (!kind && qobject_cast<RecallPanel*>(panel_) != nullptr)
        closePanel();
    else
        openPanel<RecallPanel>().turnTo(kind);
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
