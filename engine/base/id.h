#pragma once

#include <compare>
#include <cstdint>

namespace yendor {

/// A number that names one thing of one sort. Zero names nothing.
template <typename Tag, typename Rep = std::int32_t>
struct Id {
    Rep value = 0;

    constexpr explicit operator bool() const { return value != 0; }
    /// This, unless it names nothing.
    constexpr Id orElse(Id other) const { return value != 0 ? *this : other; }
    constexpr auto operator<=>(const Id&) const = default;
};

} // namespace yendor
