#pragma once

#include "engine/play/turn/scene.h"

/// What comes back, or ebbs away, a little each turn.
namespace yendor {

/// Whether no enemy that the hero can see is up and about. Rest, search mode and study need that.
bool isAtPeace(const Pack& pack, const GameState& state);
inline bool isAtPeace(const Scene& scene) {
    return isAtPeace(scene.pack, scene.state);
}

/// The whole hit points that the hero regains this turn, where healing is a share of the maximum.
int recoverHitPoints(Scene& scene);
void recoverMana(Scene& scene);
void sufferPoison(Scene& scene, Creature& creature);
/// A turn's fuel, from an item that is in use.
void burnFuel(Scene& scene, const Creature& bearer, Item& lamp);

} // namespace yendor
