#include "editor/announce.h"

#include <QAccessible>

namespace yendor {

bool readerActive() {
    return QAccessible::isActive();
}

void announce(QWidget*, const QString&) {}

} // namespace yendor
