#pragma once

#include "engine/generate/site.h"
#include "engine/world/state.h"

/// Putting monsters, items and traps on a random level.
namespace yendor {

/// Fills a grid of rooms with gold, monsters, items and traps. Returns where the hero arrives, which is
/// `start` if that is set.
Point stockGrid(const Pack& pack, GameState& state, Level& level, Roller roll,
                std::optional<Point> start = {});

/// Fills scattered rooms or a maze level, whose map has been moved from the site to the level.
void stockSite(const Pack& pack, GameState& state, Level& level, const Site& site, Roller roll);

/// Fills chained rooms, likewise.
void stockChain(const Pack& pack, GameState& state, Level& level, const Site& site, Roller roll);

/// The chance of each further trap in a scattered room. It is never more than a half.
Ratio roomTrapChance(const Rules& rules, int depth);

} // namespace yendor
