#pragma once

#include "engine/content/pack.h"
#include "engine/generate/trails.h"

namespace yendor {

/// A cell of a river, and which of the rules' river_kinds it is.
struct Flow {
    Point cell;
    TerrainId water;
};

/// Lets water into a bed from its mouth, so that each cell drains by a shortest way. There must be
/// river_kinds.
std::vector<Flow> flowsIn(const Pack& pack, Mask bed, Point mouth);

} // namespace yendor
