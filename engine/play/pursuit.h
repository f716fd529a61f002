#pragma once

#include "engine/play/scene.h"

/// Where a monster steps. Each answer is its own cell if it stays put, and the hero's for an attack.
namespace yendor {

/// Toward a cell, by the rules' way of pursuit.
Point chase(Scene& scene, const Creature& monster, Point target);
/// Away from the hero.
Point retreat(Scene& scene, const Creature& monster);
/// Out of line with the hero, or failing that at it.
Point sidle(Scene& scene, const Creature& monster);
/// A step of a shortest walk to the target, the straightest if there are several; nothing if there is no way.
/// Behind other monsters it edges sideways, or waits.
std::optional<Point> stepOfRoute(Scene& scene, const Creature& monster, Point target);
/// The target itself, or the way out of the monster's region that lies nearest to it.
Point waypoint(const Scene& scene, const Creature& monster, Point target);
/// Where a tracker that has lost sight of the hero makes for: the freshest scent beside it, else the hero.
Point scentOfHero(Scene& scene, const Creature& monster);

inline bool areLinedUp(Point a, Point b) {
    const Point way = a - b;
    return way.x == 0 || way.y == 0 || std::abs(way.x) == std::abs(way.y);
}

/// The open neighbouring cell with the lowest `cost(Point)`, of those that cost less than `largestNumber`.
template <typename Cost, typename IsOpen>
Point cheapestStep(Point from, const Cost& cost, const IsOpen& isOpen) {
    std::array<int, allSteps.size()> costs{};
    std::ranges::transform(allSteps, costs.begin(), [&](Point step) { return cost(from + step); });
    // Asking whether a cell is open is what takes the time, so the cheapest are asked first.
    for (auto* least = std::ranges::min_element(costs); *least < largestNumber;
         least = std::ranges::min_element(costs)) {
        const Point cell = from + allSteps[static_cast<std::size_t>(least - costs.begin())];
        if (isOpen(cell))
            return cell;
        *least = largestNumber;
    }
    return from;
}

} // namespace yendor
