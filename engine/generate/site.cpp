#include "engine/generate/site.h"

#include "engine/generate/chained.h"
#include "engine/generate/levels.h"
#include "engine/generate/mazes.h"
#include "engine/generate/rooms.h"
#include "engine/generate/scattered.h"
#include "engine/generate/special_rooms.h"
#include "engine/generate/spots.h"

namespace yendor {
namespace {

class StairBuilder {
public:
    StairBuilder(const Pack& pack, Site& site, std::span<const Vault> vaults, Roller roll)
        : pack_(pack), site_(site), map_(site.map), vaults_(vaults), roll_(roll) {}

    /// The grid comes with its stairs down.
    void finishGrid(int depth) {
        const Rules& rules = pack_.rules;
        if (!rules.upStairsTerrain)
            return;
        Point down;
        map_.terrain.bounds().forEach([&](Point cell) {
            if (map_.terrain[cell] == rules.stairsTerrain && !inVault(cell))
                down = cell;
        });
        site_.start = hasWayDown(rules, depth) ? spot(down, {}) : down;
        map_.terrain[*site_.start] = rules.upStairsTerrain;
    }

    /// Neither staircase goes in the room that is `kept`.
    void finishScattered(int depth, Rect kept) {
        const Rules& rules = pack_.rules;
        const Point start = spot(std::nullopt, kept);
        if (hasWayDown(rules, depth))
            map_.terrain[spot(start, kept)] = rules.stairsTerrain;
        if (rules.upStairsTerrain)
            map_.terrain[start] = rules.upStairsTerrain;
        site_.start = start;
    }

private:
    bool inVault(Point cell) const {
        return std::ranges::any_of(vaults_, [&](const Vault& vault) { return vault.covers(cell); });
    }

    /// Ground in another room than `other`; failing that, in the same one or a corridor.
    Point spot(std::optional<Point> other, Rect kept) {
        const auto isFree = [&](Point cell) {
            const Region* const room = map_.roomAt(cell);
            return cell != other && !kept.contains(cell) && !inVault(cell) &&
                   (room == nullptr || !room->sealed);
        };
        const auto isApart = [&](Point cell) {
            return isFree(cell) && map_.roomAt(cell) != nullptr &&
                   (!other || map_.roomAt(cell) != map_.roomAt(*other));
        };
        std::optional<Point> cell = spotInAnyRoom(pack_, map_, roll_, isApart);
        if (!cell)
            cell = spotInAnyRoom(pack_, map_, roll_, isFree);
        // A level can be one small maze in which every other cell is hidden.
        for (const Point step : straightSteps) {
            if (!cell && other && map_.regionAt.at(*other + step) && isFree(*other + step))
                cell = *other + step;
        }
        if (!cell)
            fail("the rule floor_terrain leaves nowhere to put the stairs");
        return *cell;
    }

    const Pack& pack_;
    Site& site_;
    Map& map_;
    std::span<const Vault> vaults_;
    Roller roll_;
};

} // namespace

bool hasWayDown(const Rules& rules, int depth) {
    return !rules.upStairsTerrain || !isBottom(rules, depth) || rules.victory == Victory::Descend;
}

Site digSite(const Pack& pack, int depth, Roller roll, std::span<const Vault> vaults, bool sureOfVaults) {
    if (!sureOfVaults && roll.chance(mazeChanceAt(pack.rules, depth), "maze level"))
        return digMazeLevel(pack, roll);
    const SpecialRoom* const use = chooseSpecialRoom(pack, depth, roll);
    Site site;
    if (pack.rules.layout == RoomLayout::Grid) {
        site.map = digRooms(pack, depth, roll, vaults);
        StairBuilder(pack, site, vaults, roll).finishGrid(depth);
    } else if (pack.rules.layout == RoomLayout::Chained) {
        site = digChain(pack, depth, vaults, roll);
    } else {
        const Rect kept = scatterRooms(pack, site, depth, use, vaults, roll);
        StairBuilder(pack, site, vaults, roll).finishScattered(depth, kept);
    }
    if (use != nullptr)
        buildSpecialRooms(pack, site, *use, roll);
    return site;
}

} // namespace yendor
