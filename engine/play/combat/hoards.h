#pragma once

#include "engine/play/turn/scene.h"

/// What a monster that carries treasure leaves.
namespace yendor {

/// Makes its drops, which suit the depth, and scatters them with whatever it has picked up.
void spillHoard(Scene& scene, Creature& monster, const Monster& kind);

} // namespace yendor
