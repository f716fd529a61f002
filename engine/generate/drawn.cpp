#include "engine/generate/drawn.h"

#include "engine/content/level_map.h"
#include "engine/generate/essentials.h"
#include "engine/generate/landmarks.h"
#include "engine/generate/settler.h"
#include "engine/generate/site.h"
#include "engine/world/ways.h"

#include <set>

namespace yendor {
namespace {

class Furnisher {
public:
    Furnisher(const Pack& pack, GameState& state, Level& level, Roller roll, std::optional<Point> start)
        : pack_(pack), state_(state), level_(level), settler_(pack, state, level, roll, start),
          spawn_(settler_.spawn), plundered_(isPlundered(pack.rules, state, level.depth)) {}

    /// Monsters come first, to take the items that share their cells. Those that were not drawn come last, to
    /// take none.
    void add(const LevelPlan& plan, Point origin) {
        for (const bool monsters : {true, false}) {
            for (const Placement& thing : plan.things) {
                const Point cell = origin + thing.at;
                if ((thing.layer() == Layer::Monster) != monsters ||
                    !terrainAt(pack_, *level_.map, cell).walkable)
                    continue;
                switch (thing.layer()) {
                case Layer::Monster: addMonster(thing, cell); break;
                case Layer::Trap: addTrap(thing, cell); break;
                case Layer::Item: addItems(thing, cell); break;
                }
            }
        }
        for (const Trap& trap : standIns_)
            settler_.addTrap(trap.kind, trap.at);
        for (const auto& [cell, depth] : randomMonsters_) {
            settler_.addCover(cell);
            settler_.addGroup(cell, depth);
        }
    }

private:
    bool monstersCarry() const { return !plundered_ || pack_.rules.monstersCarryOnReturn; }

    void addMonster(const Placement& thing, Point cell) {
        const int depth = std::clamp(level_.depth + thing.deeper, std::min(level_.depth, 1), deepestDepth);
        const MonsterId kind =
            thing.monster ? thing.monster : spawn_.randomNativeOf(terrainAt(pack_, *level_.map, cell), depth);
        Creature* const monster = settler_.addMonster(kind, depth, cell);
        if (monster == nullptr)
            return;
        monster->active = thing.awake || (monster->active && !pack_.rules.monstersStartAwake);
        monster->slumber = monster->active ? 0 : monster->slumber;
        if (thing.hp > 0)
            monster->hp = monster->maxHp = thing.hp;
        if (thing.monster)
            return;
        if (monstersCarry())
            spawn_.offerItem(*monster);
        randomMonsters_.emplace_back(cell, depth);
    }

    void addTrap(const Placement& thing, Point cell) {
        const TrapKindId kind =
            thing.trap ? thing.trap : spawn_.randomTrap(terrainAt(pack_, *level_.map, cell).wet);
        if (pack_.traps[kind].standIn)
            standIns_.push_back({kind, cell});
        else
            settler_.addTrap(kind, cell, thing.found);
    }

    std::vector<Item> itemsFor(const Placement& thing) {
        const auto listOf = [](std::optional<Item> item) {
            return item ? std::vector{std::move(*item)} : std::vector<Item>{};
        };
        if (thing.random == Chosen::Gold ||
            (thing.ofClass && pack_.classes[thing.ofClass].kept == Keeping::Purse))
            return listOf(spawn_.gold(spawn_.goldAmount(1, level_.depth)));
        if (thing.random == Chosen::Item)
            return listOf(spawn_.randomItem(thing.ofClass));
        const bool underWay = state_.deepest > 0 || state_.town;
        if (underWay && pack_.items[thing.item.kind].placedFrom > 0 && isAtHand(state_, thing.item.kind))
            return {};
        return settler_.itemsOf(thing.item);
    }

    /// A monster that hides does so under its item, and any other carries it.
    void addItems(const Placement& thing, Point cell) {
        Creature* const monster = settler_.monsterAt(cell);
        const bool hasRoom = pack_.rules.itemsPile || !settler_.hasItem(cell);
        const bool isCover =
            monster != nullptr && monster->has(TraitWord::Hides) && hasRoom && !thing.item.equipped;
        const bool carried = monster != nullptr && !isCover;
        if (carried ? !monstersCarry() : plundered_ || !hasRoom)
            return;
        for (Item& item : itemsFor(thing)) {
            if (carried)
                give(*monster, std::move(item), thing.item.equipped);
            else if (settler_.put(std::move(item), cell) && isCover)
                monster->hidden = true;
        }
    }

    void give(Creature& bearer, Item item, bool equipped) {
        if (pack_.classOf(item.kind).kept == Keeping::Purse) {
            bearer.gold = capped(std::int64_t{bearer.gold} + item.count);
            return;
        }
        item.slot = equipped ? freeSlotFor(pack_, bearer, item.kind) : SlotId{};
        bearer.items.push_back(std::move(item));
        refresh(pack_, bearer);
    }

    const Pack& pack_;
    GameState& state_;
    Level& level_;
    Settler settler_;
    Spawner& spawn_;
    bool plundered_;
    std::vector<Trap> standIns_;
    std::vector<std::pair<Point, int>> randomMonsters_; ///< Each with the depth that it was drawn for.
};

/// One of some cells with no monster, at random: bare ground if there is any, and not a goal place.
std::optional<Point> freeCell(const Pack& pack, const Level& level, std::span<const Point> cells,
                              Roller& roll) {
    enum class Fit : std::uint8_t { None, Poor, Good };
    Grid<Fit> fits(level.map->terrain.width(), level.map->terrain.height());
    for (const Point cell : cells) {
        if (const Terrain& terrain = terrainAt(pack, *level.map, cell); terrain.walkable)
            fits[cell] = terrain.holdsItems ? Fit::Good : Fit::Poor;
    }
    const auto limit = [&](Point cell, Fit most) {
        if (fits.contains(cell))
            fits[cell] = std::min(fits[cell], most);
    };
    for (const Point place : pack.levels[level.plan].goalPlaces)
        limit(place, Fit::Poor);
    for (const Item& item : level.items)
        limit(item.at, contains(pack.items[item.kind].traits, TraitWord::Bulky) ? Fit::None : Fit::Poor);
    for (const Trap& trap : level.traps)
        limit(trap.at, Fit::Poor);
    for (const Creature& monster : level.monsters)
        limit(monster.at, Fit::None);
    for (const Fit wanted : {Fit::Good, Fit::Poor}) {
        const auto weight = [&](Point cell) { return fits[cell] == wanted ? 1 : 0; };
        if (const Point* const cell = roll.pickWeighted(cells, weight, "free cell"))
            return *cell;
    }
    return std::nullopt;
}

/// The first of some cells with stairs that go one way.
std::optional<Point> stairsAmong(const Pack& pack, const Map& map, std::span<const Point> cells, Leads way) {
    const auto found = std::ranges::find_if(cells, [&](Point cell) {
        const Terrain& terrain = terrainAt(pack, map, cell);
        return terrain.stairs && terrain.walkable &&
               (terrain.leads == way || terrain.leads == Leads::BothWays);
    });
    return found != cells.end() ? std::optional(*found) : std::nullopt;
}

/// Builds stairs as near to the start as can be, unless some that go that way can be walked to.
void ensureWay(const Pack& pack, Arrival& arrival, Leads way) {
    Level& level = arrival.level;
    const std::vector<Point> cells = cellsJoinedTo(pack, *level.map, arrival.start);
    if (stairsAmong(pack, *level.map, cells, way))
        return;
    const auto ground = std::ranges::find_if(cells, [&](Point cell) {
        const Terrain& terrain = terrainAt(pack, *level.map, cell);
        return terrain.walkable && !terrain.stairs && terrain.id != pack.rules.gateTerrain &&
               terrain.space != Space::Doorway && level.trapAt(cell) == nullptr &&
               level.itemAt(cell) == nullptr;
    });
    if (ground != cells.end())
        level.map.edit().terrain[*ground] =
            way == Leads::Up ? pack.rules.upStairsTerrain : pack.rules.stairsTerrain;
}

/// Where what came unbidden has taken every cell, clears one on which no monster was drawn.
std::optional<Point> clearedCell(const Pack& pack, Level& level, const LevelPlan& plan) {
    Grid<TerrainId> ground = level.map->terrain;
    for (const Placement& thing : plan.things) {
        if (thing.layer() == Layer::Monster && ground.contains(thing.at))
            ground[thing.at] = {};
    }
    std::optional<Point> cell;
    ground.bounds().forEach([&](Point each) {
        if (!cell && pack.terrain[ground[each]].walkable && !pack.terrain[ground[each]].water)
            cell = each;
    });
    std::erase_if(level.monsters, [&](const Creature& monster) { return monster.at == cell; });
    std::erase_if(level.items, [&](const Item& item) { return item.at == cell; });
    return cell;
}

/// Its gates go where it has some drawn, and otherwise where nothing is.
void addDrawnGates(const Pack& pack, std::uint64_t seed, Level& level, const LevelPlan& plan,
                   std::optional<Point> start) {
    std::vector<Point> drawn;
    std::vector<Point> taken;
    if (!pack.gates.empty()) {
        level.map->terrain.bounds().forEach([&](Point cell) {
            if (level.map->terrain[cell] == pack.rules.gateTerrain)
                drawn.push_back(cell);
        });
        for (const Placement& thing : plan.things)
            taken.push_back(thing.at);
    }
    addGates(pack, seed, level, drawn, start, taken);
}

/// On a realm the hero starts on the first gate if it comes `byGate`, or if there is no `at`.
Arrival build(const Pack& pack, GameState& state, const LevelPlan& plan, int depth, std::optional<Point> at,
              bool byGate, Roller roll) {
    Level level = levelOn(mapOf(pack, plan), depth);
    level.plan = plan.id;
    byGate = byGate || !at;
    if (!at && pack.rules.upStairsTerrain)
        at = stairsAmong(pack, *level.map, largestPart(pack, *level.map), Leads::Up);
    addDrawnGates(pack, state.seed, level, plan, at);
    if (byGate && level.realm && !level.gates.empty())
        at = level.gates.front().at;
    Furnisher(pack, state, level, roll, at).add(plan, {});
    if (!at)
        at = freeCell(pack, level, largestPart(pack, *level.map), roll);
    std::optional<Point> start = nearestVacant(pack, level, at.value_or(Point{}));
    if (!start)
        start = clearedCell(pack, level, plan);
    if (!start)
        fail("the level \"{}\" has nowhere for the hero to stand", printable(plan.name));
    return {std::move(level), *start};
}

/// Puts what the game needs where the hero can walk to it.
void supply(const Pack& pack, GameState& state, Arrival& arrival, Roller roll) {
    Level& level = arrival.level;
    const std::vector<ItemKindId> items = missingItems(pack, state, level);
    const MonsterId monster = missingMonster(pack, state, level);
    if (items.empty() && !monster)
        return;
    Spawner spawn(pack, state, roll);
    spawn.atDepth(level.depth);
    std::vector<Point> cells = cellsJoinedTo(pack, *level.map, arrival.start);
    std::erase(cells, arrival.start);
    for (const ItemKindId kind : items) {
        const Point cell = freeCell(pack, level, cells, roll).value_or(arrival.start);
        std::erase(cells, cell);
        std::erase_if(level.items, [&](const Item& item) { return item.at == cell; });
        level.items.emplace_back(spawn.item({.kind = kind})).at = cell;
    }
    if (const std::optional<Point> cell = monster ? freeCell(pack, level, cells, roll) : std::nullopt)
        level.monsters.push_back(spawn.monster(monster, level.depth, *cell));
}

} // namespace

std::vector<const LevelPlan*> levelsInDungeon(const Pack& pack) {
    std::set<LevelPlanId> planned;
    for (const Stretch& stretch : pack.plan)
        planned.insert(stretch.levels.begin(), stretch.levels.end());
    std::vector<const LevelPlan*> levels;
    for (const LevelPlan& plan : pack.levels) {
        if (planned.contains(plan.id) || (plan.role == LevelRole::Vault && !plan.vaultChance.never()))
            levels.push_back(&plan);
    }
    return levels;
}

Grid<TerrainId> terrainOf(const Pack& pack, const LevelPlan& plan) {
    const Symbols symbols = symbolsOf(pack, plan);
    const TerrainKey key(pack);
    Grid<TerrainId> grid(symbols.width(), symbols.height());
    symbols.bounds().forEach([&](Point cell) {
        const Terrain* const terrain = key[symbols[cell]];
        if (terrain == nullptr)
            fail("no terrain has the symbol '{}', drawn at {},{}", printable(toUtf8(symbols[cell])), cell.x,
                 cell.y);
        grid[cell] = terrain->id;
    });
    return grid;
}

void darken(Map& map, const LevelPlan& plan, Point origin) {
    for (const Point dark : plan.dark) {
        if (const RegionId region = map.regionAt.at(origin + dark))
            map.regions[region.value - 1].lit = false;
    }
}

void furnish(const Pack& pack, GameState& state, Level& level, const LevelPlan& plan, Point origin,
             Roller roll) {
    Furnisher(pack, state, level, roll, std::nullopt).add(plan, origin);
}

Map mapOf(const Pack& pack, const LevelPlan& plan) {
    Map map{terrainOf(pack, plan)};
    findRegions(pack, map);
    darken(map, plan, {});
    return map;
}

Arrival buildLevel(const Pack& pack, GameState& state, const LevelPlan& plan, std::optional<Point> at) {
    Random contents = Random::stream(state.seed, "drawn", {plan.id.value});
    return build(pack, state, plan, plan.depth, at ? at : plan.start, false, Roller(contents));
}

Arrival plannedLevel(const Pack& pack, GameState& state, const LevelPlan& plan, int depth, Roller roll) {
    state.levelsWithoutFood = capped(state.levelsWithoutFood + 1);
    Arrival arrival = build(pack, state, plan, depth, plan.start, true, roll);
    const auto isFood = [&](const Item& item) {
        return pack.items[item.kind].itemClass == pack.rules.famineClass;
    };
    if (std::ranges::any_of(arrival.level.items, isFood))
        state.levelsWithoutFood = 0;
    Settler settler(pack, state, arrival.level, roll, arrival.start);
    addPlacedItems(settler, arrival.start);
    if (arrival.level.realm) {
        addRuler(settler);
        return arrival;
    }
    if (!isPlundered(pack.rules, state, depth))
        supply(pack, state, arrival, roll);
    // Its goal is past, so it must have another way out.
    const bool past = depth <= state.deepest;
    if (pack.rules.upStairsTerrain) {
        ensureWay(pack, arrival, Leads::Up);
        if (past && hasWayDown(pack.rules, depth))
            ensureWay(pack, arrival, Leads::Down);
    } else if (past) {
        ensureStairs(pack, arrival.level, arrival.start);
    }
    return arrival;
}

} // namespace yendor
