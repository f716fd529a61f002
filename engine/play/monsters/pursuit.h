#pragma once

#include "engine/play/ground/footing.h"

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

/// The neighbouring cell with the lowest `cost(Point)` that the ground allows a step to and that `isOpen`, of
/// those that cost less than `largestNumber`. Of equals, the first in `allSteps`.
template <typename Cost, typename IsOpen>
Point cheapestStep(const Scene& scene, Point from, const Cost& cost, const IsOpen& isOpen) {
    // A key is a cost with its step's number in the low bits, so that one comparison ranks by both.
    constexpr auto steps = std::ssize(allSteps);
    constexpr std::int64_t shut = std::int64_t{largestNumber} * steps;
    std::array<std::int64_t, allSteps.size()> keys{};
    std::size_t count = 0;
    forEachWalkableStep(scene, from, [&](std::size_t step) {
        keys[count++] = cost(from + allSteps[step]) * steps + static_cast<std::int64_t>(step);
    });
    // Asking whether a cell is open is what takes the time, so the cheapest are asked first.
    for (; count > 0; --count) {
        std::int64_t& least = *std::ranges::min_element(std::span(keys).first(count));
        if (least >= shut)
            break;
        if (const Point cell = from + allSteps[static_cast<std::size_t>(least) % allSteps.size()];
            isOpen(cell))
            return cell;
        least = keys[count - 1];
    }
    return from;
}

} // namespace yendor
