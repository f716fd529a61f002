#pragma once

#include "app/window/play_docks.h"
#include "engine/store/session.h"

class QLabel;

namespace yendor {

class GoalBar;
class HeroPanel;
class JournalPanel;
class LevelChart;
class MapCanvas;
class MessageLog;
class PromptBar;
class RowList;
struct MapScene;

/// What the dock that usually lists the pack has been asked to list.
enum class DockList : std::uint8_t { Pack, Keys, Discoveries, Odds, Spells, Equipment };

/// The map with its docks and bars. It shows a session and changes nothing; a click comes out as a key.
class PlayView : public PlayDocks {
    Q_OBJECT

public:
    /// `banners` go above the map, and `epilogue` under it once the game is over.
    PlayView(const Session& session, std::initializer_list<QWidget*> banners, QString epilogue);

    /// Call after anything that may have changed the session.
    void refresh();
    /// Call before acting on a key: what the last one brought about fades.
    void age();

    DockList listed() const { return listed_; }
    void setListed(DockList listed);
    /// Whether the whole level is shown in place of the map. Any prompt brings the map back.
    bool showsOverview() const;
    void setOverview(bool shown);
    /// The journal opens beside the map, and play goes on.
    bool showsJournal() const { return journalOpen_; }
    void setJournal(bool open);
    /// Scrolls the list that was asked for or that a prompt needs; with none, the journal or the messages.
    void scrollPages(int pages);
    /// Shows a past message under the map, until the next `age`.
    void recall(std::size_t back);

    QMenu* viewMenu() const { return viewMenu_; }
    GoalBar& goalBar() const { return *goalBar_; }

Q_SIGNALS:
    void clicked(yendor::Key key);
    /// An action, and unless it is 0, the key that answers its first prompt.
    void ordered(yendor::Action action, char32_t key);
    /// Keys are for the game again.
    void keyboardFreed();

private:
    void buildViewMenu();
    void restoreSettings();
    void takeMessages();
    void refreshMap(const HeroView& view, const Prompt& prompt);
    void refreshCounter(const HeroView& view, const Prompt& prompt);
    void refreshList(const HeroView& view, const Prompt& prompt);
    void refreshPointer();
    void clickCell(Point cell);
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
    JournalPanel* journal_ = nullptr; ///< Made when it is first opened.
    QLabel* saveState_;
    QLabel* levelName_;
    QLabel* quest_;
    QMenu* viewMenu_;
    QAction* classicLook_ = nullptr;
    DockList listed_ = DockList::Pack;
    int depth_ = 0;
    bool journalOpen_ = false;
    Rect explored_; ///< It only grows on a level, so forgetting a dark floor never rescales the map.
    QString recalled_;
    std::size_t messagesTaken_ = 0;
};

} // namespace yendor
