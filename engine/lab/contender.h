#pragma once

#include "engine/content/pack.h"

namespace yendor {

inline constexpr int highestContenderLevel = 1000;

/// The hero that duels and playtests assume.
struct Contender {
    HeroId hero = {}; ///< The pack's first, if unset.
    int level = 0;    ///< 0 for the hero's starting level.
    RaceId race = {}; ///< The pack's first, if unset.
    int kitDepth = 0; ///< If set, the hero is armed for this depth; see `outfitFor`.

    auto operator<=>(const Contender&) const = default;
};

/// Its race, or the pack's first if it has no such one; unset in a pack with none.
RaceId raceOf(const Pack& pack, Contender contender);
/// "fighter", "human warrior". It takes any pack.
std::string titleOf(const Pack& pack, Contender contender);

/// The depth at which a monster is first met, and so fought: 1 if it has none.
inline int firstDepthOf(const Monster& monster) {
    return std::max(monster.depths.first, 1);
}

/// The same in a pack that may draw its monsters by rank or level, or place this one in a maze, a special
/// room or a realm, or as a boss. One that lives in the town is fought at depth 1.
int firstDepthOf(const Pack& pack, MonsterId monster);

/// The level that a hero has on reaching each depth, having killed an average level's monsters at every depth
/// above it. It takes any pack, playable or not.
class UsualLevels {
public:
    UsualLevels(const Pack& pack, HeroId hero) : UsualLevels(pack, pack.monsters, hero) {}
    /// By the rules of one pack, among the monsters of another.
    UsualLevels(const Pack& pack, const Table<Monster>& met, HeroId hero);

    int at(int depth) const;
    /// A contender of level 0 gets the depth's level, and any other keeps their own.
    Contender suit(Contender contender, int depth) const {
        contender.level = contender.level > 0 ? contender.level : at(depth);
        return contender;
    }

private:
    std::vector<int> levels_; ///< From depth 1 to the last at which a monster first appears.
};

} // namespace yendor
