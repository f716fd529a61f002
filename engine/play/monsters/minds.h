#pragma once

#include "engine/play/turn/scene.h"

/// What monsters notice and decide.
namespace yendor {

/// Wakes and frees a creature. A monster then chooses what to go for.
void rouse(Scene& scene, Creature& creature);
/// The hero has come near: a mean or greedy monster may wake, and a gaze is tried.
void wakeCheck(Scene& scene, Creature& monster);
/// An unwatched fetcher may go for an item in its room; otherwise it goes for the hero.
void chooseGoal(Scene& scene, Creature& monster);
/// Whether a monster has not yet made the attack that the rules allow it in a turn.
inline bool mayStrike(const Creature& monster) {
    return !monster.struck && !monster.traits.overlaps({TraitWord::Passive, TraitWord::Cowed});
}
/// Whether a monster could reach the hero with a power that takes an action.
bool isInReach(const Scene& scene, const Creature& monster, const Power& power);
/// A round of blows, if it may strike.
void assail(Scene& scene, Creature& monster, Creature& victim);
/// A monster that is snared tries to get free. False if it is not snared.
bool strains(Scene& scene, Creature& monster);
/// One action of a monster.
void act(Scene& scene, Creature& monster);

} // namespace yendor
