#pragma once

#include "engine/input/activities/pathfinder.h"

/// Where a secret door or a hidden corridor is likely to be, going by the map alone.
namespace yendor {

/// Whether a corridor or a doorway leads nowhere.
bool isDeadEnd(Point cell, Pathfinder& paths);

/// The cell from which searching is likeliest to pay, for the walk that it takes: a dead end, or the side of
/// a room that faces a blank part of the map. Places count for less as they are searched. Nothing if the
/// pack hides no ways.
std::optional<Point> likeliestHidingPlace(const HeroView& view, const Bearings& bearings, Pathfinder& paths);

} // namespace yendor
