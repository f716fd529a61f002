#include "engine/check/pack_check.h"
#include "engine/generate/chained.h"
#include "engine/play/game.h"
#include "engine/world/ways.h"
#include "tests/generate/hack_levels.h"
#include "tests/support/drawings.h"

#include <QTest>

#include <map>

using namespace yendor;
using namespace yendor::test;

namespace {

std::shared_ptr<const Pack> imoria(const std::string& changes = {}) {
    return changes.empty() ? builtInPack("imoria") : changedPack("imoria", changes);
}

template <typename Test>
std::vector<Point> cellsWhere(const Pack& pack, const Map& map, const Test& holds) {
    std::vector<Point> cells;
    map.terrain.bounds().forEach([&](Point cell) {
        if (holds(terrainAt(pack, map, cell)))
            cells.push_back(cell);
    });
    return cells;
}

std::ptrdiff_t countOf(const Pack& pack, const Map& map, std::string_view name) {
    return std::ranges::count(map.terrain.cells(), idOf<TableId::Terrain>(pack, name).value,
                              &TerrainId::value);
}

/// Where straight steps lead, through doors and rubble, and through secret doors if `searching`.
Grid<std::uint8_t> walk(const Pack& pack, const Arrival& arrival, bool searching) {
    const Map& map = *arrival.level.map;
    Grid<std::uint8_t> reached(map.terrain.width(), map.terrain.height());
    reached[arrival.start] = 1;
    for (std::vector<Point> open{arrival.start}; !open.empty();) {
        const Point cell = open.back();
        open.pop_back();
        for (const Point step : straightSteps) {
            const Terrain& ground = terrainAt(pack, map, cell + step);
            if (isPassable(pack, ground) && (searching || !ground.hides) && reached[cell + step] == 0)
                reached[open.emplace_back(cell + step)] = 1;
        }
    }
    return reached;
}

std::string faultInCell(const Pack& pack, const Map& map, Point cell) {
    const Terrain& ground = terrainAt(pack, map, cell);
    if (!map.terrain.bounds().grown(-1).contains(cell))
        return ground.id == pack.rules.borderTerrain ? "" : "the border is broken";
    if (!isPassable(pack, ground))
        return map.regionAt[cell] ? "a wall has a region" : "";
    if (!map.regionAt[cell])
        return "a cell has no region";
    const Region& region = map[map.regionAt[cell]];
    if (region.kind != RegionKind::Room)
        return region.lit || ground.space == Space::Room ? "a passage is lit, or has floor" : "";
    return region.bounds.grown(ground.space == Space::Room ? 0 : 1).contains(cell)
               ? ""
               : "a room is beyond its bounds";
}

std::string faultInWays(const Pack& pack, const Arrival& arrival) {
    const Map& map = *arrival.level.map;
    const Grid<std::uint8_t> atAll = walk(pack, arrival, true);
    const Grid<std::uint8_t> plainly = walk(pack, arrival, false);
    std::string fault;
    bool wayDown = false;
    map.terrain.bounds().forEach([&](Point cell) {
        const Terrain& ground = terrainAt(pack, map, cell);
        std::string here = faultInCell(pack, map, cell);
        if (isPassable(pack, ground) && atAll[cell] == 0)
            here = "a cell is cut off";
        if (ground.stairs && plainly[cell] == 0)
            here = "some stairs take a search";
        wayDown = wayDown || ground.id == pack.rules.stairsTerrain;
        if (!here.empty())
            fault = fmt::format("{} at {},{}", here, cell.x, cell.y);
    });
    return wayDown && map.terrain[arrival.start] == pack.rules.upStairsTerrain ? fault
                                                                               : "the stairs are wrong";
}

QString faultIn(const Pack& pack, int seed, int depth) {
    return QString::fromStdString(faultWithMap(pack, seed, depth, faultInWays));
}

/// The still water that a current leads to; nothing if it runs aground, or in a ring.
std::optional<Point> mouthBelow(const Pack& pack, const Map& map, Point cell) {
    for (std::size_t left = map.terrain.cells().size(); left > 0 && terrainAt(pack, map, cell).wet; --left) {
        const Direction current = terrainAt(pack, map, cell).current;
        if (current == Direction::None)
            return cell;
        cell = cell + stepOf(current);
    }
    return std::nullopt;
}

void scramble(Rules& rules, Random& random) {
    const int most = random.below(2) == 0 ? 10 : 90;
    rules.mapWidth = 8 + random.below(most);
    rules.mapHeight = 8 + random.below(most / 2);
    rules.roomColumns = 1 + random.below((rules.mapWidth - 1) / smallestChainPlot);
    rules.roomRows = 1 + random.below((rules.mapHeight - 1) / smallestChainPlot);
    rules.roomDraws = Dice::between(1, 1 + random.below(60));
    rules.roomWidth = Dice::between(1, 1 + random.below(40));
    rules.roomHeight = Dice::between(1, 1 + random.below(20));
    rules.unusualDepth = random.below(3) * 20;
    rules.reachLength = 3 + random.below(10);
    rules.riverWidth = 1 + random.below(9);
    rules.stairsDown = rules.stairsUp = Dice::between(1, 1 + random.below(30));
    rules.mostHazard = random.below(40);
    rules.mostMonsters = 1 + random.below(60);
    rules.bossDepth = 20;
    rules.diagonals = random.below(2) == 0 ? Diagonals::NotPastCorners : Diagonals::Free;
    if (random.below(2) == 0)
        rules.archwayTerrain = {};
    for (Ratio* const chance : {&rules.tunnelTurnChance, &rules.tunnelStrayChance, &rules.tunnelStopChance,
                                &rules.entranceDoorChance, &rules.junctionDoorChance, &rules.secretDoorChance,
                                &rules.soleSecretChance, &rules.riverChance})
        *chance = {random.below(3), 2};
}

std::string problemsWith(const std::string& changes) {
    return problemsOf(*imoria(changes));
}

} // namespace

class ChainedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLevelIsSoundAndJoinedUp() {
        for (int seed = 0; seed < 1100; ++seed)
            QCOMPARE(faultIn(*imoria(), seed, 1 + seed % 110), QString());
    }

    void anyRulesThatPassTheChecksMakeSoundLevels() {
        Random random = Random::stream(1, "rules");
        Pack pack = *imoria();
        for (int seed = 0; seed < 3000; ++seed) {
            pack.rules = imoria()->rules;
            scramble(pack.rules, random);
            QVERIFY(seed % 300 > 0 || !hasErrors(checkPack(pack)));
            QCOMPARE(faultIn(pack, seed, 1 + random.below(40)), QString());
        }
    }

    void onlySoManyVeinsAreLaid() {
        Pack pack = *imoria();
        const auto terrainWith = [&](std::size_t kinds) {
            pack.rules.veins.assign(kinds, pack.rules.veins.front());
            pack.rules.veinCounts.assign(kinds, 100);
            return levelOf(pack, 1, 5).level.map->terrain;
        };
        const Grid<TerrainId> atTheLimit = terrainWith(mostVeins / 100);
        QVERIFY(problemsOf(pack).find("vein_counts") == std::string::npos);
        QVERIFY(terrainWith(mostRows) == atTheLimit);
        QVERIFY(problemsOf(pack).find("vein_counts: no more than 5000 veins") != std::string::npos);
    }

    void drawnVaultsOfAnyShapeAreBuiltIn() {
        Random random = Random::stream(1, "vaults");
        for (int seed = 0; seed < 300; ++seed) {
            Pack pack = *imoria();
            pack.rules.mapWidth = 60;
            pack.rules.mapHeight = 30;
            pack.rules.roomColumns = pack.rules.roomRows = 3;
            const Point most = seed % 5 == 0 ? Point{56, 26} : Point{24, 12};
            LevelPlan vault = randomDrawing(*builtInPack("rogue-5.3"),
                                            {1 + random.below(most.x), 1 + random.below(most.y)}, random);
            const auto isForeign = [](char symbol) {
                return std::string_view("\n -|+#").find(symbol) == std::string_view::npos;
            };
            std::ranges::replace_if(vault.map, isForeign, '.');
            vault.things.clear();
            vault.role = LevelRole::Vault;
            vault.vaultChance = always;
            vault.vaultDepths = {1, 0};
            pack.levels.add(std::move(vault));
            QCOMPARE(faultIn(pack, seed, 30), QString());
        }
    }

    void aVaultKeepsItsDrawingAndTakesNothingElse() {
        const auto pack = imoria("[level: cell]\nrole = vault\nvault_chance = 100%\nvault_depths = 1..\n"
                                 "map = -----\n  | |...=\n  | -----\nthings = 2,1 item dagger");
        for (int seed = 0; seed < 30; ++seed) {
            const Level level = levelOf(*pack, seed, 40).level;
            const auto room = std::ranges::find_if(level.map->regions, &Region::inVault);
            QVERIFY(room != level.map->regions.end() && room->bounds.width() == 3 && room->lit);
            const auto inside = [&](const auto& thing) { return room->bounds.contains(thing.at); };
            QCOMPARE(std::ranges::count_if(level.items, inside), 1);
            QCOMPARE(std::ranges::count_if(level.monsters, inside), 0);
        }
    }

    void theMapDependsOnlyOnSeedDepthAndVisit() {
        GameState played;
        played.seed = 7;
        played.champion = true;
        for (const Monster& monster : imoria()->monsters)
            played.lore.edit().edit(monster.id).extinct = monster.id.value % 2 == 0;
        for (const int depth : {2, 40, 100}) {
            const Arrival first = levelOf(*imoria(), 7, depth);
            QVERIFY(first.level == levelOf(*imoria(), 7, depth).level);
            QVERIFY(generateLevel(*imoria(), played, depth).level.map == first.level.map);
            QVERIFY(generateLevel(*imoria(), played, depth).level.map != first.level.map);
        }
    }

    void roomsHaveTheirNumberSizesAndLight() {
        const auto pack = imoria("[rules]\nriver_chance = 0");
        Mean rooms;
        for (const int depth : {1, 11, 51}) {
            Mean lit;
            Mean unusual;
            for (int seed = 0; seed < 150; ++seed) {
                const Level level = levelOf(*pack, seed, depth).level;
                QVERIFY(level.map->terrain.bounds() == Rect(0, 0, 197, 65) && !level.map->freeform);
                std::vector<Region> regions = level.map->regions;
                std::erase_if(regions, [](const Region& each) { return each.kind != RegionKind::Room; });
                rooms.add(regions.size());
                for (const Region& room : regions) {
                    QVERIFY(room.irregular ||
                            Rect(3, 3, 23, 8).contains({room.bounds.width(), room.bounds.height()}));
                    QVERIFY(!room.exits.empty());
                    lit.add(room.lit);
                    unusual.add(room.irregular);
                }
            }
            COMPARE_MEAN(lit, std::max(26 - depth, 0) / 25.0);
            COMPARE_MEAN(unusual, (depth - 1) / 100.0);
        }
        COMPARE_MEAN(rooms, 36 * (1 - std::pow(35.0 / 36, 32)));
    }

    void aLevelHasItsStairsAndContents() {
        const auto pack = imoria("[rules]\nunusual_depth = 0\nriver_chance = 0");
        for (const auto& [depth, hazard] : {std::pair(1, 2), std::pair(17, 5), std::pair(60, 10)}) {
            std::map<std::string, Mean> means;
            for (int seed = 0; seed < 200; ++seed) {
                const Level level = levelOf(*pack, seed, depth).level;
                for (const char* const name :
                     {"stairs up", "stairs down", "steep stairs up", "steep stairs down", "rubble"})
                    means[name].add(countOf(*pack, *level.map, name));
                const std::ptrdiff_t gold =
                    std::ranges::count(level.items, pack->rules.goldItem, &Item::kind);
                means["gold"].add(gold);
                means["items"].add(std::ssize(level.items) - gold);
                means["traps"].add(level.traps.size());
                means["monsters"].add(level.monsters.size());
                for (const Creature& monster : level.monsters)
                    QVERIFY(level.map->roomAt(monster.at) != nullptr);
            }
            const std::map<std::string, double> expected{{"stairs up", 1.5},
                                                         {"stairs down", 3.5},
                                                         {"steep stairs up", 1},
                                                         {"steep stairs down", 1},
                                                         {"gold", 2},
                                                         {"items", 9},
                                                         {"rubble", (hazard + 1) / 2.0},
                                                         {"traps", (hazard + 1) / 2.0},
                                                         {"monsters", 18.5 + hazard}};
            for (const auto& [name, mean] : expected)
                COMPARE_MEAN(means[name], mean);
        }
    }

    void unusualRoomsBringGuardsUpToTheLimit() {
        const auto guarded =
            imoria("[rules]\nlevel_monsters = 1\nmost_hazard = 0\nriver_chance = 0\nboss_depth = 0");
        const auto full = imoria("[rules]\nmost_monsters = 30");
        for (int seed = 0; seed < 20; ++seed) {
            QVERIFY(levelOf(*guarded, seed, 1).level.monsters.size() == 1);
            QVERIFY(levelOf(*guarded, seed, 101).level.monsters.size() > 20);
            QVERIFY(levelOf(*full, seed, 101).level.monsters.size() == 30);
        }
    }

    void doorsComeInTheirShares() {
        const auto pack = imoria("[rules]\nriver_chance = 0\nsole_secret_chance = 100%");
        std::map<std::string, Mean> kinds;
        Mean doors;
        for (int seed = 0; seed < 300; ++seed) {
            const Level level = levelOf(*pack, seed, 1).level;
            for (const Region& room : level.map->regions) {
                for (const Point exit : room.kind == RegionKind::Room ? room.exits : std::vector<Point>{}) {
                    const Terrain& door = terrainAt(*pack, *level.map, exit);
                    doors.add(door.name != "archway");
                    for (const char* const name : {"open door", "broken door", "closed door", "locked door",
                                                   "stuck door", "secret door"})
                        kinds[name].add(door.name == name);
                }
            }
        }
        COMPARE_MEAN(doors, 0.24);
        for (const auto& [name, share] :
             {std::pair("open door", 9), std::pair("broken door", 3), std::pair("closed door", 9),
              std::pair("locked door", 2), std::pair("stuck door", 1), std::pair("secret door", 12)})
            COMPARE_MEAN(kinds[name], 0.24 * share / 36);
    }

    void secretDoorsBlendInAndSeldomBarTheWay() {
        const Pack& pack = *imoria();
        int inTunnels = 0;
        std::ptrdiff_t floors = 0;
        std::ptrdiff_t barred = 0;
        for (int seed = 0; seed < 200; ++seed) {
            const Arrival arrival = levelOf(pack, seed, 1);
            const Map& map = *arrival.level.map;
            for (const Point cell :
                 cellsWhere(pack, map, [](const Terrain& each) { return static_cast<bool>(each.hides); })) {
                const Color look = pack.terrain[terrainAt(pack, map, cell).looksLike].color;
                const auto isJamb = [&](Point step) {
                    const Terrain& beside = terrainAt(pack, map, cell + step);
                    return !isPassable(pack, beside) && beside.color == look;
                };
                QCOMPARE(std::ranges::count_if(straightSteps, isJamb), 2);
                inTunnels += map.roomAt(cell) == nullptr ? 1 : 0;
            }
            const Grid<std::uint8_t> plainly = walk(pack, arrival, false);
            const std::vector<Point> floor =
                cellsWhere(pack, map, [](const Terrain& each) { return each.space == Space::Room; });
            floors += std::ssize(floor);
            barred += std::ranges::count_if(floor, [&](Point cell) { return plainly[cell] == 0; });
        }
        QVERIFY(inTunnels > 200);
        QVERIFY(barred > 0 && barred < floors / 20);
    }

    void veinsHoldTheirTreasure() {
        std::map<std::string, std::ptrdiff_t> cells;
        for (int seed = 0; seed < 200; ++seed) {
            const Level level = levelOf(*imoria(), seed, 5).level;
            for (const char* const name : {"magma vein", "gold in magma", "quartz vein", "gold in quartz"})
                cells[name] += countOf(*imoria(), *level.map, name);
        }
        const auto isNear = [&](const char* top, const char* bottom, double ratio) {
            return std::abs(static_cast<double>(cells[top]) / static_cast<double>(cells[bottom]) / ratio -
                            1) < 0.2;
        };
        QVERIFY(isNear("magma vein", "quartz vein", 1.5));
        QVERIFY(isNear("magma vein", "gold in magma", 94));
        QVERIFY(isNear("quartz vein", "gold in quartz", 54));
    }

    void everyCurrentLeadsToAMouthAtTheEdge() {
        const Pack& pack = *imoria();
        int withRivers = 0;
        for (int seed = 0; seed < 300; ++seed) {
            const Level level = levelOf(pack, seed, 10).level;
            const std::vector<Point> water =
                cellsWhere(pack, *level.map, [](const Terrain& each) { return each.wet; });
            withRivers += water.empty() ? 0 : 1;
            for (const Point cell : water) {
                const std::optional<Point> mouth = mouthBelow(pack, *level.map, cell);
                QVERIFY(mouth && !level.map->terrain.bounds().grown(-2).contains(*mouth));
            }
        }
        QVERIFY(withRivers > 140 && withRivers < 215);
    }

    void waterHasItsOwnCreaturesAndTraps() {
        const auto pack = imoria("[rules]\nriver_chance = 100%\nriver_reaches = 60\nunusual_depth = 0");
        Mean swimmers;
        int whirlpools = 0;
        for (int seed = 0; seed < 200; ++seed) {
            const Level level = levelOf(*pack, seed, 30).level;
            const auto isWet = [&](const auto& thing) { return terrainAt(*pack, *level.map, thing.at).wet; };
            for (const Creature& monster : level.monsters) {
                const bool suffocates = monster.has(TraitWord::Drowns) && !monster.has(TraitWord::Levitates);
                QVERIFY(isWet(monster) ? monster.has(TraitWord::LivesInWater)
                                       : !(suffocates && monster.has(TraitWord::LivesInWater)));
            }
            for (const Trap& trap : level.traps)
                QCOMPARE(pack->traps[trap.kind].name == "whirlpool", isWet(trap));
            whirlpools += static_cast<int>(std::ranges::count_if(level.traps, isWet));
            QVERIFY(std::ranges::none_of(level.items, isWet));
            swimmers.add(std::ranges::count_if(level.monsters, isWet));
        }
        COMPARE_MEAN(swimmers, (8 + 8 + 9 + 9 + 9 + 10 + 10 + 10) / 8.0); // A third of 25 to 32.
        QVERIFY(whirlpools > 50);
    }

    void everyTrapDoesSomethingAndAWhirlpoolDropsLevels() {
        for (const TrapKind& trap : imoria()->traps) {
            const auto pack = imoria(fmt::format(
                "[hero: warrior]\nhit_die = 200\n[level: snare]\ndepth = 10\nwanderers = no\nstart = 0,0\n"
                "map = .{}........\n  | ..........\nthings = 1,0 trap {}",
                trap.inWater ? '~' : '.', trap.name));
            int felt = 0;
            Mean fallen;
            for (std::uint64_t seed = 0; seed < 100; ++seed) {
                Game game(pack, {.seed = seed, .level = pack->levels.row(pack->levels.size() - 1).id});
                game.apply({CommandKind::Step, Direction::East});
                const GameState& now = game.state();
                felt += now.hero.hp < now.hero.maxHp || !now.hero.conditions.empty() ||
                                now.hero.at != Point{1, 0} || !now.level->monsters.empty()
                            ? 1
                            : 0;
                fallen.add(now.level->depth - 10);
            }
            QVERIFY2(felt > 40, trap.name.c_str());
            COMPARE_MEAN(fallen, trap.inWater ? 2 : trap.name == "trap door" ? 1 : 0);
        }
    }

    void oneBossWaitsFarOffUntilTheGameIsWon() {
        const auto bossesOn = [](const Level& level) {
            std::vector<Creature> bosses = level.monsters;
            std::erase_if(bosses, [](const Creature& each) { return !each.has(TraitWord::Boss); });
            return bosses;
        };
        Mean final;
        for (int seed = 0; seed < 100; ++seed) {
            const Arrival arrival = levelOf(*imoria(), seed, 100 + seed % 3);
            const std::vector<Creature> bosses = bossesOn(arrival.level);
            QVERIFY(bosses.size() == 1 && bosses[0].active &&
                    roughDistance(bosses[0].at, arrival.start) > 20);
            final.add(bosses[0].has(TraitWord::WinsGame));
            QVERIFY(bossesOn(levelOf(*imoria(), seed, 99).level).empty());
        }
        COMPARE_MEAN(final, 0.5);
        GameState won;
        won.champion = true;
        QVERIFY(bossesOn(generateLevel(*imoria(), won, 100).level).empty());
    }

    void aLevelAboveTheDeepestIsStockedWhereThereIsATown() {
        GameState state;
        state.deepest = 30;
        state.hero.role = imoria()->heroes.row(0).id;
        refresh(*imoria(), state.hero);
        QVERIFY(state.hero.has(TraitWord::Ascends));
        QVERIFY(!generateLevel(*imoria(), state, 5).level.items.empty());
    }

    void aDrawnLevelHasItsRoomsBehindDoorsAndRivers() {
        const auto pack = imoria(
            "[level: ford]\nmap = -------   -----\n  | |..↓..=#:#[...|\n  | |..~..|   -----\n  | -------\n"
            "things = 3,2 random monster; 1,1 random monster");
        GameState state;
        const Arrival arrival = buildLevel(*pack, state, pack->levels.row(pack->levels.size() - 1));
        const Map& map = *arrival.level.map;
        QVERIFY(map.roomAt({1, 1}) == map.roomAt({5, 2}) && map.roomAt({3, 1}) == map.roomAt({6, 1}));
        QVERIFY(map.roomAt({8, 1}) == nullptr && map.roomAt({11, 1}) != nullptr);
        QVERIFY(cellsJoinedTo(*pack, map, {1, 1}).size() == 18);
        QVERIFY(arrival.level.monsters.at(0).has(TraitWord::LivesInWater));
    }

    void badRulesAreNamed_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("problem");
        QTest::newRow("grid") << "room_rows = 14" << "map_height must be at least 5 for each of room_rows";
        QTest::newRow("doors") << "door_kinds = bedrock" << "error door_kinds: bedrock must be a doorway";
        QTest::newRow("river") << "river_kinds = floor" << "error river_kinds: floor must be wet";
        QTest::newRow("vein") << "veins = rubble" << "error veins: rubble must be";
        QTest::newRow("rubble") << "rubble_terrain = granite" << "error rubble_terrain: granite must be";
        QTest::newRow("stairs") << "steep_stairs = corridor" << "error steep_stairs: corridor must be";
        QTest::newRow("border") << "border_terrain = granite" << "warning border_terrain: it has a hardness";
        QTest::newRow("shares") << "door_shares = 1" << "warning door_shares: there must be one for each";
        QTest::newRow("layout") << "layout = grid" << "warning river_chance: rivers are cut only";
        QTest::newRow("draw") << "item_draw = by class" << "warning any_item_chance: it does nothing";
    }

    void badRulesAreNamed() {
        QFETCH(const QString, rules);
        QFETCH(const QString, problem);
        const QString found = QString::fromStdString(problemsWith("[rules]\n" + rules.toStdString()));
        QVERIFY2(found.contains(problem), qPrintable(found));
        QVERIFY(!QString::fromStdString(problemsWith({})).contains(problem));
    }

    void aGridThatCannotFitIsGivenUp() {
        QVERIFY_THROWS_EXCEPTION(Error, levelOf(*imoria("[rules]\nroom_columns = 40"), 1, 1));
    }
};

QTEST_APPLESS_MAIN(ChainedTest)
#include "chained_test.moc"
