#pragma once

#include "app/window/shelf.h"
#include "editor/base/worker.h"

namespace yendor {

class MainWindow;

/// Tells the player when a game that they have resumed has a newer version of its pack to go on under.
class PackWatch : public QObject {
public:
    PackWatch(MainWindow& window, Shelf shelf);

private:
    void check();

    MainWindow* window_;
    Shelf shelf_;
    Worker worker_;
};

} // namespace yendor
