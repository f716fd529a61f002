#pragma once

#include "engine/play/turn/scene.h"

/// What monsters do each turn without taking an action: wake, lie in wait, and change shape.
namespace yendor {

/// What happens to and around each monster at the start of the monsters' turn, awake or not.
void followHabits(Scene& scene);
/// Gives a monster another kind's body, with the same share of hit points.
void reshape(Scene& scene, Creature& monster, MonsterId kind);
/// A kind that is not extinct, of at least a rank where the rules rank them; unset if there is none.
MonsterId anyLivingKind(Scene& scene, int leastRank = 1);

} // namespace yendor
