#pragma once

#include "engine/base/random.h"
#include "engine/world/map.h"

namespace yendor {

/// Why the rules leave no way to lay out rooms, naming the rules at fault; empty if they are fine.
std::string whyRoomsCannotFit(const Rules& rules);

/// A grid of rooms and mazes, joined by corridors, with one staircase. Throws Error if the rooms cannot fit.
Map digRooms(const Pack& pack, int depth, Roller roll);

} // namespace yendor
