#include "engine/generate/finishing.h"
#include "engine/generate/masonry.h"
#include "engine/generate/spots.h"

namespace yendor {
namespace {

std::vector<TerrainId> growthsAt(const Rules& rules, int depth) {
    std::vector<TerrainId> kinds;
    for (std::size_t kind = 0; kind < rules.growths.size(); ++kind) {
        if (depth >= entryOr(rules.growthsFrom, kind, 0) && depth <= entryOr(rules.growthsUntil, kind, depth))
            kinds.push_back(rules.growths[kind]);
    }
    return kinds;
}

} // namespace

void sowGrowths(const Pack& pack, Map& map, int depth, Roller& roll) {
    const Rules& rules = pack.rules;
    const std::vector<TerrainId> kinds = growthsAt(rules, depth);
    const auto isBareFloor = [&](Point cell) {
        const Region* const room = map.roomAt(cell);
        return room != nullptr && takesThings(*room) && !room->use && !room->sealed &&
               (map.terrain[cell] == rules.floorTerrain || map.terrain[cell] == rules.caveFloorTerrain);
    };
    for (int patches = kinds.empty() ? 0 : roll.dice(rules.growthPatches, "growths"); patches > 0;
         --patches) {
        const std::optional<Point> seed = spotInAnyRoom(pack, map, roll, isBareFloor);
        if (!seed)
            return;
        const TerrainId kind = roll.pick(kinds, "growth");
        std::vector<Point> edge{*seed};
        for (int left = roll.dice(rules.growthSize, "growth"); left > 0 && !edge.empty();) {
            const Point cell = takeOne(edge, roll, "growth");
            if (!isBareFloor(cell) || map.terrain[cell] == kind)
                continue;
            map.terrain[cell] = kind;
            --left;
            for (const Point step : straightSteps)
                edge.push_back(cell + step);
        }
    }
}

} // namespace yendor
