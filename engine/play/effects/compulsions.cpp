#include "engine/play/effects/compulsions.h"

#include "engine/play/combat/bodies.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/pursuit.h"

namespace yendor {

namespace {

/// The nearest creature but one that passes a test; null if none does. Of equals, the oldest monster.
template <typename Test>
Creature* nearestTo(Scene& scene, const Creature& seeker, const Test& counts) {
    Creature* nearest = nullptr;
    const auto weigh = [&](Creature& other) {
        if (&other != &seeker && !other.gone && !other.partOf && !other.hidden && !other.pose &&
            (nearest == nullptr ||
             stepsBetween(other.at, seeker.at) < stepsBetween(nearest->at, seeker.at)) &&
            counts(other))
            nearest = &other;
    };
    std::ranges::for_each(scene.level().monsters, weigh);
    weigh(scene.hero);
    return nearest;
}

bool isPinned(const Creature& creature) {
    return creature.heldBy || creature.traits.overlaps({TraitWord::Helpless, TraitWord::Stuck,
                                                        TraitWord::Rooted, TraitWord::Stationary});
}

void stepTo(Scene& scene, Creature& monster, Point cell) {
    if (cell != monster.at && cell != scene.hero.at && !isPinned(monster) &&
        scene.hero.heldBy != monster.id && !strains(scene, monster))
        walk(scene, monster, cell);
}

/// False if the nearest is the hero, with whom it has a quarrel anyway, or if there is nobody in sight.
bool rages(Scene& scene, Creature& monster) {
    Creature* const victim = nearestTo(scene, monster, [&](const Creature& other) {
        return other.swallowed == 0 && together(scene, monster.at, other.at);
    });
    if (victim == nullptr || (victim->isHero() && monster.stance == Stance::Hostile))
        return false;
    if (adjacent(monster.at, victim->at) && canStep(scene.pack, scene.map(), monster.at, victim->at))
        assail(scene, monster, *victim);
    else
        stepTo(scene, monster, chase(scene, monster, victim->at));
    return true;
}

} // namespace

bool isFear(const Condition& condition) {
    constexpr TraitSet fears{TraitWord::Afraid, TraitWord::Cowed, TraitWord::Panicked};
    return std::ranges::any_of(condition.traits, [&](const Trait& trait) { return fears.has(trait.word); }) &&
           !contains(condition.traits, TraitWord::Berserk);
}

Point compelledStep(Scene& scene, Point wanted) {
    const Creature& hero = scene.hero;
    if (scene.monsterAt(wanted) != nullptr)
        return wanted;
    const auto isInReach = [&](const Creature& other) {
        return adjacent(other.at, hero.at) && canStep(scene.pack, scene.map(), hero.at, other.at);
    };
    if (const Creature* const victim =
            hero.has(TraitWord::Berserk) ? nearestTo(scene, hero, isInReach) : nullptr) {
        scene.tell(EventKind::Raged, *victim, hero);
        return victim->at;
    }
    const auto gainsOn = [&](const Creature& other) {
        return distance2(hero.at, other.at) - distance2(wanted, other.at);
    };
    if (const Creature* const charmer = hero.has(TraitWord::Charmed) ? scene.creature(hero.charmer) : nullptr;
        charmer != nullptr && gainsOn(*charmer) < 0) {
        scene.tell(EventKind::Smitten, *charmer, hero);
        return hero.at;
    }
    const auto isThreat = [&](const Creature& other) {
        return other.stance == Stance::Hostile && scene.perceived(other);
    };
    if (const Creature* const threat = hero.has(TraitWord::Panicked) && !hero.has(TraitWord::Berserk)
                                           ? nearestTo(scene, hero, isThreat)
                                           : nullptr;
        threat != nullptr && gainsOn(*threat) > 0) {
        scene.tell(EventKind::Quailed, *threat, hero);
        return hero.at;
    }
    return wanted;
}

bool obeysCompulsion(Scene& scene, Creature& monster) {
    if (monster.has(TraitWord::Berserk))
        return rages(scene, monster);
    // One that is afraid as well runs away by itself.
    if (!monster.has(TraitWord::Panicked) || monster.has(TraitWord::Afraid) ||
        monster.stance != Stance::Hostile || !together(scene, monster.at, scene.hero.at) ||
        adjacent(monster.at, scene.hero.at))
        return false;
    stepTo(scene, monster, retreat(scene, monster));
    return true;
}

void followCharmer(Scene& scene, Creature& creature) {
    const Creature* const charmer = scene.creature(creature.charmer);
    if (charmer == nullptr || charmer == &creature) {
        cureTrait(scene, creature, TraitWord::Charmed);
        return;
    }
    if (adjacent(creature.at, charmer->at) || isPinned(creature) ||
        creature.traits.overlaps({TraitWord::Snared, TraitWord::Segmented}))
        return;
    const int gap = distance2(creature.at, charmer->at);
    const auto cost = [&](Point cell) {
        return distance2(cell, charmer->at) < gap ? distance2(cell, charmer->at) : largestNumber;
    };
    const Point next = cheapestStep(scene, creature.at, cost, [&](Point cell) {
        return canStep(scene.pack, scene.map(), creature.at, cell) && canAlight(scene, creature, cell);
    });
    if (next == creature.at)
        return;
    scene.tell(EventKind::Drawn, *charmer, creature);
    relocate(scene, creature, next);
}

} // namespace yendor
