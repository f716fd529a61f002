#include "engine/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace yendor {

unsigned coreCount() {
#ifdef __linux__
    // The standard count can include cores that a container or `taskset` has ruled out.
    if (cpu_set_t allowed; ::sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return static_cast<unsigned>(CPU_COUNT(&allowed));
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

void forEachIndex(std::int64_t count, unsigned threads, const std::stop_token& stop,
                  const std::function<void(std::int64_t)>& work) {
    std::atomic<std::int64_t> next = 0;
    const auto serve = [&] {
        try {
            for (std::int64_t index = next++; index < count && !stop.stop_requested(); index = next++)
                work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    for (auto left = std::min<std::int64_t>(threads > 0 ? threads : coreCount(), count); left > 1; --left)
        helpers.push_back(std::async(std::launch::async, serve));
    serve();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace yendor
