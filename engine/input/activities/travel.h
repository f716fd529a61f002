#pragma once

#include "engine/input/activities/pathfinder.h"

/// The way to a place, over what the hero knows.
namespace yendor {

struct Approach {
    std::vector<Point> steps;          ///< First step first. They may stop short of the place.
    std::optional<Point> barrier = {}; ///< The hindrance before which they do, if the only way has one.
};

/// The shortest safe way to a cell. To one that is unknown, solid or cut off, it goes as near as it can.
Approach approachTo(Point cell, const HeroView& view, Pathfinder& paths);

/// The cells that travelling to one would cross, first step first; empty if it would take no step.
std::vector<Point> routeTo(const HeroView& view, Point cell, const Bearings& bearings = {});

/// Of some cells, the nearest by a safe way; nothing if there is no such way to any.
std::optional<Point> nearestOnFoot(std::span<const Point> cells, Pathfinder& paths);
/// The nearest of the known exits on foot, or else as the crow flies.
std::optional<Point> nearestExit(const HeroView& view, Pathfinder& paths, bool up);

} // namespace yendor
