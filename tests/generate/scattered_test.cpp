#include "engine/check/pack_check.h"
#include "engine/generate/spots.h"
#include "engine/play/game.h"
#include "tests/generate/hack_levels.h"
#include "tests/support/drawings.h"

#include <QTest>

#include <map>

using namespace yendor;
using namespace yendor::test;

namespace {

const Terrain& found(const Pack& pack, const Level& level, Point cell) {
    const Terrain& terrain = terrainAt(pack, *level.map, cell);
    return terrain.hides ? pack.terrain[terrain.hides] : terrain;
}

bool hasBoulder(const Pack& pack, const Level& level, Point cell) {
    return itemWith(pack, level, cell, TraitWord::Bulky) != nullptr;
}

/// Where searching and the pack's steps lead from the start, on dry ground.
Grid<std::uint8_t> walk(const Pack& pack, const Arrival& arrival, bool pastBoulders) {
    const Level& level = arrival.level;
    Grid<std::uint8_t> reached(level.map->terrain.width(), level.map->terrain.height());
    const auto ground = [&](Point cell) -> const Terrain& { return found(pack, level, cell); };
    reached[arrival.start] = 1;
    for (std::vector<Point> open{arrival.start}; !open.empty();) {
        const Point cell = open.back();
        open.pop_back();
        for (const Point step : allSteps) {
            const Point next = cell + step;
            if (reached.at(next) == 0 && stepIsOpen(pack.rules, cell, next, ground) && !ground(next).water &&
                (pastBoulders || !hasBoulder(pack, level, next)))
                reached[open.emplace_back(next)] = 1;
        }
    }
    return reached;
}

std::vector<Point> cellsOf(const Level& level, TerrainId terrain) {
    std::vector<Point> cells;
    level.map->terrain.bounds().forEach([&](Point cell) {
        if (level.map->terrain[cell] == terrain)
            cells.push_back(cell);
    });
    return cells;
}

std::vector<Region> roomsOf(const Level& level) {
    std::vector<Region> rooms = level.map->regions;
    std::erase_if(rooms, [](const Region& each) { return each.kind != RegionKind::Room || each.sealed; });
    return rooms;
}

template <typename Things>
std::ptrdiff_t countIn(const Things& things, Rect box) {
    return std::ranges::count_if(things, [&](const auto& thing) { return box.contains(thing.at); });
}

/// A drawn vault may hold anything, so only what lies outside one is held to this.
std::string faultInWays(const Pack& pack, const Arrival& arrival) {
    const Level& level = arrival.level;
    const Map& map = *level.map;
    const Grid<std::uint8_t> atAll = walk(pack, arrival, true);
    const Grid<std::uint8_t> freely = walk(pack, arrival, false);
    std::string fault;
    map.terrain.bounds().forEach([&](Point cell) {
        const Terrain& ground = found(pack, level, cell);
        if (!ground.walkable || ground.water)
            return;
        if (!map.regionAt[cell])
            fault = "a cell has no region";
        else if (map[map.regionAt[cell]].sealed == (atAll[cell] != 0))
            fault = fmt::format("{},{} is reached if and only if it is sealed", cell.x, cell.y);
        else if (!map.freeform && freely[cell] == 0 && map.roomAt(cell) != nullptr &&
                 !map.roomAt(cell)->sealed)
            fault = "a boulder cuts a room off";
        else if (ground.stairs && freely[cell] == 0 && !map.freeform)
            fault = "a boulder cuts the stairs off";
    });
    const bool wayDown = !map.maze && level.depth != pack.rules.lastDepth;
    if (cellsOf(level, pack.rules.stairsTerrain).size() != (wayDown ? 1U : 0U) ||
        cellsOf(level, pack.rules.upStairsTerrain) != std::vector{arrival.start})
        fault = "the stairs are wrong";
    return fault;
}

QString faultIn(const Pack& pack, int seed, int depth) {
    return QString::fromStdString(faultWithMap(pack, seed, depth, faultInWays));
}

/// The hack pack with one special room, which every level has.
std::shared_ptr<const Pack> onlyWith(std::string_view name, const std::string& more = {}) {
    auto pack = std::make_shared<Pack>(*hack(
        "[rules]\ngold_chance = 0\nmonster_chance = 0\nroom_item_chance = 0\nroom_trap_odds = 0\n" + more));
    pack->rooms.arrange({schemaOf(TableId::Rooms).rowNamed(*pack, name)});
    SpecialRoom& room = pack->rooms.row(0);
    room.depths = {1, 0};
    room.overDepth = 0;
    room.chance = always;
    return pack;
}

/// Calls `visit(level, room)` for each special room of some levels.
template <typename Visit>
void forSpecialRooms(const Pack& pack, int levels, int depth, const Visit& visit) {
    for (int seed = 0; seed < levels; ++seed) {
        const Level level = levelOf(pack, seed, depth).level;
        for (const Region& room : level.map->regions) {
            if (room.use)
                visit(level, room);
        }
    }
}

int cellsOffTheDoorSide(const Region& room) {
    const Rect box = room.bounds;
    const bool doorInSide = room.exits.at(0).x < box.left || room.exits.at(0).x > box.right;
    return box.width() * box.height() - (doorInSide ? box.height() : box.width());
}

void scramble(Pack& pack, Random& random) {
    Rules& rules = pack.rules;
    const auto share = [&] { return Ratio{random.below(3), 2}; };
    const int most = random.below(2) == 0 ? 8 : 70;
    rules.mapWidth = 8 + random.below(most);
    rules.mapHeight = 8 + random.below(most / 2);
    rules.layout = random.below(4) == 0 ? RoomLayout::Grid : RoomLayout::Scattered;
    rules.roomColumns = 1 + random.below(rules.mapWidth / 6);
    rules.roomRows = 1 + random.below(rules.mapHeight / 6);
    rules.mostRooms = 1 + random.below(30);
    rules.roomWidth = Dice::between(1, 1 + random.below(20));
    rules.roomHeight = Dice::between(1, 1 + random.below(10));
    rules.roomArea = 1 + random.below(80);
    rules.roomTrapOdds = random.below(4);
    rules.nichesPerRoom = {random.below(10), 1};
    rules.mazesFrom = 20;
    rules.mazeBoulders = Dice::between(0, 100);
    rules.itemsPile = random.below(2) == 0;
    rules.diagonals = random.below(2) == 0 ? Diagonals::NotPastCorners : Diagonals::NotThroughDoorways;
    for (Ratio* const chance : {&rules.moreItemsChance, &rules.deadEndChance, &rules.boulderChance,
                                &rules.monsterChance, &rules.sealedNicheChance, &rules.strongroomChance,
                                &rules.strongroomNicheChance, &rules.hiddenCorridorChance, &rules.mazeChance})
        *chance = share();
    for (std::size_t row = 0; row < pack.rooms.size(); ++row) {
        SpecialRoom& room = pack.rooms.row(row);
        room.depths = {1, 0};
        room.chance = {1, 3};
        room.flood = random.below(4) == 0 ? pack.rooms.row(pack.rooms.size() - 1).flood : room.flood;
    }
}

} // namespace

class ScatteredTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLevelIsSoundAndJoinedUp() {
        for (int seed = 0; seed < 2900; ++seed)
            QCOMPARE(faultIn(*hack(), seed, 1 + seed % 29), QString());
    }

    void anyRulesThatPassTheChecksMakeSoundLevels() {
        Random random = Random::stream(1, "rules");
        for (int seed = 0; seed < 3000; ++seed) {
            Pack pack = *hack();
            scramble(pack, random);
            QVERIFY(seed % 100 > 0 || !hasErrors(checkPack(pack)));
            QCOMPARE(faultIn(pack, seed, 1 + random.below(29)), QString());
        }
    }

    void pillarsLeaveAWayThrough() {
        const auto pack = onlyWith("swamp", "diagonals = not past corners\n[terrain: pillar]\nsymbol = "
                                            "O\nspace = room\n[room: swamp]\nflood = pillar");
        Mean pillars;
        for (int seed = 0; seed < 200; ++seed) {
            QCOMPARE(faultIn(*pack, seed, 5), QString());
            pillars.add(cellsOf(levelOf(*pack, seed, 5).level, pack->rooms.row(0).flood).size());
        }
        QVERIFY(!pillars.against(0).empty());
    }

    void drawnVaultsOfAnyShapeAreBuiltIn() {
        Random random = Random::stream(1, "vaults");
        const Pack& dry = *builtInPack("rogue-5.3");
        for (int seed = 0; seed < 800; ++seed) {
            Pack pack = *hack();
            for (int left = 1 + random.below(3); left > 0; --left) {
                const Point most = seed % 5 == 0 ? Point{78, 20} : Point{24, 12};
                LevelPlan vault =
                    randomDrawing(dry, {1 + random.below(most.x), 1 + random.below(most.y)}, random);
                std::ranges::replace_if(
                    vault.map,
                    [](char symbol) {
                        return std::string_view("\n -|+#").find(symbol) == std::string_view::npos;
                    },
                    '.');
                vault.role = LevelRole::Vault;
                vault.vaultChance = always;
                vault.vaultDepths = {1, 0};
                pack.levels.add(std::move(vault));
            }
            const int depth = 1 + random.below(25);
            QCOMPARE(faultIn(pack, seed, depth), QString());
            QVERIFY(levelOf(pack, seed, depth).level.map->freeform);
        }
    }

    void theMapDependsOnlyOnSeedDepthAndVisit() {
        for (const int depth : {2, 12, 20, 28}) {
            GameState played;
            played.seed = 7;
            for (const Monster& monster : hack()->monsters)
                played.lore.edit().edit(monster.id).extinct = monster.id.value % 2 == 0;
            generateLevel(*hack(), played, 1);
            QVERIFY(generateLevel(*hack(), played, depth).level.map == levelOf(*hack(), 7, depth).level.map);
        }
    }

    void roomsHaveTheirSizesAndLight() {
        for (const auto& [depth, share] : {std::pair(9, 76.0 / 77), std::pair(18, 0.5 * 76 / 77)}) {
            Mean lit;
            Mean secret;
            const auto pack =
                hack("[rules]\nsealed_niche_chance = 100%\nstrongroom_chance = 0\n[room: morgue]\ndark = no");
            for (int seed = 0; seed < 500; ++seed) {
                const Arrival arrival = levelOf(*pack, seed, depth);
                const Map& map = *arrival.level.map;
                const std::vector<Region> rooms = roomsOf(arrival.level);
                QVERIFY(rooms.size() >= 3 && rooms.size() <= 14 && !map.freeform);
                QVERIFY(map.roomAt(arrival.start) !=
                        map.roomAt(cellsOf(arrival.level, pack->rules.stairsTerrain).at(0)));
                for (const Region& room : rooms) {
                    const Point size{room.bounds.width(), room.bounds.height()};
                    QVERIFY(Rect(3, 3, 14, 6).contains(size) && (size.x - 1) * (size.y - 1) <= 50);
                    lit.add(room.lit);
                    for (const Point door : room.exits) {
                        QVERIFY(map.roomAt(door)->bounds == room.bounds);
                        secret.add(map.terrain[door] != pack->rules.doorTerrain);
                    }
                }
            }
            COMPARE_MEAN(lit, share);
            COMPARE_MEAN(secret, 1.0 / 8);
        }
    }

    void eachRoomGetsItsShare() {
        for (const auto& [depth, odds] : {std::pair(1, 8), std::pair(18, 5)}) {
            Pack pack =
                *hack("[trap: piercer]\nchance = 0\n[trap: mimic]\nchance = 0\n[monster: snake]\ntraits =\n"
                      "[monster: scorpion]\ntraits =");
            pack.rooms = {};
            std::array<Mean, 4> means;
            for (int seed = 0; seed < 800; ++seed) {
                const Level level = levelOf(pack, seed, depth).level;
                std::vector<Item> gold = level.items;
                std::erase_if(gold, [&](const Item& item) { return item.kind != pack.rules.goldItem; });
                for (const Region& room : roomsOf(level)) {
                    means[0].add(countIn(level.monsters, room.bounds) > 0);
                    means[1].add(countIn(gold, room.bounds));
                    means[2].add(countIn(level.items, room.bounds) - countIn(gold, room.bounds));
                    means[3].add(countIn(level.traps, room.bounds));
                }
            }
            COMPARE_MEAN(means[0], 1.0 / 3);
            COMPARE_MEAN(means[1], 1.0 / 3);
            COMPARE_MEAN(means[2], 1.0 / 3 / (1 - 0.2));
            COMPARE_MEAN(means[3], 1.0 / (odds - 1));
        }
    }

    void specialRoomsComeInOrderWithTheirChances() {
        const auto pack = hack("[rules]\nlit_depths = 30");
        std::map<std::string, Mean> means;
        for (int seed = 0; seed < 2000; ++seed) {
            const std::vector<Region> rooms = roomsOf(levelOf(*pack, seed, 19).level);
            for (const SpecialRoom& use : pack->rooms)
                means[use.name].add(std::ranges::count(rooms, use.id, &Region::use) > 0);
        }
        double left = 1;
        for (const auto& [name, chance] :
             {std::pair("shop", 3.0 / 19), std::pair("zoo", 1.0 / 7), std::pair("beehive", 0.2),
              std::pair("morgue", 1.0 / 6), std::pair("swamp", 1.0 / 6)}) {
            COMPARE_MEAN(means[name], left * chance);
            left *= 1 - chance;
        }
        forSpecialRooms(*hack(), 100, 1,
                        [](const Level&, const Region&) { QFAIL("depth 1 has a special room"); });
    }

    void aShopHasItsKeeperAndGoods() {
        const auto pack = onlyWith("shop", "room_trap_odds = 2\ngold_chance = 100%");
        const ClassId armor = idOf<TableId::Classes>(*pack, "armor");
        std::array<Mean, 3> means;
        forSpecialRooms(*pack, 1000, 9, [&](const Level& level, const Region& room) {
            const Shop& shop = level.shop;
            QVERIFY(room.lit && room.exits == std::vector{shop.door} && &(*level.map)[shop.room] == &room);
            QVERIFY(room.bounds.contains(shop.post) && distance2(shop.post, shop.door) == 1);
            const Creature& keeper = *std::ranges::find(level.monsters, shop.keeper, &Creature::id);
            QVERIFY(keeper.active && keeper.stance == Stance::Peaceful &&
                    distance2(keeper.at, shop.post) == 1);
            QVERIFY(keeper.gold >= 1030 && keeper.gold <= 4000);
            const std::ptrdiff_t mimics = countIn(level.monsters, room.bounds) - 1;
            QCOMPARE(countIn(level.items, room.bounds) + mimics, cellsOffTheDoorSide(room));
            QCOMPARE(countIn(level.traps, room.bounds) + countIn(level.items, Rect::around(shop.post, 0)), 0);
            for (const Item& item : level.items)
                QVERIFY(!room.bounds.contains(item.at) || !room.wares ||
                        pack->items[item.kind].itemClass == room.wares);
            QVERIFY(pack->classes[room.wares].name != "wand" ||
                    room.bounds.width() * room.bounds.height() <= 20);
            means[0].add(static_cast<double>(mimics) / cellsOffTheDoorSide(room));
            means[1].add(room.wares == armor);
            means[2].add(!room.wares || pack->classes[room.wares].name == "wand");
        });
        COMPARE_MEAN(means[0], 0.09);
        COMPARE_MEAN(means[1], 0.14);
        COMPARE_MEAN(means[2], 0.53);
    }

    void aZooSleepsOnItsGold() {
        const auto pack = onlyWith("zoo");
        Mean gold;
        forSpecialRooms(*pack, 300, 10, [&](const Level& level, const Region& room) {
            QCOMPARE(countIn(level.monsters, room.bounds), cellsOffTheDoorSide(room));
            int total = 0;
            for (const Creature& monster : level.monsters) {
                QVERIFY(!monster.active);
                total += level.itemAt(monster.at)->count;
            }
            gold.add(total + cellsOffTheDoorSide(room) / 2); // Each share is rounded down.
        });
        COMPARE_MEAN(gold, 5000);
    }

    void aBeehiveHoldsJelly() {
        const auto pack = onlyWith("beehive");
        Mean jelly;
        forSpecialRooms(*pack, 100, 10, [&](const Level& level, const Region&) {
            for (const Creature& monster : level.monsters) {
                QCOMPARE(pack->monsters[monster.kind].name, "killer bee");
                jelly.add(level.itemAt(monster.at) != nullptr);
            }
        });
        COMPARE_MEAN(jelly, 1.0 / 3);
    }

    void aMorgueHasItsMixOfTheDead() {
        const auto pack = onlyWith("morgue");
        const double demons = 0.10 * 9 / 20;
        const double vampires = 0.14 * 11 / 20;
        const std::map<std::string, double> shares{{"ghost", 0.4 - demons},
                                                   {"demon", demons},
                                                   {"wraith", 0.2},
                                                   {"zombie", 0.4 - vampires},
                                                   {"vampire", vampires}};
        std::map<std::string, Mean> means;
        int corpses = 0;
        forSpecialRooms(*pack, 300, 20, [&](const Level& level, const Region& room) {
            QVERIFY(!room.lit && countIn(level.items, room.bounds) <= 1);
            corpses +=
                static_cast<int>(std::ranges::count(level.items, pack->rooms.row(0).remains, &Item::of));
            for (const Creature& monster : level.monsters) {
                for (const auto& [name, share] : shares)
                    means[name].add(pack->monsters[monster.kind].name == name);
            }
        });
        for (const auto& [name, share] : shares)
            COMPARE_MEAN(means[name], share);
        QVERIFY(corpses > 250);
    }

    void aSwampHidesEelsAndIsNeverWhereOneLands() {
        const auto pack = onlyWith("swamp");
        Random random = Random::stream(1, "spots");
        Roller roll(random);
        Mean eels;
        for (int seed = 0; seed < 200; ++seed) {
            const Level level = levelOf(*pack, seed, 20).level;
            const std::vector<Point> pools = cellsOf(level, pack->rooms.row(0).flood);
            QVERIFY(!level.monsters.empty());
            for (const Creature& eel : level.monsters)
                QVERIFY(eel.hidden && std::ranges::count(pools, eel.at) == 1);
            if (pools.size() > 1)
                eels.add(static_cast<double>(level.monsters.size() - 1) /
                         static_cast<double>(pools.size() - 1));
            for (int i = 0; i < 20; ++i) {
                const Point spot =
                    spotInAnyRoom(*pack, *level.map, roll, [](Point) { return true; }).value_or(pools.at(0));
                QVERIFY(std::ranges::count(pools, spot) == 0);
            }
        }
        COMPARE_MEAN(eels, 0.25);
    }

    void strongroomsAndNichesHoldWhatTheyShould() {
        const Pack& pack = *hack();
        Mean strongrooms;
        Mean shortcuts;
        Mean gold;
        Mean sealed;
        for (int seed = 0; seed < 1000; ++seed) {
            const Level level = levelOf(pack, seed, 5).level;
            int built = 0;
            for (const Region& region : level.map->regions) {
                const Rect box = region.bounds;
                if (region.kind == RegionKind::Room && region.sealed) {
                    ++built;
                    QVERIFY(region.lit && box.width() == 2 && box.height() == 2 &&
                            countIn(level.monsters, box) == 0);
                    box.forEach([&](Point cell) { gold.add(level.itemAt(cell)->count); });
                    shortcuts.add(std::ranges::count(level.traps, true, &Trap::once));
                } else if (region.sealed) {
                    QCOMPARE(level.itemAt({box.left, box.top})->kind, pack.rules.sealedNicheItem);
                    sealed.add(1);
                }
            }
            strongrooms.add(built);
            const auto trap = std::ranges::find(level.traps, true, &Trap::once);
            QCOMPARE(level.writings.size(), trap != level.traps.end() ? 1U : 0U);
            QVERIFY(trap == level.traps.end() ||
                    (built == 1 && distance2(trap->at, level.writings[0].at) == 4));
        }
        COMPARE_MEAN(strongrooms, 2.0 / 3 * 0.96); // A few levels have no ground left for one.
        COMPARE_MEAN(shortcuts, 1.0 / 3);
        COMPARE_MEAN(gold, 50 + 501.0 / 2);
        COMPARE_MEAN(sealed, 1);
    }

    void mazesComeWithDepth() {
        for (const auto& [depth, share] :
             {std::pair(25, 0.0), std::pair(26, 1.0 / 3), std::pair(27, 2.0 / 3), std::pair(28, 1.0)}) {
            Mean mazes;
            for (int seed = 0; seed < 500; ++seed)
                mazes.add(levelOf(*hack(), seed, depth).level.map->maze);
            COMPARE_MEAN(mazes, share);
        }
    }

    void eachPrizeLiesUnderABoulderThatCanBePushedOff() {
        const Pack& pack = *hack();
        Mean boulders;
        Mean gold;
        for (int seed = 0; seed < 300; ++seed) {
            const Arrival arrival = levelOf(pack, seed, 28);
            const Level& level = arrival.level;
            const Grid<std::uint8_t> reached = walk(pack, arrival, false);
            QCOMPARE(std::ranges::count(level.monsters, pack.rules.mazeGuardian, &Creature::kind), 1);
            for (const ItemSpec& prize : pack.rules.mazePrizes) {
                const Point at = std::ranges::find(level.items, prize.kind, &Item::kind)->at;
                QVERIFY(hasBoulder(pack, level, at) && countIn(level.items, Rect::around(at, 0)) == 2);
                QVERIFY(std::ranges::any_of(straightSteps, [&](Point step) {
                    return reached[at - step] != 0 && found(pack, level, at + step).walkable &&
                           level.monsterAt(at + step) == nullptr && level.itemAt(at + step) == nullptr;
                }));
            }
            boulders.add(std::ranges::count(level.items, pack.rules.boulderItem, &Item::kind));
            gold.add(std::ranges::count(level.items, pack.rules.goldItem, &Item::kind));
        }
        COMPARE_MEAN(boulders, 2 + 6.5);
        COMPARE_MEAN(gold, 9.5);
    }

    void aHeroWhoHasTheAmuletFindsNoOther() {
        const ItemKindId amulet = hack()->rules.mazePrizes.at(0).kind;
        GameState state;
        state.hero.items.push_back({.kind = amulet});
        QCOMPARE(std::ranges::count(generateLevel(*hack(), state, 28).level.items, amulet, &Item::kind), 0);
    }

    void aGameCanStartOutsideAVaultAtAnyDepth() {
        const auto pack = hack("[level: den]\nrole = vault\nstart =\nmap =\n| -----\n| |...+\n| -----");
        for (const int depth : {1, 28}) {
            const Game game(pack, {.depth = depth, .vault = pack->levels.row(0).id});
            const Region* const beside = game.state().level->map->roomAt(game.state().hero.at - Point{1, 0});
            QVERIFY(beside != nullptr && beside->inVault);
        }
    }
};

QTEST_APPLESS_MAIN(ScatteredTest)
#include "scattered_test.moc"
