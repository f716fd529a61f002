#include "engine/play/hero/steps.h"

#include "engine/play/combat/combat.h"
#include "engine/play/effects/compulsions.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/ground/doors.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/ground/writings.h"
#include "engine/play/hero/meals.h"
#include "engine/play/items/fetters.h"
#include "engine/play/monsters/wits.h"
#include "engine/world/burden.h"

namespace yendor {
namespace {

constexpr Ratio halfAction{1, 2};
/// A hero with this share of the greatest capacity to spare can get in beside what it cannot push.
constexpr Ratio nearlyUnladen{3, 4};
constexpr int wearOfFighting = 3;

/// A hero who can never step straight must still be able to hit something.
Point stumblingStep(Scene& scene) {
    const Creature& hero = scene.hero;
    if (!scene.rules.confusedStepChance.certain() && !scene.rules.confusionIsTotal)
        return randomStep(scene, hero);
    const auto open = [&](Point step) {
        return canStep(scene.pack, scene.map(), hero.at, hero.at + step) ? 1 : 0;
    };
    const Point* const step = scene.roll.pickWeighted(allSteps, open, "random step");
    return step != nullptr ? hero.at + *step : hero.at;
}

Ratio attack(Scene& scene, Creature& foe) {
    if (foe.has(TraitWord::Scares)) {
        scene.tell(EventKind::Daunted, foe, scene.hero);
        return oneAction;
    }
    if (scene.hero.has(TraitWord::Cowed) && !scene.hero.has(TraitWord::Berserk)) {
        scene.tell(EventKind::Cowed, foe, scene.hero);
        return oneAction;
    }
    scuff(scene, wearOfFighting);
    melee(scene, scene.hero, foe);
    if (scene.rules.attackFood > 0 && scene.playing())
        spendFood(scene, scene.rules.attackFood);
    return oneAction;
}

bool isHeld(Scene& scene, Point to, const Creature* foe) {
    const Creature& hero = scene.hero;
    if (hero.has(TraitWord::Rooted) && foe == nullptr && scene.terrain(to).space != Space::Doorway)
        return true;
    const Creature* const holder = scene.creature(hero.heldBy);
    return holder != nullptr &&
           (foe == nullptr || (foe->kind != holder->kind && !scene.rules.gripsAreSingle));
}

void struggle(Scene& scene, Point step) {
    Creature& hero = scene.hero;
    scene.tell(EventKind::Struggled, hero);
    if ((step.x != 0 && step.y != 0) ||
        scene.roll.chance(rateOf(scene.pack, hero, TraitWord::Snared), "struggle"))
        wearDown(scene, hero, Ending::Struggles);
}

/// Whether the hero's load stops a step, which it is told.
bool isWeighedDown(Scene& scene, Point to) {
    const Creature& hero = scene.hero;
    if (!scene.rules.carryingStat)
        return false;
    const int spare = spareCapacity(scene.pack, hero);
    const bool tight = to.x != hero.at.x && to.y != hero.at.y && !scene.terrain({to.x, hero.at.y}).walkable &&
                       !scene.terrain({hero.at.x, to.y}).walkable;
    if (spare >= (tight ? scene.rules.nimbleSpare : 0))
        return false;
    scene.tell(spare < 0 ? EventKind::Overloaded : EventKind::TooTight, hero);
    return true;
}

/// Where a pushed item meets a trap or water. False if it just comes to rest.
bool fallsIn(Scene& scene, const Item& bulk, Point cell) {
    Level& level = scene.level();
    const Terrain& terrain = scene.terrain(cell);
    const Trap* const trap = level.trapAt(cell);
    const BoulderFate fate = trap != nullptr ? scene.pack.traps[trap->kind].boulder : BoulderFate::Rests;
    if (!terrain.water && fate == BoulderFate::Rests)
        return false;
    if (terrain.water && terrain.dug)
        level.map.edit().terrain[cell] = terrain.dug;
    if (fate == BoulderFate::Fills)
        std::erase_if(level.traps, [&](const Trap& each) { return each.at == cell; });
    scene.tell(fate == BoulderFate::Vanishes ? EventKind::Spirited : EventKind::Filled, scene.hero, bulk);
    return true;
}

/// False if the hero stays where it is.
bool push(Scene& scene, Item bulk) {
    const Creature& hero = scene.hero;
    const Level& level = scene.level();
    const Point beyond = bulk.at + (bulk.at - hero.at);
    if (!canStep(scene.pack, scene.map(), bulk.at, beyond) || level.monsterAt(beyond) != nullptr ||
        scene.itemWith(beyond, TraitWord::Bulky) != nullptr ||
        (!scene.rules.itemsPile && level.itemAt(beyond) != nullptr)) {
        const bool slim = hero.items.empty() ||
                          spareCapacity(scene.pack, hero) >= nearlyUnladen.of(scene.rules.mostCapacity);
        scene.tell(slim ? EventKind::SqueezedPast : EventKind::Budgeless, hero, bulk);
        return slim;
    }
    scene.remove(bulk.id);
    if (!fallsIn(scene, bulk, beyond)) {
        scene.tell(EventKind::Pushed, hero, bulk);
        scene.admit(std::move(bulk), beyond);
    }
    return true;
}

Ratio advanceTo(Scene& scene, Point to, bool picksUp) {
    Creature& hero = scene.hero;
    if (isWeighedDown(scene, to))
        return noTime;
    if (const Item* const bulk = scene.itemWith(to, TraitWord::Bulky); bulk != nullptr && !push(scene, *bulk))
        return noTime;
    scuff(scene, 0);
    const bool dragged = dragFetters(scene, to);
    stepInto(scene, to, picksUp);
    if (dragged)
        return actionAndTurns(scene, scene.rules.dragTurns);
    const auto beside = [&](const Creature& monster) { return adjacent(monster.at, to); };
    return hero.has(TraitWord::Flies) && std::ranges::none_of(scene.level().monsters, beside) ? halfAction
                                                                                              : oneAction;
}

/// A step that the ground does not allow may still strike what is in a wall, or open a way.
Ratio meetObstacle(Scene& scene, Point cell) {
    const Terrain& terrain = scene.terrain(cell);
    if (Creature* const foe = terrain.walkable ? nullptr : scene.monsterAt(cell))
        return attack(scene, *foe);
    if (isShutWay(terrain) && canReachDoor(scene.rules, scene.hero.at, cell)) {
        tryToOpen(scene, cell);
        return oneAction;
    }
    // In the dark, a wall is learned by walking into it.
    if (scene.rules.sight == Vision::LineOfSight && scene.map().terrain.contains(cell) &&
        scene.level().memory->terrain[cell] != apparent(terrain))
        scene.level().memory.edit().terrain[cell] = apparent(terrain);
    return noTime;
}

} // namespace

Ratio step(Scene& scene, Direction direction, bool picksUp) {
    Creature& hero = scene.hero;
    if (hero.has(TraitWord::Stuck)) {
        scene.tell(EventKind::Struggled, hero);
        wearDown(scene, hero, Ending::Struggles);
        return oneAction;
    }
    if (Creature* const gullet = scene.engulferOf(hero))
        return attack(scene, *gullet);
    const Point wanted = stumbles(scene, hero) ? stumblingStep(scene) : hero.at + stepOf(direction);
    const Point to = hero.traits.overlaps(compulsions) ? compelledStep(scene, wanted) : wanted;
    if (to == hero.at)
        return oneAction;
    if (!canStep(scene.pack, scene.map(), hero.at, to) &&
        !(hero.has(TraitWord::PassesWalls) && canEnter(scene, hero, to)))
        return meetObstacle(scene, to);

    Creature* const foe = scene.monsterAt(to);
    if (isHeld(scene, to, foe))
        scene.tell(EventKind::HeldFast, hero);
    else if (foe != nullptr)
        return mayChangePlaces(*foe) && changesPlaces(scene, *foe) ? oneAction : attack(scene, *foe);
    else if (hero.has(TraitWord::Snared))
        struggle(scene, to - hero.at);
    else
        return advanceTo(scene, to, picksUp);
    return oneAction;
}

} // namespace yendor
