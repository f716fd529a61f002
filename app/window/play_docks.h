#pragma once

#include <QMainWindow>

namespace yendor {

/// The docks around the map. They suit themselves to the window until the player drags one, and from then on
/// keep the player's arrangement.
class PlayDocks : public QMainWindow {
public:
    PlayDocks();
    ~PlayDocks() override;
    Q_DISABLE_COPY_MOVE(PlayDocks)

protected:
    struct Bodies {
        QWidget* hero;
        QWidget* list;
        QWidget* messages;
        QWidget* inView;
    };

    void install(const Bodies& bodies);
    /// These three docks are made when they are first wanted, since most games have no use for them.
    void showChart(QWidget* body, bool shown);
    /// It is hidden while it has no title.
    void showCounter(QWidget* body, const QString& title);
    void showJournal(QWidget* body, bool shown);
    void setListTitle(const QString& title);
    void resetDocks();

    bool event(QEvent* event) override;

private:
    void sizeDocks();
    void fitChart();
    QDockWidget* addLeftDock(const QString& name, const QString& title, QWidget* body);
    void fitLeftCorner();

    QDockWidget* hero_ = nullptr;
    QDockWidget* list_ = nullptr;
    QDockWidget* messages_ = nullptr;
    QDockWidget* inView_ = nullptr;
    QDockWidget* chart_ = nullptr;
    QDockWidget* counter_ = nullptr;
    QDockWidget* journal_ = nullptr;
    bool chartWanted_ = false;
    bool arranged_ = false; ///< By the player.
};

} // namespace yendor
