#pragma once

#include "engine/play/turn/scene.h"

/// Charm, panic and rage, which take a creature's choices from it.
namespace yendor {

inline constexpr TraitSet compulsions{TraitWord::Charmed, TraitWord::Panicked, TraitWord::Berserk};

/// Whether a condition is a sort of fear, which the berserk do not know.
bool isFear(const Condition& condition);

/// Where a step of a compelled hero really goes: to its own cell if it is stopped, which it is told.
Point compelledStep(Scene& scene, Point wanted);
/// True if a compelled monster has spent its action.
bool obeysCompulsion(Scene& scene, Creature& monster);

/// Once a turn for a charmed creature: it is drawn a step nearer, or freed if its charmer is gone.
void followCharmer(Scene& scene, Creature& creature);

} // namespace yendor
