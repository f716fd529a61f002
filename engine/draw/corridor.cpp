// The corridor tool: a search over cells and the directions in which they are entered.
#include "engine/draw/strokes.h"

#include <queue>

namespace yendor {
namespace {

// What each step costs. Only their proportions matter.
constexpr int openCost = 2;
constexpr int rockCost = 3;
constexpr int besideWallCost = 2;
constexpr int turnCost = 2;
constexpr int doorCost = 14;
constexpr int breachCost = 60; ///< Through a corner, along a wall, or beside another door.

class Router {
public:
    Router(const Pack& pack, const Drawing& drawing)
        : key_(pack), symbols_(drawing.symbols), rock_(symbolOf(pack, pack.rules.rockTerrain)) {}

    /// Empty if there is none.
    std::vector<Point> route(Point from, Point to) {
        if (!symbols_.contains(from) || !symbols_.contains(to))
            return {};
        visits_ = {symbols_.width(), symbols_.height()};
        goal_ = to;
        for (std::size_t way = 0; way < straightSteps.size(); ++way) {
            if (const std::optional<int> cost = costOf(from, straightSteps[way]))
                reach(from, way, {*cost, start});
        }
        while (!open_.empty()) {
            const auto [estimate, left, x, y, way] = open_.top();
            open_.pop();
            if (Point{x, y} == to)
                return pathTo(to, way);
            if (estimate - left == visits_[{x, y}][way].cost)
                expand({x, y}, way);
        }
        return {};
    }

    bool isRock(Point cell) const { return symbols_.at(cell) == rock_; }
    bool isWall(Point cell) const { return spaceAt(cell) == Space::Wall; }
    bool isGround(Point cell) const { return takesLight(key_[symbols_.at(cell)]); }

private:
    static constexpr std::uint8_t start = 4;
    struct Visit {
        int cost = 0; ///< 0 until it is reached.
        std::uint8_t wayBefore = start;
    };
    /// The estimate, the part of it that is still to go, the cell and the way in.
    using Candidate = std::tuple<int, int, int, int, std::size_t>;

    Space spaceAt(Point cell) const {
        const Terrain* const terrain = key_[symbols_.at(cell)];
        return terrain != nullptr ? terrain->space : Space::Solid;
    }

    std::optional<int> costOf(Point cell, Point step) const {
        const Terrain* const terrain = key_[symbols_.at(cell)];
        const Point side{step.y, step.x};
        if (terrain == nullptr)
            return std::nullopt;
        if (terrain->walkable || terrain->hides)
            return openCost;
        if (isRock(cell))
            return rockCost + (isWall(cell + side) || isWall(cell - side) ? besideWallCost : 0);
        if (!isWall(cell))
            return std::nullopt;
        const bool square =
            isWall(cell + side) && isWall(cell - side) && !isWall(cell + step) && !isWall(cell - step);
        return square ? doorCost : breachCost;
    }

    void reach(Point cell, std::size_t way, Visit visit) {
        Visit& best = visits_[cell][way];
        if (best.cost != 0 && best.cost <= visit.cost)
            return;
        best = visit;
        const int left = rockCost * (std::abs(cell.x - goal_.x) + std::abs(cell.y - goal_.y));
        open_.emplace(visit.cost + left, left, cell.x, cell.y, way);
    }

    void expand(Point cell, std::size_t way) {
        const int sofar = visits_[cell][way].cost;
        for (std::size_t next = 0; next < straightSteps.size(); ++next) {
            const Point step = straightSteps[next];
            const std::optional<int> cost = costOf(cell + step, step);
            const int turn = next == way ? 0 : (isWall(cell) ? breachCost : turnCost);
            if (cost && step != -straightSteps[way])
                reach(cell + step, next, {sofar + *cost + turn, static_cast<std::uint8_t>(way)});
        }
    }

    std::vector<Point> pathTo(Point cell, std::size_t way) const {
        std::vector<Point> path;
        for (; way != start; cell = cell - straightSteps[std::exchange(way, visits_[cell][way].wayBefore)])
            path.push_back(cell);
        return path;
    }

    TerrainKey key_;
    const Symbols& symbols_;
    char32_t rock_;
    Point goal_;
    Grid<std::array<Visit, straightSteps.size()>> visits_;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open_;
};

} // namespace

bool digCorridor(const Pack& pack, Drawing& drawing, Point from, Point to) {
    Router router(pack, drawing);
    const std::vector<Point> path = router.route(from, to);
    for (const Point cell : path) {
        const bool opensRoom =
            std::ranges::any_of(straightSteps, [&](Point step) { return router.isGround(cell + step); });
        if (router.isWall(cell) && opensRoom)
            drawing.symbols[cell] = symbolOf(pack, pack.rules.doorTerrain);
        else if (router.isWall(cell) || router.isRock(cell))
            drawing.symbols[cell] = symbolOf(pack, pack.rules.corridorTerrain);
    }
    return !path.empty();
}

} // namespace yendor
