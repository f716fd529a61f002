#pragma once

#include "app/window/shelf.h"

#include <QWidget>

namespace yendor {

/// Introduces a pack that has just been opened, or says why it cannot be.
class PackPage : public QWidget {
    Q_OBJECT

public:
    explicit PackPage(const ReceivedPack& pack);

Q_SIGNALS:
    void playAsked();
    void editAsked();
    void leaveAsked();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace yendor
