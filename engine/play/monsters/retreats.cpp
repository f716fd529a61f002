// Breaking off a fight: running away, changing shape to do it, and mending in a lair.
#include "engine/play/combat/death.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/ground/footing.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/routes.h"
#include "engine/play/monsters/segments.h"
#include "engine/play/monsters/wits.h"

namespace yendor {
namespace {

/// Out of the hero's sight and so many steps off, a fugitive stops to get its breath.
constexpr int safeDistance = 10;
/// One with no lair comes back at this many times the hit points at which it broke off.
constexpr int rallyingMultiple = 2;

/// A monster's mind goes with it into the form in which it flees.
constexpr TraitSet keptInFlight{TraitWord::Intelligent, TraitWord::OpensDoors, TraitWord::Lairs,
                                TraitWord::FleesAs,     TraitWord::ShunsWater, TraitWord::Undead,
                                TraitWord::Untamable};

/// The nearest free cell of a special room that its kind dwells in, or else where it is.
Point chooseLair(Scene& scene, const Creature& monster) {
    std::optional<Point> nearest;
    for (const Region& region : scene.map().regions) {
        const SpecialRoom& room = scene.pack.rooms[region.use];
        if (room.master != monster.kind && std::ranges::count(room.dwellers, monster.kind) == 0)
            continue;
        region.bounds.forEach([&](Point cell) {
            if ((cell == monster.at || isLandingPlace(scene, cell)) &&
                (!nearest || distance2(cell, monster.at) < distance2(*nearest, monster.at)))
                nearest = cell;
        });
    }
    return nearest.value_or(monster.at);
}

/// Its hit points and its level stay its own.
void becomeKind(Scene& scene, Creature& monster, MonsterId kind) {
    const Who before = scene.who(monster);
    breakGrips(scene, monster);
    shedTail(scene, monster);
    monster.kind = kind;
    refresh(scene.pack, monster);
    scene.tell(
        {.kind = EventKind::Transformed, .actor = before, .target = scene.who(monster), .row = kind.value});
}

bool isInFlightForm(const Pack& pack, const Creature& monster) {
    return monster.trueKind && monster.trueKind != monster.kind &&
           contains(pack.monsters[monster.trueKind].traits, TraitWord::FleesAs);
}

bool takesFlightForm(Scene& scene, Creature& monster) {
    const MonsterId form{subjectOf(scene.pack, monster, TraitWord::FleesAs)};
    if (!scene.pack.monsters.contains(form) || form == monster.kind || monster.cancelled ||
        monster.trueKind || monster.has(TraitWord::Reforms) || scene.hero.has(TraitWord::Steadies) ||
        !scene.terrain(monster.at).walkable)
        return false;
    for (const Trait& trait : scene.pack.monsters[monster.kind].traits) {
        if (keptInFlight.has(trait.word) && std::ranges::count(monster.gained, trait) == 0)
            monster.gained.push_back(trait);
    }
    monster.trueKind = monster.kind;
    becomeKind(scene, monster, form);
    return true;
}

bool losesHeart(const Scene& scene, const Creature& monster) {
    return monster.hp <= scene.rules.retreatShare.of(monster.maxHp) && monster.hp < mostMended(monster) &&
           !monster.traits.overlaps({TraitWord::Resolute, TraitWord::Berserk, TraitWord::Reforms});
}

bool hasMended(const Scene& scene, const Creature& monster) {
    return monster.hp >= mostMended(monster) ||
           (!monster.has(TraitWord::Lairs) &&
            monster.hp > rallyingMultiple * scene.rules.retreatShare.of(monster.maxHp));
}

void breakOff(Scene& scene, Creature& monster) {
    monster.motive.retreating = true;
    if (scene.rules.fearCondition)
        inflict(scene, monster, scene.rules.fearCondition, 0, Scene::causeOf(monster));
}

void rally(Scene& scene, Creature& monster) {
    monster.motive.retreating = false;
    cure(scene, monster, scene.rules.fearCondition);
    if (isInFlightForm(scene.pack, monster))
        becomeKind(scene, monster, std::exchange(monster.trueKind, {}));
}

/// False if it is at bay.
bool runs(Scene& scene, Creature& monster) {
    const Point hero = scene.hero.at;
    if (stepsBetween(monster.at, hero) >= safeDistance && !together(scene, monster.at, hero))
        return true;
    const Point step = stepOfFlight(scene, monster);
    if (step == monster.at && adjacent(monster.at, hero))
        return false;
    stride(scene, monster, step);
    return true;
}

/// Beside its own cell will do, if another monster has that.
bool isInLair(Scene& scene, const Creature& monster) {
    const Point lair = monster.motive.place;
    return monster.has(TraitWord::Lairs) && monster.motive.retreating && adjacent(monster.at, lair) &&
           scene.monsterAt(lair) != nullptr;
}

/// False if there is no getting there, or no peace when it has.
bool goesToGround(Scene& scene, Creature& monster) {
    if (!monster.has(TraitWord::Lairs) || !monster.motive.retreating)
        return false;
    if (isInLair(scene, monster)) {
        if (adjacent(monster.at, scene.hero.at))
            return false;
        monster.hp += std::min(std::max(scene.rules.lairMending.of(monster.maxHp), 1),
                               mostMended(monster) - monster.hp);
        return true;
    }
    const Point step = stepOfJourney(scene, monster).value_or(monster.at);
    if (step == monster.at)
        return false;
    stride(scene, monster, step);
    return true;
}

} // namespace

bool retreats(Scene& scene, Creature& monster) {
    if (!monster.traits.overlaps({TraitWord::Intelligent, TraitWord::FleesAs, TraitWord::Lairs}))
        return false;
    if (monster.has(TraitWord::Lairs) && !hasPlace(scene, monster))
        setPlace(scene, monster, chooseLair(scene, monster));
    if (monster.motive.retreating && hasMended(scene, monster)) {
        rally(scene, monster);
        return true;
    }
    if (!monster.motive.retreating && losesHeart(scene, monster)) {
        breakOff(scene, monster);
        if (monster.gone || takesFlightForm(scene, monster))
            return true;
    }
    if (!monster.motive.retreating && !monster.has(TraitWord::Afraid))
        return false;
    if (goesToGround(scene, monster))
        return true;
    if ((isInLair(scene, monster) || !runs(scene, monster)) && scene.hero.swallowed == 0 &&
        canEnter(scene, monster, scene.hero.at))
        assail(scene, monster, scene.hero);
    return true;
}

} // namespace yendor
