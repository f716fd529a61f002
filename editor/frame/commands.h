#pragma once

#include "editor/document/pack_document.h"

class QAction;
class QMenu;
class QPushButton;

/// The entries of an editor's menus. Their keys work anywhere in `workspace`, while it is in view.
namespace yendor {

/// It first hands in any text being typed, and does nothing if that is not valid. If `act` throws Error, it
/// says why.
QAction* addCommand(PackDocument& document, QWidget& workspace, QMenu& menu, const char* name,
                    const QString& text, const QKeySequence& key, const std::function<void()>& act);
/// Undo and Redo, which name their steps.
void addHistory(PackDocument& document, QWidget& workspace, QMenu& menu);
/// Makes a command's key work only within one widget, as it must if others have a use for it.
void confine(QAction& command, QWidget& workspace, QWidget& within);

/// A button for a toolbar. A click leaves the keyboard where it is.
QPushButton* buttonFor(QAction* action);

} // namespace yendor
