#pragma once

#include "engine/base/random.h"
#include "engine/content/pack.h"

namespace yendor::test {

/// A level of no sensible shape, with no start: noise, caves and overlapping rooms in any of the pack's
/// terrain, with random things on it. It has somewhere to stand.
LevelPlan randomDrawing(const Pack& pack, Point size, Random& random);

} // namespace yendor::test
