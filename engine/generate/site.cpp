#include "engine/generate/site.h"

#include "engine/generate/chained.h"
#include "engine/generate/finishing.h"
#include "engine/generate/levels.h"
#include "engine/generate/masonry.h"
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
            if (map_.terrain[cell] == rules.stairsTerrain && !isInVault(vaults_, cell))
                down = cell;
        });
        site_.start = hasWayDown(rules, depth) ? spot(down, {}) : down;
        map_.terrain[*site_.start] = rules.upStairsTerrain;
    }

    /// Neither staircase goes in a room that is `kept`.
    void finishScattered(int depth, std::span<const Rect> kept) {
        const Rules& rules = pack_.rules;
        const Point start = spot(std::nullopt, kept);
        if (hasWayDown(rules, depth))
            map_.terrain[spot(start, kept)] = rules.stairsTerrain;
        if (rules.upStairsTerrain)
            map_.terrain[start] = rules.upStairsTerrain;
        site_.start = start;
    }

private:
    /// Ground in another room than `other`; failing that, in the same one or a corridor.
    Point spot(std::optional<Point> other, std::span<const Rect> kept) {
        const auto isFree = [&](Point cell) {
            const Region* const room = map_.roomAt(cell);
            return cell != other &&
                   std::ranges::none_of(kept, [&](Rect floor) { return floor.contains(cell); }) &&
                   !isInVault(vaults_, cell) && (room == nullptr || !room->sealed);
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

Site digSite(const Pack& pack, int depth, Roller roll, std::span<const Vault> vaults, bool sureOfVaults,
             std::span<const ItemKindId> placed) {
    if (!sureOfVaults && roll.chance(mazeChanceAt(pack.rules, depth), "maze level"))
        return digMazeLevel(pack, roll);
    const std::vector<const SpecialRoom*> uses = chooseSpecialRooms(pack, depth, placed, roll);
    std::vector<Rect> kept;
    Site site;
    if (pack.rules.layout == RoomLayout::Grid) {
        site.map = digRooms(pack, depth, roll, vaults);
        StairBuilder(pack, site, vaults, roll).finishGrid(depth);
    } else if (pack.rules.layout == RoomLayout::Chained) {
        site = digChain(pack, depth, vaults, roll);
    } else {
        kept = scatterRooms(pack, site, depth, uses, vaults, roll);
        StairBuilder(pack, site, vaults, roll).finishScattered(depth, kept);
    }
    for (std::size_t next = 0; next < uses.size(); ++next)
        buildSpecialRooms(pack, site, *uses[next], std::span(kept).subspan(std::min(next + 1, kept.size())),
                          roll);
    if (pack.rules.layout == RoomLayout::Scattered) {
        cutBridgedRiver(pack, site, depth, vaults, roll);
        fitDoors(pack, site, vaults, roll);
        site.map.freeform = site.map.freeform && goesByRooms(pack.rules);
    }
    sowGrowths(pack, site.map, depth, roll);
    return site;
}

} // namespace yendor
