#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

/// The seed of the day, which is the same for everyone on a date.
namespace yendor {

/// 99, and then the date's eight digits: 31 December 2026 has 9920261231. No random seed is so large.
std::uint64_t seedOfDay(std::chrono::year_month_day day);
/// The date whose seed this is, if any.
std::optional<std::chrono::year_month_day> dayOfSeed(std::uint64_t seed);

} // namespace yendor
