#include "editor/base/setting.h"

#include "editor/base/herald.h"

namespace yendor {
namespace {

Herald* settingsHerald() {
    return Herald::of("settings");
}

} // namespace

void whenSettingsChange(QObject* owner, const std::function<void()>& react) {
    QObject::connect(settingsHerald(), &Herald::told, owner, react);
}

void announceSettings() {
    Q_EMIT settingsHerald()->told();
}

} // namespace yendor
