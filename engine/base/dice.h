#pragma once

#include "engine/base/limits.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Random amounts and exact fractions, with their text. random.h rolls them.
namespace yendor {

/// No count, total or roll in a game goes beyond this, so sums of two never overflow.
inline constexpr int largestNumber = 1'000'000'000;
/// The most that the text of dice can add or take away.
inline constexpr int largestAddend = 100'000'000;

constexpr int capped(std::int64_t value) {
    return static_cast<int>(std::clamp<std::int64_t>(value, -largestNumber, largestNumber));
}

/// A random amount: dice plus an even draw from a range. Written `2d4`, `1d8+3`, `5`, `4..8`,
/// `1d8+17..20`, or `Ld4` for one die per level.
struct Dice {
    int count = 0;
    int sides = 0;
    int low = 0;
    int high = 0;
    bool perLevel = false;

    static constexpr Dice of(int count, int sides) { return {count, sides, 0, 0, false}; }
    static constexpr Dice between(int low, int high) { return {0, 0, low, high, false}; }
    static constexpr Dice exactly(int value) { return between(value, value); }

    constexpr bool empty() const { return *this == Dice{}; }
    constexpr int countAt(int level) const {
        return perLevel ? std::min(capped(std::int64_t{count} * level), mostDice) : count;
    }
    constexpr int lowest(int level = 1) const { return (sides > 0 ? countAt(level) : 0) + low; }
    constexpr int highest(int level = 1) const { return countAt(level) * sides + high; }
    constexpr bool operator==(const Dice&) const = default;
};

/// Nothing if the text is not shaped like dice; throws Error if it is, but passes a limit.
std::optional<Dice> parseDice(std::string_view text);
std::string toText(Dice dice);

/// An exact fraction, for chances and rates. Written `35%`, `1/3` or `2`.
struct Ratio {
    int top = 0;
    int bottom = 1;

    static constexpr Ratio percent(int value) { return {value, 100}; }

    constexpr bool certain() const { return top >= bottom; }
    constexpr bool never() const { return top <= 0; }
    constexpr int whole() const { return top / bottom; }
    constexpr int of(int amount) const { return capped(std::int64_t{amount} * top / bottom); }
    constexpr bool operator==(const Ratio&) const = default;
};

inline constexpr Ratio always = Ratio::percent(100);
inline constexpr int largestRatioTerm = 10'000;

/// Nothing if the text is not shaped like a fraction; throws Error if it is, but passes a limit.
std::optional<Ratio> parseRatio(std::string_view text);
std::string toText(Ratio ratio);

} // namespace yendor
