#pragma once

#include "engine/content/pack.h"
#include "engine/world/lore.h"

namespace yendor {

/// The weight of each monster, in the table's order, in a draw by rank. Kinds that `lore` has as extinct
/// leave the list, and the rest close up.
std::vector<int> rankedWeights(const Pack& pack, int depth, const Lore& lore);

} // namespace yendor
