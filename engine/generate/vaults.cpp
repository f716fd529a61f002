#include "engine/generate/vaults.h"

#include "engine/base/flood.h"
#include "engine/generate/drawn.h"
#include "engine/generate/masonry.h"
#include "engine/generate/rooms.h"
#include "engine/generate/trails.h"
#include "engine/generate/tunnels.h"
#include "engine/world/ways.h"

namespace yendor {
namespace {

/// Rock is left on every side, for a corridor to pass.
constexpr int margin = 1;

/// The cells between a vault and the map's edge. No corridor can take the border round chained rooms.
int rimOf(const Rules& rules) {
    return rules.layout == RoomLayout::Chained ? margin + 1 : margin;
}

/// Unsets the rock that can be reached from the edge.
void trimRock(Grid<TerrainId>& terrain, TerrainId rock) {
    const auto clear = [&](Point cell) {
        const bool isRock = terrain[cell] == rock;
        if (isRock)
            terrain[cell] = {};
        return isRock;
    };
    forEdgeOf(terrain.bounds(), [&](Point cell) { flood(terrain.bounds(), cell, clear); });
}

Vault unplaced(const Pack& pack, const LevelPlan& plan) {
    Vault vault{&plan, terrainOf(pack, plan)};
    if (pack.rules.rockTerrain)
        trimRock(vault.terrain, pack.rules.rockTerrain);
    vault.terrain.bounds().forEach([&](Point cell) {
        if (vault.terrain[cell])
            include(vault.outline, cell);
    });
    return vault;
}

std::string whyNoFit(const Rules& rules, const Vault& vault) {
    const Point most{rules.mapWidth - 2 * rimOf(rules), rules.mapHeight - 2 * rimOf(rules)};
    const Rect box = vault.outline;
    if (box.width() == 0)
        return "it is nothing but rock";
    if (box.width() <= most.x && box.height() <= most.y)
        return {};
    return fmt::format("it is {} x {}, and a generated level of {} x {} holds at most {} x {}", box.width(),
                       box.height(), rules.mapWidth, rules.mapHeight, most.x, most.y);
}

/// The smallest blocks of free plots that hold a box with its margin.
std::vector<Rect> blocksFor(const Rules& rules, Rect box, std::span<const Vault> placed) {
    const Rect grid{0, 0, rules.roomColumns - 1, rules.roomRows - 1};

    std::vector<Rect> blocks;
    grid.forEach([&](Point corner) {
        Rect block = Rect::around(corner, 0);
        while (block.right <= grid.right && cellsOfPlots(rules, block).width() < box.width() + 2 * margin)
            ++block.right;
        while (block.bottom <= grid.bottom && cellsOfPlots(rules, block).height() < box.height() + 2 * margin)
            ++block.bottom;
        const auto inTheWay = [&](const Vault& other) { return overlap(other.plots, block); };
        if (!grid.contains({block.right, block.bottom}) || std::ranges::any_of(placed, inTheWay))
            return;
        if (!blocks.empty() && areaOf(block) < areaOf(blocks.front()))
            blocks.clear();
        if (blocks.empty() || areaOf(block) == areaOf(blocks.front()))
            blocks.push_back(block);
    });
    return blocks;
}

/// Anywhere that is clear of the others, if a few guesses find such a place.
void placeFreely(const Rules& rules, Vault vault, std::vector<Vault>& placed, Roller& roll) {
    constexpr int guesses = 50;
    if (!whyNoFit(rules, vault).empty())
        return;
    const Rect box = vault.outline;
    const int rim = rimOf(rules);
    for (int i = 0; i < guesses; ++i) {
        const Point corner{roll.between(rim, rules.mapWidth - rim - box.width(), "vault column"),
                           roll.between(rim, rules.mapHeight - rim - box.height(), "vault row")};
        vault.origin = corner - Point{box.left, box.top};
        vault.plots =
            Rect{corner.x, corner.y, corner.x + box.width() - 1, corner.y + box.height() - 1}.grown(margin);
        if (std::ranges::none_of(placed,
                                 [&](const Vault& other) { return overlap(other.plots, vault.plots); })) {
            placed.push_back(std::move(vault));
            return;
        }
    }
}

void place(const Rules& rules, Vault vault, std::vector<Vault>& placed, Roller& roll) {
    if (rules.layout != RoomLayout::Grid) {
        placeFreely(rules, std::move(vault), placed, roll);
        return;
    }
    const Rect box = vault.outline;
    const std::vector<Rect> blocks = blocksFor(rules, box, placed);
    if (blocks.empty() || box.width() == 0)
        return;
    vault.plots = roll.pick(blocks, "vault plots");
    const Rect ground = cellsOfPlots(rules, vault.plots).grown(-margin);
    vault.origin = {roll.between(ground.left - box.left, ground.right - box.right, "vault column"),
                    roll.between(ground.top - box.top, ground.bottom - box.bottom, "vault row")};
    placed.push_back(std::move(vault));
}

/// A way from a vault's passable cell to a cell outside it.
struct Threshold {
    Point inside;
    Point outside;
};

std::vector<Threshold> thresholdsOf(const Pack& pack, const Map& map, const Vault& vault) {
    std::vector<Threshold> thresholds;
    vault.outline.forEach([&](Point drawn) {
        const Point cell = vault.origin + drawn;
        if (!vault.covers(cell) || !isPassable(pack, terrainAt(pack, map, cell)))
            return;
        for (const Point step : straightSteps) {
            if (!vault.covers(cell + step))
                thresholds.push_back({cell, cell + step});
        }
    });
    return thresholds;
}

/// Starts a corridor outside each entrance: a door, or a run of doors or open ground along the edge.
void digDoorsteps(const Pack& pack, Map& map, const Vault& vault, Roller& roll) {
    std::vector<Threshold> thresholds = thresholdsOf(pack, map, vault);
    Mask unserved(map.terrain.width(), map.terrain.height());
    for (const Threshold& each : thresholds)
        unserved[each.inside] = 1;
    while (!thresholds.empty()) {
        const Threshold chosen = takeOne(thresholds, roll, "entrance");
        if (unserved[chosen.inside] == 0)
            continue;
        map.terrain[chosen.outside] = pack.rules.corridorTerrain;
        for (std::vector<Point> run{chosen.inside}; !run.empty();) {
            const Rect near = Rect::around(run.back(), 1);
            run.pop_back();
            near.forEach([&](Point cell) {
                if (std::exchange(unserved[cell], 0) != 0)
                    run.push_back(cell);
            });
        }
    }
}

} // namespace

std::string whyVaultCannotFit(const Pack& pack, const LevelPlan& plan) {
    return whyNoFit(pack.rules, unplaced(pack, plan));
}

std::vector<Vault> chooseVaults(const Pack& pack, int depth, LevelPlanId certain, Roller roll) {
    std::vector<Vault> placed;
    if (certain) {
        Vault vault = unplaced(pack, pack.levels[certain]);
        if (const std::string why = whyNoFit(pack.rules, vault); !why.empty())
            fail("the vault \"{}\" cannot be placed: {}", printable(vault.plan->name), why);
        place(pack.rules, std::move(vault), placed, roll);
    }
    std::vector<const LevelPlan*> lucky;
    for (const LevelPlan& plan : pack.levels) {
        if (plan.role == LevelRole::Vault && plan.id != certain && plan.vaultDepths.contains(depth) &&
            roll.chance(plan.vaultChance, "vault"))
            lucky.push_back(&plan);
    }
    // In a random order, so that none is favoured when they do not all fit.
    while (!lucky.empty())
        place(pack.rules, unplaced(pack, *takeOne(lucky, roll, "vault")), placed, roll);
    return placed;
}

void digVaults(const Pack& pack, Map& map, std::span<const Vault> vaults, Roller roll) {
    Mask drawn(map.terrain.width(), map.terrain.height());
    if (rimOf(pack.rules) > margin)
        forEdgeOf(drawn.bounds(), [&](Point cell) { drawn[cell] = 1; });
    for (const Vault& vault : vaults) {
        vault.outline.forEach([&](Point cell) {
            if (vault.terrain[cell]) {
                map.terrain[vault.origin + cell] = vault.terrain[cell];
                drawn[vault.origin + cell] = 1;
            }
        });
        digDoorsteps(pack, map, vault, roll);
    }
    // Where vaults take every plot, a corridor round one is the outside, where the hero arrives.
    if (map.regions.empty()) {
        const Vault& first = vaults.front();
        first.outline.grown(margin).forEach([&](Point cell) {
            if (!first.outline.contains(cell))
                map.terrain[first.origin + cell] = pack.rules.corridorTerrain;
        });
    }
    joinEverything(pack, map.terrain, drawn);
}

void renewRegions(const Pack& pack, Map& map, std::span<const Vault> vaults) {
    const std::vector<Region> dug = std::move(map.regions);
    findRegions(pack, map);
    for (const Vault& vault : vaults) {
        darken(map, *vault.plan, vault.origin);
        vault.outline.forEach([&](Point drawn) {
            const Point cell = vault.origin + drawn;
            if (vault.covers(cell) && map.roomAt(cell) != nullptr)
                map.regions[map.regionAt[cell].value - 1].inVault = true;
        });
    }
    for (const Region& region : dug) {
        if (region.kind == RegionKind::Maze)
            map.add(region);
        else if (region.kind == RegionKind::Room)
            map.regions[map.regionAt[centreOf(region.bounds)].value - 1].lit = region.lit;
    }
}

std::optional<Point> doorstepOf(const Pack& pack, const Map& map, const Vault& vault) {
    std::optional<Point> beforeSecretDoor;
    for (const auto& [inside, outside] : thresholdsOf(pack, map, vault)) {
        if (!terrainAt(pack, map, outside).walkable)
            continue;
        if (terrainAt(pack, map, inside).walkable)
            return outside;
        beforeSecretDoor = outside;
    }
    return beforeSecretDoor;
}

} // namespace yendor
