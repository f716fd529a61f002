#pragma once

#include "engine/play/turn/scene.h"

/// The turn: the pack's list of phases, run round and round.
namespace yendor {

/// Runs the phases of the turn until the hero can act, a question is open, or the game is over.
void advance(Scene& scene);

/// Uses up so many of the hero's actions; 0 for a free one.
void spendActions(Scene& scene, Ratio actions);

} // namespace yendor
