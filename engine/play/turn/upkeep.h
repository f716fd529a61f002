#pragma once

#include "engine/play/turn/scene.h"

/// The phases of a turn in which nobody acts.
namespace yendor {

void tickWanderers(Scene& scene);
/// Adds a monster in the course of play. It comes asleep only if all of its kind do.
Creature& bringIn(Scene& scene, MonsterId kind, Point cell);
/// Adds the others that come with a monster of this kind when it is drawn at random.
void bringGroup(Scene& scene, MonsterId kind, Point near);
void heal(Scene& scene);
void digest(Scene& scene);
void tickTimers(Scene& scene);
void runEquipment(Scene& scene);

} // namespace yendor
