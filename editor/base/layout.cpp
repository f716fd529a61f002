#include "editor/base/layout.h"

#include "editor/base/herald.h"

#include <QSettings>

namespace yendor {
namespace {

/// Splitters and columns; the window and its drawer; the docks around the map.
constexpr std::array layoutSettings{"tables", "window", "play/docks"};

Herald* layoutHerald() {
    return Herald::of("layout");
}

} // namespace

void resetLayout() {
    for (const char* const setting : layoutSettings)
        QSettings().remove(setting);
    Q_EMIT layoutHerald()->told();
}

void whenLayoutIsReset(QObject* owner, const std::function<void()>& react) {
    QObject::connect(layoutHerald(), &Herald::told, owner, react);
}

} // namespace yendor
