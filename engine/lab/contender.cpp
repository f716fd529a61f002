#include "engine/lab/contender.h"

#include "engine/copying/scales.h"
#include "engine/generate/levels.h"
#include "engine/play/hero/new_hero.h"
#include "engine/world/stats.h"

#include <cmath>

namespace yendor {
namespace {

constexpr int turnsPerRoom = 40;

/// In hundredths.
std::int64_t monstersPerLevel(const Rules& rules) {
    if (rules.layout == RoomLayout::Chained)
        return 50 * (std::int64_t{rules.levelMonsters.lowest()} + rules.levelMonsters.highest() +
                     rules.leastHazard + rules.mostHazard);
    if (rules.layout == RoomLayout::Scattered) {
        // Space runs out at about two thirds of the most, and wanderers come while the rooms are searched.
        const int rooms = 100 * std::max(rules.mostRooms * 2 / 3, 1);
        const int withGold = rules.goldChance.of(rooms);
        const int wanderers = rules.wandererChance.of(turnsPerRoom * rooms) / rules.wandererInterval;
        return std::int64_t{rules.guardChance.of(withGold)} + rules.monsterChance.of(rooms - withGold) +
               (rules.wandererWait.highest() == 0 ? wanderers : 0);
    }
    const int missing = 50 * (rules.missingRooms.lowest() + rules.missingRooms.highest());
    const int rooms = std::max(100 * rules.roomColumns * rules.roomRows - missing, 100);
    const int withGold = rules.goldChance.of(rooms);
    const int treasureGuards = 100 * 2 * leastTreasure + 50 * (rules.treasureSpread - 1);
    return std::int64_t{rules.guardChance.of(withGold)} + rules.monsterChance.of(rooms - withGold) +
           rules.treasureRoomChance.of(treasureGuards);
}

/// In hundredths, the typical experience of the kinds that live at each depth, from 0 to the last at which
/// one first appears. It is their geometric mean, so that one giant among them does not make the hero a
/// veteran. It takes one pass over the monsters, however many depths there are, since it runs after every
/// edit.
std::vector<std::int64_t> typicalExperience(const Rules& rules, const Table<Monster>& monsters) {
    struct Kinds {
        std::int64_t count = 0;
        double logs = 0;
    };
    std::vector<Kinds> steps(2);
    std::size_t depths = 2;
    const auto step = [&](int depth, int count, double log) {
        const auto index = static_cast<std::size_t>(depth);
        steps.resize(std::max(steps.size(), index + 1));
        steps[index].count += count;
        steps[index].logs += log;
    };
    const Habitats habitats(rules, monsters);
    for (const Monster& monster : monsters) {
        const Depths home = habitats.homeOf(monster);
        if (!home.contains(home.first))
            continue;
        depths = std::max(depths, static_cast<std::size_t>(home.first) + 1);
        const double worth =
            std::max(monster.experience, 0) * (rules.experienceByLevel ? monster.level + 0.1 : 1);
        const double log = std::log1p(worth);
        step(home.first, 1, log);
        if (!home.endless())
            step(home.last + 1, -1, -log);
    }

    std::vector<std::int64_t> means;
    means.reserve(depths);
    Kinds living;
    for (const Kinds& change : std::span(steps).first(depths)) {
        living = {living.count + change.count, living.logs + change.logs};
        means.push_back(living.count > 0
                            ? std::llround(100 * std::expm1(living.logs / static_cast<double>(living.count)))
                            : 0);
    }
    return means;
}

} // namespace

RaceId raceOf(const Pack& pack, Contender contender) {
    if (pack.races.empty())
        return {};
    return pack.races.contains(contender.race) ? contender.race : pack.races.row(0).id;
}

std::string titleOf(const Pack& pack, Contender contender) {
    std::string title = pack.races[raceOf(pack, contender)].name;
    appendListed(title, pack.heroes.empty() ? "hero" : roleOf(pack, contender.hero).name, " ");
    return title;
}

int firstDepthOf(const Pack& pack, MonsterId monster) {
    const Monster& kind = pack.monsters[monster];
    if (contains(kind.traits, TraitWord::Boss) && pack.rules.bossDepth > 0)
        return pack.rules.bossDepth;
    if (pack.rules.monsterDraw == MonsterDraw::ByLevel)
        return std::max(kind.level, 1);
    const bool byRank = pack.rules.monsterDraw == MonsterDraw::ByRank;
    if (const int drawn = byRank ? Habitats(pack).firstDepthOf(kind) : kind.depths.first; drawn > 0)
        return drawn;
    for (const SpecialRoom& room : pack.rooms) {
        if (room.keeper == monster || std::ranges::count(room.dwellers, monster) > 0)
            return std::max(room.depths.first, 1);
    }
    for (const Realm& realm : pack.realms) {
        if (realm.ruler == monster || std::ranges::count(realm.dwellers, monster) > 0)
            return std::max(realm.depths.first, 1);
    }
    return pack.rules.mazeGuardian == monster ? std::max(pack.rules.mazesFrom, 1) : 1;
}

UsualLevels::UsualLevels(const Pack& pack, const Table<Monster>& met, HeroId hero) {
    const std::int64_t monsters = monstersPerLevel(pack.rules);
    const std::int64_t mostHundredths =
        std::numeric_limits<std::int64_t>::max() / std::max<std::int64_t>(std::abs(monsters), 1);
    int level = pack.heroes.empty() ? 1 : roleOf(pack, hero).level;
    int experience = experienceFor(pack.rules, level).value_or(0);
    for (const std::int64_t hundredths : typicalExperience(pack.rules, met)) {
        const int divisor = pack.rules.experienceByLevel ? std::max(level, 1) : 1;
        experience = capped(experience + monsters * std::min(hundredths, mostHundredths) / 10'000 / divisor);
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
