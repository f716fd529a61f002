#include "engine/generate/tunnels.h"

#include "engine/world/ways.h"

#include <queue>

namespace yendor {
namespace {

constexpr int rockCost = 1;
constexpr int wallCost = 8;
/// More than any detour outside, so that what is spared is cut where it is thinnest.
constexpr int sparedCost = 2 * longestMapSide;

/// Grows one network outward, always by the cheapest tunnel to a cell that is not yet part of it.
class Tunneller {
public:
    Tunneller(const Pack& pack, Grid<TerrainId>& terrain, const Mask& spared, bool entersSpared)
        : pack_(pack), terrain_(terrain), spared_(spared), entersSpared_(entersSpared),
          routes_(terrain.width(), terrain.height()) {}

    void run() {
        std::optional<Point> first;
        terrain_.bounds().forEach([&](Point cell) {
            if (!allowed(cell) || !passable(cell))
                return;
            ++apart_;
            if (!first && spared_[cell] == 0)
                first = cell;
        });
        if (first)
            absorb(*first);
        while (apart_ > 0 && !frontier_.empty()) {
            const auto [cost, y, x] = frontier_.top();
            frontier_.pop();
            const Point cell{x, y};
            if (cost != routes_[cell].cost)
                continue;
            if (cost > 0 && passable(cell)) {
                digBackFrom(cell);
                absorb(cell);
            } else {
                reachOut(cell);
            }
        }
    }

private:
    /// The cheapest known tunnel from the network to a cell. It costs 0 for the network's own.
    struct Route {
        int cost = largestNumber;
        Point from;
    };
    using Lead = std::tuple<int, int, int>; ///< Cost, row, column.

    const Terrain& at(Point cell) const { return pack_.terrain[terrain_[cell]]; }
    bool passable(Point cell) const { return isPassable(pack_, at(cell)); }
    bool allowed(Point cell) const {
        return terrain_.contains(cell) && (entersSpared_ || spared_[cell] == 0);
    }

    int costOf(Point cell) const {
        if (passable(cell))
            return rockCost;
        if (spared_[cell] != 0)
            return sparedCost;
        return at(cell).space == Space::Solid ? rockCost : wallCost;
    }

    void offer(Point cell, Route route) {
        routes_[cell] = route;
        frontier_.emplace(route.cost, cell.y, cell.x);
    }

    void reachOut(Point cell) {
        for (const Point step : straightSteps) {
            const Point next = cell + step;
            if (allowed(next) && routes_[cell].cost + costOf(next) < routes_[next].cost)
                offer(next, {routes_[cell].cost + costOf(next), cell});
        }
    }

    /// Takes a cell into the network, with all that is joined to it.
    void absorb(Point first) {
        std::vector<Point> open;
        const auto take = [&](Point cell) {
            if (allowed(cell) && routes_[cell].cost > 0 && passable(cell)) {
                offer(cell, {0, cell});
                open.push_back(cell);
                --apart_;
            }
        };
        for (take(first); !open.empty();) {
            const Point cell = open.back();
            open.pop_back();
            for (const Point step : straightSteps)
                take(cell + step);
        }
    }

    void digBackFrom(Point end) {
        const auto isFloor = [&](Point cell) { return at(cell).space == Space::Room; };
        for (Point last = end, cell = routes_[end].from; routes_[cell].cost > 0;
             last = std::exchange(cell, routes_[cell].from)) {
            if (passable(cell))
                continue;
            if (isFloor(cell))
                terrain_[cell] = pack_.rules.floorTerrain;
            else if (at(cell).space != Space::Solid && (isFloor(last) || isFloor(routes_[cell].from)))
                terrain_[cell] = pack_.rules.doorTerrain;
            else
                terrain_[cell] = pack_.rules.corridorTerrain;
            ++apart_;
        }
    }

    const Pack& pack_;
    Grid<TerrainId>& terrain_;
    const Mask& spared_;
    bool entersSpared_;
    Grid<Route> routes_;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> frontier_;
    int apart_ = 0; ///< Passable cells that are not yet in the network.
};

} // namespace

void joinEverything(const Pack& pack, Grid<TerrainId>& terrain, const Mask& spared) {
    // The outside comes first and by itself, so that no way across the level leads through what is spared.
    for (const bool entersSpared : {false, true})
        Tunneller(pack, terrain, spared, entersSpared).run();
}

} // namespace yendor
