#include "engine/check/findings.h"
#include "engine/check/itinerary.h"
#include "engine/generate/chained.h"
#include "engine/generate/masonry.h"
#include "engine/generate/realms.h"
#include "engine/generate/rooms.h"
#include "engine/generate/site.h"
#include "engine/world/ways.h"

#include <numeric>
#include <set>

namespace yendor {
namespace {

/// What walls, a corridor and the empty edge take from a map's width or height.
constexpr int roomMargins = 6;
constexpr std::string_view firmFloor = "a room's floor that is dry and harmless, and holds items";

class GeneratorChecker : Examiner {
public:
    GeneratorChecker(const Pack& pack, Findings& findings)
        : Examiner(pack, findings), itinerary_(pack), drawable_(drawableClasses(pack)) {}

    void run() {
        if (std::string why = whyRoomsCannotFit(rules_); !why.empty())
            findings_.error({TableId::Rules}, std::move(why));
        checkTerrain();
        checkScatteredRooms();
        checkChainedRooms();
        checkDoorsAndRivers();
        checkLandscape();
        for (const Realm& realm : pack_.realms)
            checkGround(realm);
        checkDraws();
        checkStrongrooms();
        checkMazes();
        for (const SpecialRoom& room : pack_.rooms) {
            checkOdds(room);
            checkDwellers(room);
            checkContents(room);
            checkFurniture(room);
        }
        checkWares();
    }

private:
    void need(std::string_view name, TerrainId id, Space space) {
        const Terrain& terrain = pack_.terrain[id];
        const bool open = space != Space::Solid && space != Space::Wall;
        const bool ground = space == Space::Room || space == Space::Passage;
        if (!id || terrain.space != space || terrain.walkable != open || (ground && !terrain.holdsItems))
            findings_.error(rule(name),
                            fmt::format("it must be a terrain whose space is '{}', and that is {}walkable{}",
                                        nameOf(space), open ? "" : "not ", ground ? " and holds items" : ""));
        else if (terrain.water)
            findings_.error(rule(name), "it must not be water");
    }

    void checkTerrain() {
        need("rock_terrain", rules_.rockTerrain, Space::Solid);
        need("floor_terrain", rules_.floorTerrain, Space::Room);
        need("top_wall_terrain", rules_.topWallTerrain, Space::Wall);
        need("side_wall_terrain", rules_.sideWallTerrain, Space::Wall);
        need("door_terrain", rules_.doorTerrain, Space::Doorway);
        need("corridor_terrain", rules_.corridorTerrain, Space::Passage);
        need("stairs_terrain", rules_.stairsTerrain, Space::Either);
        if (rules_.upStairsTerrain) {
            need("up_stairs_terrain", rules_.upStairsTerrain, Space::Either);
            const Terrain& up = pack_.terrain[rules_.upStairsTerrain];
            warnIf(!up.stairs || up.leads == Leads::Down, rule("up_stairs_terrain"),
                   "it is not stairs that lead up");
        }
        if (rules_.mazeWallTerrain) {
            const bool isWall = pack_.terrain[rules_.mazeWallTerrain].space == Space::Wall;
            need("maze_wall_terrain", rules_.mazeWallTerrain, isWall ? Space::Wall : Space::Solid);
        }
    }

    void checkScatteredRooms() {
        warnIf(rules_.boulderItem && !contains(pack_.items[rules_.boulderItem].traits, TraitWord::Bulky),
               rule("boulder_item"), "it lacks the trait 'bulky', so it blocks and hides nothing");
        if (rules_.layout != RoomLayout::Scattered) {
            warnIf(!rules_.strongroomChance.never(), rule("strongroom_chance"),
                   "strongrooms are built only where the layout is 'scattered'");
            warnIf(static_cast<bool>(rules_.sealedNicheItem), rule("sealed_niche_item"),
                   "niches are built only where the layout is 'scattered'");
            return;
        }
        warnIf(rules_.roomWidth.lowest() > rules_.mapWidth - roomMargins, rule("room_width"),
               "no such room fits within map_width, so each level has one that is cut to fit");
        warnIf(rules_.roomHeight.lowest() > rules_.mapHeight - roomMargins, rule("room_height"),
               "no such room fits within map_height, so each level has one that is cut to fit");
        warnIf(!rules_.treasureRoomChance.never(), rule("treasure_room_chance"),
               "treasure rooms are built only where the layout is 'grid'");
    }

    /// Each terrain of a rule must pass a test, which `must` puts into words.
    template <typename Test>
    void needEach(std::string_view name, const std::vector<TerrainId>& ids, std::string_view must,
                  const Test& suits) {
        for (const TerrainId id : ids) {
            if (const Terrain& terrain = pack_.terrain[id]; terrain.id && (terrain.water || !suits(terrain)))
                findings_.error(rule(name), fmt::format("{} must be {}", printable(terrain.name), must));
        }
    }

    bool isPlainWay(const Terrain& terrain, Space space) const {
        return terrain.space == space && !terrain.hides && isPassable(pack_, terrain);
    }

    static bool isAnywhere(const Terrain& terrain) {
        return terrain.space == Space::Either && terrain.walkable;
    }
    static bool isFloor(const Terrain& terrain) {
        return terrain.space == Space::Room && isFirmGround(terrain);
    }
    bool isBarrier(const Terrain& terrain) const {
        return (terrain.space == Space::Wall || terrain.space == Space::Solid) && !isPassable(pack_, terrain);
    }

    void checkDoorsAndRivers() {
        const bool rivers = rules_.layout == RoomLayout::Chained ||
                            (rules_.layout == RoomLayout::Scattered && rules_.bridgeTerrain);
        warnIf(!rivers && !rules_.riverChance.never(), rule("river_chance"),
               "rivers are cut only where the layout is 'chained', or is 'scattered' and there is a "
               "bridge_terrain");
        if (rules_.layout == RoomLayout::Grid)
            return;
        needEach("door_kinds", rules_.doorKinds, "a doorway that is not secret, and is open or opens",
                 [&](const Terrain& each) { return isPlainWay(each, Space::Doorway); });
        warnIf(rules_.doorShares.size() != rules_.doorKinds.size(), rule("door_shares"),
               "there must be one for each of door_kinds");
        if (!rivers)
            return;
        needEach("river_kinds", rules_.riverKinds,
                 "wet and walkable, with the space 'either', and drown nobody",
                 [](const Terrain& each) { return isAnywhere(each) && each.wet; });
        warnIf(!rules_.riverChance.never() && rules_.riverKinds.empty(), rule("river_chance"),
               "there are no river_kinds");
        if (hasBridgedRivers(rules_))
            needEach("bridge_terrain", {rules_.bridgeTerrain}, "dry, harmless and walkable",
                     [](const Terrain& each) { return each.walkable && !each.wet && each.effects.empty(); });
    }

    void checkLandscape() {
        constexpr std::string_view barrier = "a wall or rock that cannot be passed";
        const auto isWall = [&](const Terrain& each) { return isBarrier(each); };
        needEach("corner_terrain", {rules_.cornerTerrain}, barrier, isWall);
        needEach("pillar_terrain", {rules_.pillarTerrain}, barrier, isWall);
        needEach("cave_wall_terrain", {rules_.caveWallTerrain}, barrier, isWall);
        needEach("cave_floor_terrain", {rules_.caveFloorTerrain}, firmFloor, isFloor);
        needEach("growths", rules_.growths, firmFloor, isFloor);
        needEach("gate_terrain", {rules_.gateTerrain}, "walkable, with the space 'either'", isAnywhere);
        warnIf(rules_.growthsFrom.size() > rules_.growths.size(), rule("growths_from"),
               "there are more of them than growths");
        warnIf(rules_.growthsUntil.size() > rules_.growths.size(), rule("growths_until"),
               "there are more of them than growths");
        const bool scattered = rules_.layout == RoomLayout::Scattered;
        warnIf(!scattered && !rules_.shapedRoomChance.never(), rule("shaped_room_chance"),
               "rooms are shaped only where the layout is 'scattered'");
        warnIf(!scattered && !rules_.caveChance.never(), rule("cave_chance"),
               "caves are dug only where the layout is 'scattered'");
        const auto takesTolls = [](const Monster& kind) {
            return contains(kind.traits, TraitWord::TakesTolls);
        };
        const bool bridged = hasBridgedRivers(rules_) && !rules_.riverChance.never();
        warnIf(!bridged && rules_.riverMonsters.highest() > 0, rule("river_monsters"),
               "no level has scattered rooms and a river");
        warnIf(rules_.tollBridges.highest() > 0 &&
                   !(bridged && std::ranges::any_of(pack_.monsters, takesTolls)),
               rule("toll_bridges"),
               "it takes scattered rooms with a river, and a monster with the trait 'takes tolls'");
    }

    /// The same as `needEach`, for a column of a row.
    template <typename Test>
    void needAt(Place place, TerrainId id, std::string_view must, const Test& suits) {
        if (const Terrain& terrain = pack_.terrain[id]; terrain.id && !suits(terrain))
            findings_.error(std::move(place), fmt::format("{} must be {}", printable(terrain.name), must));
    }

    void checkGround(const Realm& realm) {
        if (std::string why = whyRealmCannotFit(rules_, realm); !why.empty())
            findings_.error(at(realm.id, "landscape"), std::move(why));
        needAt(at(realm.id, "ground"), realm.ground, firmFloor, isFloor);
        const auto isOpenAir = [](const Terrain& each) {
            return each.space == Space::Room || each.space == Space::Either;
        };
        needAt(at(realm.id, "fringe"), realm.fringe,
               "walkable and harmless, with the space 'room' or 'either'", [&](const Terrain& each) {
                   return isOpenAir(each) && each.walkable && !each.water && each.effects.empty();
               });
        needAt(at(realm.id, "expanse"), realm.expanse,
               "a terrain whose space is 'room' or 'either', and no stairs",
               [&](const Terrain& each) { return isOpenAir(each) && !each.stairs; });
        needAt(at(realm.id, "feature"), realm.feature, "no stairs, which a realm cannot have",
               [](const Terrain& each) { return !each.stairs; });
        needAt(at(realm.id, "fringe"), realm.fringe, "no stairs, which a realm cannot have",
               [](const Terrain& each) { return !each.stairs; });
        for (const auto& [column, wall] :
             {std::pair("walls", realm.walls), std::pair("side_walls", realm.sideWalls),
              std::pair("corners", realm.corners)})
            needAt(at(realm.id, column), wall, "a wall or rock that cannot be passed",
                   [&](const Terrain& each) { return isBarrier(each); });
    }

    void checkFurniture(const SpecialRoom& room) {
        needAt(at(room.id, "ground"), room.ground, firmFloor, isFloor);
        needAt(at(room.id, "fixture"), room.fixture, "a terrain whose space is 'room' or 'wall'",
               [](const Terrain& each) { return each.space == Space::Room || each.space == Space::Wall; });
        if (room.fixture && room.flood)
            findings_.error(at(room.id, "fixture"), "with flood as well, it could leave no way across");
        warnIf(room.holds && pack_.items[room.holds].placedOn.first == 0, at(room.id, "holds"),
               "it is never built: that item has no placed_on");
        warnIf(room.holds && room.keeper, at(room.id, "holds"), "a placed item is never put in a shop");
        warnIf(room.itemClass && room.items.highest() < 1, at(room.id, "item_class"),
               "it does nothing while items is 0");
    }

    void checkChainTerrain() {
        if (rules_.archwayTerrain)
            need("archway_terrain", rules_.archwayTerrain, Space::Doorway);
        const auto isRock = [&](const Terrain& each) {
            return each.space == Space::Solid && !isPassable(pack_, each);
        };
        constexpr std::string_view rock = "a terrain whose space is 'solid', and that cannot be passed";
        needEach("rock_terrain", {rules_.rockTerrain}, rock, isRock);
        needEach("border_terrain", {rules_.borderTerrain}, rock, isRock);
        needEach("veins", rules_.veins, rock, isRock);
        needEach("vein_treasures", rules_.veinTreasures, rock, isRock);

        needEach("rubble_terrain", {rules_.rubbleTerrain},
                 "a passage that is not hidden, and is open or opens",
                 [&](const Terrain& each) { return isPlainWay(each, Space::Passage); });

        needEach("steep_stairs", rules_.steepStairs, "walkable stairs, with the space 'either'",
                 [&](const Terrain& each) { return isAnywhere(each) && each.stairs; });
    }

    void checkChainedRooms() {
        if (rules_.layout != RoomLayout::Chained) {
            warnIf(!rules_.veins.empty(), rule("veins"), "veins are laid only where the layout is 'chained'");
            return;
        }
        checkChainTerrain();
        warnIf(!rules_.treasureRoomChance.never(), rule("treasure_room_chance"),
               "treasure rooms are built only where the layout is 'grid'");
        warnIf(pack_.terrain[rules_.borderTerrain].hardness > 0, rule("border_terrain"),
               "it has a hardness, so it can be dug");
        warnIf(rules_.veinCounts.size() != rules_.veins.size(), rule("vein_counts"),
               "there must be one for each of veins");
        warnIf(std::accumulate(rules_.veinCounts.begin(), rules_.veinCounts.end(), 0) > mostVeins,
               rule("vein_counts"), fmt::format("no more than {} veins are laid on a level", mostVeins));
        warnIf(rules_.veinTreasureOdds.size() != rules_.veinTreasures.size(), rule("vein_treasure_odds"),
               "there must be one for each of vein_treasures");
        warnIf(rules_.veinTreasures.size() > rules_.veins.size(), rule("vein_treasures"),
               "there are more of them than veins");
        warnIf(rules_.leastHazard > rules_.mostHazard, rule("least_hazard"),
               "it is above most_hazard, which wins");
        warnIf(rules_.goldPiles.highest() > 0 && !rules_.goldItem, rule("gold_piles"),
               "there is no gold_item");
        warnIf(rules_.levelMonsters.lowest() > rules_.mostMonsters, rule("level_monsters"),
               "a level holds no more than most_monsters");
    }

    void checkDraws() {
        const auto isBoss = [](const Monster& kind) { return contains(kind.traits, TraitWord::Boss); };
        warnIf(rules_.bossDepth > 0 && std::ranges::none_of(pack_.monsters, isBoss), rule("boss_depth"),
               "no monster has the trait 'boss'");
        warnIf(rules_.bossDepth > 0 && itinerary_.generatedWithin({rules_.bossDepth, 0}).empty(),
               rule("boss_depth"), "no boss comes: no level is generated from this depth down");
        const bool strays = !rules_.outOfDepthChance.never();
        warnIf(strays && rules_.monsterDraw != MonsterDraw::ByLevel, rule("out_of_depth_chance"),
               "it does nothing unless monster_draw is 'by level'");
        warnIf(strays &&
                   std::ranges::count(rules_.outOfDepthShares, 0) == std::ssize(rules_.outOfDepthShares),
               rule("out_of_depth_shares"), "none is above 0, so no monster comes out of depth");
        warnIf(!rules_.anyItemChance.never() && rules_.itemDraw != ItemDraw::ByLevel, rule("any_item_chance"),
               "it does nothing unless item_draw is 'by level'");
    }

    void checkStrongrooms() {
        if (rules_.strongroomChance.never())
            return;
        warnIf(!rules_.goldItem, rule("strongroom_chance"),
               "strongrooms are empty, because there is no gold_item");
        warnIf(rules_.strongroomMostRooms < 2 || rules_.mostRooms < 2, rule("strongroom_most_rooms"),
               "no strongroom is built, because that takes a level of two rooms or more");
        warnIf(!rules_.strongroomSign.empty() && !rules_.strongroomTrap, rule("strongroom_sign"),
               "it is never written, because there is no strongroom_trap");
        warnIf(!rules_.guardPasswords.empty() && !rules_.strongroomGuard, rule("guard_passwords"),
               "nobody asks for them, because there is no strongroom_guard");
        warnIf(rules_.strongroomTrap && !rules_.strongroomGuard, rule("strongroom_guard"),
               "with no guard, a hero who takes the strongroom_trap may never get out");
    }

    void checkMazes() {
        if (rules_.mazesFrom == 0) {
            warnIf(!rules_.mazePrizes.empty() || rules_.mazeGuardian || rules_.mazesAlwaysFrom > 0,
                   rule("mazes_from"), "it is 0, so the other rules for maze levels do nothing");
            return;
        }
        warnIf(itinerary_.generatedWithin({rules_.mazesFrom, 0}).empty(), rule("mazes_from"),
               "there is never a maze: no level is generated from this depth down");
        warnIf(rules_.mazesAlwaysFrom > 0 && rules_.mazesAlwaysFrom < rules_.mazesFrom,
               rule("mazes_always_from"), "it is above mazes_from, so mazes are certain from there");
        warnIf(!rules_.upStairsTerrain, rule("mazes_from"),
               "there is no up_stairs_terrain, so a maze gets the ordinary stairs");
        warnIf(pack_.classes.contains(rules_.mazeClass) && !drawable_.contains(rules_.mazeClass),
               rule("maze_class"), "no kind of it has a chance");
        warnIf(!rules_.goldItem && rules_.mazeGold.highest() > 0, rule("maze_gold"), "there is no gold_item");
        warnIf(!rules_.boulderItem && rules_.mazeBoulders.highest() > 0, rule("maze_boulders"),
               "there is no boulder_item");
        warnIf(!rules_.mazePrizes.empty() && (!rules_.boulderItem || !rules_.itemsPile), rule("maze_prizes"),
               "they lie in the open: hiding them takes a boulder_item, and items_pile");
    }

    void checkOdds(const SpecialRoom& room) {
        if (room.depths.first == 0)
            findings_.warn(at(room.id, "depths"), "it is never built: it has no depths");
        else if (itinerary_.generatedWithin(room.depths).empty())
            findings_.warn(at(room.id, "depths"), "it is never built: no level is generated at its depths");
        warnIf(room.chance.never() && room.overDepth == 0, at(room.id, "chance"),
               "it is never built: it has no chance");
        warnIf(!room.chance.never() && room.overDepth > 0, at(room.id, "chance"),
               "it does nothing while over_depth is set");
    }

    void checkDwellers(const SpecialRoom& room) {
        const bool crowded = !room.crowd.never() || !room.crowdPerDepth.never();
        warnIf(!crowded && !(room.dwellers.empty() && room.rareDwellers.empty()), at(room.id, "crowd"),
               "its dwellers never come, because this and crowd_per_depth are 0");
        warnIf(room.dwellerShares.size() > room.dwellers.size(), at(room.id, "dweller_shares"),
               "there are more of them than dwellers");
        warnIf(!room.dwellers.empty() &&
                   std::ranges::count(room.dwellerShares, 0) >= std::ssize(room.dwellers),
               at(room.id, "dweller_shares"), "they are all 0, so no dweller comes");
        warnIf(room.rareShares.size() != room.rareDwellers.size(), at(room.id, "rare_shares"),
               "there must be one for each of rare_dwellers");
        warnIf(std::accumulate(room.rareShares.begin(), room.rareShares.end(), 0) > wholePercent,
               at(room.id, "rare_shares"), "they add up to more than 100");
        warnIf(room.rareBeyond.size() > room.rareDwellers.size(), at(room.id, "rare_beyond"),
               "there are more of them than rare_dwellers");
        const Terrain& flood = pack_.terrain[room.flood];
        const bool wet = flood.water;
        for (const MonsterId id : room.dwellers) {
            const Monster& dweller = pack_.monsters[id];
            if (dweller.id && !flood.wet && contains(dweller.traits, TraitWord::Aquatic) != wet &&
                !contains(dweller.traits, TraitWord::Levitates))
                findings_.warn(at(room.id, "dwellers"),
                               fmt::format("{} is {}", printable(dweller.name),
                                           wet ? "put in water, but is not aquatic"
                                               : "aquatic, but the room has no water"));
        }
    }

    void checkContents(const SpecialRoom& room) {
        if (pack_.terrain.contains(room.flood) && pack_.terrain[room.flood].space != Space::Room)
            findings_.error(at(room.id, "flood"), "it must be a terrain whose space is 'room'");
        warnIf(room.keeper && !rules_.goldItem, at(room.id, "keeper"),
               "nothing can be paid for, because there is no gold_item");
        warnIf(room.keeper && room.mostRooms > 1, at(room.id, "most_rooms"), "a level has only one shop");
        warnIf(room.goldPerDepth > 0 && !rules_.goldItem, at(room.id, "gold_per_depth"),
               "there is no gold_item");
        warnIf(static_cast<bool>(room.treasure) == room.treasureChance.never(),
               at(room.id, "treasure_chance"), "this and treasure each need the other");
        warnIf(room.remains && !rules_.corpseItem, at(room.id, "remains"), "there is no corpse_item");
    }

    void checkWares() {
        if (std::ranges::none_of(pack_.rooms,
                                 [](const SpecialRoom& room) { return static_cast<bool>(room.keeper); }))
            return;
        std::set<ClassId> partlyUnpriced;
        for (const ItemKind& kind : pack_.items) {
            if (kind.price.empty())
                partlyUnpriced.insert(kind.itemClass);
        }
        for (const ItemClass& itemClass : pack_.classes) {
            warnIf(itemClass.shopShare > 0 && !drawable_.contains(itemClass.id),
                   at(itemClass.id, "shop_share"), "its shops are empty, because no kind of it has a chance");
            warnIf((itemClass.shopShare > 0 || itemClass.chance > 0) && itemClass.pricing == Pricing::Flat &&
                       itemClass.kept != Keeping::Purse && itemClass.price.highest() < 1 &&
                       partlyUnpriced.contains(itemClass.id),
                   at(itemClass.id, "shop_price"), "shops stock it, but it has no price");
        }
    }

    Itinerary itinerary_;
    std::set<ClassId> drawable_;
};

} // namespace

void checkGenerator(const Pack& pack, Findings& findings) {
    GeneratorChecker(pack, findings).run();
}

} // namespace yendor
