#pragma once

#include "engine/play/turn/scene.h"

/// Tame monsters. A pet's `food` is the turn on which it will next be hungry.
namespace yendor {

/// False if the monster cannot be tamed, or is tame already.
bool tame(Scene& scene, Creature& monster);
/// Puts a new pet beside the hero, if there is room.
void bringPet(Scene& scene, MonsterId kind);
/// Food that is thrown at a monster. True if it eats that, and is tame from then on.
bool takesTreat(Scene& scene, Creature& monster, const Item& food);
void callToHeel(Scene& scene, Creature& pet);

void actAsPet(Scene& scene, Creature& pet);
/// Once a turn, or for so many turns that the hero was away.
void feelHunger(Scene& scene, Creature& pet, int turns = 1);
/// A monster has killed another, and is the bigger for it.
void thrive(Scene& scene, Creature& killer, const Creature& victim);

} // namespace yendor
