#pragma once

#include "engine/play/turn/scene.h"

#include <bitset>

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

/// The neighbouring cell with the lowest cost that the ground allows a step to and that `isOpen`, of those
/// that cost less than `largestNumber`. Of equals, the first in `allSteps`.
///
/// A cell costs `cost(Point)`, which is asked of them all, plus `surcharge(Point)`, which is asked only of
/// those that would otherwise win. `isOpen(Point)` is slowest, so the cheapest are asked that first.
template <typename Cost, typename IsOpen, typename Surcharge>
Point cheapestStep(const Scene& scene, Point from, const Cost& cost, const IsOpen& isOpen,
                   const Surcharge& surcharge) {
    // A key is a cost with its step's number in the low bits, so that finding the least needs no branches.
    constexpr auto steps = std::ssize(allSteps);
    constexpr std::int64_t shut = std::int64_t{largestNumber} * steps;
    const unsigned walkable = walkableSteps(scene.pack, scene.map(), from);
    std::array<std::int64_t, allSteps.size()> keys{};
#pragma GCC unroll 8
    for (std::size_t i = 0; i < keys.size(); ++i)
        keys[i] = (walkable >> i & 1U) != 0 ? cost(from + allSteps[i]) * steps + static_cast<std::int64_t>(i)
                                            : shut;

    for (std::bitset<allSteps.size()> surcharged;;) {
        std::int64_t least = shut;
#pragma GCC unroll 8
        for (const std::int64_t key : keys)
            least = std::min(least, key);
        if (least == shut)
            return from;
        const auto i = static_cast<std::size_t>(least) % allSteps.size();
        const Point cell = from + allSteps[i];
        const int extra = surcharged[i] ? 0 : surcharge(cell);
        if (extra == 0 && isOpen(cell))
            return cell;
        keys[i] = extra == 0 ? shut : least + extra * steps;
        surcharged[i] = true;
    }
}

template <typename Cost, typename IsOpen>
Point cheapestStep(const Scene& scene, Point from, const Cost& cost, const IsOpen& isOpen) {
    return cheapestStep(scene, from, cost, isOpen, [](Point) { return 0; });
}

} // namespace yendor
