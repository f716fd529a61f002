#include "editor/base/worker.h"

namespace yendor {

Worker::~Worker() {
    cancel();
}

void Worker::cancel() {
    const std::scoped_lock lock(mutex_);
    latest_.request_stop();
    waiting_ = nullptr;
}

void Worker::start(Job job) {
    {
        const std::scoped_lock lock(mutex_);
        std::exchange(latest_, {}).request_stop();
        waiting_ = std::move(job);
    }
    asked_.notify_one();
    if (!thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& ending) { serve(ending); });
}

void Worker::serve(const std::stop_token& ending) {
    for (;;) {
        std::unique_lock lock(mutex_);
        if (!asked_.wait(lock, ending, [this] { return waiting_ != nullptr; }))
            return;
        const Job job = std::exchange(waiting_, nullptr);
        const std::stop_token stop = latest_.get_token();
        lock.unlock();
        job(stop);
    }
}

} // namespace yendor
