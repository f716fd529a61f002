#pragma once

#include "engine/content/pack.h"

/// Dice and chances as real numbers, for weighing what may happen. No rule of the game uses these.
namespace yendor::bot {

/// The mean, variance and highest value of a random amount.
struct Spread {
    double mean = 0;
    double variance = 0;
    double most = 0;
};

Spread spreadOf(Dice dice, int level = 1);

inline double realOf(Ratio ratio) {
    return static_cast<double>(ratio.top) / ratio.bottom;
}
/// The same, kept from 0 to 1.
inline double shareOf(Ratio chance) {
    return std::clamp(realOf(chance), 0.0, 1.0);
}

/// The chance that a creature of a level fails to stop something.
double chanceToPass(const Pack& pack, const Guard& guard, int level, int ward = 0);
double chanceToHit(const HitFormula& formula, int level, int armor, int bonus);

/// The chance that a loss is at least so many hit points.
double riskOf(const Spread& loss, double hp);

/// The share of its hit points that a monster has left. Wounds show in quarters, so it is taken to be in the
/// middle of its quarter.
inline double healthLeft(int wounds) {
    return wounds > 0 ? 1 - (2 * wounds - 1) / 8.0 : 1;
}

} // namespace yendor::bot
