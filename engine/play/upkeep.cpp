#include "engine/play/upkeep.h"

#include "engine/generate/spots.h"
#include "engine/play/belongings.h"
#include "engine/play/combat.h"
#include "engine/play/conditions.h"
#include "engine/play/minds.h"
#include "engine/play/movement.h"

namespace yendor {
namespace {

template <typename Visit>
void forEachCreature(Scene& scene, const Visit& visit) {
    visit(scene.hero);
    for (Creature& monster : scene.level().monsters) {
        if (!monster.gone)
            visit(monster);
    }
}

/// This turn's total of a rate trait, from every source.
int rollRates(Scene& scene, const Creature& creature, TraitWord word) {
    int total = 0;
    if (creature.has(word)) {
        forEachTrait(scene.pack, creature, [&](const Trait& trait, const Item*) {
            if (trait.word == word)
                total += scene.roll.rate(trait.amount, nameOf(word));
        });
    }
    return total;
}

int naturalHealing(Scene& scene, Creature& hero) {
    const Rules& rules = scene.rules;
    hero.quietTurns = capped(hero.quietTurns + 1);
    const int levelsBeyond = hero.level - rules.fastHealingLevel;
    if (levelsBeyond < 0)
        return hero.quietTurns >= rules.healingInterval - rules.healingIntervalPerLevel * hero.level ? 1 : 0;
    if (hero.quietTurns < rules.fastHealingInterval)
        return 0;
    return scene.roll.between(1, capped(1 + std::int64_t{levelsBeyond} * rules.fastHealingPerLevel),
                              "healing");
}

void sendWanderer(Scene& scene) {
    Level& level = scene.level();
    if (!scene.pack.levels[level.plan].wanderers)
        return;
    const MonsterId kind = scene.spawn.randomKind(level.depth, true);
    // One that the hero could not get at would put the goal out of reach.
    const auto spoilsGoal = [&](Point each) {
        return level.goal == Goal::KillAll &&
               scene.distancesTo(scene.hero.at).from(each) == Distances::unreachable;
    };
    const std::optional<Point> cell = spotInAnyRoom(scene.pack, scene.map(), scene.roll, [&](Point each) {
        return !together(scene, scene.hero.at, each) && scene.creatureAt(each) == nullptr &&
               !spoilsGoal(each);
    });
    if (kind && cell && level.monsters.size() < mostMonsters)
        rouse(scene, level.monsters.emplace_back(scene.spawn.monster(kind, level.depth, *cell)));
}

} // namespace

void tickWanderers(Scene& scene) {
    GameState& state = scene.state;
    if (state.wandererWait > 0) {
        --state.wandererWait;
        return;
    }
    if (++state.wandererTicks < scene.rules.wandererInterval)
        return;
    state.wandererTicks = 0;
    if (scene.roll.chance(scene.rules.wandererChance, "wanderer")) {
        sendWanderer(scene);
        state.wandererWait = scene.roll.dice(scene.rules.wandererWait, "wanderer wait");
    }
}

void heal(Scene& scene) {
    const bool eachTurn = scene.rules.regenerationTiming == Regeneration::EachTurn;
    forEachCreature(scene, [&](Creature& creature) {
        if (!creature.isHero() && !creature.traits.overlaps({TraitWord::Heals, TraitWord::Regenerates}))
            return;
        int gain = rollRates(scene, creature, TraitWord::Heals);
        if (eachTurn && creature.has(TraitWord::Regenerates) && creature.hp < creature.maxHp)
            gain += scene.roll.chance(scene.rules.regenerationChance, "regeneration") ? 1 : 0;
        if (creature.isHero())
            gain += naturalHealing(scene, creature);
        if (gain == 0)
            return;
        creature.quietTurns = 0;
        creature.hp =
            std::clamp(capped(std::int64_t{creature.hp} + gain), 1, std::max(creature.maxHp, creature.hp));
    });
}

void digest(Scene& scene) {
    const Rules& rules = scene.rules;
    Creature& hero = scene.hero;
    const int before = hero.food;
    if (before > 0)
        hero.food = std::min(before - 1 - rollRates(scene, hero, TraitWord::Appetite),
                             std::max(before, rules.stomachSize));
    else if (rules.starvesAt < 0)
        --hero.food;

    const auto fellBelow = [&](int mark) { return before >= mark && hero.food < mark; };
    if (rules.starvesAt < 0 && hero.food <= rules.starvesAt)
        kill(scene, hero, {}, "starvation");
    else if (before <= 0 && !hero.has(TraitWord::Helpless))
        scene.schedule(Scene::causeOf(hero), rules.whenStarving, hero);
    else if (fellBelow(rules.weakBelow))
        scene.tell(EventKind::GotWeak, hero);
    else if (fellBelow(rules.hungryBelow))
        scene.tell(EventKind::GotHungry, hero);
}

void tickTimers(Scene& scene) {
    forEachCreature(scene, [&](Creature& creature) {
        if (!creature.conditions.empty())
            passTime(scene, creature);
    });
}

void runEquipment(Scene& scene) {
    forEachCreature(scene, [&](const Creature& creature) {
        for (const Item& item : creature.items) {
            const Powers& powers = scene.pack.items[item.kind].eachTurn;
            if (!powers.empty() && isWorking(scene.pack, item))
                scene.schedule(causeOf(creature, item), powers);
        }
    });
}

} // namespace yendor
