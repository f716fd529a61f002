#pragma once

#include <QDeadlineTimer>
#include <QObject>

class QLabel;

namespace yendor {

class MapCanvas;
class Session;

/// Keeps one key too many from ending a game, as far as the player's settings allow.
class PlayGuards : public QObject {
    Q_OBJECT

public:
    /// Its warnings are shown over `map`, which owns it.
    PlayGuards(Session& session, MapCanvas& map);

    /// Call as each result is shown.
    void review();
    /// Whether a key that arrives now was pressed too soon to be an answer to what is on the screen.
    bool dropsKey();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeSettings();
    void showWarning();
    void placeWarning();

    Session* session_;
    const MapCanvas* map_;
    QLabel* warning_;
    QDeadlineTimer deaf_;
    bool dropping_ = false;
    bool dropped_ = false; ///< Since the last result was shown.
    bool over_ = false;
};

} // namespace yendor
