#include "engine/play/movement.h"

#include "engine/generate/spots.h"
#include "engine/play/belongings.h"
#include "engine/play/combat.h"
#include "engine/play/minds.h"
#include "engine/world/sight.h"

namespace yendor {
namespace {

template <typename Test>
void stir(Scene& scene, Point cell, const Test& disturbs) {
    if (scene.map().roomAt(cell) == nullptr ||
        (scene.hero.has(TraitWord::Blind) && !scene.rules.blindEntryWakes))
        return;
    const RegionId room = scene.regionAt(cell);
    for (Creature& monster : scene.level().monsters) {
        if (!monster.gone && scene.regionAt(monster.at) == room &&
            inView(scene.pack, scene.map(), cell, monster.at) && disturbs(monster.at))
            wakeCheck(scene, monster);
    }
}

void moveHero(Scene& scene, Point to) {
    const Point from = std::exchange(scene.hero.at, to);
    if (scene.regionAt(from) != scene.regionAt(to)) {
        scene.noteChange(Change::Everything);
        leaveBehind(scene.pack, scene.level(), scene.regionAt(from));
        stirRoom(scene, from);
        stirRoom(scene, to);
    } else if (scene.map().inIrregularRoom(to)) {
        // Coming round a corner is like coming in at a door.
        scene.noteChange(Change::Everything);
        stir(scene, to, [&](Point cell) { return !inView(scene.pack, scene.map(), from, cell); });
    } else {
        scene.noteChange(scene.terrain(to).space == Space::Doorway ? Change::Everything
                                                                   : Change::NearTerrain);
    }
}

} // namespace

bool together(const Scene& scene, Point a, Point b) {
    return scene.regionAt(a) == scene.regionAt(b) && inView(scene.pack, scene.map(), a, b);
}

bool scaresMonsters(Scene& scene, Point cell) {
    const Item* const item = scene.level().itemAt(cell);
    return item != nullptr && contains(scene.pack.items[item->kind].traits, TraitWord::Scares);
}

bool canEnter(Scene& scene, const Creature& creature, Point cell) {
    if (!canStep(scene.pack, scene.map(), creature.at, cell) || scene.level().monsterAt(cell) != nullptr)
        return false;
    return creature.isHero() ||
           (!scaresMonsters(scene, cell) && !(cell == scene.hero.at && scene.hero.has(TraitWord::Scares)));
}

Point randomStep(Scene& scene, const Creature& creature) {
    if (scene.rules.erraticStepsAlwaysMove) {
        const auto legal = [&](Point step) { return canEnter(scene, creature, creature.at + step) ? 1 : 0; };
        const Point* const step = scene.roll.pickWeighted(allSteps, legal, "random step");
        return step != nullptr ? creature.at + *step : creature.at;
    }
    const Point cell = creature.at + stepOf(scene.roll.pick(words<Direction>, "random step").value);
    return canEnter(scene, creature, cell) ? cell : creature.at;
}

void stepInto(Scene& scene, Point cell, bool picksUp) {
    Creature& hero = scene.hero;
    moveHero(scene, cell);
    const bool grounded = !hero.has(TraitWord::Levitates);
    if (const Item* const item = scene.level().itemAt(cell); item != nullptr && !(picksUp && grounded))
        scene.tell(EventKind::SteppedOn, hero, *item);
    else
        pickUp(scene, hero);

    if (Trap* const trap = scene.level().trapAt(cell); trap != nullptr && grounded) {
        trap->found = true;
        scene.tell(EventKind::TrapSprang, hero, trap->kind.value);
        Cause cause = Scene::causeOf(hero);
        cause.trap = trap->kind;
        scene.schedule(cause, scene.pack.traps[trap->kind].effects);
    }
}

void relocate(Scene& scene, Creature& creature, Point cell) {
    if (const Creature* const holder = scene.creature(creature.heldBy))
        loosenGrip(scene, holder->kind);
    breakGrips(scene, creature);
    if (creature.isHero())
        moveHero(scene, cell);
    else
        creature.at = cell;
}

bool teleport(Scene& scene, Creature& creature) {
    const std::optional<Point> cell = spotInAnyRoom(scene.pack, scene.map(), scene.roll, [&](Point each) {
        return scene.creatureAt(each) == nullptr && !scaresMonsters(scene, each);
    });
    if (!cell)
        return false;
    const Point before = creature.at;
    scene.tell(EventKind::Teleported, creature);
    relocate(scene, creature, *cell);
    return !together(scene, before, *cell);
}

void stirRoom(Scene& scene, Point cell) {
    stir(scene, cell, [](Point) { return true; });
}

bool search(Scene& scene) {
    const Creature& hero = scene.hero;
    if (hero.has(TraitWord::Blind))
        return false;
    const bool muddled = hero.has(TraitWord::Hallucinating);
    bool found = false;
    for (const Point step : allSteps) {
        const Point cell = hero.at + step;
        const Terrain& terrain = scene.terrain(cell);
        if (terrain.hides &&
            scene.roll.chance(muddled ? terrain.muddledFindChance : terrain.findChance, "search")) {
            scene.level().map.edit().terrain[cell] = terrain.hides;
            scene.level().memory.edit().terrain[cell] = terrain.hides;
            scene.tell(EventKind::FoundWay, hero, terrain.id.value);
            found = true;
        }
        Trap* const trap = scene.level().trapAt(cell);
        if (trap != nullptr && !trap->found &&
            scene.roll.chance(muddled ? scene.rules.muddledTrapFindChance : scene.rules.trapFindChance,
                              "search")) {
            trap->found = found = true;
            scene.tell(EventKind::FoundTrap, hero, trap->kind.value);
        }
    }
    return found;
}

} // namespace yendor
