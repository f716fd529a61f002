#pragma once

#include "app/window/shelf.h"
#include "editor/saves/save_commands.h"

/// What ties the Saves tab to the rest of the window.
namespace yendor {

class MainWindow;

SaveSurroundings surroundingsOf(MainWindow& frame, const Shelf& shelf);

/// Shows a save's last moment, even if the tab was left at another.
void inspectEnd(MainWindow& window, const std::filesystem::path& save);

} // namespace yendor
