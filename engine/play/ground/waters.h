#pragma once

#include "engine/play/turn/scene.h"

/// Water that can be waded in: its currents, and who is out of their element.
namespace yendor {

/// How many times as often monsters act, for the hero's wading.
Ratio wadingHandicap(const Scene& scene);
/// Once a turn for a monster that drowns. It can die of it.
void checkElement(Scene& scene, Creature& monster);
/// A monster has moved in wet terrain, which a hero who cannot see it may hear.
void splash(Scene& scene, Creature& monster);
/// Carries whatever is in a current one cell downstream.
void flow(Scene& scene);

} // namespace yendor
