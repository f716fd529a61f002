#pragma once

#include "editor/base/worker.h"
#include "engine/bot/autoplay.h"
#include "engine/store/session.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;

namespace yendor {

/// The auto-player in a game: it plays while it is watched, or gives a hint. This bar says what it is doing,
/// and is hidden otherwise.
class AutoBar : public QWidget {
    Q_OBJECT

public:
    /// `scored` says whether the game could still enter a score list.
    AutoBar(Session& session, std::function<bool()> scored);

    QMenu* menu() const { return menu_; }
    bool watching() const { return pace_.isActive(); }
    /// Whether it plays more than three moves a second, which is too many to animate.
    bool hurries() const { return watching() && pace_.interval() < 1000 / 3; }
    /// Stops the auto-player, and takes down whatever the bar says. Returns whether it was playing.
    bool takeOver();
    /// Has the session's adviser watch the game so far, on another thread.
    void educate();

Q_SIGNALS:
    /// The session has changed.
    void played();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void toggleWatching();
    void hint();
    bool agreed(const QAction& help);
    void playOn();
    void say(const QString& headline, const QString& detail = {});

    Session* session_;
    std::function<bool()> scored_;
    QMenu* menu_;
    QLabel* headline_;
    QLabel* detail_;
    QComboBox* speed_;
    QPushButton* takeOver_;
    QTimer pace_{this};
    std::optional<StallWatch> stall_;
    QAction* watch_ = nullptr;
    QAction* hint_ = nullptr;
    const QAction* warnedOf_ = nullptr; ///< It must be asked for again, as the first help in a scored game.
    Worker teacher_;
};

} // namespace yendor
