#pragma once

#include "engine/play/scene.h"

/// The phases of a turn in which nobody acts.
namespace yendor {

void tickWanderers(Scene& scene);
void heal(Scene& scene);
void digest(Scene& scene);
void tickTimers(Scene& scene);
void runEquipment(Scene& scene);

} // namespace yendor
