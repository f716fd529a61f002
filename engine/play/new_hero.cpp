#include "engine/play/new_hero.h"

#include "engine/play/belongings.h"
#include "engine/play/combat.h"

namespace yendor {
namespace {

void train(Scene& scene, int level) {
    Creature& hero = scene.hero;
    while (hero.level < std::min(level, highestLevel))
        growLevel(scene, hero);
    const int lastListed = static_cast<int>(scene.rules.experienceLevels.size()) + 1;
    hero.experience = experienceFor(scene.rules, std::min(level, lastListed)).value_or(0);
}

} // namespace

void makeHero(Scene& scene, const Hero& role, int level) {
    Creature& hero = scene.hero;
    hero.id = newId<CreatureId>(scene.state);
    hero.role = role.id;
    hero.level = level > 0 ? std::min(level, role.level) : role.level;
    hero.experience = experienceFor(scene.rules, hero.level).value_or(0);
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
    for (const ItemSpec& spec : role.kit) {
        giveLook(scene.pack, scene.state.lore, spec);
        Item item = scene.spawn.item(spec);
        if (spec.equipped)
            item.slot = freeSlotFor(scene.pack, hero, spec.kind);
        stow(scene, hero, std::move(item));
    }
    refresh(scene.pack, hero);
    if (level > hero.level)
        train(scene, level);
}

void makeHero(Scene& scene, const LevelPlan& plan, HeroId hero, int level) {
    Hero role = roleOf(scene.pack, plan.hero ? plan.hero : hero);
    role.stats.insert(role.stats.end(), plan.heroStats.begin(), plan.heroStats.end());
    if (!plan.kit.empty())
        role.kit = plan.kit;
    makeHero(scene, role, plan.heroLevel > 0 ? plan.heroLevel : level);
    if (plan.heroHitPoints > 0)
        scene.hero.hp = scene.hero.maxHp = plan.heroHitPoints;
    if (plan.heroExperience > 0)
        scene.hero.experience = plan.heroExperience;
}

} // namespace yendor
