#include "app/window/keys/held_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>
#include <QWindow>

namespace yendor {
namespace {

/// No keyboard repeats faster. Keys that come closer together were typed by a program.
constexpr quint64 shortestRepeatMs = 8;

} // namespace

HeldKeys::HeldKeys(QWidget* window) : QObject(window), window_(window) {
    qApp->installEventFilter(this);
}

bool HeldKeys::isUnmarkedRepeat(const QKeyEvent& press) const {
    // Only a real key has a scan code, and a time that does not depend on how long the last one took.
    return !press.isAutoRepeat() && press.nativeScanCode() != 0 && press.key() == key_ &&
           press.timestamp() == releasedAt_ && releasedAt_ >= pressedAt_ + shortestRepeatMs;
}

bool HeldKeys::eventFilter(QObject* watched, QEvent* event) {
    const bool pressed = event->type() == QEvent::KeyPress;
    if ((!pressed && event->type() != QEvent::KeyRelease) || watched != window_->windowHandle())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (!pressed) {
        releasedAt_ = key.key() == key_ ? key.timestamp() : releasedAt_;
        return false;
    }
    if (isUnmarkedRepeat(key)) {
        QKeyEvent marked(QEvent::KeyPress, key.key(), key.modifiers(), key.text(), true);
        marked.setTimestamp(key.timestamp());
        QApplication::sendEvent(watched, &marked);
        return true;
    }
    key_ = key.key();
    pressedAt_ = key.timestamp();
    return false;
}

} // namespace yendor
