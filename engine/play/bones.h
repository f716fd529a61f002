#pragma once

#include "engine/play/scene.h"

/// Levels on which earlier heroes died. One comes into a game inside a Haunt command, so a save replays
/// alone.
namespace yendor {

/// Why these bones cannot take the place of the level just reached, as a sentence; empty if they can.
std::string whyNoHaunting(const Pack& pack, const GameState& state, std::string_view bones);
void haunt(Scene& scene, std::string_view bones);

} // namespace yendor
