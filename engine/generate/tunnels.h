#pragma once

#include "engine/content/pack.h"
#include "engine/generate/trails.h"

namespace yendor {

/// Digs the shortest corridors and doors that join every passable cell to the rest. They go round the cells
/// that are `spared`, which are cut only to reach what they seal in. Some passable cell must not be
/// spared.
void joinEverything(const Pack& pack, Grid<TerrainId>& terrain, const Mask& spared);

} // namespace yendor
