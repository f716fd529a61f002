#pragma once

#include "engine/base/daily.h"

namespace yendor {

/// By the date in UTC, so that it changes for everyone at once.
inline std::uint64_t todaysSeed() {
    return seedOfDay(std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
}

} // namespace yendor
