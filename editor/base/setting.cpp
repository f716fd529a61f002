#include "editor/base/setting.h"

#include "editor/base/herald.h"

namespace yendor {
namespace {

Herald* herald() {
    return Herald::of("settings");
}

} // namespace

void whenSettingsChange(QObject* owner, const std::function<void()>& react) {
    QObject::connect(herald(), &Herald::told, owner, react);
}

void announceSettings() {
    Q_EMIT herald()->told();
}

} // namespace yendor
