#pragma once

#include "engine/play/game.h"

#include <QWidget>

class QLabel;

namespace yendor {

class StatBars;

/// What the dice have made of a hero who has not set out yet: stats, figures, talents, spells and kit.
class HeroPreview : public QWidget {
public:
    HeroPreview();

    void present(const Game& game);

private:
    StatBars* stats_;
    QLabel* figures_;
    QLabel* details_;
};

} // namespace yendor
