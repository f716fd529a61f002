#pragma once

#include "engine/input/activities/bearings.h"
#include "engine/input/recall/recall.h"

/// The map in words, for a player who cannot see it. They say only what the hero knows.
namespace yendor {

/// "3 north, 2 east", or "here".
std::string offsetText(Point from, Point to);

/// Whole sentences, the most urgent first: health, enemies, what is underfoot, the lie of the land, things,
/// stairs, dangers of the ground, and what is left to explore. A crowd is counted, not listed.
std::vector<std::string> describeSurroundings(const HeroView& view, const Recall& recall = {},
                                              Bearings bearings = {});

} // namespace yendor
