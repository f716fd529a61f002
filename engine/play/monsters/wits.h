#pragma once

#include "engine/play/turn/scene.h"

/// What a monster may do in place of going for the hero: its wits, and its calling. Each function that gives
/// a bool says whether it has spent the monster's action.
namespace yendor {

/// Most monsters have none of this, which is quick to find out.
inline bool hasWits(const Scene& scene, const Creature& monster) {
    using enum TraitWord;
    constexpr TraitSet wits{Intelligent, Roves,    TakesTolls, Underfoot, BowsTo,    FleesAs,
                            Lairs,       Wildcard, Accosts,    Informs,   RoamsGates};
    const Monster& kind = scene.pack.monsters[monster.kind];
    return monster.traits.overlaps(wits) || !kind.onNotice.empty() || !kind.comesUpAs.empty();
}

bool usesWits(Scene& scene, Creature& monster);

/// Whether a monster could make out the hero, were it looking.
bool hasHeroInView(const Scene& scene, const Creature& monster);
/// Whether the place that a monster has in mind is on this level.
bool hasPlace(Scene& scene, const Creature& monster);
void setPlace(Scene& scene, Creature& monster, Point place);

/// A step that is no attack, if nothing keeps the monster where it is. That can add a monster to the level.
void stride(Scene& scene, Creature& monster, Point to);

// guises.cpp
/// At first sight of the hero, a kind that comes up as another does so.
bool comesUp(Scene& scene, Creature& monster);
/// A wildcard draws its attacks and traits, for the first time or afresh.
bool playsWild(Scene& scene, Creature& monster);

// retreats.cpp
/// One that is hurt or afraid runs, goes to its lair, or mends there. At bay, it fights.
bool retreats(Scene& scene, Creature& monster);

// looting.cpp
/// Drinks, reads, zaps or puts on something that it carries.
bool usesItem(Scene& scene, Creature& monster);
/// Goes for, or picks up, something near by that it has a use for.
bool seeksItem(Scene& scene, Creature& monster);

// callings.cpp
bool followsCalling(Scene& scene, Creature& monster);
/// One action of a weapon that has been animated.
bool dances(Scene& scene, Creature& weapon);
inline bool mayChangePlaces(const Creature& monster) {
    return monster.traits.overlaps({TraitWord::Underfoot, TraitWord::TakesTolls, TraitWord::Roves});
}
/// The hero has stepped at a monster. True if no blow is struck: the two change places, if they can.
bool changesPlaces(Scene& scene, Creature& monster);

} // namespace yendor
