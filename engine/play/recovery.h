#pragma once

#include "engine/play/scene.h"

/// What comes back, or ebbs away, a little each turn.
namespace yendor {

/// Whether no enemy that the hero can see is up and about. Resting and search mode need that.
bool isAtPeace(Scene& scene);

/// The whole hit points that the hero regains this turn, where healing is a share of the maximum.
int recoverHitPoints(Scene& scene);
void recoverMana(Scene& scene);
void sufferPoison(Scene& scene, Creature& creature);
/// A turn's fuel, from an item that is in use.
void burnFuel(Scene& scene, const Creature& bearer, Item& lamp);

} // namespace yendor
