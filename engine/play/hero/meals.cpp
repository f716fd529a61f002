#include "engine/play/hero/meals.h"

#include "engine/play/combat/death.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/items/belongings.h"
#include "engine/world/burden.h"
#include "engine/world/naming.h"
#include "engine/world/stats.h"

namespace yendor {
namespace {

constexpr Ratio spoiltShare{1, 4};
constexpr int slowMealTurns = 2;
/// Each so much that the counter is below 0 makes a faint likelier, and a turn longer.
constexpr int deficitStep = 10;
constexpr int faintOdds = 20;

void noteWeakness(Scene& scene) {
    const ConditionId weakness = scene.rules.weakCondition;
    Creature& hero = scene.hero;
    const bool weak = hero.food < scene.rules.weakBelow;
    if (!weakness || weak == suffersFrom(hero, weakness))
        return;
    if (weak)
        inflict(scene, hero, weakness, 0, {});
    else
        cure(scene, hero, weakness);
}

void faint(Scene& scene, bool atOnce) {
    const int steps = std::min(-scene.hero.food / deficitStep, largestRatioTerm);
    if (atOnce || scene.roll.chance({1 + steps, faintOdds + steps}, "faint"))
        inflict(scene, scene.hero, scene.rules.faintCondition, scene.rules.faintTurns + steps, {});
}

bool isTainted(Scene& scene, const Item& food) {
    return food.of && !scene.rules.taintedAfter.empty() &&
           !contains(scene.pack.monsters[food.of].traits, TraitWord::Fresh) &&
           scene.state.turn - food.born > scene.roll.dice(scene.rules.taintedAfter, "keeps for");
}

/// What a corpse does to its eater. A tainted one is past making anybody retch by way of a recipe.
Effects effectsOfFlesh(const Pack& pack, const Monster& animal, bool tainted) {
    const auto upsets = [&](int recipe) {
        return std::ranges::count(pack.recipes[{recipe}].effects, EffectWord::Retch, &Effect::word) > 0;
    };
    Effects effects = animal.eaten;
    for (Effect& effect : effects) {
        if (tainted && effect.word == EffectWord::Invoke && std::ranges::all_of(effect.subjects, upsets))
            effect.guard.chance = {};
    }
    return effects;
}

} // namespace

void spendFood(Scene& scene, int amount) {
    const Rules& rules = scene.rules;
    Creature& hero = scene.hero;
    const int before = hero.food;
    if (hero.has(TraitWord::Nourished))
        hero.food = std::max({before, rules.hungryBelow, rules.weakBelow, 1});
    else if (before > 0)
        hero.food = std::min(capped(std::int64_t{before} - amount), std::max(before, rules.stomachSize));
    else if (rules.starvesAt < 0)
        hero.food = capped(std::int64_t{before} - amount);

    const auto fellBelow = [&](int mark) { return before >= mark && hero.food < mark; };
    if (rules.starvesAt < 0 &&
        hero.food <= rules.starvesAt - std::int64_t{rules.starvesPerLevel} * hero.level) {
        kill(scene, hero, {}, "starvation");
        return;
    }
    if (before <= 0 && !hero.has(TraitWord::Helpless))
        scene.schedule(Scene::causeOf(hero), rules.whenStarving, hero);
    else if (fellBelow(rules.weakBelow))
        scene.tell(EventKind::GotWeak, hero);
    else if (fellBelow(rules.hungryBelow))
        scene.tell(EventKind::GotHungry, hero);
    noteWeakness(scene);
    if (rules.faintCondition && hero.food <= 0 && !hero.has(TraitWord::Helpless))
        faint(scene, before > 0);
}

void gainFood(Scene& scene, Creature& creature, int amount) {
    if (!creature.isHero() && creature.stance == Stance::Tame)
        return;
    // Where faints grow with the deficit, a meal has to make that up.
    const int before = scene.rules.faintCondition ? creature.food : std::max(creature.food, 0);
    creature.food = std::min(capped(std::int64_t{before} + amount), scene.rules.stomachSize);
    if (creature.isHero())
        noteWeakness(scene);
}

int swallowMeal(Scene& scene, const Item& food) {
    const Rules& rules = scene.rules;
    Creature& hero = scene.hero;
    const ItemKind& kind = scene.pack.items[food.kind];
    const Monster& animal = scene.pack.monsters[food.of];
    const Cause cause = causeOf(hero, food);
    int nutrition = food.of ? animal.nutrition : kind.nutrition;
    int turns = food.of ? std::max(nutrition / rules.foodPerTurn, 1) : kind.useTurns;
    if (!food.of && turns > slowMealTurns && rules.slowMealsAbove > 0 && hero.food > rules.slowMealsAbove)
        turns += slowMealTurns;

    const bool tainted = isTainted(scene, food);
    if (tainted) {
        nutrition = 0;
        scene.tell(EventKind::Tainted, hero, food);
        scene.schedule(cause, rules.whenTainted, hero);
    } else if (nutrition > 0 && !scene.isKind(food, TraitWord::Fresh) &&
               scene.roll.chance(rules.spoilChance, "spoilt")) {
        nutrition = spoiltShare.of(nutrition);
        scene.tell(EventKind::Spoilt, hero, food);
        scene.schedule(cause, rules.whenSpoilt, hero);
    } else if (rules.chokesAt > 0 && hero.food >= rules.chokesAt && kind.sealed == 0) {
        kill(scene, hero, cause,
             "choking on " + withArticle(trueItemName(scene.pack, *scene.state.lore, food)));
        return 0;
    }
    if (nutrition > 0) {
        scene.state.meal = nutrition;
        gainFood(scene, hero, nutrition);
    }
    scene.schedule(cause, effectsOfFlesh(scene.pack, animal, tainted), hero);
    if (rules.chokesAt > 0 && hero.food >= rules.chokesAt)
        scene.tell(EventKind::Stuffed, hero);
    return turns;
}

int turnsToOpen(Scene& scene, const ItemKind& kind) {
    const Creature& hero = scene.hero;
    const Item* const tool = equipped(scene.pack, hero, SlotRole::Weapon);
    if (tool != nullptr && scene.pack.items[tool->kind].opensTins > 0)
        return scene.pack.items[tool->kind].opensTins;
    const int brawn = scene.rules.carryingStat ? statOf(scene.pack, hero, scene.rules.carryingStat) : 0;
    return scene.rules.leastOpening +
           scene.roll.between(0, kind.sealed / std::max(hero.level + brawn, 1), "opening");
}

void rotCorpses(Scene& scene) {
    const int oldest = scene.state.turn - scene.rules.corpsesLast;
    const auto isRotten = [&](const Item& item) {
        return item.of && item.born < oldest && item.kind != scene.rules.statueItem &&
               !isIndestructible(scene.pack, item);
    };
    if (std::erase_if(scene.level().items, isRotten) > 0)
        scene.noteChange(Change::Objects);
    std::vector<Item>& pack = scene.hero.items;
    for (auto rotten = std::ranges::find_if(pack, isRotten); rotten != pack.end();
         rotten = std::ranges::find_if(pack, isRotten))
        destroy(scene, scene.hero, rotten->id, EventKind::Rotted);
}

} // namespace yendor
