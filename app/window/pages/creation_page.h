#pragma once

#include "engine/play/game.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace yendor {

class HeroPreview;

/// Makes a hero, for a pack that has races: a race, a class, a name, and as many throws of the dice as the
/// player likes. The hero that it shows is the one that the game begins with.
class CreationPage : public QWidget {
    Q_OBJECT

public:
    /// It may throw Error, which the page then shows.
    using Begin = std::function<void(const NewGame&)>;

    /// The pack must be playable.
    CreationPage(std::shared_ptr<const Pack> pack, NewGame start, Begin begin);

Q_SIGNALS:
    void leaveAsked();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeHeroCard();
    QLayout* makeButtons();
    void reroll(int throws);
    void refresh();
    void begin();

    std::shared_ptr<const Pack> pack_;
    NewGame start_;
    Begin begin_;
    QListWidget* races_;
    QListWidget* roles_;
    QLabel* raceText_;
    QLabel* roleText_;
    QLabel* calling_;
    QLineEdit* name_;
    HeroPreview* preview_;
    QLabel* problem_;
    QPushButton* lastRoll_ = nullptr;
};

} // namespace yendor
