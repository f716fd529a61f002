#include "engine/bot/common/arithmetic.h"

#include <cmath>

namespace yendor::bot {

namespace {

/// The chance that a normal variable is more than 0, 0.5, 1... deviations above its mean.
constexpr std::array normalTail{0.5, 0.3085, 0.1587, 0.0668, 0.0228, 0.0062, 0.00135, 0.00023, 0.00003, 0.0};

double tailBeyond(double deviations) {
    if (deviations < 0)
        return 1 - tailBeyond(-deviations);
    const double place = 2 * deviations;
    if (!(place < normalTail.size() - 1))
        return 0;
    const auto index = static_cast<std::size_t>(place);
    return normalTail[index] +
           (place - static_cast<double>(index)) * (normalTail[index + 1] - normalTail[index]);
}

} // namespace

Spread spreadOf(Dice dice, int level) {
    const double count = dice.sides > 0 ? dice.countAt(level) : 0;
    const double sides = dice.sides;
    const double span = static_cast<double>(dice.high) - dice.low + 1;
    return {count * (sides + 1) / 2 + dice.low + (span - 1) / 2,
            (count * (sides * sides - 1) + span * span - 1) / 12, count * sides + dice.high};
}

double chanceToPass(const Pack& pack, const Guard& guard, int level, int ward) {
    if (!guard.save)
        return shareOf(guard.chance);
    const SavingThrow& save = pack.saves[guard.save];
    const double lowest = save.roll.lowest(level);
    const double failing =
        static_cast<double>(save.target) - save.perLevel.of(level) - lowest - (save.wardHelps ? ward : 0);
    return shareOf(guard.chance) * std::clamp(failing / (save.roll.highest(level) - lowest + 1), 0.0, 1.0);
}

double chanceToHit(const HitFormula& formula, int level, int armor, int bonus) {
    const double added = static_cast<double>(formula.level) * level +
                         static_cast<double>(formula.armor) * armor +
                         static_cast<double>(formula.bonus) * bonus;
    return std::clamp((formula.die + 1 + added - formula.target) / std::max(formula.die, 1), 0.0, 1.0);
}

/// Losses have a long upper tail, and their square roots are close to normal.
double riskOf(const Spread& loss, double hp) {
    if (hp > loss.most || loss.mean <= 0)
        return 0;
    const double deviation = std::sqrt(std::max(loss.variance, 0.01));
    return tailBeyond(2 * (std::sqrt(std::max(hp - 0.5, 0.0) * loss.mean) - loss.mean) / deviation +
                      deviation / (4 * std::max(loss.mean, deviation)));
}

} // namespace yendor::bot
