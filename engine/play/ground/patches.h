#pragma once

#include "engine/play/turn/scene.h"

/// Terrain that does something to whoever is in it, and patches: terrain that is laid for a time over other
/// terrain. No patch covers water, stairs or a gate, or leaves a way less open than it found it.
namespace yendor {

/// Whether terrain would harm one with these traits. `isImmune(ElementId)` tells of its immunities.
template <typename IsImmune>
bool isHarmful(const Terrain& terrain, const TraitSet& traits, const IsImmune& isImmune) {
    using enum EffectWord;
    constexpr std::array kindly{Say, Heal, Feed, Cure, Ease, Restore, RegainMana};
    const auto harms = [&](const Effect& effect) {
        return std::ranges::count(kindly, effect.word) == 0 && effect.guard.admits(traits) &&
               !(effect.element && isImmune(effect.element));
    };
    return std::ranges::any_of(terrain.effects, harms) && !(terrain.element && isImmune(terrain.element));
}

/// Whether stepping into terrain would harm a creature.
bool wouldHarm(const Pack& pack, const Creature& creature, const Terrain& terrain);

/// Lays a patch, or renews one, and it affects whoever is there. False if the cell cannot take it.
bool layPatch(Scene& scene, Point cell, TerrainId terrain, bool byHero);

/// What an element lays or clears in a cell that a line of it reaches, or that a `burst` of it covers.
void markGround(Scene& scene, const Element& element, Point cell, bool burst, bool byHero);

/// Whether a creature's step into terrain needs `tread`.
inline bool leavesOrMeetsPatch(const Creature& creature, const Terrain& terrain) {
    return !terrain.effects.empty() || creature.has(TraitWord::Spreads);
}

/// A creature has stepped out of a cell, where it may leave a patch, and into one that may affect it.
void tread(Scene& scene, Creature& creature, Point from);

/// Once a turn on a hazardous level: patches end and spread, and terrain affects those who have stayed in it.
void tendGround(Scene& scene);

/// The hero has come to the level: what ran out meanwhile is gone.
void surveyGround(Scene& scene);

} // namespace yendor
