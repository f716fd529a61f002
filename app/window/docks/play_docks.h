#pragma once

#include <QMainWindow>

#include <map>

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
        QWidget* underList;
        QWidget* messages;
        QWidget* inView;
    };

    void install(const Bodies& bodies);
    /// Its dock is made when it is first wanted, since most games have no use for it.
    void showChart(QWidget* body, bool shown);
    /// Shows a widget left of the map, in a dock that goes by the widget's object name.
    void showBeside(QWidget* body, const QString& title, bool closable);
    void hideBeside(const QWidget* body);
    void setListTitle(const QString& title, bool closable);
    /// The button in the heading of a dock that is closable has been clicked.
    virtual void closeDock(const QWidget* body) = 0;
    void resetDocks();

    bool event(QEvent* event) override;

private:
    QDockWidget* makeDock(const QString& name, const QString& title, QWidget* body,
                          Qt::DockWidgetAreas areas);
    void sizeDocks();
    void fitChart();

    void fitLeftCorner();

    QDockWidget* hero_ = nullptr;
    QDockWidget* list_ = nullptr;
    QWidget* listBody_ = nullptr;
    QDockWidget* messages_ = nullptr;
    QDockWidget* inView_ = nullptr;
    QDockWidget* chart_ = nullptr;
    std::map<const QWidget*, QDockWidget*> beside_;
    bool chartWanted_ = false;
    bool arranged_ = false; ///< By the player.
};

} // namespace yendor
