#pragma once

class QMenu;

namespace yendor {

class MainWindow;

/// Those that the Help menu has in every view.
void addHelpEntries(QMenu& menu, MainWindow& window);

} // namespace yendor
