// The View menu, and what it remembers.
#include "app/window/docks/history_panel.h"
#include "app/window/docks/journal_panel.h"
#include "app/window/docks/recall_panel.h"
#include "app/window/play/action_bar.h"
#include "app/window/play/goal_bar.h"
#include "app/window/play/play_view.h"
#include "app/window/play/prompt_bar.h"
#include "app/window/settings/map_settings.h"
#include "app/window/settings/play_settings.h"
#include "editor/canvas/map_canvas.h"
#include "engine/input/activities/activity.h"

#include <QMenu>
#include <QTimer>

namespace yendor {

void PlayView::buildViewMenu() {
    const auto add = [this](const char* name, const QString& text, const QList<QKeySequence>& keys,
                            auto act) {
        QAction* action = viewMenu_->addAction(text);
        action->setObjectName(name);
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    classicLook_ = add("classicLook", tr("&Classic look"), {Qt::Key_F2},
                       [](bool classic) { settings::classicLook.set(classic); });
    classicLook_->setCheckable(true);
    classicLook_->setAutoRepeat(false);
    viewMenu_->addAction(goalBar_->briefingAction());
    add("unknownItems", tr("What &unknown items can be"), {Qt::Key_F4}, [this] {
        setListed(listed_ == DockList::Odds ? DockList::Pack : DockList::Odds);
        refresh();
    })->setAutoRepeat(false);
    viewMenu_->addSeparator();
    add("zoomIn", tr("Zoom &in"), {Qt::Key_Plus, Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        [this] { map_->zoomBy(1); });
    add("zoomOut", tr("Zoom &out"), {Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus}, [this] { map_->zoomBy(-1); });
    add("fitKnown", tr("Fit what is &known"), {Qt::CTRL | Qt::Key_0},
        [this] { map_->setZoom(std::nullopt); });
    add("fitLevel", tr("Fit the &whole level"), {Qt::CTRL | Qt::Key_9}, [this] {
        if (roams())
            map_->zoomToFit();
        else
            map_->setZoom(0);
    });
    viewMenu_->addSeparator();
    add("nextDock", tr("Go to the next &dock"), {Qt::Key_F6}, [this] { moveKeyboard(1); });
    add("previousDock", tr("Go to the pre&vious dock"), {Qt::SHIFT | Qt::Key_F6},
        [this] { moveKeyboard(-1); });
    add("scrollBack", tr("Scroll &back"), {Qt::ALT | Qt::Key_Up}, [this] { scrollPages(-1); });
    add("scrollOn", tr("Scroll o&n"), {Qt::ALT | Qt::Key_Down}, [this] { scrollPages(1); });
    const bool journals = session_->keymap().offers(Action::Journal);
    add("searchPanel", journals ? tr("&Search the journal or the recall") : tr("&Search the recall"),
        {Qt::CTRL | Qt::Key_F},
        [this, journals] {
            if (auto* const history = qobject_cast<HistoryPanel*>(panel_))
                history->beginSearch();
            else if (journals && qobject_cast<RecallPanel*>(panel_) == nullptr)
                openPanel<JournalPanel>().beginSearch();
            else
                openPanel<RecallPanel>().beginSearch();
        })
        ->setObjectName("searchPanel");
    if (journals) {
        add("previousChapter", tr("&Previous chapter"), {Qt::ALT | Qt::Key_Left},
            [this] { openPanel<JournalPanel>().turn(-1); });
        add("nextChapter", tr("Ne&xt chapter"), {Qt::ALT | Qt::Key_Right},
            [this] { openPanel<JournalPanel>().turn(1); });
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
        promptBar_->present(session_->prompt(), remark(session_->view()), session_->keymap());
        // By then the game has any new keys.
        QTimer::singleShot(0, this, [this] { actions_->present(session_->view()); });
    });
}

} // namespace yendor
