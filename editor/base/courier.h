#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>

namespace yendor {

/// Takes calls from any thread, and makes them in order on the thread that made it. Those that are still
/// waiting when it goes are dropped, and every sender must have finished by then.
///
/// A queued QMetaObject::invokeMethod would do the same, behind locks that a thread sanitizer cannot see.
class Courier : private QObject {
public:
    void send(std::function<void()> call);

private:
    void customEvent(QEvent* event) override;

    std::mutex mutex_;
    std::deque<std::function<void()>> calls_;
};

} // namespace yendor
