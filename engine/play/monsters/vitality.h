#pragma once

#include "engine/play/turn/scene.h"

/// How often monsters act, and what they do unasked: doze, mend and breed.
namespace yendor {

/// Gives each monster that can act its energy for this turn.
void giveEnergy(Scene& scene);
/// One action of a sleeper with a count to run down. False if it sleeps on.
bool stirs(Scene& scene, Creature& sleeper);
/// Adds hit points. A monster's can grow to the most that its dice allow.
void nourish(Scene& scene, Creature& creature, int points);
/// Gives a breeder its chance. That can add a monster to the level, or remove one.
void breed(Scene& scene, const Creature& parent);
/// Whether the level can take one more monster, if need be by losing one that the hero is not aware of.
bool makeRoom(Scene& scene);

} // namespace yendor
