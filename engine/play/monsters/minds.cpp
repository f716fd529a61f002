#include "engine/play/monsters/minds.h"

#include "engine/play/combat/combat.h"
#include "engine/play/combat/death.h"
#include "engine/play/combat/lessons.h"
#include "engine/play/effects/compulsions.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/effects/deliveries.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/hero/casting.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/pets.h"
#include "engine/play/monsters/pursuit.h"
#include "engine/play/monsters/segments.h"
#include "engine/play/monsters/vitality.h"
#include "engine/play/monsters/wits.h"
#include "engine/play/trade/escort.h"
#include "engine/play/trade/keepers.h"
#include "engine/play/trade/shops.h"

namespace yendor {
namespace {

/// The square of the distance at which a collector notices what it collects.
constexpr int collectingRange = 36;
/// The chance, each action, that a monster under an item stays there while the hero is out of reach.
constexpr Ratio keepsCover{9, 10};

bool isGold(const Scene& scene, const Item& item) {
    return scene.pack.classOf(item.kind).kept == Keeping::Purse;
}

void guardGold(Scene& scene, Creature& monster) {
    const std::vector<Item>& items = scene.level().items;
    const auto gold = std::ranges::find_if(
        items, [&](const Item& item) { return isGold(scene, item) && together(scene, monster.at, item.at); });
    monster.goal = gold != items.end() ? gold->id : ItemId{};
    monster.active = monster.goal || scene.rules.greedyHuntHero;
}

/// Most monsters only strike, and that is quicker to find out once than for each other kind of power.
bool onlyStrikes(const Scene& scene, const Creature& monster) {
    bool only = true;
    for (const Power& power : attacksOf(scene.pack, monster))
        only &= power.delivery == Delivery::Blow;
    return only;
}

/// A gaze that is `persistent` is tried as its owner acts, and any other as the hero comes near.
void tryGaze(Scene& scene, Creature& monster, bool persistent) {
    if (monster.gazed || (monster.cancelled && scene.rules.cancellingStopsGaze))
        return;
    for (const Power& power : attacksOf(scene.pack, monster)) {
        if (power.delivery == Delivery::Gaze && power.options.has(Option::Persistent) == persistent &&
            meetsGaze(scene, monster, scene.hero, power) && !hasDropped(scene, monster, scene.hero, power)) {
            monster.gazed = !persistent;
            scene.schedule({.cause = Scene::causeOf(monster), .power = power});
        }
    }
}

/// A power other than a blow, a touch or a gaze takes a whole action.
bool usePower(Scene& scene, Creature& monster) {
    constexpr WordSet<Delivery> takesNoAction{Delivery::Blow, Delivery::Touch, Delivery::Gaze};
    for (const Power& power : attacksOf(scene.pack, monster)) {
        if (takesNoAction.has(power.delivery) || monster.cancelled || !isInReach(scene, monster, power) ||
            hasDropped(scene, monster, scene.hero, power) ||
            !scene.roll.chance(power.guard.chance, "use a power"))
            continue;
        Task task{.cause = Scene::causeOf(monster),
                  .power = power,
                  .direction = aimed(scene, monster, directionOf(scene.hero.at - monster.at))};
        task.power.guard.chance = always;
        scene.schedule(std::move(task));
        monster.struck = scene.rules.oneAttackATurn;
        return true;
    }
    return false;
}

/// What a monster is after, once it has noticed that its goal may be gone. Null for the hero.
const Item* currentGoal(Scene& scene, Creature& monster) {
    if (!monster.goal)
        return nullptr;
    const Item* const goal = findItem(scene.level().items, monster.goal);
    if (goal == nullptr) {
        monster.goal = {};
        monster.active = !monster.has(TraitWord::Greedy) || scene.rules.greedyHuntHero;
    }
    return goal;
}

/// The nearest thing of a class that the monster collects; null if none is near. It leaves shops alone.
const Item* nearestPrize(Scene& scene, const Creature& monster) {
    const Item* nearest = nullptr;
    int least = collectingRange;
    for (const Item& item : scene.level().items) {
        const int distance = distance2(item.at, monster.at);
        if (distance < least && item.at != scene.hero.at && together(scene, monster.at, item.at) &&
            !isInShop(scene.level(), item.at) &&
            hasTrait(scene.pack, monster, TraitWord::Collects, scene.pack.items[item.kind].itemClass.value) &&
            hasRoomFor(scene, monster, item)) {
            nearest = &item;
            least = distance;
        }
    }
    return nearest;
}

void collectGoal(Scene& scene, Creature& monster) {
    const Item* const goal = monster.goal ? findItem(scene.level().items, monster.goal) : nullptr;
    if (goal == nullptr || goal->at != monster.at || (monster.has(TraitWord::Greedy) && isGold(scene, *goal)))
        return;
    if (!monster.has(TraitWord::Levitates))
        pickUp(scene, monster);
    chooseGoal(scene, monster);
}

void raiseAlarm(Scene& scene, const Creature& monster) {
    for (Creature& other : scene.level().monsters) {
        if (!other.active && !other.gone && together(scene, monster.at, other.at))
            rouse(scene, other);
    }
}

bool canHitHero(Scene& scene, const Creature& monster) {
    return adjacent(monster.at, scene.hero.at) && canEnter(scene, monster, scene.hero.at);
}

Point chooseStep(Scene& scene, Creature& monster, Point target) {
    const bool afraid = monster.has(TraitWord::Afraid);
    const bool shy = monster.has(TraitWord::Shy);
    // Whatever it can or cannot see, a greedy pursuer strikes at what is beside it.
    if (scene.rules.pursuit == Pursuit::Greedy && !afraid && !shy && monster.stance == Stance::Hostile &&
        !monster.has(TraitWord::Confused) && canHitHero(scene, monster))
        return scene.hero.at;
    if (stumbles(scene, monster) || monster.stance != Stance::Hostile)
        return randomStep(scene, monster);
    if (monster.has(TraitWord::Stationary))
        return canHitHero(scene, monster) ? scene.hero.at : monster.at;
    if (afraid)
        return retreat(scene, monster);
    return shy && target == scene.hero.at && together(scene, monster.at, target)
               ? sidle(scene, monster)
               : chase(scene, monster, target);
}

/// The item that a monster is making for, if any. One that collects may pick it up, and sets `done`.
const Item* errand(Scene& scene, Creature& monster, bool& done) {
    const Item* const goal = currentGoal(scene, monster);
    const Item* const prize =
        goal == nullptr && monster.has(TraitWord::Collects) ? nearestPrize(scene, monster) : nullptr;
    done = prize != nullptr && prize->at == monster.at && !canHitHero(scene, monster);
    if (done)
        pickUp(scene, monster, prize->id);
    return goal != nullptr ? goal : prize;
}

bool isHoldingHero(const Scene& scene, const Creature& monster) {
    return scene.hero.heldBy == monster.id && (scene.rules.gripsAreSingle || scene.hero.swallowed > 0);
}

void moveOn(Scene& scene, Creature& monster, Point to, Point target) {
    const auto intoDoorway = [&] {
        return scene.terrain(to).space == Space::Doorway && to == waypoint(scene, monster, target);
    };
    const CreatureId id = monster.id;
    const std::size_t crowd = scene.level().monsters.size();
    if (to == monster.at && monster.has(TraitWord::Segmented))
        shrinkTail(scene, monster);
    if (to != monster.at && !monster.heldBy && (!monster.has(TraitWord::Rooted) || intoDoorway()) &&
        !strains(scene, monster)) {
        if (isHoldingHero(scene, monster))
            breakGrips(scene, monster);
        walk(scene, monster, to);
    }
    Creature* const walker = scene.level().monsters.size() == crowd ? &monster : scene.creature(id);
    if (walker != nullptr && !walker->gone && walker->goal)
        collectGoal(scene, *walker);
}

/// A monster that is barred from the next cell on its way by an item that scares may break that.
void strainAtWard(Scene& scene, const Creature& monster) {
    const Point cell = monster.at + stepAlong(scene.hero.at - monster.at);
    const Item* const ward = scene.itemWith(cell, TraitWord::Scares);
    if (ward == nullptr || scene.roll.between(1, scene.rules.wardOdds, "break a ward") >= monster.level)
        return;
    scene.tell(EventKind::WardBroken, monster, *ward);
    scene.remove(ward->id);
}

void pursue(Scene& scene, Creature& monster, bool hasPowers) {
    bool done = false;
    const Item* const goal = errand(scene, monster, done);
    const bool harries = monster.stance == Stance::Hostile && scene.hero.swallowed == 0;
    if (done || !monster.active || (hasPowers && harries && !monster.struck && usePower(scene, monster)))
        return;
    if (harries && !monster.struck && !scene.pack.spells.empty() && castsAtHero(scene, monster)) {
        monster.struck = scene.rules.oneAttackATurn;
        return;
    }
    if (harries && scene.rules.wardOdds > 0)
        strainAtWard(scene, monster);
    if (monster.has(TraitWord::Stuck)) {
        wearDown(scene, monster, Ending::Struggles);
        return;
    }
    const Point target = goal != nullptr ? goal->at : scene.hero.at;
    const Point to = chooseStep(scene, monster, target);
    if (to != scene.hero.at)
        moveOn(scene, monster, to, target);
    else if (harries)
        assail(scene, monster, scene.hero);
}

/// False if the monster has no use for its hold but to keep it.
bool pressHold(Scene& scene, Creature& monster) {
    const bool squeezes = !scene.pack.monsters[monster.kind].whileHolding.empty() && !monster.cancelled;
    if (scene.hero.swallowed == 0 && (!squeezes || monster.has(TraitWord::Afraid)))
        return false;
    if (!monster.struck)
        squeeze(scene, monster, scene.hero);
    monster.struck = scene.rules.oneAttackATurn;
    return true;
}

/// Under conflict. False if it has no neighbour to fight.
bool picksFight(Scene& scene, Creature& monster) {
    if (!mayStrike(monster) || !scene.sees(monster.at))
        return false;
    for (Creature& other : scene.level().monsters) {
        if (&other != &monster && !other.gone && !other.partOf && adjacent(other.at, monster.at) &&
            canStep(scene.pack, scene.map(), monster.at, other.at)) {
            assail(scene, monster, other);
            return true;
        }
    }
    return false;
}

/// Fear comes from a ward under the hero, and passes off in time.
void weighFear(Scene& scene, Creature& monster) {
    const Rules& rules = scene.rules;
    if (monster.has(TraitWord::Afraid)) {
        cureWhere(scene, monster, [&](const Condition& row, const Affliction& affliction) {
            return affliction.left == 0 && contains(row.traits, TraitWord::Afraid) &&
                   monster.hp >= mostMended(monster) && scene.roll.chance(rules.calmChance, "take heart");
        });
    } else if (!rules.whenWarded.empty() && adjacent(monster.at, scene.hero.at) &&
               monster.stance == Stance::Hostile && isWarded(scene, monster, scene.hero.at)) {
        scene.schedule(Scene::causeOf(monster), rules.whenWarded, monster);
    }
}

/// Whether a monster spends its action lying in wait.
bool liesLow(Scene& scene, const Creature& monster) {
    if (monster.pose && monster.has(TraitWord::Patient))
        return true;
    if (!monster.hidden || monster.has(TraitWord::Lurks))
        return monster.hidden;
    return monster.has(TraitWord::Hides) && monster.stance == Stance::Hostile &&
           !adjacent(monster.at, scene.hero.at) && scene.roll.chance(keepsCover, "stay hidden");
}

/// A pet, a dancing weapon, a keeper or a guard does its own work. False if the monster is none of those, or
/// is free to fight.
bool doesDuty(Scene& scene, Creature& monster) {
    if (monster.motive.dancing)
        return dances(scene, monster);
    if (monster.stance == Stance::Tame) {
        actAsPet(scene, monster);
        return true;
    }
    if (monster.id == scene.level().escort.guard && monster.stance == Stance::Peaceful) {
        leadOut(scene, monster);
        return true;
    }
    const Shop* const shop = scene.level().shop || scene.state.kept ? shopOf(scene.state, monster) : nullptr;
    return shop != nullptr && keepShop(scene, monster, *shop);
}

void behave(Scene& scene, Creature& monster) {
    if (monster.partOf || liesLow(scene, monster) ||
        (scene.hero.heldBy == monster.id && pressHold(scene, monster)))
        return;
    if (monster.has(TraitWord::Aggravates))
        raiseAlarm(scene, monster);
    if (monster.traits.overlaps(compulsions) && obeysCompulsion(scene, monster))
        return;
    weighFear(scene, monster);
    if ((scene.hero.has(TraitWord::Conflict) && picksFight(scene, monster)) || doesDuty(scene, monster))
        return;
    if (hasWits(scene, monster) && usesWits(scene, monster))
        return;
    const bool hasPowers = !onlyStrikes(scene, monster);
    if (hasPowers && monster.stance == Stance::Hostile)
        tryGaze(scene, monster, true);
    const CreatureId id = monster.id;
    const bool flies = monster.has(TraitWord::Flies);
    pursue(scene, monster, hasPowers);
    if (Creature* const flier = flies ? scene.creature(id) : nullptr;
        flier != nullptr && !adjacent(flier->at, scene.hero.at) && !scene.hasWork())
        pursue(scene, *flier, hasPowers);
}

} // namespace

bool isInReach(const Scene& scene, const Creature& monster, const Power& power) {
    const Point hero = scene.hero.at;
    const int range = rangeOf(power);
    switch (power.delivery) {
    case Delivery::Burst: return stepsBetween(monster.at, hero) <= range;
    case Delivery::Level: return true;
    case Delivery::Breath:
        return together(scene, monster.at, hero) && roughDistance(monster.at, hero) <= range;
    case Delivery::Self:
    case Delivery::View:
    case Delivery::Earshot: return together(scene, monster.at, hero);
    case Delivery::Beam:
    case Delivery::Ricochet:
        return areLinedUp(monster.at, hero) && stepsBetween(monster.at, hero) <= range &&
               (together(scene, monster.at, hero) || adjacent(monster.at, hero));
    default:
        return together(scene, monster.at, hero) && areLinedUp(monster.at, hero) &&
               distance2(monster.at, hero) <= range * range;
    }
}

void chooseGoal(Scene& scene, Creature& monster) {
    monster.goal = {};
    if (!monster.has(TraitWord::Fetches) || together(scene, monster.at, scene.hero.at) ||
        scene.perceived(monster))
        return;
    const auto claimed = [&](const Item& item) {
        return std::ranges::any_of(scene.level().monsters, [&](const Creature& other) {
            return other.goal == item.id && !other.gone;
        });
    };
    for (const Item& item : scene.level().items) {
        if (together(scene, monster.at, item.at) && !scaresMonsters(scene, item.at) && !claimed(item) &&
            scene.roll.chance(rateOf(scene.pack, monster, TraitWord::Fetches), "fetch")) {
            monster.goal = item.id;
            return;
        }
    }
}

void rouse(Scene& scene, Creature& creature) {
    cureWhere(scene, creature, [&](const Condition& row, const Affliction&) {
        return row.endsBy == Ending::Rousing && scene.roll.chance(row.rouseChance, "rouse");
    });
    if (creature.isHero() || creature.partOf)
        return;
    creature.active = true;
    creature.slumber = 0;
    chooseGoal(scene, creature);
}

void wakeCheck(Scene& scene, Creature& monster) {
    if (monster.partOf)
        return;
    const auto canWake = [&] { return !monster.active && !monster.has(TraitWord::Helpless); };
    const bool slept = canWake();
    const bool unnoticed =
        scene.hero.traits.overlaps({TraitWord::Stealthy, TraitWord::Levitates, TraitWord::Disguised});
    if (canWake() && monster.has(TraitWord::Mean) && !unnoticed)
        monster.active = scene.roll.chance(scene.rules.wakeChance, "wake");
    tryGaze(scene, monster, false);
    if (canWake() && monster.has(TraitWord::Greedy))
        guardGold(scene, monster);
    if (slept && monster.active)
        scene.tell(EventKind::Woke, monster);
}

void assail(Scene& scene, Creature& monster, Creature& victim) {
    if (!mayStrike(monster))
        return;
    monster.struck = scene.rules.oneAttackATurn;
    melee(scene, monster, victim);
}

bool strains(Scene& scene, Creature& monster) {
    if (!monster.has(TraitWord::Snared))
        return false;
    if (scene.roll.chance(scene.rules.monsterEscapeChance, "get free"))
        cureTrait(scene, monster, TraitWord::Snared);
    return true;
}

void act(Scene& scene, Creature& monster) {
    if (monster.has(TraitWord::Helpless)) {
        wearDown(scene, monster, Ending::LostActions);
        return;
    }
    if (!monster.active && monster.slumber > 0 && !stirs(scene, monster))
        return;
    if (monster.has(TraitWord::Regenerates) && scene.rules.regenerationTiming == Regeneration::EachAction)
        nourish(scene, monster, scene.roll.dice(scene.rules.regenerationGain, "regeneration"));
    Creature* actor = &monster;
    if (monster.has(TraitWord::Breeds) && !monster.partOf) {
        const CreatureId id = monster.id;
        breed(scene, monster);
        actor = scene.creature(id);
    }
    if (actor != nullptr)
        behave(scene, *actor);
}

} // namespace yendor
