#pragma once

#include "engine/base/dice.h"

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

/// Random streams that give the same numbers everywhere, and rolls that say what they are for.
namespace yendor {

/// One stream of random numbers (PCG32), as a plain value.
struct Random {
    std::uint64_t state = 0;

    /// The stream for one purpose and place of a game. Streams with different keys are unrelated.
    static Random stream(std::uint64_t seed, std::string_view purpose, std::initializer_list<int> keys = {});

    /// An even draw from 0 to `bound` - 1. A bound below 2 gives 0 and draws nothing.
    int below(int bound);

    bool operator==(const Random&) const = default;
};

struct TracedRoll {
    std::string_view purpose;
    std::string formula;
    int result = 0; ///< For a chance: 1 if it came up.
    /// What the rules made of it, if more than a number: "14 + 9 level ≥ 21, a hit".
    std::string working = {};
    int actor = 0; ///< The id of the monster in whose move it was rolled, if any.
};
using Trace = std::vector<TracedRoll>;

/// Rolls on a stream. Each roll names its purpose (a literal) and is reported to the trace, if there is one.
/// A roll whose result is certain draws nothing, so a rule that is switched off leaves the stream alone.
///
/// Never make two rolls in the arguments of one call, or on the two sides of one operator: compilers differ
/// over which comes first. The elements of a list in braces are safe.
class Roller {
public:
    explicit Roller(Random& random, Trace* trace = nullptr) : random_(&random), trace_(trace) {}

    int below(int bound, std::string_view purpose) { return between(0, std::max(bound, 1) - 1, purpose); }
    int between(int low, int high, std::string_view purpose) {
        if (trace_ == nullptr)
            return low + random_->below(high - low + 1);
        return dice(Dice::between(low, high), purpose);
    }
    int dice(Dice dice, std::string_view purpose, int level = 1);
    bool chance(Ratio odds, std::string_view purpose) {
        if (odds.never() || odds.certain())
            return odds.certain();
        const bool cameUp = random_->below(odds.bottom) < odds.top;
        if (trace_ != nullptr)
            report(odds, purpose, cameUp);
        return cameUp;
    }
    /// The whole part of a rate, plus one more (away from zero) with the chance of its fraction.
    int rate(Ratio rate, std::string_view purpose);

    /// Null unless someone is listening.
    Trace* trace() const { return trace_; }
    /// Rolls dice, and gives `judge(result)`. Only for a trace, `show(result, verdict)` says how it was
    /// judged.
    template <typename Judge, typename Show>
    auto judged(Dice rolled, std::string_view purpose, int level, const Judge& judge, const Show& show) {
        const int result = Roller(*random_).dice(rolled, purpose, level);
        const auto verdict = judge(result);
        if (trace_ != nullptr)
            report(rolled, purpose, level, result, show(result, verdict));
        return verdict;
    }

    /// One element of a range that is not empty.
    template <typename Range>
    decltype(auto) pick(Range& range, std::string_view purpose) {
        return *std::next(std::begin(range), below(static_cast<int>(std::size(range)), purpose));
    }

    /// One element, drawn in proportion to `weight(element)`; null if every weight is zero.
    template <typename Range, typename Weight>
    auto pickWeighted(Range& range, const Weight& weight, std::string_view purpose)
        -> decltype(&*std::begin(range)) {
        std::int64_t total = 0;
        for (auto& element : range)
            total += weight(element);
        int left = below(capped(total), purpose);
        for (auto& element : range) {
            left -= weight(element);
            if (left < 0)
                return &element;
        }
        return nullptr;
    }

private:
    void report(Dice rolled, std::string_view purpose, int level, int result, std::string working);
    void report(Ratio odds, std::string_view purpose, bool cameUp);

    Random* random_;
    Trace* trace_;
};

} // namespace yendor
