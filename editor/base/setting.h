#pragma once

#include <QSettings>

#include <functional>

namespace yendor {

/// Calls `react` after any Setting has been set, in whichever window, for as long as `owner` lasts.
void whenSettingsChange(QObject* owner, const std::function<void()>& react);
void announceSettings();

/// One of the user's choices. Reading it is too slow for every key, so keep the value until settings change.
template <typename Value>
struct Setting {
    const char* key;
    Value usual;

    Value get() const { return QSettings().value(key, usual).template value<Value>(); }
    void set(const Value& value) const {
        if (value == get())
            return;
        QSettings().setValue(key, value);
        announceSettings();
    }
};

} // namespace yendor
