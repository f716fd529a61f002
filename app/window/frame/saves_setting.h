#pragma once

#include "app/window/pages/shelf.h"
#include "editor/base/worker.h"
#include "editor/saves/save_commands.h"

/// What ties the Saves tab to the rest of the window.
namespace yendor {

class MainWindow;

SaveSurroundings surroundingsOf(MainWindow& frame, const Shelf& shelf);

/// Shows a save's last moment, even if the tab was left at another.
void inspectEnd(MainWindow& window, const std::filesystem::path& save);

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
