#include "engine/generate/levels.h"

#include "engine/content/level_map.h"
#include "engine/generate/bosses.h"
#include "engine/generate/drawn.h"
#include "engine/generate/landmarks.h"
#include "engine/generate/realms.h"
#include "engine/generate/stocking.h"
#include "engine/generate/town.h"
#include "engine/generate/vaults.h"
#include "engine/world/geography.h"
#include "engine/world/ways.h"

namespace yendor {
namespace {

int countVisit(GameState& state, int depth) {
    auto visits = std::ranges::lower_bound(state.visits, depth, {}, &Visits::depth);
    if (visits == state.visits.end() || visits->depth != depth)
        visits = state.visits.insert(visits, {depth, 0});
    return ++visits->count;
}

} // namespace

bool isBeyondAll(const Pack& pack, int depth) {
    return isBottom(pack.rules, depth - 1) && depth > farthestDepth(pack);
}

Arrival generateLevel(const Pack& pack, GameState& state, int depth) {
    const Stretch* const stretch = stretchAt(pack, depth);
    if (stretch == nullptr || stretch->levels.empty())
        return randomLevel(pack, state, depth);
    const int visit = countVisit(state, depth);
    Random choice = Random::stream(state.seed, "plan", {depth, visit});
    Random contents = Random::stream(state.seed, "contents", {depth, visit});
    const LevelPlanId plan = Roller(choice).pick(stretch->levels, "drawn level");
    return plannedLevel(pack, state, pack.levels[plan], depth, Roller(contents));
}

Arrival randomLevel(const Pack& pack, GameState& state, int depth, LevelPlanId vault) {
    const int visit = countVisit(state, depth);
    Random terrain = Random::stream(state.seed, "terrain", {depth, visit});
    Random contents = Random::stream(state.seed, "contents", {depth, visit});
    if (depth == 0 && pack.rules.town)
        return townLevel(pack, state, Roller(contents));
    if (const Realm* const realm = realmAt(pack, state.seed, depth)) {
        if (vault)
            fail("the vault \"{}\" cannot be placed: depth {} is {}", printable(pack.levels[vault].name),
                 depth, printable(realm->name));
        return realmLevel(pack, state, *realm, depth, Roller(terrain), Roller(contents));
    }
    Random choice = Random::stream(state.seed, "vaults", {depth, visit});
    std::vector<Vault> vaults = chooseVaults(pack, depth, vault, Roller(choice));

    const std::vector<ItemKindId> placed = itemsPlacedOn(pack, state.seed, depth);
    Site site = digSite(pack, depth, Roller(terrain), vaults, static_cast<bool>(vault), placed);
    Arrival arrival{levelOn(std::move(site.map), depth)};
    Level& level = arrival.level;
    if (level.map->maze)
        vaults.clear();
    addGates(pack, state.seed, level, {}, site.start, site.boulders);
    for (const Vault& each : vaults)
        furnish(pack, state, level, *each.plan, each.origin, Roller(contents));
    if (level.map->maze || pack.rules.layout == RoomLayout::Scattered) {
        stockSite(pack, state, level, site, Roller(contents));
        arrival.start = site.start.value_or(Point{});
    } else if (pack.rules.layout == RoomLayout::Chained) {
        stockChain(pack, state, level, site, Roller(contents));
        arrival.start = site.start.value_or(Point{});
    } else {
        arrival.start = stockGrid(pack, state, level, Roller(contents), site.start);
    }
    if (const std::optional<Point> outside =
            vault ? doorstepOf(pack, *level.map, vaults.front()) : std::nullopt)
        arrival.start = nearestVacant(pack, level, *outside).value_or(arrival.start);
    if (!placed.empty()) {
        Settler settler(pack, state, level, Roller(contents), arrival.start);
        addPlacedItems(settler, arrival.start);
    }
    addBoss(pack, state, arrival, Roller(contents));
    return arrival;
}

} // namespace yendor
