#include "editor/base/courier.h"

#include <QCoreApplication>

namespace yendor {

void Courier::send(std::function<void()> call) {
    const std::scoped_lock lock(mutex_);
    calls_.push_back(std::move(call));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

// One call for each event, since a call may destroy whatever owns this.
void Courier::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(mutex_);
    const std::function<void()> call = std::move(calls_.front());
    calls_.pop_front();
    lock.unlock();
    call();
}

} // namespace yendor
