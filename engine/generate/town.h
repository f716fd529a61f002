#pragma once

#include "engine/generate/levels.h"

/// The town at depth 0.
namespace yendor {

/// The town's streets and buildings, unlit, which depend only on the pack and the seed. Throws Error if they
/// do not fit.
Map townMap(const Pack& pack, std::uint64_t seed);
/// The town at this hour, with a fresh crowd. The hero knows its plan, and starts on its stairs.
Arrival townLevel(const Pack& pack, GameState& state, Roller contents);

} // namespace yendor
