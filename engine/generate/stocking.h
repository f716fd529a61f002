#pragma once

#include "engine/world/state.h"

namespace yendor {

/// Fills a generated map with gold, monsters, items and traps. Returns where the hero arrives.
Point stockLevel(const Pack& pack, GameState& state, Level& level, Roller roll);

} // namespace yendor
