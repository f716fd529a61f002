#include "engine/play/hero/new_hero.h"

#include "engine/generate/kits.h"
#include "engine/play/combat/death.h"
#include "engine/play/items/belongings.h"
#include "engine/world/burden.h"
#include "engine/world/prowess.h"
#include "engine/world/stats.h"

namespace yendor {
namespace {

void train(Scene& scene, int level) {
    Creature& hero = scene.hero;
    while (hero.level < std::min(level, highestLevel))
        growLevel(scene, hero);
    const int lastListed = static_cast<int>(scene.rules.experienceLevels.size()) + 1;
    hero.experience = experienceFor(scene.pack, hero, std::min(level, lastListed)).value_or(0);
}

void moveStats(Scene& scene, const std::vector<StartingStat>& steps) {
    for (const StartingStat& step : steps) {
        if (!scene.roll.chance(step.chance, "starting stat"))
            continue;
        StatValue& stat = editStat(scene.pack, scene.hero, step.stat);
        const int points = scene.roll.dice(step.value, "starting stat");
        stat.value = stat.best = shifted(scene.pack, step.stat, stat.value, points, &scene.roll);
    }
}

/// Nothing in a kit is cursed, or the worse for wear.
void packRandomItems(Scene& scene, const Hero& role, const ItemSpec& spec) {
    int count = std::min(scene.roll.dice(spec.count, "item count"), mostInKit);
    if (scene.roll.chance(role.kitJitter, "kit varies"))
        count += scene.roll.between(-1, 1, "kit varies");
    for (; count > 0; --count) {
        std::optional<Item> item = scene.spawn.randomItem(spec.anyOf);
        if (!item)
            continue;
        if (const ItemKindId instead = scene.pack.items[item->kind].inKit)
            item = scene.spawn.item({.kind = instead});
        item->count = item->bundle ? item->count : 1;
        item->cursed = false;
        item->plus = std::abs(item->plus);
        item->known = spec.known;
        if (spec.known && !scene.state.lore->knows(item->kind))
            scene.state.lore.edit().edit(item->kind).known = true;
        if (hasRoomFor(scene, scene.hero, *item))
            stow(scene, scene.hero, std::move(*item));
    }
}

void packKit(Scene& scene, const Hero& role) {
    for (const ItemSpec& spec : role.kit) {
        if (!scene.roll.chance(spec.chance, "in the kit"))
            continue;
        if (spec.anyOf) {
            packRandomItems(scene, role, spec);
            continue;
        }
        giveLook(scene.pack, scene.state.lore, spec);
        Item item = scene.spawn.item(spec);
        if (spec.equipped)
            item.slot = freeSlotFor(scene.pack, scene.hero, spec.kind);
        stow(scene, scene.hero, std::move(item));
    }
}

/// Nobody starts with more than they can carry, if strength can help it.
void buildUp(Scene& scene) {
    const Stat& row = scene.pack.stats[scene.rules.carryingStat];
    const int most = row.percentileAbove > 0 ? std::min(row.percentileAbove + 1, row.highest) : row.highest;
    while (spareCapacity(scene.pack, scene.hero) < 0 &&
           baseStat(scene.pack, scene.hero, row.id).value < most) {
        StatValue& stat = editStat(scene.pack, scene.hero, row.id);
        stat.best = ++stat.value;
    }
}

} // namespace

void makeHero(Scene& scene, const Hero& role, int level, RaceId race) {
    Creature& hero = scene.hero;
    hero.id = newId<CreatureId>(scene.state);
    hero.role = role.id;
    if (!scene.pack.races.empty())
        hero.race = scene.pack.races.contains(race) ? race : scene.pack.races.row(0).id;
    // One with a hit die gains its hit points a level at a time.
    const int hitDie = hitDieOf(scene.pack, hero);
    level = level == 0 && hitDie > 0 ? role.level : level;
    hero.level = hitDie > 0 ? 1 : level > 0 ? std::min(level, role.level) : role.level;
    hero.experience = experienceFor(scene.pack, hero, hero.level).value_or(0);
    hero.hp = hero.maxHp = scene.roll.dice(role.hitPoints, "hit points", hero.level);
    hero.armor = role.armor;
    hero.food = scene.roll.dice(role.food, "food");
    hero.active = scene.rules.heroStartsActive;
    for (const StartingStat& start : role.stats) {
        if (!scene.roll.chance(start.chance, "starting stat"))
            continue;
        const Stat& row = scene.pack.stats[start.stat];
        StatValue& stat = editStat(scene.pack, hero, start.stat);
        stat.value = stat.best =
            std::clamp(scene.roll.dice(start.value, "starting stat"), row.lowest, row.highest);
    }
    moveStats(scene, scene.pack.races[hero.race].steps);
    moveStats(scene, role.steps);
    packKit(scene, role);
    refresh(scene.pack, hero);
    if (hitDie > 0)
        hero.hp = hero.maxHp = std::max(hitDie + statBonusOf(scene.pack, hero, &Bonus::hitPoints), 1);
    if (level > hero.level)
        train(scene, level);
    buildUp(scene);
    hero.mana = mostManaOf(scene.pack, hero);
    scene.state.reputation = scene.roll.dice(scene.rules.firstReputation, "reputation");
    if (scene.rules.scoreCountsGains)
        scene.state.deeds.firstGold = hero.gold;
}

void makeHero(Scene& scene, const LevelPlan& plan, HeroId hero, int level, RaceId race) {
    Hero role = roleOf(scene.pack, plan.hero ? plan.hero : hero);
    role.stats.insert(role.stats.end(), plan.heroStats.begin(), plan.heroStats.end());
    std::erase_if(role.steps, [&](const StartingStat& step) {
        return std::ranges::count(plan.heroStats, step.stat, &StartingStat::stat) > 0;
    });
    if (!plan.kit.empty())
        role.kit = plan.kit;
    makeHero(scene, role, plan.heroLevel > 0 ? plan.heroLevel : level, race);
    if (plan.heroHitPoints > 0)
        scene.hero.hp = scene.hero.maxHp = plan.heroHitPoints;
    if (plan.heroExperience > 0)
        scene.hero.experience = plan.heroExperience;
}

} // namespace yendor
