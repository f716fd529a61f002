#pragma once

class QMenu;
class QWidget;

namespace yendor {

/// The editors' Help menu. Its list of keys is read from whatever menus the window then has.
QMenu* makeEditorHelpMenu(QWidget* parent);

} // namespace yendor
