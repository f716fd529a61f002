#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QAction;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace yendor {

class OpenSave;
class Timeline;

/// The timeline with the controls that move along it.
class Transport : public QWidget {
public:
    /// Its commands go in `menu`.
    Transport(OpenSave& save, QMenu& menu);

    Timeline& timeline() const { return *timeline_; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void addCommands(QMenu& menu);
    void setPlaying(bool playing);
    void playOn();
    void refresh();
    void goToTypedTurn();

    OpenSave* save_;
    Timeline* timeline_;
    QList<QAction*> commands_;
    QPushButton* play_ = nullptr;
    QComboBox* speed_;
    QLineEdit* turn_;
    QLabel* lastTurn_;
    QTimer frame_{this};
    QElapsedTimer sinceFrame_;
    std::int64_t said_ = -1; ///< The last command that was read out.
    double owed_ = 0;        ///< The part of a command that is due but not yet shown.
    bool stepping_ = false;  ///< Any move that is not this one's own stops the playback.
};

} // namespace yendor
