#pragma once

#include "app/window/docks/dock_lists.h"
#include "app/window/docks/play_docks.h"
#include "app/window/docks/side_panel.h"
#include "engine/store/session.h"

class QLabel;

namespace yendor {

class ActionBar;
class DeedMenu;
class GoalBar;
class HeroPanel;

class LevelChart;
class MapCanvas;
class MapPointer;
class MessageLog;
class PlayVoice;
class PromptBar;
class RowList;
class TypingPad;

/// The map with its docks and bars. It shows a session and changes nothing; a click comes out as a key or an
/// order.
///
/// Its members are in three files: play_view.cpp shows the game, play_view_panels.cpp has what the player
/// opens and closes, and play_view_input.cpp takes clicks.
class PlayView : public PlayDocks {
    Q_OBJECT

public:
    /// `banners` go above the map, and `epilogue` under it once the game is over.
    PlayView(const Session& session, std::initializer_list<QWidget*> banners, QString epilogue);

    /// Call after anything that may have changed the session.
    void refresh();
    /// Shows what happened since the last call over the map, which is already up to date.
    void animate(std::vector<Spectacle> spectacles);
    /// Call before acting on a key: what the last one brought about fades.
    void age();

    /// Shows what a key has asked to see, or puts it away if it is on show. `refresh` must follow.
    void grant(Request request);
    /// Whether a list, a panel or the overview is open for `closeAll` to close.
    bool hasSomethingOpen() const;
    void closeAll();

    QMenu* viewMenu() const { return viewMenu_; }
    MapCanvas& map() const { return *map_; }
    GoalBar& goalBar() const { return *goalBar_; }

Q_SIGNALS:
    /// A click that stands for a key.
    void keyed(yendor::Key key);
    /// An action, and unless it is 0, the key that answers its first prompt.
    void ordered(yendor::Action action, char32_t key);
    /// An order with some of its answers given.
    void commanded(const yendor::Order& order);
    /// Keys are for the game again.
    void keyboardFreed();
    /// Whatever is going on by itself is to stop.
    void interrupted();
    /// The player has seen enough of the map of a game that is over.
    void continued();

protected:
    void closeDock(const QWidget* body) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void buildStatusBar();
    void connectInput();
    void command(const Order& order);
    void retype(const QString& text);
    void activateRow(const ListRow& row, QRect box, bool forMenu);
    void openItemMenu(ItemId item, QRect box);
    void openCellMenu(Point cell, QRect box);
    void openMenu(DeedMenu* menu, QRect box);
    /// To the next or the previous dock, and from the last back to the map.
    void moveKeyboard(int step);
    void watchForClicks(bool busy);
    void buildViewMenu();
    void showRecall();
    void recall(std::size_t back);
    void scrollPages(int pages);
    void takeMessages();
    void refreshMap(const HeroView& view, const Prompt& prompt);
    void refreshCounter(const HeroView& view, const Prompt& prompt);
    void setListed(DockList listed);
    void toggleListed(DockList listed);
    /// Whether the whole level is shown in place of the map. Any prompt brings the map back.
    bool showsOverview() const;
    void setOverview(bool shown);
    /// The one panel of a type, which is made when it is first wanted.
    template <typename Panel>
    Panel& panelOf() {
        auto* found = findChild<Panel*>();
        if (found == nullptr)
            adopt(found = new Panel);
        return *found;
    }
    void adopt(SidePanel* panel);
    /// Opens one beside the map, in place of any other; null closes it.
    void setPanel(SidePanel* panel);
    void togglePanel(SidePanel& panel);
    bool roams() const;
    QString remark(const HeroView& view) const;

    const Session* session_;
    QString epilogue_;
    GoalBar* goalBar_;
    MapCanvas* map_;
    LevelChart* overview_;
    LevelChart* chart_;
    PromptBar* promptBar_;
    HeroPanel* hero_;
    RowList* list_;
    RowList* inView_;
    RowList* counter_;
    MessageLog* log_;
    TypingPad* pad_;
    ActionBar* actions_;
    MapPointer* pointer_;
    PlayVoice* voice_;
    SidePanel* panel_ = nullptr;
    QLabel* saveState_;
    QLabel* levelName_;
    QLabel* quest_;
    QMenu* viewMenu_;

    DockList listed_ = DockList::Pack;
    int depth_ = 0;
    bool watchingClicks_ = false;
    int animatedTurn_ = 0;

    Rect explored_; ///< It only grows on a level, so forgetting a dark floor never rescales the map.
    QString recalled_;
    std::size_t recalls_ = 0;        ///< How many times running the last message has been asked for.
    std::optional<Point> pointedAt_; ///< The cell that had the card as the last key came.
    std::size_t messagesTaken_ = 0;
};

} // namespace yendor
