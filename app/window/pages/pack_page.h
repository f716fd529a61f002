#pragma once

#include "app/window/shelf.h"

#include <QWidget>

namespace yendor {

class ScenarioCard;

/// Introduces a pack that has just been opened, or says why it cannot be.
class PackPage : public QWidget {
    Q_OBJECT

public:
    PackPage(const ReceivedPack& pack, const Shelf& shelf);

Q_SIGNALS:
    /// A scenario, or with none the dungeon.
    void playAsked(yendor::LevelPlanId level);
    void editAsked();
    void leaveAsked();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    ScenarioCard* scenarios_ = nullptr;
};

} // namespace yendor
