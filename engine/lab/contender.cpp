#include "engine/lab/contender.h"

#include "engine/generate/levels.h"
#include "engine/play/new_hero.h"
#include "engine/world/stats.h"

namespace yendor {
namespace {

/// In hundredths, so that every machine assumes the same hero.
std::int64_t monstersPerLevel(const Rules& rules) {
    const int missing = 50 * (rules.missingRooms.lowest() + rules.missingRooms.highest());
    const int rooms = std::max(100 * rules.roomColumns * rules.roomRows - missing, 100);
    const int withGold = rules.goldChance.of(rooms);
    const int treasureGuards = 100 * 2 * leastTreasure + 50 * (rules.treasureSpread - 1);
    return std::int64_t{rules.guardChance.of(withGold)} + rules.monsterChance.of(rooms - withGold) +
           rules.treasureRoomChance.of(treasureGuards);
}

/// The mean experience of the kinds that live at each depth, from 0 to the last at which one first appears.
/// It takes one pass over the monsters, however many depths there are, since it runs after every edit.
std::vector<std::int64_t> meanExperience(const Pack& pack) {
    struct Kinds {
        std::int64_t count = 0;
        std::int64_t experience = 0;
    };
    std::vector<Kinds> steps(2);
    std::size_t depths = 2;
    const auto step = [&](int depth, int count, int experience) {
        const auto index = static_cast<std::size_t>(depth);
        steps.resize(std::max(steps.size(), index + 1));
        steps[index].count += count;
        steps[index].experience += experience;
    };
    for (const Monster& monster : pack.monsters) {
        if (!monster.depths.contains(monster.depths.first))
            continue;
        depths = std::max(depths, static_cast<std::size_t>(monster.depths.first) + 1);
        step(monster.depths.first, 1, monster.experience);
        if (!monster.depths.endless())
            step(monster.depths.last + 1, -1, -monster.experience);
    }
    std::vector<std::int64_t> means;
    means.reserve(depths);
    Kinds living;
    for (const Kinds& change : std::span(steps).first(depths)) {
        living = {living.count + change.count, living.experience + change.experience};
        means.push_back(living.count > 0 ? living.experience / living.count : 0);
    }
    return means;
}

} // namespace

UsualLevels::UsualLevels(const Pack& pack, HeroId hero) {
    const std::int64_t monsters = monstersPerLevel(pack.rules);
    int level = pack.heroes.empty() ? 1 : roleOf(pack, hero).level;
    int experience = experienceFor(pack.rules, level).value_or(0);
    for (const std::int64_t mean : meanExperience(pack)) {
        experience = capped(experience + monsters * mean / 100);
        while (level < highestContenderLevel &&
               experience >= experienceFor(pack.rules, level + 1).value_or(largestNumber + 1))
            ++level;
        levels_.push_back(level);
    }
}

int UsualLevels::at(int depth) const {
    return levels_[std::min(static_cast<std::size_t>(std::max(depth, 1)), levels_.size()) - 1];
}

} // namespace yendor
