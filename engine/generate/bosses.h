#pragma once

#include "engine/generate/levels.h"

namespace yendor {

/// Gives a generated level one boss, awake and far from the start, if one is due at its depth.
void addBoss(const Pack& pack, GameState& state, Arrival& arrival, Roller roll);

} // namespace yendor
