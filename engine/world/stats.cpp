#include "engine/world/stats.h"

namespace yendor {
namespace {

bool covers(const Bonus& bonus, StatId stat, int value) {
    return bonus.stat == stat && value >= bonus.from && value <= bonus.to;
}

int shiftedOnce(const Pack& pack, StatId stat, int value, bool up, Roller* roll) {
    for (const Bonus& bonus : pack.bonuses) {
        const Dice leadsTo = up ? bonus.raised : bonus.lowered;
        if (covers(bonus, stat, value) && !leadsTo.empty())
            return roll != nullptr ? roll->dice(leadsTo, "new stat") : leadsTo.lowest();
        if (covers(bonus, stat, value) && !bonus.step.empty()) {
            const int step = roll != nullptr ? roll->dice(bonus.step, "stat step") : bonus.step.lowest();
            const int mark = pack.stats[stat].percentileAbove;
            return up ? value + step : std::max(value - step, value > mark ? mark : value - step);
        }
    }
    return value + (up ? 1 : -1);
}

} // namespace

StatValue baseStat(const Pack& pack, const Creature& creature, StatId stat) {
    const auto found = std::ranges::find(creature.stats, stat, &StatValue::stat);
    const int usual = pack.stats[stat].usual;
    return found != creature.stats.end() ? *found : StatValue{stat, usual, usual};
}

StatValue& editStat(const Pack& pack, Creature& creature, StatId stat) {
    const auto found = std::ranges::find(creature.stats, stat, &StatValue::stat);
    return found != creature.stats.end() ? *found
                                         : creature.stats.emplace_back(baseStat(pack, creature, stat));
}

int statOf(const Pack& pack, const Creature& creature, StatId stat) {
    const int value = baseStat(pack, creature, stat).value;
    const int boosts = bonusOf(pack, creature, TraitWord::Boosts, stat.value);
    return boosts == 0 ? value : shifted(pack, stat, value, boosts);
}

int shifted(const Pack& pack, StatId stat, int value, int points, Roller* roll) {
    const Stat& row = pack.stats[stat];
    for (int left = std::min(std::abs(points), row.highest - row.lowest); left > 0; --left)
        value = std::clamp(shiftedOnce(pack, stat, value, points > 0, roll), row.lowest, row.highest);
    return value;
}

StatBonus statBonusOf(const Pack& pack, const Creature& creature) {
    StatBonus total;
    for (const Stat& stat : pack.stats) {
        const int value = statOf(pack, creature, stat.id);
        for (const Bonus& bonus : pack.bonuses) {
            if (covers(bonus, stat.id, value)) {
                total.hit += bonus.hit;
                total.damage += bonus.damage;
            }
        }
    }
    const Hero& role = pack.heroes[creature.role];
    if (role.hitPerLevel.never() && role.damagePerLevel.never())
        return total;
    return total + StatBonus{role.hitPerLevel.of(creature.level), role.damagePerLevel.of(creature.level)};
}

int statBonusOf(const Pack& pack, const Creature& creature, int Bonus::* column) {
    int total = 0;
    StatValue last;
    for (const Bonus& bonus : pack.bonuses) {
        if (bonus.*column == 0)
            continue;
        if (last.stat != bonus.stat)
            last = {bonus.stat, statOf(pack, creature, bonus.stat)};
        total += covers(bonus, last.stat, last.value) ? bonus.*column : 0;
    }
    return total;
}

int finePointsOf(const Pack& pack, const Creature& creature, StatId stat) {
    constexpr int finePerPoint = 10;
    const Stat& row = pack.stats[stat];
    const int value = statOf(pack, creature, stat);
    const int percentiles = row.percentileAbove > 0 ? std::max(value - row.percentileAbove, 0) : 0;
    return capped((std::int64_t{value} - percentiles - row.lowest) * finePerPoint + percentiles);
}

std::string statText(const Stat& stat, int value) {
    if (stat.percentileAbove > 0 && value > stat.percentileAbove)
        return fmt::format("{}/{:02}", stat.percentileAbove, value - stat.percentileAbove);
    return std::to_string(value);
}

std::optional<int> experienceFor(const Rules& rules, int level) {
    if (level <= 1)
        return 0;
    const auto index = static_cast<std::size_t>(level - 2);
    return index < rules.experienceLevels.size() ? std::optional(rules.experienceLevels[index])
                                                 : std::nullopt;
}

std::optional<int> experienceFor(const Pack& pack, const Creature& hero, int level) {
    const std::optional<int> usual = experienceFor(pack.rules, level);
    const Ratio race = pack.races[hero.race].experienceFactor;
    const Ratio role = pack.heroes[hero.role].experienceFactor;
    if (!usual)
        return std::nullopt;
    const std::int64_t top = std::int64_t{race.top} * role.bottom + std::int64_t{role.top} * race.bottom;
    return capped(*usual * top / (std::int64_t{race.bottom} * role.bottom));
}

} // namespace yendor
