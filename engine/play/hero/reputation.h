#pragma once

#include "engine/play/turn/scene.h"

/// What the world thinks of the hero.
namespace yendor {

/// Gains above 0 count for less and less. Losses count in full.
void gainReputation(Scene& scene, int points);
/// Brings so many avengers to the hero's side: rank 0 is the kind that takes least to provoke.
void sendAvengers(Scene& scene, int rank, int count);
/// The hero has killed a good creature. Whoever answers that comes when the present action is over.
void answerFor(Scene& scene, const Creature& victim);

} // namespace yendor
