#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

namespace yendor {

/// The cores that this process may use.
unsigned coreCount();

/// Calls `work` for each index from 0 to `count` - 1, on so many threads or with 0 on every core, the
/// caller's among them. No more indexes are begun once it is stopped or `work` has thrown, and the exception
/// comes to the caller. No thread outlasts the call.
void forEachIndex(std::int64_t count, unsigned threads, const std::stop_token& stop,
                  const std::function<void(std::int64_t)>& work);

} // namespace yendor
