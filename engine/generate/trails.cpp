#include "engine/generate/trails.h"

#include "engine/base/dice.h"

#include <queue>

namespace yendor {
namespace {

/// Searches outward, cheapest first, from starts that can be added to as it goes.
class Scout {
public:
    Scout(const Tolls& tolls, int turnToll)
        : tolls_(tolls), turnToll_(turnToll), routes_(tolls.width(), tolls.height()) {}

    void startAt(std::span<const Point> cells) {
        for (const Point cell : cells)
            offer(cell, {0, {}});
    }

    /// From the nearest goal back to a start. A goal can be stepped into whatever its toll.
    std::vector<Point> trailTo(const Mask& goals) {
        while (!frontier_.empty()) {
            const auto [cost, index] = frontier_.top();
            frontier_.pop();
            const Point cell{index % tolls_.width(), index / tolls_.width()};
            if (cost != routes_[cell].cost)
                continue;
            if (goals[cell] != 0)
                return backFrom(cell);
            reachOut(cell, goals);
        }
        return {};
    }

private:
    struct Route {
        int cost = largestNumber;
        Point heading; ///< Of its last step.
    };
    using Lead = std::pair<int, int>; ///< A cost, and a cell's place in reading order.

    void offer(Point cell, Route route) {
        routes_[cell] = route;
        frontier_.emplace(route.cost, cell.y * tolls_.width() + cell.x);
    }

    void reachOut(Point cell, const Mask& goals) {
        const Route here = routes_[cell];
        for (const Point step : straightSteps) {
            const int toll = goals.at(cell + step) != 0 ? 1 : tolls_.at(cell + step);
            const int cost = here.cost + toll + (here.cost > 0 && step != here.heading ? turnToll_ : 0);
            if (toll > 0 && cost < routes_[cell + step].cost)
                offer(cell + step, {cost, step});
        }
    }

    std::vector<Point> backFrom(Point end) const {
        std::vector<Point> trail{end};
        while (routes_[trail.back()].cost > 0)
            trail.push_back(trail.back() - routes_[trail.back()].heading);
        return trail;
    }

    const Tolls& tolls_;
    int turnToll_;
    Grid<Route> routes_;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> frontier_;
};

} // namespace

std::vector<Point> takePatch(Mask& mask, Point from) {
    std::vector<Point> patch;
    const auto take = [&](Point cell) {
        if (mask.at(cell) != 0) {
            mask[cell] = 0;
            patch.push_back(cell);
        }
    };
    take(from);
    for (std::size_t next = 0; next < patch.size(); ++next) {
        for (const Point step : straightSteps)
            take(patch[next] + step);
    }
    return patch;
}

std::vector<std::vector<Point>> patchesOf(Mask mask) {
    std::vector<std::vector<Point>> patches;
    mask.bounds().forEach([&](Point cell) {
        if (mask[cell] != 0)
            patches.push_back(takePatch(mask, cell));
    });
    return patches;
}

std::vector<Point> cheapestTrail(const Tolls& tolls, std::span<const Point> from, const Mask& goals) {
    Scout scout(tolls, 0);
    scout.startAt(from);
    return scout.trailTo(goals);
}

std::vector<Point> linksFor(Mask land, const Tolls& tolls, int turnToll) {
    const std::vector<std::vector<Point>> patches = patchesOf(land);
    std::vector<Point> links;
    if (patches.size() < 2)
        return links;
    const auto largest = std::ranges::max_element(patches, {}, &std::vector<Point>::size);
    Scout scout(tolls, turnToll);
    scout.startAt(takePatch(land, largest->front()));
    for (std::size_t apart = patches.size() - 1; apart > 0; --apart) {
        const std::vector<Point> trail = scout.trailTo(land);
        if (trail.empty())
            break;
        const auto paved = std::span(trail).subspan(1, trail.size() - 2);
        links.insert(links.end(), paved.begin(), paved.end());
        scout.startAt(paved);
        scout.startAt(takePatch(land, trail.front()));
    }
    return links;
}

} // namespace yendor
