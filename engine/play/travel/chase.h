#pragma once

#include "engine/play/turn/scene.h"

/// Monsters that go from level to level by themselves, and what moves on levels that the hero is not on.
namespace yendor {

/// Whether there is any of this to do.
inline bool isAnyoneAbroad(const GameState& state) {
    return state.pursuers || state.hero.has(TraitWord::Incenses);
}

/// Once a turn: starts or ends the chase, moves the pursuers, and brings in those that have caught up.
void runChase(Scene& scene);

/// The hero is about to leave for a depth: whoever is chasing it sets out after it.
void leavePursuersBehind(Scene& scene, int depth);

/// The hero has just come to a level: the pursuers that were crossing it, or waiting on it, take their
/// places.
void meetPursuers(Scene& scene);

/// A monster that re-forms has been brought so many hit points below 0, or destroyed outright.
void dissolve(Scene& scene, Creature& monster, int overkill);

/// A monster leaves the level to tell on the hero to one of this kind, which rules a realm.
void sendInformer(Scene& scene, Creature& monster, MonsterId ruler);

/// The stairs or the gate by which a monster would leave this level for the realm of such a ruler.
std::optional<Point> wayToRuler(Scene& scene, const Creature& monster, MonsterId ruler);

/// One that roams gates may spend its action going through one. False if it does not.
bool shortcutsByGate(Scene& scene, Creature& monster);

} // namespace yendor
