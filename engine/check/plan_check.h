#pragma once

#include "engine/check/findings.h"
#include "engine/check/itinerary.h"

namespace yendor {

/// The dungeon plan, and the uses that drawn levels are put to: as depths, vaults and scenarios.
void checkPlan(const Pack& pack, const Itinerary& itinerary, Findings& findings);

} // namespace yendor
