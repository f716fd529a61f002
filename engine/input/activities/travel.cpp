#include "engine/input/activities/travel.h"

#include "engine/input/lookup/places.h"

namespace yendor {
namespace {

bool reaches(Point goal, Daring daring, Pathfinder& paths) {
    bool found = false;
    paths.spread(daring, [&](Point cell, int /*cost*/) { return !(found = cell == goal); });
    return found;
}

Approach upToBarrier(std::vector<Point> steps, Pathfinder& paths) {
    const auto barrier =
        std::ranges::find_if(steps, [&](Point cell) { return paths.hindranceAt(cell) != Hindrance::None; });
    return {{steps.begin(), barrier}, barrier != steps.end() ? std::optional(*barrier) : std::nullopt};
}

} // namespace

Approach approachTo(Point cell, const HeroView& view, Pathfinder& paths) {
    paths.admit(cell);
    Point nearest = view.position();
    paths.spread(Daring::Safe, [&](Point each, int /*cost*/) {
        if (distance2(each, cell) < distance2(nearest, cell))
            nearest = each;
        return each != cell;
    });
    Approach approach{paths.wayTo(nearest)};
    if (nearest == cell || !paths.isPassable(cell))
        return approach;
    if (reaches(cell, Daring::Forcing, paths))
        return upToBarrier(paths.wayTo(cell), paths);
    const Rules& rules = view.pack().rules;
    if (!rules.darkFloorRemembered && reaches(cell, Daring::Guessing, paths))
        return {paths.wayTo(cell)};
    return approach;
}

std::vector<Point> routeTo(const HeroView& view, Point cell, const Bearings& bearings) {
    if (!view.bounds().contains(cell))
        return {};
    Pathfinder paths(view, bearings);
    return approachTo(cell, view, paths).steps;
}

std::optional<Point> nearestOnFoot(std::span<const Point> cells, Pathfinder& paths) {
    std::optional<Point> found;
    if (cells.empty())
        return found;
    paths.spread(Daring::Safe, [&](Point cell, int /*cost*/) {
        if (std::ranges::count(cells, cell) > 0)
            found = cell;
        return !found;
    });
    return found;
}

std::optional<Point> nearestExit(const HeroView& view, Pathfinder& paths, bool up) {
    const std::vector<Point> exits = knownExits(view, up);
    if (const std::optional<Point> found = nearestOnFoot(exits, paths); found || exits.empty())
        return found;
    return std::ranges::min(exits, {}, [&](Point cell) { return distance2(cell, view.position()); });
}

} // namespace yendor
