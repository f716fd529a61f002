#pragma once

#include <QString>

class QWidget;

/// Words for a screen reader, about something that happens away from the keyboard's focus.
namespace yendor {

/// Whether anyone is listening. Ask before going to any trouble to put the words together.
bool readerActive();
/// Has the reader say `text`, which is already translated. All that is announced in answer to one key or
/// click is said together, in order. Nothing is said for a widget that is not shown.
void announce(QWidget* widget, const QString& text);

} // namespace yendor
