#pragma once

#include "engine/base/random.h"
#include "engine/world/creature.h"

/// A creature's stats, the bonuses that they give, and the experience that each level takes.
namespace yendor {

/// A stat without its boosts.
StatValue baseStat(const Pack& pack, const Creature& creature, StatId stat);
/// The stat's entry, added if the creature had the usual value.
StatValue& editStat(const Pack& pack, Creature& creature, StatId stat);
/// A stat with its boosts.
int statOf(const Pack& pack, const Creature& creature, StatId stat);

/// A value moved by so many points. Where a point leads to a range of values, `roll` picks one; without it
/// the lowest is taken, so that putting a boost on and off changes nothing.
int shifted(const Pack& pack, StatId stat, int value, int points, Roller* roll = nullptr);

struct StatBonus {
    int hit = 0;
    int damage = 0;
};
inline StatBonus operator+(StatBonus a, StatBonus b) {
    return {capped(std::int64_t{a.hit} + b.hit), capped(std::int64_t{a.damage} + b.damage)};
}
StatBonus statBonusOf(const Pack& pack, const Creature& creature);
/// The sum of one column of the bonuses that a creature's stats give it.
int statBonusOf(const Pack& pack, const Creature& creature, int Bonus::* column);
/// A stat on an even scale: 10 for each point above its lowest, and 1 for each percentile.
int finePointsOf(const Pack& pack, const Creature& creature, StatId stat);

/// `16`, or `18/76` above the stat's percentile point.
std::string statText(const Stat& stat, int value);

/// The experience at which a level starts; nothing beyond the table's end.
std::optional<int> experienceFor(const Rules& rules, int level);
/// The same for one hero, whose race and role may make it more.
std::optional<int> experienceFor(const Pack& pack, const Creature& hero, int level);

} // namespace yendor
