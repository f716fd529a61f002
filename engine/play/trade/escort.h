#pragma once

#include "engine/play/turn/scene.h"

/// The guard who finds the hero in a strongroom, and leads it out through a corridor that closes behind.
namespace yendor {

/// Once a turn: sends the guard when it is due, and closes what the hero has passed.
void watchStrongroom(Scene& scene);
/// The hero's answer to the guard.
void giveName(Scene& scene, std::string_view name);
/// One action of the guard.
void leadOut(Scene& scene, Creature& guard);
/// The hero is leaving the level: the guard goes, and the corridor closes.
void endEscort(Scene& scene);

} // namespace yendor
