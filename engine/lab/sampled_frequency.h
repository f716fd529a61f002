#pragma once

#include "engine/content/pack.h"

#include <stop_token>

namespace yendor {

/// Whether a pack's items come in ways that only its generator can count.
bool needsSampling(const Pack& pack);

/// As findingChances, for such a pack. Generated levels say how many draws are made from each class, and only
/// that is sampled: the chance that they give the item is worked out, so a rare item is measured as well as
/// any.
std::vector<double> sampledFindingChances(const Pack& pack, ItemKindId item, int lastDepth,
                                          const std::stop_token& stop);

} // namespace yendor
