// What the player opens and closes round the map, by a key or from the View menu.
#include "app/window/docks/history_panel.h"
#include "app/window/docks/journal_panel.h"
#include "app/window/docks/message_log.h"
#include "app/window/docks/recall_panel.h"
#include "app/window/play/goal_bar.h"
#include "app/window/play/play_view.h"
#include "app/window/play/play_voice.h"
#include "app/window/settings/play_settings.h"
#include "editor/canvas/level_chart.h"
#include "editor/canvas/map_canvas.h"
#include "engine/input/lookup/places.h"

#include <QMenu>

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
    QAction* const classic =
        add("classicLook", tr("&Classic look"), {Qt::Key_F2}, [](bool on) { settings::classicLook.set(on); });
    classic->setCheckable(true);
    classic->setAutoRepeat(false);
    classic->setChecked(settings::classicLook.get());
    whenSettingsChange(classic, [classic] { classic->setChecked(settings::classicLook.get()); });
    viewMenu_->addAction(goalBar_->briefingAction());
    add("unknownItems", tr("What &unknown items can be"), {Qt::Key_F4}, [this] {
        toggleListed(DockList::Odds);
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
        {Qt::CTRL | Qt::Key_F}, [this, journals] {
            if (panel_ == nullptr && journals)
                setPanel(&panelOf<JournalPanel>());
            else if (panel_ == nullptr)
                setPanel(&panelOf<RecallPanel>());
            panel_->beginSearch();
        });
    if (journals) {
        const auto turn = [this](int chapters) {
            setPanel(&panelOf<JournalPanel>());
            panelOf<JournalPanel>().turn(chapters);
        };
        add("previousChapter", tr("&Previous chapter"), {Qt::ALT | Qt::Key_Left}, [turn] { turn(-1); });
        add("nextChapter", tr("Ne&xt chapter"), {Qt::ALT | Qt::Key_Right}, [turn] { turn(1); });
    }
}

void PlayView::grant(Request request) {
    const std::size_t recalled = std::exchange(recalls_, 0);
    switch (request) {
    case Request::None:
    case Request::DescribeSurroundings:
    case Request::Leave: break;
    case Request::ShowKeys: toggleListed(DockList::Keys); break;
    case Request::ShowDiscoveries: toggleListed(DockList::Discoveries); break;
    case Request::ShowSpells: toggleListed(DockList::Spells); break;
    case Request::ShowEquipment: toggleListed(DockList::Equipment); break;
    case Request::ShowOverview: setOverview(!showsOverview()); break;
    case Request::ShowJournal: togglePanel(panelOf<JournalPanel>()); break;
    case Request::ShowRecall: showRecall(); break;
    case Request::ShowHistory:
        togglePanel(panelOf<HistoryPanel>());
        if (panel_ != nullptr)
            panel_->beginSearch();
        break;
    case Request::ShowInventory:
        voice_->readList();
        setListed(DockList::Pack);
        setOverview(false);
        break;
    case Request::Redraw: update(); break;
    case Request::RepeatMessage:
        recall(recalled);
        recalls_ = recalled + 1;
        break;
    }
}

bool PlayView::hasSomethingOpen() const {
    return listed_ != DockList::Pack || showsOverview() || panel_ != nullptr;
}

void PlayView::closeAll() {
    setListed(DockList::Pack);
    setOverview(false);
    setPanel(nullptr);
}

void PlayView::closeDock(const QWidget* body) {
    if (body == panel_) {
        setPanel(nullptr);
        return;
    }
    setListed(DockList::Pack);
    setOverview(false);
    refresh();
}

bool PlayView::showsOverview() const {
    return !overview_->isHidden();
}

void PlayView::setOverview(bool shown) {
    if (shown == showsOverview())
        return;
    map_->setHidden(shown);
    overview_->setVisible(shown);
}

void PlayView::adopt(SidePanel* panel) {
    panel->setParent(this);
    connect(panel, &SidePanel::keyboardFreed, this, &PlayView::keyboardFreed);
    connect(panel, &SidePanel::closeAsked, this, [this] { setPanel(nullptr); });
}

void PlayView::setPanel(SidePanel* panel) {
    if (panel == panel_)
        return;
    if (const SidePanel* const last = std::exchange(panel_, panel)) {
        Q_EMIT keyboardFreed();
        hideBeside(last);
    }
    if (panel_ != nullptr) {
        panel_->present(*session_);
        showBeside(panel_, panel_->title(), true);
    }
}

void PlayView::togglePanel(SidePanel& panel) {
    setPanel(panel_ == &panel ? nullptr : &panel);
}

void PlayView::setListed(DockList listed) {
    if (std::exchange(listed_, listed) != listed)
        list_->scrollToTop();
}

void PlayView::toggleListed(DockList listed) {
    setListed(listed_ == listed ? DockList::Pack : listed);
}

/// Scrolls the list that was asked for or that a prompt needs; with none, the side panel or the messages.
void PlayView::scrollPages(int pages) {
    const Prompt prompt = session_->prompt();
    if (listed_ != DockList::Pack || (prompt.kind != PromptKind::None && !prompt.deals))
        list_->scrollPages(pages);
    else if (panel_ != nullptr)
        panel_->scrollPages(pages);
    else if (counter_->rows().empty())
        scrollByPages(*log_, pages);
    else
        counter_->scrollPages(pages);
}

/// Shows a past message under the map, until the next `age`.
void PlayView::recall(std::size_t back) {
    recalled_ = log_->recall(back);
    if (recalled_.isEmpty())
        recalled_ = tr("There is no earlier message.");
}

/// At the monster that was asked about or is pointed at. With none, an open recall closes.
void PlayView::showRecall() {
    MonsterId kind = session_->recalled();
    if (!kind && pointedAt_)
        kind = monsterAt(*pointedAt_, session_->view()).value_or(Thing{}).monster;
    auto& panel = panelOf<RecallPanel>();
    setPanel(!kind && panel_ == &panel ? nullptr : &panel);
    if (panel_ != nullptr)
        panel.turnTo(kind);
}

} // namespace yendor
