// Puts a copied monster, a saving throw or a type of blow on the scales of its new pack.

#include "engine/content/columns.h"
#include "engine/copying/porter.h"
#include "engine/generate/spawn.h"

#include <cmath>
#include <numeric>

namespace yendor {
namespace {

/// Rewards that are closer than this factor are on the same scale.
constexpr double sameReward = 1.25;
constexpr std::size_t fewestToCompare = 8;

/// The few kinds that are nearest to a level, and any that are as near as the last of those.
std::vector<const Monster*> peersOf(const Pack& pack, int level) {
    constexpr std::size_t fewest = 3;
    std::multimap<int, const Monster*> byGap;
    for (const Monster& monster : pack.monsters)
        byGap.emplace(std::abs(monster.level - level), &monster);
    std::vector<const Monster*> peers;
    int widest = 0;
    for (const auto& [gap, monster] : byGap) {
        if (peers.size() >= fewest && gap > widest)
            break;
        widest = gap;
        peers.push_back(monster);
    }
    return peers;
}

int meanHitPoints(const Monster& monster) {
    return std::midpoint(monster.hitPoints.lowest(monster.level), monster.hitPoints.highest(monster.level));
}

/// What the rules add to an average one's experience for its hit points.
int bonusFor(const Rules& rules, const Monster& monster) {
    return capped(bonusForHitPoints(rules, monster.level, meanHitPoints(monster)));
}

int rewardFor(const Rules& rules, const Monster& monster) {
    return capped(std::int64_t{monster.experience} + bonusFor(rules, monster));
}

/// In order.
std::vector<int> rewardsOf(const Pack& pack) {
    std::vector<int> rewards;
    for (const Monster& monster : pack.monsters)
        rewards.push_back(rewardFor(pack.rules, monster));
    std::ranges::sort(rewards);
    return rewards;
}

int blowsOf(const Monster& monster) {
    int blows = 0;
    for (const Power& power : monster.attacks)
        blows += power.delivery == Delivery::Blow ? power.times : 0;
    return contains(monster.traits, TraitWord::Passive) ? 0 : blows;
}

/// The chance that what it leaves is a random item.
Ratio itemChanceOf(const Monster& monster) {
    if (monster.dropChance.never() || monster.corpseChance.certain())
        return {};
    const int top = monster.dropChance.top * (monster.corpseChance.bottom - monster.corpseChance.top);
    const int bottom = monster.dropChance.bottom * monster.corpseChance.bottom;
    const int common = std::gcd(top, bottom);
    return bottom / common <= largestRatioTerm ? Ratio{top / common, bottom / common}
                                               : Ratio::percent(Ratio{top, bottom}.of(100));
}

std::string armorScaleText(const Pack& pack) {
    return fmt::format("{} from {}", nameOf(pack.rules.armorCounts), bareArmor(pack));
}

std::string speedScaleText(const Rules& there, const Rules& here) {
    if (there.speedScale == here.speedScale)
        return fmt::format("one action a turn takes {} there, and {} here", there.actionCost,
                           here.actionCost);
    return fmt::format("one action a turn is {} there, and {} here; speed is in steps {}", there.usualSpeed(),
                       here.usualSpeed(), here.speedScale == SpeedScale::Steps ? "here" : "there");
}

/// That of the few kinds which first appear nearest to a depth.
int usualLevelIn(const Pack& pack, const Habitats& homes, int depth) {
    constexpr std::size_t fewest = 5;
    std::multimap<int, int> byGap;
    for (const Monster& monster : pack.monsters) {
        if (const int first = homes.firstDepthOf(monster); first > 0)
            byGap.emplace(std::abs(first - depth), monster.level);
    }
    std::vector<int> levels;
    for (auto each = byGap.begin(); each != byGap.end() && levels.size() < fewest; ++each)
        levels.push_back(each->second);
    return levels.empty() ? depth : medianOf(std::move(levels));
}

} // namespace

const std::vector<const Monster*>& Porter::peersAt(int level) {
    const auto [peers, isNew] = peers_.try_emplace(level);
    if (isNew)
        peers->second = peersOf(before_, level);
    return peers->second;
}

int Porter::usualLevelAt(int depth) {
    const auto [level, isNew] = usualLevels_.try_emplace(depth);
    if (isNew)
        level->second = usualLevelIn(before_, newHomes_, depth);
    return level->second;
}

void Porter::fitMonster(const Load& load) {
    Monster& monster = to_.monsters.editKeepingName(MonsterId{load.id});
    adjust(load.cell("speed"), speedScaleText(from_.rules, to_.rules),
           [&] { monster.speed = speedIn(to_, from_, monster.speed); });
    adjust(load.cell("armor"),
           fmt::format("armour counts {} against a d{} there, and {} against a d{} here",
                       armorScaleText(from_), heroDieOf(from_), armorScaleText(to_), heroDieOf(to_)),
           [&] { monster.armor = armorIn(to_, from_, monster.armor); });

    fitExperience(load, monster);
    if ((from_.rules.monsterDraw == MonsterDraw::ByLevel) != (to_.rules.monsterDraw == MonsterDraw::ByLevel))
        fitLevel(load, monster);
    else
        fitHabitat(load, monster);
    fitBlows(load, monster);
    fitTemper(load, monster);
    fitRemains(load, monster);
    if (load.asked)
        compareBlows(load, monster);
}

/// Packs pay out so differently that only a reward's standing among the rest carries over.
void Porter::fitExperience(const Load& load, Monster& monster) {
    if (rewards_.empty()) {
        rewards_ = rewardsOf(from_);
        newRewards_ = rewardsOf(before_);
    }
    int reward = rewardFor(from_.rules, monster);
    std::string why = "the two packs add different bonuses for hit points";
    if (std::min(rewards_.size(), newRewards_.size()) >= fewestToCompare) {
        const double standing =
            static_cast<double>(std::ranges::lower_bound(rewards_, reward) - rewards_.begin()) /
            static_cast<double>(rewards_.size() - 1);
        const int like = newRewards_.at(
            static_cast<std::size_t>(std::lround(standing * static_cast<double>(newRewards_.size() - 1))));
        if (like > reward * sameReward || reward > like * sameReward) {
            reward = like;
            why = fmt::format("it is worth more than {:.0f}% of the monsters there, and so it is here",
                              100 * standing);
        }
    }
    adjust(load.cell("experience"), why, [&] {
        monster.experience =
            std::clamp(reward - bonusFor(to_.rules, monster), std::min(monster.experience, 1), limit::amount);
    });
}

void Porter::fitHabitat(const Load& load, Monster& monster) {
    const int depth = load.asked ? homes_.firstDepthOf(monster) : 0;
    const bool byRank = to_.rules.monsterDraw == MonsterDraw::ByRank;
    const bool byLevel = to_.rules.monsterDraw == MonsterDraw::ByLevel;
    if (load.asked && byLevel)
        return;
    if (load.asked && depth == 0)
        warn(load.cell(), fmt::format("it is never drawn at random there, nor here until it has {}",
                                      habitatNoun(to_.rules)));
    const bool drawnAlike =
        from_.rules.monsterDraw == to_.rules.monsterDraw && newHomes_.firstDepthOf(monster) == depth;
    if (drawnAlike)
        return;
    const std::string_view column = byRank ? "rank" : "depths";
    adjust(load.cell(byLevel ? "traits" : column),
           load.asked ? fmt::format("it first appears at depth {} there, and monsters are drawn {} here",
                                    depth, nameOf(to_.rules.monsterDraw))
                      : "it only came along, so it is not drawn at random",
           [&] { newHomes_.settle(monster, depth); });
}

/// Between a pack in which a monster's level is its depth, and one in which it is not.
void Porter::fitLevel(const Load& load, Monster& monster) {
    const bool toLevels = to_.rules.monsterDraw == MonsterDraw::ByLevel;
    const int drawnAt = homes_.firstDepthOf(monster);
    const int standing = std::max(drawnAt > 0 ? drawnAt : monster.level, 1);
    const int depth = depths_(standing);
    const bool drawn = load.asked && (drawnAt > 0 || livesInTown(from_.rules, monster));
    if (load.asked && !drawn)
        warn(load.cell(), "it is never drawn at random there, nor here");
    adjust(load.cell("hit_points"), "they stay as they were, though its level changes", [&] {
        monster.hitPoints.count = monster.hitPoints.countAt(monster.level);
        monster.hitPoints.perLevel = false;
    });
    const std::string why = fmt::format("depth {} there is as far along as depth {} here", standing, depth);
    adjust(load.cell("level"), why,
           [&] { monster.level = toLevels ? std::min(depth, limit::level) : usualLevelAt(depth); });
    const std::string_view column = to_.rules.monsterDraw == MonsterDraw::ByRank ? "rank" : "depths";
    adjust(load.cell(toLevels ? "traits" : column), drawn ? why : "it is not to be drawn at random",
           [&] { newHomes_.settle(monster, drawn ? depth : 0); });
    if (load.asked)
        compareHealth(load, monster);
}

/// Hit points are not converted, so a monster can come out far weaker or stronger than its new fellows.
void Porter::compareHealth(const Load& load, const Monster& monster) {
    constexpr std::int64_t notable = 2;
    std::vector<int> means;
    for (const Monster* const peer : peersAt(monster.level))
        means.push_back(meanHitPoints(*peer));
    const int usual = medianOf(std::move(means));
    const int own = meanHitPoints(monster);
    if (usual > 0 && (own > notable * usual || usual > notable * own))
        warn(load.cell("hit_points"),
             fmt::format("it has about {}, where {} is usual at its level", own, usual));
}

void Porter::fitBlows(const Load& load, Monster& monster) {
    const BlowKindId plain = plainBlowOf(before_);
    if (!to_.rules.bonusesWidenDie || !plain)
        return;
    adjust(load.cell("attacks"), "a monster's blows have types here", [&] {
        for (Power& power : monster.attacks) {
            if (power.delivery == Delivery::Blow && !power.kind)
                power.kind = plain;
        }
    });
}

void Porter::fitTemper(const Load& load, Monster& monster) {
    // One with a count to sleep through wakes by that in any pack.
    if (from_.rules.monstersStartAwake == to_.rules.monstersStartAwake || monster.sleep > 0)
        return;
    const auto has = [&](TraitWord word) { return contains(monster.traits, word); };
    if (to_.rules.monstersStartAwake) {
        adjust(load.cell("traits"), "it sleeps there until it is disturbed, and monsters start awake here",
               [&] {
                   if (!has(TraitWord::Mean) && !has(TraitWord::Greedy) && !has(TraitWord::Drowsy))
                       monster.traits.push_back({.word = TraitWord::Drowsy, .amount = always});
               });
    } else {
        adjust(load.cell("traits"), "it starts awake there, and only a mean monster wakes by itself here",
               [&] {
                   if (!has(TraitWord::Mean) && !has(TraitWord::SleepsSoundly) && !has(TraitWord::Peaceful))
                       monster.traits.push_back({.word = TraitWord::Mean});
               });
    }
}

void Porter::fitRemains(const Load& load, Monster& monster) {
    if (!to_.rules.corpseItem && !monster.corpseChance.never()) {
        adjust(load.cell("drop_chance"), "this is how often it leaves an item there",
               [&] { monster.dropChance = itemChanceOf(monster); });
        adjust(load.cell("corpse_chance"), "this pack has no corpses", [&] { monster.corpseChance = {}; });
    }
    if (from_.rules.corpseItem || !before_.rules.corpseItem || !monster.corpseChance.never())
        return;
    std::vector<const Monster*> peers = peersAt(monster.level);
    std::erase_if(peers, [](const Monster* peer) { return peer->corpseChance.never(); });
    if (peers.empty())
        return;
    const auto middle = [&](const auto& measure) {
        std::ranges::sort(peers, {},
                          [&](const Monster* peer) { return std::pair(measure(*peer), peer->id); });
        return peers[peers.size() / 2];
    };
    const Monster* const dropper = middle(
        [](const Monster& peer) { return peer.corpseChance.of(peer.dropChance.of(largestRatioTerm)); });
    const int nutrition = middle([](const Monster& peer) { return peer.nutrition; })->nutrition;
    const std::string why = "monsters leave corpses here; this is usual at its level";
    adjust(load.cell("drop_chance"), why, [&] { monster.dropChance = dropper->dropChance; });
    adjust(load.cell("corpse_chance"), why, [&] { monster.corpseChance = dropper->corpseChance; });
    adjust(load.cell("nutrition"), why, [&] { monster.nutrition = nutrition; });
}

void Porter::compareBlows(const Load& load, const Monster& monster) {
    const Monster& source = from_.monsters[MonsterId{load.source.id}];
    const auto odds = [](const Pack& pack, const Monster& kind) {
        const int quirk = pack.rules.heroStartsActive ? 0 : pack.rules.idleDefenderBonus;
        HitFormula onHero = pack.rules.monsterHitsHero;
        onHero.target -= quirk * onHero.bonus;
        HitFormula byHero = pack.rules.heroHitsMonster;
        if (pack.rules.bonusesWidenDie && !pack.heroes.empty())
            byHero.die += pack.heroes.row(0).fight * 11 / 2;
        return std::pair(hitPercent(pack.rules, onHero, kind.level, bareArmor(pack)),
                         hitPercent(pack.rules, byHero, 1, kind.armor));
    };
    const auto [hitsThere, isHitThere] = odds(from_, source);
    const auto [hitsHere, isHitHere] = odds(to_, monster);
    if (hitsThere != hitsHere || isHitThere != isHitHere)
        notes_.push_back({CopyStep::Converted, load.cell(),
                          fmt::format("hits {}%, is hit {}%", hitsThere, isHitThere),
                          fmt::format("hits {}%, is hit {}%", hitsHere, isHitHere),
                          "by each pack's roll to hit, against a level 1 hero with no armour"});
    if (blowsOf(monster) > 0 && monster.speed > to_.rules.usualSpeed() &&
        from_.rules.oneAttackATurn != to_.rules.oneAttackATurn)
        warn(load.cell("speed"),
             to_.rules.oneAttackATurn
                 ? "it attacks only once a turn here, however fast it is"
                 : "it attacks with every action here, not once a turn, so it is more dangerous");
    const auto hasEffects = [](const Power& power) {
        return power.delivery == Delivery::Blow && !power.effects.empty();
    };
    if (blowsOf(monster) > 1 && from_.rules.blowEffects != to_.rules.blowEffects &&
        std::ranges::any_of(monster.attacks, hasEffects))
        warn(load.cell("attacks"),
             fmt::format("its blows' effects follow the rule '{}' here, not '{}'",
                         nameOf(to_.rules.blowEffects), nameOf(from_.rules.blowEffects)));
}

/// Its aim is the sides of a die, and means little beside another formula.
void Porter::fitBlowKind(const Load& load) {
    BlowKind& kind = to_.blows.editKeepingName(BlowKindId{load.id});
    const HitFormula& there = from_.rules.monsterHitsHero;
    const HitFormula& here = to_.rules.monsterHitsHero;
    if (there.die != here.die) {
        // Where nothing widens the die, its top faces are those that hit, so it loses only half as many.
        const double widening = from_.rules.bonusesWidenDie ? there.die / 2.0 : 0;
        const double share = std::max(kind.aim + widening, 0.0) / std::max(there.die + widening, 1.0);
        const double sides = here.die * (to_.rules.bonusesWidenDie ? share : (1 + share) / 2);
        adjust(load.cell("aim"),
               fmt::format("a monster rolls a d{} to hit there, and a d{} here", there.die, here.die),
               [&] { kind.aim = static_cast<int>(std::lround(std::min<double>(sides, limit::modifier))); });
    }
    if (to_.rules.armorCounts == ArmorScale::Down && from_.rules.armorCounts == ArmorScale::Up) {
        adjust(load.cell("softened"), "armour counts down here", [&] { kind.softened = false; });
        adjust(load.cell("against_level"), "armour counts down here", [&] { kind.againstLevel = false; });
    }
}

void Porter::fitSave(const Load& load) {
    SavingThrow& save = to_.saves.editKeepingName(SaveId{load.id});
    const int turn = from_.rules.armorSign() * to_.rules.armorSign();
    const std::string why =
        fmt::format("armour counts {} there, and {} here", armorScaleText(from_), armorScaleText(to_));
    adjust(load.cell("target"), why, [&] {
        save.target = std::clamp(save.target - save.perArmor * (bareArmor(from_) - turn * bareArmor(to_)),
                                 -limit::modifier, limit::modifier);
    });
    adjust(load.cell("per_armor"), why, [&] { save.perArmor *= turn; });
}

} // namespace yendor
