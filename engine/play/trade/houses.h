#pragma once

#include "engine/play/turn/scene.h"

/// Calling at a town's houses, and giving alms.
namespace yendor {

/// The hero has stepped onto a house's door. Each answers once by day and once by night.
void callAt(Scene& scene, const Building& house);
/// The hero has left the door of a house that was begging, and given nothing.
void spurnBeggar(Scene& scene, const Building& house);

/// Whether the building that the hero is at would take alms now.
bool takesAlms(const GameState& state, const Building& building);
void giveAlms(Scene& scene, const Building& building);

} // namespace yendor
