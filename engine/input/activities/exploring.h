#pragma once

#include "engine/input/activities/pathfinder.h"

/// Where exploring goes next, and what it says when there is nowhere.
namespace yendor {

/// Whether exploring would pick a thing up: it is not for sale, not the hero's own, and no burden.
bool isWorthFetching(const SensedObject& object, const HeroView& view, const Bearings& bearings);

/// Whether standing on a cell could still show more of the level.
bool isOnFrontier(Point cell, const HeroView& view, const Bearings& bearings);

/// The way to the nearest unknown edge, or with `gathers` to something worth fetching. A room is finished
/// before it is left. Empty if nothing is left.
std::vector<Point> wayToExplore(const HeroView& view, const Bearings& bearings, Pathfinder& paths,
                                bool gathers);

/// Why exploring can go no further.
struct Impasse {
    std::string notice;
    Resort resort = Resort::None; ///< What the notice offers.
};

Impasse impasseOf(const HeroView& view, const Bearings& bearings, Pathfinder& paths);

} // namespace yendor
