#pragma once

#include "engine/world/level.h"

/// From a game's level back to a drawing.
namespace yendor {

/// An item as a cell can describe it, with each number cut to what that allows. One with no charges will roll
/// them.
ItemSpec specOf(const Item& item);

/// A level of a game as a drawing, with no name: its terrain, light, monsters, items and traps as they are.
/// An item that a monster stands on becomes one that it carries, unless it hides there.
LevelPlan planOf(const Pack& pack, const Level& level, Point start);

/// What the generator makes of a seed and a depth on a first visit, whatever the dungeon plan says.
/// Throws Error if the pack has an error that is not in its levels.
LevelPlan generatedPlan(const Pack& pack, std::uint64_t seed, int depth);

} // namespace yendor
