#pragma once

#include "engine/generate/site.h"

/// The layout 'chained'. workings.h has its stages.
namespace yendor {

/// The fewest cells across a plot of chained rooms: a floor of 2, its walls and a lane.
inline constexpr int smallestChainPlot = 5;
/// No more are laid on a level, whatever the rules ask for.
inline constexpr int mostVeins = 5000;

/// The sides of the dice of traps and rubble at a depth, which also adds to its monsters.
int hazardAt(const Rules& rules, int depth);

/// Rooms joined by winding tunnels, with veins, rivers, doors, rubble and stairs. Throws Error if the rooms
/// cannot fit.
Site digChain(const Pack& pack, int depth, std::span<const Vault> vaults, Roller roll);

} // namespace yendor
