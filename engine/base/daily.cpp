#include "engine/base/daily.h"

namespace yendor {
namespace {

constexpr std::uint64_t dates = 100'000'000; ///< As many as eight digits can write.
constexpr std::uint64_t prefix = 99;

} // namespace

std::uint64_t seedOfDay(std::chrono::year_month_day day) {
    const auto year = static_cast<std::uint64_t>(static_cast<int>(day.year()));
    const std::uint64_t month = static_cast<unsigned>(day.month());
    return prefix * dates + year * 10'000 + month * 100 + static_cast<unsigned>(day.day());
}

std::optional<std::chrono::year_month_day> dayOfSeed(std::uint64_t seed) {
    const auto digits = static_cast<unsigned>(seed % dates);
    const std::chrono::year_month_day day{std::chrono::year(static_cast<int>(digits / 10'000)),
                                          std::chrono::month(digits / 100 % 100),
                                          std::chrono::day(digits % 100)};
    return seed / dates == prefix && day.ok() ? std::optional(day) : std::nullopt;
}

} // namespace yendor
