#include "engine/play/travel/bones.h"

#include "engine/generate/spots.h"
#include "engine/play/ground/patches.h"
#include "engine/world/contents.h"

#include <map>
#include <set>

namespace yendor {
namespace {

/// A follower arrives beside the hero, and may have taken a step since.
constexpr int farthestFollower = 2;

/// Whether a game turns on finding an item of this kind, which no other game can then supply.
bool isPrize(const Pack& pack, ItemKindId id) {
    const ItemKind& kind = pack.items[id];
    return kind.fake || kind.placedFrom > 0 || id == pack.rules.victoryItem ||
           contains(kind.traits, TraitWord::Ascends);
}

/// Where each sort of stairs is.
std::map<TerrainId, Point> stairsOf(const Pack& pack, const Map& map) {
    std::map<TerrainId, Point> stairs;
    map.terrain.bounds().forEach([&](Point cell) {
        if (const Terrain& terrain = terrainAt(pack, map, cell); terrain.stairs && terrain.walkable)
            stairs.emplace(terrain.id, cell);
    });
    return stairs;
}

/// Makes a dead hero's level part of this game. Each step throws Error if it cannot be done.
class Haunting {
public:
    Haunting(Scene& scene, GameState dead)
        : scene_(scene), pack_(scene.pack), state_(scene.state), dead_(std::move(dead)),
          level_(levelOn(*dead_.level->map, dead_.level->depth)) {}

    void run() {
        requireFit();
        for (Region& region : level_.map.edit().regions)
            region.entered = false;
        for (const Patch& patch : dead_.level->patches) {
            if (level_.map->terrain[patch.at] == patch.terrain)
                level_.map.edit().terrain[patch.at] = patch.under;
        }
        level_.writings = dead_.level->writings;
        level_.traps = dead_.level->traps;
        for (Trap& trap : level_.traps)
            trap.found = false;
        level_.items = adopted(dead_.level->items);
        adoptMonsters();
        reopenShop();
        raiseGhost();
        adoptContents();
        keepPrizes();
        bringHero();
        std::ranges::sort(level_.monsters, {}, &Creature::id);
        scene_.replaceLevel(std::move(level_));
        surveyGround(scene_);
    }

private:
    void requireFit() {
        const Level& reached = scene_.level();
        if (level_.depth != reached.depth)
            fail("they are of depth {}", level_.depth);
        const auto stairs = stairsOf(pack_, *level_.map);
        const bool sameWays = std::ranges::all_of(
            stairsOf(pack_, *reached.map), [&](const auto& way) { return stairs.contains(way.first); });
        if (!sameWays || level_.map->maze != reached.map->maze)
            fail("they are of another sort of level");
        if (std::ranges::count(reached.monsters, pack_.rules.victoryMonster, &Creature::kind) > 0)
            fail("this level has the monster to be slain");
        if (std::ssize(dead_.level->monsters) >= pack_.rules.mostMonsters)
            fail("their level is full");
    }

    /// This game's id for one of the dead hero's.
    template <typename AnyId>
    AnyId own(AnyId id) {
        if (!id)
            return {};
        const auto [entry, isNew] = ids_.try_emplace(id.value);
        if (isNew)
            entry->second = newId<AnyId>(state_).value;
        return {entry->second};
    }

    /// The items as a stranger finds them. A prize becomes its fake, or is left out.
    std::vector<Item> adopted(const std::vector<Item>& items) {
        std::vector<Item> found;
        for (Item item : items) {
            if (isPrize(pack_, item.kind))
                item.kind = pack_.items[item.kind].fake;
            if (!item.kind || isPrize(pack_, item.kind))
                continue;
            adoptedItems_.insert(item.id);
            if (item.of && !item.inside)
                item.born = capped(std::int64_t{item.born} - dead_.turn + state_.turn);
            item.id = own(item.id);
            item.bundle = own(item.bundle);
            item.inside = own(item.inside);
            item.letter = 0;
            item.label.clear();
            item.known = item.curseKnown = item.handled = item.unpaid = false;
            found.push_back(std::move(item));
        }
        return found;
    }

    void adoptContents() {
        for (const Item& item : contentsHere(dead_)) {
            if (adoptedItems_.contains(item.inside))
                std::ranges::move(adopted({item}), std::back_inserter(state_.packed));
        }
    }

    void adoptMonsters() {
        std::set<CreatureId> lost;
        for (const Creature& monster : dead_.level->monsters) {
            if (monster.kind == pack_.rules.victoryMonster || state_.lore->of(monster.kind).extinct)
                lost.insert(monster.id);
            own(monster.id); // In order, since that is the age of a tail's segments.
        }
        for (Creature monster : dead_.level->monsters) {
            if (lost.contains(monster.partOf ? monster.partOf : monster.id))
                continue;
            monster.id = own(monster.id);
            monster.partOf = own(monster.partOf);
            monster.items = adopted(monster.items);
            if (monster.stance == Stance::Tame)
                monster.stance = Stance::Hostile;
            monster.goal = {};
            monster.heldBy = {};
            monster.energy = monster.food = monster.timer = monster.swallowed = 0;
            monster.struck = false;
            monster.trail.clear();
            refresh(pack_, monster);
            level_.monsters.push_back(std::move(monster));
        }
    }

    /// The keeper has no quarrel with a new customer.
    void reopenShop() {
        const Shop& old = dead_.level->shop;
        const auto keeper = std::ranges::find(level_.monsters, own(old.keeper), &Creature::id);
        if (keeper == level_.monsters.end())
            return;
        level_.shop = {.keeper = keeper->id, .room = old.room, .door = old.door, .post = old.post};
        keeper->stance = Stance::Peaceful;
        if (keeper->at != old.post)
            keeper->at = nearest(old.post, [&](Point cell) { return isVacant(cell); });
    }

    void raiseGhost() {
        // Not on the stairs, where a newcomer would push the ghost off its belongings.
        const Point grave = nearest(dead_.hero.at, [&](Point cell) {
            return isVacant(cell) && holdsItem(cell) && !terrainAt(pack_, *level_.map, cell).stairs;
        });
        std::vector<Item> belongings = adopted(dead_.hero.items);
        for (Item& item : belongings)
            item.cursed = scene_.roll.chance(pack_.rules.bonesCurseChance, "bones cursed") || item.cursed;
        const int share = scene_.roll.between(0, dead_.hero.gold, "gold left with bones");
        if (std::optional<Item> gold =
                scene_.spawn.gold(capped(std::int64_t{share} + scene_.spawn.goldAmount(1, level_.depth))))
            belongings.push_back(std::move(*gold));
        for (Item& item : belongings)
            lay(std::move(item), grave);

        Creature ghost = scene_.spawn.monster(pack_.rules.ghostMonster, level_.depth, grave);
        ghost.name = printable(dead_.heroName);
        ghost.active = false;
        level_.monsters.push_back(std::move(ghost));
    }

    /// A prize on the level that gives way is as well hidden on this one.
    void keepPrizes() {
        const Level& reached = scene_.level();
        for (const Item& item : reached.items) {
            if (!isPrize(pack_, item.kind))
                continue;
            const bool covered = itemWith(pack_, reached, item.at, TraitWord::Bulky) != nullptr;
            const auto suits = [&](Point cell) {
                return isOpenGround(cell) && level_.itemAt(cell) == nullptr &&
                       (!covered || (isVacant(cell) && hasRoomToPush(cell)));
            };
            const Point cell = nearest(item.at, suits);
            level_.items.emplace_back(item).at = cell;
            if (covered)
                level_.items.emplace_back(*itemWith(pack_, reached, item.at, TraitWord::Bulky)).at = cell;
        }
    }

    void bringHero() {
        Creature& hero = scene_.hero;
        const Point start = startingCell();
        const auto beside = [&](Point cell) { return cell != start && isVacant(cell); };
        if (Creature* const squatter = level_.monsterAt(start))
            squatter->at = nearest(start, beside);
        for (Creature monster : scene_.level().monsters) {
            if (!cameAlong(monster))
                continue;
            monster.at = nearest(start, beside);
            monster.goal = {};
            monster.heldBy = {};
            monster.swallowed = 0;
            monster.trail.clear();
            level_.monsters.push_back(std::move(monster));
        }
        for (const ItemId id : {state_.fetters.ball, state_.fetters.chain}) {
            if (const Item* const fetter = findItem(scene_.level().items, id))
                lay(*fetter, start);
        }
        hero.at = start;
        hero.heldBy = {};
        hero.swallowed = 0;
    }

    bool cameAlong(const Creature& monster) const {
        const auto isKeeper = [&](const Shared<Level>& kept) { return kept->shop.keeper == monster.id; };
        const auto isCarriedPrize = [&](const Item& item) { return isPrize(pack_, item.kind); };
        const bool atHeel = monster.has(TraitWord::Follows) && monster.active &&
                            stepsBetween(monster.at, state_.hero.at) <= farthestFollower;
        return !monster.gone && !monster.partOf &&
               (monster.stance == Stance::Tame || atHeel ||
                std::ranges::any_of(keptLevelsOf(state_), isKeeper) ||
                std::ranges::any_of(monster.items, isCarriedPrize));
    }

    /// Stairs like those that the hero is on, or else any safe place.
    Point startingCell() {
        const auto stairs = stairsOf(pack_, *level_.map);
        if (const auto same = stairs.find(scene_.terrain(scene_.hero.at).id); same != stairs.end())
            return same->second;
        const auto safe = [&](Point cell) { return isOpenGround(cell) && isVacant(cell); };
        const std::optional<Point> spot = spotInAnyRoom(pack_, *level_.map, scene_.roll, safe);
        return spot ? *spot : nearest(scene_.hero.at, safe);
    }

    bool isDry(Point cell) const {
        const Terrain& terrain = terrainAt(pack_, *level_.map, cell);
        return terrain.walkable && !terrain.water;
    }

    bool isVacant(Point cell) const {
        return isDry(cell) && level_.monsterAt(cell) == nullptr &&
               itemWith(pack_, level_, cell, TraitWord::Bulky) == nullptr;
    }

    bool holdsItem(Point cell) const {
        return isDry(cell) && (pack_.rules.itemsPile || (terrainAt(pack_, *level_.map, cell).holdsItems &&
                                                         level_.itemAt(cell) == nullptr));
    }

    /// Plain floor that can be walked to, outside any special room.
    bool isOpenGround(Point cell) const {
        const Map& map = *level_.map;
        const RegionId region = map.regionAt[cell];
        return isDry(cell) && terrainAt(pack_, map, cell).holdsItems && level_.trapAt(cell) == nullptr &&
               region && !map[region].sealed && !map[region].use && !map[region].inVault;
    }

    /// Whether a bulky item in a cell could be pushed off it, whichever side the hero comes from.
    bool hasRoomToPush(Point cell) const {
        return std::ranges::all_of(straightSteps,
                                   [&](Point step) { return !isDry(cell + step) || isVacant(cell - step); });
    }

    template <typename Test>
    Point nearest(Point to, const Test& suits) const {
        const std::optional<Point> best = nearestCell(level_.map->terrain.bounds(), to, suits);
        if (!best)
            fail("their level has too little room");
        return *best;
    }

    void lay(Item item, Point near) {
        item.at = nearest(near, [&](Point cell) { return holdsItem(cell); });
        item.slot = {};
        level_.items.push_back(std::move(item));
    }

    Scene& scene_;
    const Pack& pack_;
    GameState& state_;
    const GameState dead_;
    Level level_;
    std::map<int, int> ids_;
    std::set<ItemId> adoptedItems_; ///< By their old ids.
};

} // namespace

bool admitsBones(const Pack& pack, const GameState& state) {
    return state.mayBeHaunted && state.status == Status::Playing && pack.rules.ghostMonster &&
           !state.level->plan && !state.question && state.bill.empty();
}

std::string whyNoHaunting(const Pack& pack, const GameState& state, std::string_view bones) {
    if (!admitsBones(pack, state))
        return "No bones can lie here.";
    try {
        GameState trial = state;
        Outcome unheard;
        Scene scene(pack, trial, unheard, nullptr);
        haunt(scene, bones);
        if (const std::string broken = brokenInvariant(pack, trial); !broken.empty())
            throw Error(broken);
        return {};
    } catch (const Error& error) {
        return fmt::format("Those bones do not fit: {}.", error.what());
    }
}

void haunt(Scene& scene, std::string_view bones) {
    Haunting(scene, readBones(scene.pack, bones)).run();
}

} // namespace yendor
