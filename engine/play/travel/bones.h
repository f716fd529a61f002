#pragma once

#include "engine/play/turn/scene.h"

/// Levels on which earlier heroes died. One comes into a game inside a Haunt command, so a save replays
/// alone.
namespace yendor {

/// Whether a game has ended in a death that leaves bones. The chance is drawn from the game's seed.
bool leavesBones(const Pack& pack, const GameState& state);
/// The hero's level and belongings, as one line of base64.
std::string bonesOf(const Pack& pack, const GameState& state);
/// A sound state that holds only those. Throws Error if they are damaged, or name a row that the pack lacks.
GameState readBones(const Pack& pack, std::string_view bones);

/// Whether the hero has just reached a level that can give way to bones.
bool admitsBones(const Pack& pack, const GameState& state);
/// Why these bones cannot take the place of the level just reached, as a sentence; empty if they can.
std::string whyNoHaunting(const Pack& pack, const GameState& state, std::string_view bones);
void haunt(Scene& scene, std::string_view bones);

} // namespace yendor
