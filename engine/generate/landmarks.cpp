#include "engine/generate/landmarks.h"

#include "engine/generate/essentials.h"
#include "engine/generate/masonry.h"
#include "engine/generate/spots.h"
#include "engine/generate/trails.h"
#include "engine/world/geography.h"
#include "engine/world/ways.h"

namespace yendor {
namespace {

/// How well a cell would do for a gate or a prize.
enum class Aptness : std::uint8_t { None, Poor, Ground, Room, Open };

bool isShopFloor(const Pack& pack, const Map& map, Point cell) {
    const Region* const room = map.roomAt(cell);
    return room != nullptr && pack.rooms[room->use].keeper;
}

Aptness aptnessOf(const Pack& pack, const Map& map, Point cell) {
    const Terrain& terrain = terrainAt(pack, map, cell);
    if (!terrain.walkable || terrain.stairs || terrain.id == pack.rules.gateTerrain ||
        isShopFloor(pack, map, cell))
        return Aptness::None;
    if (!isFirmGround(terrain) || terrain.space == Space::Doorway ||
        (map.regionAt[cell] && map[map.regionAt[cell]].inVault))
        return Aptness::Poor;
    const Region* const room = map.roomAt(cell);
    if (room == nullptr || room->use)
        return Aptness::Ground;
    const auto isFirm = [&](Point step) {
        const Terrain& beside = terrainAt(pack, map, cell + step);
        return isFirmGround(beside) && beside.space == Space::Room;
    };
    return std::ranges::all_of(allSteps, isFirm) ? Aptness::Open : Aptness::Room;
}

/// What can be reached with no search, harm or wading, nearest first.
std::vector<Point> plainlyJoinedTo(const Pack& pack, const Map& map, Point from) {
    Mask open = maskOf(map.terrain, [&](Point cell) {
        const Terrain& terrain = terrainAt(pack, map, cell);
        return cell == from || (isPassable(pack, terrain) && !terrain.hides && !terrain.wet &&
                                !terrain.water && terrain.effects.empty());
    });
    return takePatch(open, from);
}

/// The free cell of the greatest aptness that is the longest walk from `start`, and is well away from the
/// level's gates.
template <typename Test>
std::optional<Point> remoteCell(const Pack& pack, const Level& level, Point start, const Test& isFree) {
    const Map& map = *level.map;
    std::optional<Point> best;
    std::tuple<Aptness, int> bestMerit{Aptness::None, largestNumber};
    const auto consider = [&](std::span<const Point> cells) {
        constexpr int farEnough = 16;
        for (int order = 0; const Point cell : cells) {
            int apart = farEnough;
            for (const GateEnd& gate : level.gates)
                apart = std::min(apart, stepsBetween(gate.at, cell));
            const std::tuple merit{aptnessOf(pack, map, cell),
                                   apart * static_cast<int>(cells.size()) + order++};
            if (merit > bestMerit && cell != start && isFree(cell)) {
                bestMerit = merit;
                best = cell;
            }
        }
    };
    consider(plainlyJoinedTo(pack, map, start));
    if (!best)
        consider(cellsJoinedTo(pack, map, start));
    return best;
}

Point anyFooting(const Pack& pack, const Level& level, std::optional<Point> start) {
    if (start)
        return nearestVacant(pack, level, *start).value_or(Point{});
    const std::vector<Point> cells = largestPart(pack, *level.map);
    const auto firm = std::ranges::find_if(
        cells, [&](Point cell) { return aptnessOf(pack, *level.map, cell) >= Aptness::Ground; });
    return firm != cells.end() ? *firm : cells.empty() ? Point{} : cells.front();
}

/// One that is for sale does not count.
bool isOnLevel(const Pack& pack, const Level& level, ItemKindId kind) {
    const auto lies = [&](const Item& item) {
        return item.kind == kind && !isShopFloor(pack, *level.map, item.at);
    };
    const auto carries = [&](const Creature& monster) {
        return std::ranges::count(monster.items, kind, &Item::kind) > 0;
    };
    return std::ranges::any_of(level.items, lies) || std::ranges::any_of(level.monsters, carries);
}

std::optional<Point> shrineOf(const Pack& pack, const Map& map, ItemKindId kind) {
    const auto room =
        std::ranges::find(map.regions, kind, [&](const Region& each) { return pack.rooms[each.use].holds; });
    if (room == map.regions.end() || pack.rooms[room->use].keeper ||
        !isFirmGround(terrainAt(pack, map, centreOf(room->bounds))))
        return std::nullopt;
    return centreOf(room->bounds);
}

} // namespace

void addGates(const Pack& pack, std::uint64_t seed, Level& level, std::span<const Point> meant,
              std::optional<Point> start, std::span<const Point> taken) {
    if (const Realm* const realm = realmAt(pack, seed, level.depth))
        level.realm = realm->id;
    const std::vector<GateEnd> ends = gateEndsOn(pack, seed, level.depth);
    if (ends.empty())
        return;
    Mask used(level.map->terrain.width(), level.map->terrain.height());
    for (const Point cell : taken) {
        if (used.contains(cell))
            used[cell] = 1;
    }
    const auto isFree = [&](Point cell) { return used.at(cell) == 0; };
    for (GateEnd end : ends) {
        const Point from =
            anyFooting(pack, level, start || level.gates.empty() ? start : level.gates.front().at);
        std::optional<Point> cell = level.gates.size() < meant.size() ? meant[level.gates.size()]
                                                                      : remoteCell(pack, level, from, isFree);
        if (!cell && isFree(from) && aptnessOf(pack, *level.map, from) != Aptness::None)
            cell = from;
        if (!cell)
            return;
        end.at = *cell;
        used[end.at] = 1;
        if (pack.rules.gateTerrain)
            level.map.edit().terrain[end.at] = pack.rules.gateTerrain;
        level.gates.push_back(end);
    }
}

void addPlacedItems(Settler& settler, Point start, std::span<const Point> meant) {
    const Pack& pack = settler.pack;
    Level& level = settler.level;
    for (const ItemKindId kind : itemsPlacedOn(pack, settler.state.seed, level.depth)) {
        if (isOnLevel(pack, level, kind) || isAtHand(settler.state, kind))
            continue;
        std::optional<Point> cell = shrineOf(pack, *level.map, kind);
        if (!cell && !meant.empty()) {
            cell = meant.front();
            meant = meant.subspan(1);
        }
        if (!cell)
            cell = remoteCell(pack, level, start, [&](Point each) { return settler.bare(each); });
        settler.putPrize(kind, cell.value_or(start));
    }
}

void addRuler(Settler& settler) {
    const Pack& pack = settler.pack;
    const Map& map = *settler.level.map;
    const MonsterId kind = pack.realms[settler.level.realm].ruler;
    const auto hall = std::ranges::max_element(map.regions, {}, [](const Region& region) {
        return std::pair(region.kind == RegionKind::Room, areaOf(region.bounds));
    });
    if (!kind || hall == map.regions.end() || isAlive(settler.state, settler.level, kind))
        return;
    const Point middle = centreOf(hall->bounds);
    std::optional<Point> throne;
    hall->bounds.forEach([&](Point cell) {
        if ((!throne || distance2(cell, middle) < distance2(*throne, middle)) &&
            isGround(pack, map, *hall, cell) && settler.vacant(cell))
            throne = cell;
    });
    if (Creature* const ruler = throne ? settler.addMonster(kind, settler.level.depth, *throne) : nullptr)
        ruler->active = settler.state.hero.has(TraitWord::Aggravates);
}

} // namespace yendor
