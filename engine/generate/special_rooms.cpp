#include "engine/generate/special_rooms.h"

#include "engine/generate/masonry.h"

namespace yendor {
namespace {

constexpr int largestSpecialRoom = 1000; ///< In cells.
constexpr Point leastFurnished{5, 3};
constexpr int percent = 100;
constexpr Ratio remainsChance{1, 5}; ///< For each cell, until one has them.

/// The chance that a special room comes up at a depth, if none before it in the table has.
Ratio specialChanceAt(const SpecialRoom& use, int depth) {
    if (!use.depths.contains(depth))
        return {};
    return use.overDepth > 0 ? Ratio{std::min(use.overDepth, depth), depth} : use.chance;
}

bool hasStairs(const Pack& pack, const Map& map, Rect floor) {
    bool found = false;
    floor.forEach([&](Point cell) { found = found || terrainAt(pack, map, cell).stairs; });
    return found;
}

/// The rooms that will do. Unless they are to be flooded, those with one door are preferred; a shop needs
/// one.
std::vector<Region*> roomsFor(const Pack& pack, Site& site, const SpecialRoom& use,
                              std::span<const Rect> promised) {
    std::vector<Region*> rooms;
    for (Region& room : site.map.regions) {
        if (room.kind == RegionKind::Room && !room.inVault && !room.irregular && !room.exits.empty() &&
            !room.use && std::ranges::count(promised, room.bounds) == 0 &&
            suitsUse(use, room.bounds, room.lit) && !hasStairs(pack, site.map, room.bounds) &&
            !(site.start && room.bounds.contains(*site.start)))
            rooms.push_back(&room);
    }
    const auto hasMoreDoors = [](const Region* room) { return room->exits.size() > 1; };
    if (use.keeper || (!use.flood && !std::ranges::all_of(rooms, hasMoreDoors)))
        std::erase_if(rooms, hasMoreDoors);
    return rooms;
}

/// A chequer leaves a way across by diagonal steps. Where those could not be taken, the flooded cells stand
/// apart from each other and from the walls.
void floodRoom(const Pack& pack, Map& map, const Region& room, TerrainId flood) {
    const Rect floor = room.bounds;
    const bool chequer = pack.terrain[flood].walkable && floor.width() > 1 && floor.height() > 1;
    floor.forEach([&](Point cell) {
        const int across = (cell.x - floor.left) % 2;
        const int down = (cell.y - floor.top) % 2;
        const bool inPattern =
            chequer ? across != down : across + down == 2 && floor.grown(-1).contains(cell);
        if (inPattern && std::ranges::none_of(room.exits, [&](Point door) { return adjacent(door, cell); }))
            map.terrain[cell] = flood;
    });
}

/// The fixtures stand apart from each other, the walls and the middle, and are the same from either end.
void furnishRoom(Map& map, const Region& room, const SpecialRoom& use) {
    const Rect floor = room.bounds;
    const auto isInRow = [](int at, int low, int high) {
        const int inset = std::min(at - low, high - at);
        return inset % 2 == 1 && 2 * inset + 1 != high - low;
    };
    floor.forEach([&](Point cell) {
        const bool inRank =
            floor.height() == 4 ? cell.y == floor.top + 2 : isInRow(cell.y, floor.top, floor.bottom);
        if (use.fixture && inRank && isInRow(cell.x, floor.left, floor.right) && cell != centreOf(floor))
            map.terrain[cell] = use.fixture;
        else if (use.ground)
            map.terrain[cell] = use.ground;
    });
}

ClassId chooseWares(const Pack& pack, int area, Roller& roll) {
    std::int64_t special = 0;
    for (const ItemClass& itemClass : pack.classes)
        special += itemClass.shopShare;
    if (roll.chance({pack.rules.generalShopShare, capped(special + pack.rules.generalShopShare)},
                    "general shop"))
        return {};
    const ItemClass* const wares =
        roll.pickWeighted(pack.classes, [](const ItemClass& each) { return each.shopShare; }, "wares");
    return wares != nullptr && (wares->shopArea == 0 || area <= wares->shopArea) ? wares->id : ClassId{};
}

/// Fills one room.
class Outfitter {
public:
    Outfitter(Settler& settler, const Region& room, bool plundered)
        : settler_(settler), pack_(settler.pack), level_(settler.level), roll_(settler.roll), room_(room),
          use_(pack_.rooms[room.use]), door_(room.exits.front()), post_(nearestIn(room.bounds, door_)),
          plundered_(plundered) {}

    /// `first` is set until the level's first flooded cell has had its monster.
    void fill(bool& first) {
        if (use_.keeper)
            openShop();
        if (use_.master)
            seatMaster();
        std::vector<Point> ground;
        room_.bounds.forEach([&](Point cell) {
            const Terrain& terrain = terrainAt(pack_, *level_.map, cell);
            if (!terrain.walkable || settler_.crowded())
                return;
            if (terrain.id == use_.flood) {
                if (hasCrowd() && (std::exchange(first, false) || crowdComes()))
                    settler_.addMonster(randomDweller(), level_.depth, cell);
            } else if (!isOnDoorSide(cell)) {
                fillCell(cell);
                ground.push_back(cell);
            }
        });
        if (!plundered_)
            strew(ground);
    }

private:
    bool isOnDoorSide(Point cell) const { return door_.x == post_.x ? cell.y == post_.y : cell.x == post_.x; }
    bool hasCrowd() const { return !use_.crowd.never() || !use_.crowdPerDepth.never(); }

    bool crowdComes() {
        const Ratio base = use_.crowd;
        const Ratio more = use_.crowdPerDepth;
        return roll_.chance({capped(std::int64_t{base.top} * more.bottom +
                                    std::int64_t{more.top} * base.bottom * level_.depth),
                             base.bottom * more.bottom},
                            "crowd");
    }

    /// The keeper stands aside, so that the door is open.
    void openShop() {
        const Point along = door_.x == post_.x ? Point{1, 0} : Point{0, 1};
        const Point aside = room_.bounds.contains(post_ + along) ? post_ + along : post_ - along;
        Creature* const keeper = settler_.addMonster(use_.keeper, level_.depth, aside);
        if (keeper == nullptr)
            return;
        keeper->active = true;
        keeper->stance = Stance::Peaceful;
        keeper->gold = roll_.dice(pack_.rules.shopPurse, "purse");
        level_.shop = {keeper->id, level_.map->regionAt[post_], door_, post_};
    }

    void seatMaster() {
        const Point middle = centreOf(room_.bounds);
        if (!terrainAt(pack_, *level_.map, middle).walkable || middle == post_)
            return;
        if (Creature* const master = settler_.addMonster(use_.master, level_.depth, middle))
            master->active = false;
    }

    /// The dwellers lie along a line of percentiles, in their order. Rare ones take its two ends by turns.
    MonsterId randomDweller() {
        const int place = roll_.below(percent, "dweller");
        const int reach = use_.rareDwellers.empty() ? 0 : roll_.below(level_.depth, "rare dweller");
        std::array<int, 2> taken{};
        for (std::size_t rare = 0; rare < use_.rareDwellers.size(); ++rare) {
            const int fromEnd = (rare % 2 == 0 ? place : percent - 1 - place) - taken[rare % 2];
            const int share = entryOr(use_.rareShares, rare, 0);
            if (fromEnd >= 0 && fromEnd < share && reach > entryOr(use_.rareBeyond, rare, -1))
                return use_.rareDwellers[rare];
            taken[rare % 2] += share;
        }
        if (use_.dwellers.empty())
            return settler_.spawn.randomKind(level_.depth, false);
        std::int64_t total = 0;
        for (std::size_t each = 0; each < use_.dwellers.size(); ++each)
            total += entryOr(use_.dwellerShares, each, 1);
        std::int64_t left = (place * total + roll_.below(capped(total), "dweller")) / percent;
        for (std::size_t each = 0; each < use_.dwellers.size(); ++each) {
            left -= entryOr(use_.dwellerShares, each, 1);
            if (left < 0)
                return use_.dwellers[each];
        }
        return {};
    }

    void fillCell(Point cell) {
        Creature* const sleeper =
            !use_.flood && crowdComes() ? settler_.addMonster(randomDweller(), level_.depth, cell) : nullptr;
        if (sleeper == nullptr) {
            if (use_.keeper && !plundered_)
                settler_.put(settler_.spawn.randomItem(room_.wares), cell);
            return;
        }
        sleeper->active = false;
        if (use_.keeper && sleeper->pose) {
            if (const ItemKindId goods = randomGoods())
                sleeper->pose = {.item = goods};
        }
    }

    ItemKindId randomGoods() {
        const auto weight = [&](const ItemClass& each) {
            return room_.wares ? (each.id == room_.wares ? 1 : 0) : each.chance;
        };
        const ItemClass* const itemClass = roll_.pickWeighted(pack_.classes, weight, "disguise");
        return itemClass != nullptr ? settler_.spawn.randomKindIn(itemClass->id) : ItemKindId{};
    }

    /// Treasure, remains, items, and gold in proportion to the square of the distance from the door.
    void strew(std::span<const Point> ground) {
        std::int64_t distances = 0;
        for (const Point cell : ground)
            distances += distance2(cell, door_);
        const std::int64_t budget = std::int64_t{use_.goldPerDepth} * level_.depth;
        bool remainsDue = static_cast<bool>(use_.remains);
        for (const Point cell : ground) {
            if (use_.treasure && roll_.chance(use_.treasureChance, "treasure"))
                settler_.put(settler_.spawn.item({.kind = use_.treasure}), cell);
            if (remainsDue && roll_.chance(remainsChance, "remains"))
                remainsDue = !settler_.put(settler_.spawn.corpse(use_.remains), cell);
            if (budget > 0) {
                const int share = capped(budget * distance2(cell, door_) / distances);
                const int amount = capped(roll_.between(share - share / 2, share + share / 2, "gold"));
                settler_.put(settler_.spawn.gold(std::max(amount, 1)), cell);
            }
        }
        for (int left = ground.empty() ? 0 : roll_.dice(use_.items, "items"); left > 0; --left) {
            const Point cell = roll_.pick(ground, "cell");
            settler_.put(settler_.spawn.randomItem(use_.itemClass), cell);
        }
    }

    Settler& settler_;
    const Pack& pack_;
    Level& level_;
    Roller& roll_;
    const Region& room_;
    const SpecialRoom& use_;
    Point door_;
    Point post_;
    bool plundered_;
};

} // namespace

std::vector<const SpecialRoom*> chooseSpecialRooms(const Pack& pack, int depth,
                                                   std::span<const ItemKindId> placed, Roller& roll) {
    std::vector<const SpecialRoom*> uses;
    const auto isShop = [](const SpecialRoom* use) { return static_cast<bool>(use->keeper); };
    for (const SpecialRoom& use : pack.rooms) {
        if (std::ssize(uses) >= pack.rules.mostSpecialRooms)
            break;
        const bool barred = (use.holds && std::ranges::count(placed, use.holds) == 0) ||
                            (use.keeper && std::ranges::any_of(uses, isShop));
        if (!barred && roll.chance(specialChanceAt(use, depth), "special room"))
            uses.push_back(&use);
    }
    return uses;
}

bool suitsUse(const SpecialRoom& use, Rect floor, bool lit) {
    return areaOf(floor) <= largestSpecialRoom &&
           (!use.fixture || (floor.width() >= leastFurnished.x && floor.height() >= leastFurnished.y)) &&
           (!use.keeper || (lit && floor.width() > 1 && floor.height() > 1));
}

void buildSpecialRooms(const Pack& pack, Site& site, const SpecialRoom& use, std::span<const Rect> promised,
                       Roller roll) {
    const std::vector<Region*> rooms = roomsFor(pack, site, use, promised);
    // A room can be drawn twice, so there are often fewer than the most.
    for (int left = use.keeper ? 1 : use.mostRooms; left > 0 && !rooms.empty(); --left) {
        Region& room = *roll.pick(rooms, "special room");
        room.use = use.id;
        room.lit = room.lit && !use.dark;
        if (use.keeper)
            room.wares = chooseWares(pack, areaOf(room.bounds), roll);
        if (use.ground || use.fixture)
            furnishRoom(site.map, room, use);
        if (use.flood)
            floodRoom(pack, site.map, room, use.flood);
    }
}

void stockSpecialRooms(Settler& settler, bool plundered) {
    bool first = true;
    for (const Region& room : settler.level.map->regions) {
        if (room.use)
            Outfitter(settler, room, plundered).fill(first);
    }
}

} // namespace yendor
