#pragma once

#include "editor/base/courier.h"

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace yendor {

/// A thread for work of which only the latest request matters.
class Worker {
public:
    Worker() = default;
    /// Waits for any work, which it first tells to stop.
    ~Worker();
    Q_DISABLE_COPY_MOVE(Worker)

    /// Calls `work(stop)` on the thread, then `finish(result)` back on this one. Any earlier work is told to
    /// stop, and is not finished. `work` must not throw.
    template <typename Work, typename Finish>
    void run(Work work, Finish finish) {
        start([this, work = std::move(work), finish = std::move(finish)](const std::stop_token& stop) {
            courier_.send([finish, stop, result = std::make_shared<decltype(work(stop))>(work(stop))] {
                if (!stop.stop_requested())
                    finish(std::move(*result));
            });
        });
    }
    /// Tells any work to stop, without waiting for it.
    void cancel();

private:
    using Job = std::function<void(const std::stop_token&)>;

    void start(Job job);
    void serve(const std::stop_token& ending);

    Courier courier_;
    std::mutex mutex_;
    std::condition_variable_any asked_;
    Job waiting_;
    std::stop_source latest_;
    std::jthread thread_; ///< Started by the first request. It is last, so that it ends first.
};

} // namespace yendor
