#pragma once

#include "engine/play/scene.h"

/// What monsters notice and decide.
namespace yendor {

/// Wakes and frees a creature. A monster then chooses what to go for.
void rouse(Scene& scene, Creature& creature);
/// The hero has come near: a mean or greedy monster may wake, and a gaze is tried.
void wakeCheck(Scene& scene, Creature& monster);
/// One action of a monster.
void act(Scene& scene, Creature& monster);

} // namespace yendor
