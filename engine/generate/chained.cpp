#include "engine/generate/chained.h"

#include "engine/generate/drawn.h"
#include "engine/generate/masonry.h"
#include "engine/generate/rooms.h"
#include "engine/generate/workings.h"
#include "engine/world/ways.h"

namespace yendor {
namespace {

/// Each step of a vein turns so many cells of rock within so many of it.
constexpr int veinDensity = 7;
constexpr int veinSpread = 2;
constexpr Ratio veinWander{1, 3};

void spareEdgeAndVaults(Workings& works, std::span<const Vault> vaults) {
    const Rules& rules = works.pack.rules;
    const TerrainId border = rules.borderTerrain.orElse(rules.rockTerrain);
    forEdgeOf(works.parts.bounds(), [&](Point cell) { works.set(cell, Part::Spared, border); });
    for (const Vault& vault : vaults) {
        vault.outline.forEach([&](Point cell) {
            if (vault.terrain[cell])
                works.parts[vault.origin + cell] = Part::Spared;
        });
    }
}

/// Builds the vaults in, and digs whatever it takes to join every part of the level.
void joinUp(Workings& works, std::span<const Vault> vaults, Roller& roll) {
    digVaults(works.pack, works.site.map, vaults, roll);
    works.parts.bounds().forEach([&](Point cell) {
        Part& part = works.parts[cell];
        if (part == Part::Rock && works.isOpen(cell))
            part = Part::Tunnel;
        else if (part == Part::Wall && works.isOpen(cell))
            part = Part::Entrance;
    });
}

/// From somewhere in the middle of the map to its edge.
void layVein(Workings& works, TerrainId plain, TerrainId rich, Ratio richness, Roller& roll) {
    const Rect map = works.parts.bounds();
    const auto near = [&](Point cell, int across, int down) {
        return cell + Point{roll.between(-across, across, "vein"), roll.between(-down, down, "vein")};
    };
    Point at = near({map.right / 2, map.bottom / 2}, map.width() / 3, map.height() / 4);
    const Point heading = roll.pick(allSteps, "vein");
    // It never wanders back against its heading, so it reaches the edge.
    for (const Point aside{-heading.y, heading.x}; map.contains(at); at = at + heading) {
        if (roll.chance(veinWander, "vein"))
            at = roll.below(2, "vein") == 0 ? at + aside : at - aside;
        for (int i = 0; i < veinDensity; ++i) {
            const Point cell = near(at, veinSpread, veinSpread);
            if (map.contains(cell) && works.parts[cell] == Part::Rock)
                works.site.map.terrain[cell] = roll.chance(richness, "treasure") ? rich : plain;
        }
    }
}

void layVeins(Workings& works, Roller& roll) {
    const Rules& rules = works.pack.rules;
    int laid = 0;
    for (std::size_t kind = 0; kind < std::min(rules.veins.size(), rules.veinCounts.size()); ++kind) {
        const bool rich = kind < std::min(rules.veinTreasures.size(), rules.veinTreasureOdds.size()) &&
                          rules.veinTreasureOdds[kind] > 0;
        for (int left = rules.veinCounts[kind]; left > 0 && laid < mostVeins; --left, ++laid) {
            layVein(works, rules.veins[kind], rich ? rules.veinTreasures[kind] : TerrainId{},
                    rich ? Ratio{1, rules.veinTreasureOdds[kind]} : Ratio{}, roll);
        }
    }
}

/// Each goes in the first of some lists of places that has one left. The two that a level needs come first.
void buildStairs(Workings& works, int depth, std::array<std::vector<Point>, 3> places, Roller& roll) {
    const Rules& rules = works.pack.rules;
    const auto build = [&](TerrainId stairs) -> std::optional<Point> {
        const auto list = std::ranges::find_if(places, [](const auto& each) { return !each.empty(); });
        if (list == places.end())
            return std::nullopt;
        const Point cell = takeOne(*list, roll, "stairs");
        if (stairs)
            works.site.map.terrain[cell] = stairs;
        return cell;
    };
    const bool wayDown = hasWayDown(rules, depth);
    works.site.start = build(rules.upStairsTerrain);
    if (!works.site.start || (wayDown && !build(rules.stairsTerrain)))
        fail("the rule floor_terrain leaves nowhere to put the stairs");
    for (int left = wayDown ? roll.dice(rules.stairsDown, "stairs") : 0; left > 1; --left)
        build(rules.stairsTerrain);
    for (int left = rules.upStairsTerrain ? roll.dice(rules.stairsUp, "stairs") : 0; left > 1; --left)
        build(rules.upStairsTerrain);
    for (const TerrainId steep : rules.steepStairs) {
        if (wayDown || works.pack.terrain[steep].leads == Leads::Up)
            build(steep);
    }
}

void heapRubble(Workings& works, int depth, Roller& roll) {
    const Rules& rules = works.pack.rules;
    if (!rules.rubbleTerrain)
        return;
    Grid<TerrainId>& terrain = works.site.map.terrain;
    std::vector<Point> cells = works.cellsOf(Part::Tunnel);
    std::erase_if(cells, [&](Point cell) {
        return terrain[cell] != rules.corridorTerrain || cell == works.site.start;
    });
    for (int left = roll.dice(Dice::of(1, hazardAt(rules, depth)), "rubble"); left > 0 && !cells.empty();
         --left)
        terrain[takeOne(cells, roll, "rubble")] = rules.rubbleTerrain;
}

/// A room gives up what is left of its walls, and keeps the gaps in them as its exits.
void finishRoom(Workings& works, RegionId id) {
    Map& map = works.site.map;
    Region& room = map.regions[id.value - 1];
    room.bounds.grown(1).forEach([&](Point cell) {
        const Part part = works.parts[cell];
        if (part == Part::Floor || map.regionAt[cell] != id)
            return;
        if (!works.isOpen(cell)) {
            map.regionAt[cell] = {};
            return;
        }
        room.irregular = room.irregular || part == Part::Water;
        const auto leadsOut = [&](Point step) {
            return map.regionAt[cell + step] != id && works.isOpen(cell + step);
        };
        if (std::ranges::any_of(straightSteps, leadsOut))
            room.exits.push_back(cell);
    });
}

void findVaultRooms(const Pack& pack, Map& map, const Vault& vault) {
    vault.outline.forEach([&](Point drawn) {
        const Point cell = vault.origin + drawn;
        if (vault.covers(cell) && !map.regionAt[cell] && terrainAt(pack, map, cell).space == Space::Room) {
            growRegion(pack, map, cell);
            map.regions.back().inVault = map.regions.back().irregular = true;
        }
    });
    darken(map, *vault.plan, vault.origin);
}

/// Whatever is open and in no room is a dark passage, rivers included.
void findPassages(Workings& works) {
    Map& map = works.site.map;
    works.parts.bounds().forEach([&](Point cell) {
        if (works.parts[cell] == Part::Rock || map.regionAt[cell])
            return;
        if (const Space space = works.at(cell).space; space == Space::Solid || space == Space::Wall)
            return;
        growRegion(works.pack, map, cell);
        map.regions.back().kind = RegionKind::Passage;
        map.regions.back().lit = false;
    });
}

} // namespace

bool Workings::isOpen(Point cell) const {
    return isPassable(pack, at(cell));
}

std::vector<Point> Workings::cellsOf(Part part) const {
    std::vector<Point> cells;
    parts.bounds().forEach([&](Point cell) {
        if (parts[cell] == part)
            cells.push_back(cell);
    });
    return cells;
}

int hazardAt(const Rules& rules, int depth) {
    return std::min(std::max(depth / rules.depthsPerHazard, rules.leastHazard), rules.mostHazard);
}

Site digChain(const Pack& pack, int depth, std::span<const Vault> vaults, Roller roll) {
    const Rules& rules = pack.rules;
    if (const std::string why = whyRoomsCannotFit(rules); !why.empty())
        fail("no level can be made: {}", why);
    Site site{solidMap(rules)};
    Workings works{pack, site, Grid<Part>(rules.mapWidth, rules.mapHeight)};
    spareEdgeAndVaults(works, vaults);
    buildChambers(works, depth, vaults, roll);
    if (!windTunnels(works, roll) || !vaults.empty())
        joinUp(works, vaults, roll);
    layVeins(works, roll);
    cutRivers(works, roll);
    buildStairs(works, depth, hangDoors(works, roll), roll);
    heapRubble(works, depth, roll);

    for (RegionId id{1}; id.value <= works.hearts.size(); ++id.value)
        finishRoom(works, id);
    for (const Vault& vault : vaults)
        findVaultRooms(pack, site.map, vault);
    findPassages(works);
    site.map.freeform = goesByRooms(rules);
    return site;
}

} // namespace yendor
