#pragma once

#include "engine/play/turn/scene.h"

/// How pursuers move on levels that the hero is not on. It is coarse: each takes as long to cross a level as
/// the distance suggests, and nothing happens to it on the way.
namespace yendor {

/// How long a monster will be helpless: 0 if it is not, and the largest number if that has no end.
int turnsHelpless(const Pack& pack, const Creature& monster);

/// Starts a monster on a journey across a depth, to end at the depth `goal`. False if it could never get
/// there.
bool setOut(Scene& scene, const Creature& monster, int depth, int goal, Journey journey);

/// Moves on each pursuer that has crossed its level, and sets off each band that is big enough.
void movePursuers(Scene& scene);

/// The hero has changed level: one that was gathering above it, and is now below, comes after it.
void reconsider(const Scene& scene, Pursuer& pursuer);

/// Puts a pursuer on the hero's level, at or near a cell. Null if there is no room for it.
Creature* bringOn(Scene& scene, const Pursuer& pursuer, Point near);

/// The depth of the realm that a kind rules; 0 if it rules none.
int seatOf(const Scene& scene, MonsterId ruler);

} // namespace yendor
