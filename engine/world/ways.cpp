#include "engine/world/ways.h"

namespace yendor {
namespace {

/// Where a diagonal step needs both cells beside it open, straight steps reach all that any steps do, but for
/// the way past water. Water is entered only if that is where the walk begins.
std::vector<Point> flood(const Pack& pack, const Map& map, Point from, Grid<std::uint8_t>& seen) {
    if (!seen.contains(from) || std::exchange(seen[from], 1) != 0 ||
        !isPassable(pack, terrainAt(pack, map, from)))
        return {};
    const auto found = [&](Point cell) -> const Terrain& {
        const Terrain& terrain = terrainAt(pack, map, cell);
        if (terrain.walkable || !isPassable(pack, terrain))
            return terrain;
        const Terrain& shown =
            terrain.hides && !terrain.findChance.never() ? pack.terrain[terrain.hides] : terrain;
        return shown.walkable ? shown : pack.terrain[shown.opens];
    };
    const bool diagonalsMatter = pack.rules.diagonals != Diagonals::NotPastCorners ||
                                 std::ranges::any_of(pack.terrain, &Terrain::water);
    std::vector<Point> cells{from};
    const auto visit = [&](Point cell, Point step) {
        const Point to = cell + step;
        if (seen.contains(to) && seen[to] == 0 && stepIsOpen(pack.rules, cell, to, found) &&
            !found(to).water) {
            seen[to] = 1;
            cells.push_back(to);
        }
    };
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Point step : straightSteps)
            visit(cells[next], step);
        for (const Point step : diagonalsMatter ? std::span<const Point>(allSteps) : std::span<const Point>())
            visit(cells[next], step);
    }
    return cells;
}

} // namespace

std::vector<Point> cellsJoinedTo(const Pack& pack, const Map& map, Point from) {
    Grid<std::uint8_t> seen(map.terrain.width(), map.terrain.height());
    return flood(pack, map, from, seen);
}

std::vector<Point> largestPart(const Pack& pack, const Map& map) {
    Grid<std::uint8_t> seen(map.terrain.width(), map.terrain.height());
    std::vector<Point> largest;
    seen.bounds().forEach([&](Point cell) {
        if (terrainAt(pack, map, cell).water)
            return;
        if (std::vector<Point> part = flood(pack, map, cell, seen); part.size() > largest.size())
            largest = std::move(part);
    });
    return largest;
}

std::optional<Point> nearestVacant(const Pack& pack, const Level& level, Point to) {
    const Rect bounds = level.map->terrain.bounds();
    to = {std::max(std::min(to.x, bounds.right), 0), std::max(std::min(to.y, bounds.bottom), 0)};
    const auto vacant = [&](Point cell) {
        const Terrain& terrain = terrainAt(pack, *level.map, cell);
        return terrain.walkable && !terrain.water && level.monsterAt(cell) == nullptr &&
               itemWith(pack, level, cell, TraitWord::Bulky) == nullptr;
    };
    return vacant(to) ? to : nearestCell(bounds, to, vacant);
}

Point ensureStairs(const Pack& pack, Level& level, Point from) {
    if (level.realm)
        return from;
    const std::vector<Point> cells = cellsJoinedTo(pack, *level.map, from);
    const auto stairs = std::ranges::find_if(cells, [&](Point cell) {
        const Terrain& terrain = terrainAt(pack, *level.map, cell);
        return terrain.stairs && terrain.walkable;
    });
    if (stairs != cells.end())
        return *stairs;
    const auto ground = std::ranges::find_if(cells, [&](Point cell) {
        const Terrain& terrain = terrainAt(pack, *level.map, cell);
        return terrain.walkable && terrain.holdsItems && level.trapAt(cell) == nullptr;
    });
    const Point built = ground != cells.end() ? *ground : from;
    level.map.edit().terrain[built] = pack.rules.stairsTerrain;
    return built;
}

void Distances::aimAt(const Pack& pack, const Map& map, Point target, std::span<const Point> shunned) {
    pack_ = &pack;
    map_ = &map;
    for (const std::vector<Point>* marked : {&found_, &shunned_}) {
        for (const Point cell : *marked)
            steps_[cell] = 0;
    }
    if (steps_.bounds() != map.terrain.bounds())
        steps_ = Grid<int>(map.terrain.width(), map.terrain.height());
    shunned_.assign(shunned.begin(), shunned.end());
    for (const Point cell : shunned_)
        steps_[cell] = -1;
    found_.assign(1, target);
    steps_[target] = 1;
    expanded_ = 0;
}

int Distances::from(Point cell) {
    // The whole ring that the cell is in gets found, so that its neighbours can be compared with it.
    while (expanded_ < found_.size() && (steps_[cell] <= 0 || steps_[found_[expanded_]] < steps_[cell])) {
        const Point here = found_[expanded_++];
        for (const Point step : allSteps) {
            const Point next = here + step;
            if (steps_.contains(next) && steps_[next] == 0 && canStep(*pack_, *map_, here, next)) {
                steps_[next] = steps_[here] + 1;
                found_.push_back(next);
            }
        }
    }
    return known(cell);
}

} // namespace yendor
