#pragma once

#include "engine/play/turn/scene.h"

/// Monsters that keep bridges.
namespace yendor {

/// One action of a peaceful one. With no bridge to keep it turns hostile, and this is false.
bool keepsBridge(Scene& scene, Creature& keeper);
/// The hero is pushing past a monster. True if that has asked for a toll, and now fights.
bool resentsPushing(Scene& scene, Creature& keeper);
/// The nearest one that has asked for a toll, and is still close enough to be paid; null if there is none.
const Creature* tollKeeperAtHand(const Pack& pack, const GameState& state);
/// Why it cannot be paid, as a sentence; empty if it can.
std::string whyNoToll(const Pack& pack, const GameState& state, const Creature& keeper);
void payToll(Scene& scene, Creature& keeper);

} // namespace yendor
