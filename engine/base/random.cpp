#include "engine/base/random.h"

#include <pcg_random.hpp>
#include <xxhash.h>

#include <array>
#include <cstdlib>

namespace yendor {
namespace {

/// PCG with its state in the open, so that a stream can be saved as one number.
class Generator : public pcg32_oneseq {
public:
    explicit Generator(std::uint64_t state) { state_ = state; }
    std::uint64_t state() const { return state_; }
};

std::uint32_t draw(std::uint64_t& state) {
    Generator generator(state);
    const std::uint32_t bits = generator();
    state = generator.state();
    return bits;
}

} // namespace

Random Random::stream(std::uint64_t seed, std::string_view purpose, std::initializer_list<int> keys) {
    std::uint64_t hash = XXH64(purpose.data(), purpose.size(), seed);
    for (const int key : keys) {
        const auto bits = static_cast<std::uint32_t>(key);
        const std::array littleEndian{static_cast<std::uint8_t>(bits), static_cast<std::uint8_t>(bits >> 8U),
                                      static_cast<std::uint8_t>(bits >> 16U),
                                      static_cast<std::uint8_t>(bits >> 24U)};
        hash = XXH64(littleEndian.data(), littleEndian.size(), hash);
    }
    return {hash};
}

// Lemire's method: scale by multiplying, and draw again in the few cases that would bias the result.
int Random::below(int bound) {
    if (bound < 2)
        return 0;
    const auto range = static_cast<std::uint32_t>(bound);
    std::uint64_t scaled = std::uint64_t{draw(state)} * range;
    if (static_cast<std::uint32_t>(scaled) < range) {
        const std::uint32_t biased = (0U - range) % range;
        while (static_cast<std::uint32_t>(scaled) < biased)
            scaled = std::uint64_t{draw(state)} * range;
    }
    return static_cast<int>(scaled >> 32U);
}

int Roller::dice(Dice dice, std::string_view purpose, int level) {
    dice.count = dice.countAt(level);
    dice.perLevel = false;
    int total = dice.low + random_->below(dice.high - dice.low + 1);
    for (int i = 0; dice.sides > 0 && i < dice.count; ++i)
        total += 1 + random_->below(dice.sides);
    if (trace_ != nullptr && dice.lowest() != dice.highest())
        trace_->push_back({purpose, toText(dice), total});
    return total;
}

void Roller::report(Dice rolled, std::string_view purpose, int level, int result, std::string working) {
    rolled.count = rolled.countAt(level);
    rolled.perLevel = false;
    trace_->push_back({purpose, toText(rolled), result, std::move(working)});
}

void Roller::report(Ratio odds, std::string_view purpose, bool cameUp) {
    trace_->push_back({purpose, toText(odds), cameUp ? 1 : 0, cameUp ? "yes" : "no"});
}

int Roller::rate(Ratio rate, std::string_view purpose) {
    const int extra = chance({std::abs(rate.top % rate.bottom), rate.bottom}, purpose) ? 1 : 0;
    return rate.whole() + (rate.top < 0 ? -extra : extra);
}

} // namespace yendor
