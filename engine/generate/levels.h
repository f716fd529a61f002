#pragma once

#include "engine/world/state.h"

namespace yendor {

/// The fewest items in a treasure room, and the fewest by which its guards outnumber them.
inline constexpr int leastTreasure = 2;

/// A level as the hero finds it.
struct Arrival {
    Level level;
    Point start;
};

/// A random level. Its terrain depends only on the pack, the seed, the depth and the number of the visit,
/// which this counts. Throws Error if the pack's rules cannot be met.
Arrival generateLevel(const Pack& pack, GameState& state, int depth);

/// The terrain and rooms of a drawing. Throws Error, naming the place, for a symbol that no terrain has.
Map mapOf(const Pack& pack, const LevelPlan& plan);
/// A drawn level. The plan must have no errors.
Arrival buildLevel(const Pack& pack, GameState& state, const LevelPlan& plan);

} // namespace yendor
