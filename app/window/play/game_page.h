#pragma once

#include "app/window/play/save_watch.h"
#include "app/window/shelf.h"

#include <QStackedWidget>
#include <QTimer>

class QMenu;

namespace yendor {

class AutoBar;
class EndPage;
class PlayGuards;
class PlayView;
class SaveBar;

enum class Stakes : std::uint8_t {
    Real,
    Trial, ///< It is never scored or listed, ends on the map, and is left with Escape.
};

/// One open game. It feeds the session keys, keeps runs going and the file settled, and ends with the
/// summary.
///
/// A key goes from `keyPressEvent` to `press`, where the session plays and saves it, and then by way of
/// `carryOn` to `refresh`, which shows the result. A menu's entry or a click joins that path at `perform`.
class GamePage : public QStackedWidget {
    Q_OBJECT

public:
    GamePage(std::unique_ptr<Session> session, Shelf shelf, Stakes stakes = Stakes::Real);
    ~GamePage() override;
    Q_DISABLE_COPY_MOVE(GamePage)

    const Session& session() const { return *session_; }
    const QList<QMenu*>& menus() const { return menus_; }
    /// Stops any run, and settles the file.
    void pause();
    /// Whether the game is safely on the disk. If it is not, this warns once, and agrees the next time.
    bool mayLeave();
    /// Says above the map why something could not be done.
    void complain(const QString& failure);

Q_SIGNALS:
    void changed();
    void leaveAsked();
    void inspectAsked();
    /// From the end page, for one of the top ten.
    void endAsked(const std::filesystem::path& save);
    void scoresAsked();
    /// By Enter, once a trial is over.
    void anotherAsked();
    /// Of a real game that began on a drawn level.
    void retryAsked(bool sameSeed);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    void connectView();
    void takeSettings();
    void addRetries(QMenu& menu);
    void addTakingBack(QMenu& menu);
    bool isScored() const;
    bool playing() const;
    bool leavesTrial(const QKeyEvent& event) const;
    std::optional<Key> keyFrom(const QKeyEvent& event) const;
    void press(Key key);
    void perform(const Order& order);
    void performAndAnswer(Action action, char32_t answer);
    void pressAfterEnd(const QKeyEvent& event);
    void pressWhileUnsaved(const QKeyEvent& event);
    void grant(Request request);
    bool showsJourney() const;
    void carryOn();
    void refresh();
    void enableMenus();
    void showEnd();
    void sendCopy();
    void settle();
    void retrySave();
    void moveSave(const std::filesystem::path& path);

    std::unique_ptr<Session> session_;
    Shelf shelf_;
    Stakes stakes_;
    SaveBar* saveBar_;
    AutoBar* autoBar_;
    PlayView* view_;
    PlayGuards* guards_;
    EndPage* end_ = nullptr;
    QList<QMenu*> menus_;
    QList<QAction*> lasting_; ///< The only entries of the Game menu that outlast the game.
    QTimer activityTimer_{this};
    QTimer settleTimer_{this};
    SaveWatch saveWatch_{this};
    int journeyFrames_ = 0;
    bool animated_ = false;
    bool warnedOfLoss_ = false;
    bool ended_ = false; ///< As the menus have it.
};

} // namespace yendor
