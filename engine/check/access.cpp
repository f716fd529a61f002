#include "engine/check/access.h"

#include "engine/base/flood.h"
#include "engine/world/ways.h"

namespace yendor {
namespace {

/// Walks a drawing by the pack's steps. It keeps out of water, unless a boulder can be rolled into that, and
/// takes a boulder that can be pushed at all to be out of the way.
class Walker {
public:
    Walker(const Pack& pack, const LevelPlan& plan, const Symbols& symbols)
        : pack_(pack), key_(pack), symbols_(symbols) {
        for (const Placement& thing : plan.things) {
            if (!isBulky(pack, thing) || !symbols.contains(thing.at))
                continue;
            if (boulders_.width() == 0)
                boulders_ = {symbols.width(), symbols.height()};
            boulders_[thing.at] = 1;
        }
        straight_ = pack.rules.diagonals == Diagonals::NotPastCorners && boulders_.width() == 0 &&
                    std::ranges::none_of(pack.terrain, &Terrain::water);
    }

    /// Before any walk. Water and boulders count as solid.
    Grid<Access> unreached() const {
        Grid<Access> access(symbols_.width(), symbols_.height());
        std::ranges::transform(symbols_.cells(), access.cells().begin(), [&](char32_t symbol) {
            const Terrain* const terrain = key_[symbol];
            return terrain != nullptr && isPassable(pack_, *terrain) && !terrain->water ? Access::CutOff
                                                                                        : Access::Solid;
        });
        boulders_.bounds().forEach([&](Point cell) {
            if (boulders_[cell] != 0)
                access[cell] = Access::Solid;
        });
        return access;
    }

    /// Marks all that is cut off and can be walked to from a cell, and returns how many cells that was.
    int spread(Grid<Access>& access, Point from) const {
        if (access.at(from) != Access::CutOff)
            return 0;
        return straight_ ? spreadStraight(access, from) : spreadAnyWay(access, from);
    }

    std::vector<Pocket> pockets(Grid<Access> access) const {
        std::vector<Pocket> found;
        access.bounds().forEach([&](Point cell) {
            if (access[cell] == Access::CutOff)
                found.push_back({cell, spread(access, cell)});
        });
        std::ranges::sort(found, {},
                          [](Pocket each) { return std::tuple(-each.cells, each.first.y, each.first.x); });
        return found;
    }

private:
    /// As it is once a search has found it, and the hero has opened it.
    const Terrain& groundAt(Point cell) const {
        const Terrain* const terrain = symbols_.contains(cell) ? key_[symbols_[cell]] : nullptr;
        if (terrain == nullptr)
            return pack_.terrain[TerrainId{}];
        if (terrain->walkable || !isPassable(pack_, *terrain))
            return *terrain;
        const Terrain& found =
            terrain->hides && !terrain->findChance.never() ? pack_.terrain[terrain->hides] : *terrain;
        return found.walkable ? found : pack_.terrain[found.opens];
    }

    bool isOpen(Point from, Point step) const {
        return stepIsOpen(pack_.rules, from, from + step,
                          [this](Point cell) -> const Terrain& { return groundAt(cell); });
    }

    static int spreadStraight(Grid<Access>& access, Point from) {
        int cells = 0;
        flood(access.bounds(), from, [&](Point cell) {
            if (access[cell] != Access::CutOff)
                return false;
            access[cell] = Access::Reached;
            ++cells;
            return true;
        });
        return cells;
    }

    bool isBlocked(const Grid<Access>& access, Point cell) const {
        return boulders_.at(cell) != 0 && access[cell] != Access::Reached;
    }

    /// Whether a boulder can be pushed. Water that it can be rolled into becomes ground.
    bool push(Grid<Access>& access, Point boulder, Point step) const {
        Point cell = boulder;
        while (isOpen(cell, step) && !isBlocked(access, cell + step)) {
            cell = cell + step;
            if (groundAt(cell).water && access[cell] == Access::Solid) {
                access[cell] = Access::CutOff;
                break;
            }
        }
        return cell != boulder;
    }

    int spreadAnyWay(Grid<Access>& access, Point from) const {
        int cells = 1;
        access[from] = Access::Reached;
        std::vector<Point> open{from};
        const auto tryStep = [&](Point cell, Point step) {
            const Point next = cell + step;
            const bool blocked = isBlocked(access, next);
            if ((!blocked && access.at(next) != Access::CutOff) || !isOpen(cell, step) ||
                (blocked && !push(access, next, step)))
                return;
            access[next] = Access::Reached;
            ++cells;
            open.push_back(next);
            if (blocked)
                retryAround(access, next, open);
        };
        while (!open.empty()) {
            const Point cell = open.back();
            open.pop_back();
            for (const Point step : allSteps)
                tryStep(cell, step);
        }
        return cells;
    }

    /// With a boulder gone, another may be free to move, and filled water may be in reach.
    void retryAround(const Grid<Access>& access, Point boulder, std::vector<Point>& open) const {
        for (const Point step : allSteps) {
            if (isBlocked(access, boulder + step) && access.at(boulder + step + step) == Access::Reached)
                open.push_back(boulder + step + step);
            Point cell = boulder;
            while (access.at(cell + step) == Access::Reached)
                cell = cell + step;
            if (access.at(cell + step) == Access::CutOff)
                open.push_back(cell);
        }
    }

    const Pack& pack_;
    TerrainKey key_;
    const Symbols& symbols_;
    Grid<std::uint8_t> boulders_; ///< Empty if there are none.
    bool straight_ = false;       ///< No diagonal step leads anywhere that straight ones do not.
};

} // namespace

std::vector<Pocket> pocketsOf(const Pack& pack, const LevelPlan& plan, const Symbols& symbols,
                              Grid<Access> access) {
    return Walker(pack, plan, symbols).pockets(std::move(access));
}

Grid<Access> accessOf(const Pack& pack, const LevelPlan& plan, const Symbols& symbols) {
    const Walker walker(pack, plan, symbols);
    Grid<Access> access = walker.unreached();
    const bool vault = plan.role == LevelRole::Vault;
    if (!vault && plan.start && walker.spread(access, *plan.start) > 0)
        return access;
    if (const std::vector<Pocket> pockets = walker.pockets(access); !pockets.empty())
        walker.spread(access, pockets.front().first);
    if (!vault)
        return access;
    const char32_t rock = pack.terrain[pack.rules.rockTerrain].symbol;
    access.bounds().forEach([&](Point cell) {
        const auto leadsOut = [&](Point step) {
            return !symbols.contains(cell + step) || symbols[cell + step] == rock;
        };
        if (access[cell] == Access::CutOff && std::ranges::any_of(straightSteps, leadsOut))
            walker.spread(access, cell);
    });
    return access;
}

} // namespace yendor
