// The rivers, doors, shapes and special rooms of scattered levels.
#include "engine/generate/relief.h"
#include "engine/generate/spawn.h"
#include "engine/lab/frequency.h"
#include "engine/world/geography.h"
#include "tests/generate/crown_levels.h"

#include <QTest>

#include <set>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int lastDepth = 25;

std::string faultInCell(const Pack& pack, const Map& map, Point cell) {
    const Terrain& ground = terrainAt(pack, map, cell);
    if (!isPassable(pack, ground))
        return "";
    if (!map.regionAt[cell] || !map[map.regionAt[cell]].bounds.grown(1).contains(cell))
        return "a cell is not within its region";
    const auto isRock = [&](Point step) { return map.terrain.at(cell + step) == pack.rules.rockTerrain; };
    if (ground.id == pack.rules.floorTerrain && std::ranges::any_of(allSteps, isRock))
        return "some floor has no wall";
    return "";
}

/// The whole level can be reached dry-shod, but for what is sealed or drawn.
std::string faultInLevel(const Pack& pack, const Arrival& arrival) {
    const Map& map = *arrival.level.map;
    const Mask reached =
        walkOver(pack, map, arrival.start, [&](const Terrain& each, Point) { return each.name != "river"; });
    std::string fault;
    map.terrain.bounds().forEach([&](Point cell) {
        const Terrain& ground = terrainAt(pack, map, cell);
        std::string here = faultInCell(pack, map, cell);
        if (here.empty() && isPassable(pack, ground) && !ground.wet && reached[cell] == 0 &&
            !map[map.regionAt[cell]].sealed)
            here = "a cell is cut off";
        if (!here.empty())
            fault = fmt::format("{} at {},{}", here, cell.x, cell.y);
    });
    for (const Creature& monster : arrival.level.monsters) {
        if (needsWater(pack.monsters[monster.kind]) && !terrainAt(pack, map, monster.at).wet)
            fault = "a swimmer is on land";
    }
    return map.freeform ? "every monster would find its way" : fault;
}

/// The crown's rules with none of its vaults, whose water and doors are as they were drawn.
Pack withoutVaults(const std::string& changes) {
    Pack pack = *crown(changes);
    pack.levels = {};
    return pack;
}

const Region* roomUsedAs(const Pack& pack, const Map& map, std::string_view use) {
    const auto room = std::ranges::find(
        map.regions, use, [&](const Region& each) { return std::string_view(pack.rooms[each.use].name); });
    return room != map.regions.end() ? &*room : nullptr;
}

Mask maskFrom(const std::vector<std::string>& rows, char symbol) {
    Mask mask(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    mask.bounds().forEach([&](Point cell) {
        mask[cell] =
            rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] == symbol ? 1 : 0;
    });
    return mask;
}

} // namespace

class LandscapeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLevelIsSoundAndJoinedUp_data() {
        QTest::addColumn<QString>("changes");
        QTest::newRow("the crown's") << "";
        QTest::newRow("all shaped")
            << "[rules]\nshaped_room_chance = 100%\ncave_chance = 0\nriver_chance = 100%";
        QTest::newRow("all caves") << "[rules]\ncave_chance = 100%\nriver_chance = 100%\nriver_width = 9";
        QTest::newRow("all secret") << "[rules]\nsecret_door_chance = 100%\nmost_special_rooms = 9";
        QTest::newRow("cramped")
            << "[rules]\nmap_width = 24\nmap_height = 12\nriver_chance = 100%\nriver_width = 1";
    }

    void everyLevelIsSoundAndJoinedUp() {
        QFETCH(const QString, changes);
        const auto pack = crown(changes.toStdString());
        for (int seed = 0; seed < 400; ++seed) {
            const int depth = 1 + seed % lastDepth;
            const Arrival arrival = levelOf(*pack, seed, depth);
            VERIFY_NO_FAULT(faultInLevel(*pack, arrival), seed, depth);
            VERIFY_NO_FAULT(unsoundnessOf(*pack, seed, depth), seed, depth);
            const std::vector<Point> down = cellsOf(*pack, *arrival.level.map, "stairs down");
            QCOMPARE(down.size(), depth < lastDepth ? 1U : 0U);
            VERIFY_NO_FAULT(down.empty() || plainWalk(*pack, *arrival.level.map, arrival.start)[down[0]] != 0
                                ? ""
                                : "the stairs take a search",
                            seed, depth);
        }
    }

    void everyFeatureOccurs() {
        const Pack& pack = *crown();
        std::set<std::string> met;
        for (int seed = 0; seed < 1000; ++seed) {
            const Level level = levelOf(pack, seed, 1 + seed % lastDepth).level;
            for (const TerrainId id :
                 std::set(level.map->terrain.cells().begin(), level.map->terrain.cells().end()))
                met.insert(pack.terrain[id].name);
            for (const Region& room : level.map->regions)
                met.insert(room.sealed ? "strongroom" : pack.rooms[room.use].name);
        }
        for (const char* name :
             {"corner", "river", "bridge", "open door", "closed door", "locked door", "broken door",
              "secret door", "pillar", "crag", "cave floor", "tomb", "gate", "strongroom"})
            QVERIFY2(met.contains(name), name);
        for (const TerrainId growth : pack.rules.growths)
            QVERIFY2(met.contains(pack.terrain[growth].name), pack.terrain[growth].name.c_str());
        for (const SpecialRoom& room : pack.rooms)
            QVERIFY2(met.contains(room.name), room.name.c_str());
    }

    void everyVaultCanBeBuiltAndEveryDepthHasSome() {
        const Pack& pack = *crown();
        std::set<int> depths;
        for (const LevelPlan& plan : pack.levels) {
            if (plan.role != LevelRole::Vault)
                continue;
            GameState state;
            const Arrival arrival = randomLevel(pack, state, plan.depth, plan.id);
            VERIFY_NO_FAULT(faultInLevel(pack, arrival), 0, plan.depth);
            for (int depth = plan.vaultDepths.first; depth <= plan.vaultDepths.last; ++depth)
                depths.insert(depth);
        }
        QCOMPARE(std::ssize(depths), lastDepth);
    }

    void aRiverRunsFromEdgeToEdgeAndEveryCorridorCrossesItDry() {
        const Pack pack = withoutVaults("[rules]\nriver_chance = 100%\ngrowth_patches = 0");
        const Pack dry = withoutVaults("[rules]\nriver_chance = 0\ngrowth_patches = 0");
        for (int seed = 0; seed < 200; ++seed) {
            const Level level = levelOf(pack, seed, 6).level;
            const Map& map = *level.map;
            const Mask bed =
                walkOver(pack, map, cellsOf(pack, map, "river").at(0),
                         [](const Terrain& each, Point) { return each.name == "river" || each.bridge; });
            Rect span;
            bed.bounds().forEach([&](Point cell) {
                if (bed[cell] != 0)
                    include(span, cell);
            });
            QVERIFY(span.height() == pack.rules.mapHeight - 2 || span.width() == pack.rules.mapWidth - 2);
            for (const Point cell : cellsOf(dry, *levelOf(dry, seed, 6).level.map, "corridor"))
                QVERIFY(map.terrain[cell] == pack.rules.corridorTerrain || terrainAt(pack, map, cell).bridge);
        }
    }

    void aRiverWithCurrentsDrainsToOneEnd() {
        std::string changes = "[rules]\nriver_chance = 100%\nriver_kinds = river, east, west, north, south\n";
        for (const std::string way : {"east", "west", "north", "south"})
            changes += fmt::format(
                "[terrain: {0}]\nspace = either\nwalkable = yes\nwet = yes\ncurrent = {0}\n", way);
        const Pack pack = withoutVaults(changes);
        const Level level = levelOf(pack, 1, 6).level;
        QCOMPARE(cellsOf(pack, *level.map, "river").size(), 1U);
        level.map->terrain.bounds().forEach([&](Point cell) {
            const Terrain& below =
                terrainAt(pack, *level.map, cell + stepOf(terrainAt(pack, *level.map, cell).current));
            QVERIFY(!terrainAt(pack, *level.map, cell).wet || below.wet || below.bridge);
        });
    }

    void trollsKeepBridgesAtTheirDepthsAndEelsKeepToTheWater() {
        const Pack pack = withoutVaults("[rules]\nriver_chance = 100%\ntoll_bridges = 1\nriver_monsters = "
                                        "1\n[monster: troll]\ndepths = 8..9");
        for (int seed = 0; seed < 60; ++seed) {
            const int depth = 7 + seed % 3;
            const Level level = levelOf(pack, seed, depth).level;
            const auto standing = [&](auto holds) {
                return std::ranges::count_if(level.monsters, [&](const Creature& each) {
                    return holds(each, terrainAt(pack, *level.map, each.at));
                });
            };
            const bool kept = standing([](const Creature& each, const Terrain& on) {
                                  return on.bridge && each.has(TraitWord::TakesTolls);
                              }) > 0;
            QCOMPARE(kept, depth > 7 && !cellsOf(pack, *level.map, "bridge").empty());
            QCOMPARE(standing([](const Creature&, const Terrain& on) { return on.name == "river"; }), 1);
        }
    }

    void aSecretDoorStaysOnlyWhereItBarsNothingThatMatters() {
        const Pack pack = withoutVaults("[rules]\nsecret_door_chance = 100%\ncave_chance = 0");
        std::size_t secrets = 0;
        for (int seed = 0; seed < 100; ++seed) {
            const Arrival arrival = levelOf(pack, seed, 3);
            const Map& map = *arrival.level.map;
            secrets += cellsOf(pack, map, "secret door").size();
            if (arrival.level.shop)
                QVERIFY(map.terrain[arrival.level.shop.door] == pack.rules.doorTerrain &&
                        plainWalk(pack, map, arrival.start)[arrival.level.shop.door] != 0);
        }
        QVERIFY(secrets > 500);
    }

    void aTalismanLiesInItsOwnShrineUnderItsGuardian() {
        const Pack& pack = *crown();
        int shrines = 0;
        for (int seed = 0; seed < 200; ++seed) {
            const int depth = 22 + seed % 4;
            const ItemKindId kind = itemsPlacedOn(pack, static_cast<std::uint64_t>(seed), depth).at(0);
            const Level level = levelOf(pack, seed, depth).level;
            QCOMPARE(std::ranges::count(level.items, kind, &Item::kind), 1);
            const Point at = std::ranges::find(level.items, kind, &Item::kind)->at;
            const SpecialRoom& use = pack.rooms[level.map->roomAt(at)->use];
            if (use.holds != kind)
                continue;
            ++shrines;
            QVERIFY(level.map->terrain[at] == use.ground && level.monsterAt(at)->kind == use.master &&
                    !level.monsterAt(at)->active);
        }
        QVERIFY2(shrines >= 195, QByteArray::number(shrines));
    }

    void aLevelCanHaveAShopAndACrypt() {
        const auto pack =
            crown("[room: shop]\nover_depth = 100\n[room: crypt]\nchance = 100%\n[rules]\nlit_depths = 100");
        int both = 0;
        for (int seed = 0; seed < 100; ++seed) {
            const Level level = levelOf(*pack, seed, 16).level;
            const Region* const crypt = roomUsedAs(*pack, *level.map, "crypt");
            if (crypt == nullptr || !level.shop)
                continue;
            ++both;
            const auto inside = [&](const auto& thing) { return crypt->bounds.contains(thing.at); };
            QVERIFY(!crypt->lit && std::ranges::count_if(level.items, inside) >= 2);
            QVERIFY(std::ranges::any_of(level.monsters, [&](const Creature& each) {
                return inside(each) && each.has(TraitWord::Lairs);
            }));
            QVERIFY(std::ranges::any_of(cellsOf(*pack, *level.map, "tomb"),
                                        [&](Point cell) { return crypt->bounds.contains(cell); }));
        }
        QVERIFY2(both >= 90, QByteArray::number(both));
    }

    void growthsKeepToTheirDepths() {
        const Pack pack =
            withoutVaults("[rules]\ngrowths = moss, toadstools\ngrowths_from = 1, 4\ngrowths_until = 2");
        const auto has = [&](int depth, std::string_view name) {
            return !cellsOf(pack, *levelOf(pack, 1, depth).level.map, name).empty();
        };
        QVERIFY(has(2, "moss") && !has(3, "moss") && !has(3, "toadstools") && has(4, "toadstools") &&
                has(25, "toadstools"));
    }

    void frequencyWeighsTheDrawByDepth() {
        const auto pack = crown("[monster: rat]\nfrequency = 300\ndepths = 40..40\n[monster: "
                                "ogre]\nfrequency = 100\ndepths = 40..40");
        const std::vector<int> weights = monsterWeights(*pack, 40);
        const auto weightOf = [&](std::string_view name) {
            return weights.at(pack->monsters.indexOf(idOf<TableId::Monsters>(*pack, name)).value_or(0));
        };
        QVERIFY(weightOf("ogre") > 0);
        QCOMPARE(weightOf("rat"), 3 * weightOf("ogre"));
    }

    void aLateItemLeavesItsWeightAsTheRulesSay_data() {
        QTest::addColumn<QString>("shares");
        QTest::addColumn<double>("expected");
        QTest::newRow("to all") << "yes" << 0.5;
        QTest::newRow("to the dated") << "no" << 0.9;
    }

    void aLateItemLeavesItsWeightAsTheRulesSay() {
        QFETCH(const QString, shares);
        QFETCH(const double, expected);
        const auto pack = crown("[rules]\nlate_items_share = " + shares.toStdString() +
                                "\n[class: toy]\n[item: top]\nclass = toy\nchance = 1\n[item: hoop]\nclass = "
                                "toy\nchance = 1\nfound_from = 2\n"
                                "[item: kite]\nclass = toy\nchance = 8\nfound_from = 9");
        GameState state;
        Random random = Random::stream(1, "test");
        Spawner spawn(*pack, state, Roller(random));
        const ClassId toy = idOf<TableId::Classes>(*pack, "toy");
        Mean hoops;
        for (int draw = 0; draw < 2000; ++draw)
            hoops.add(pack->items[spawn.atDepth(2).randomKindIn(toy)].name == "hoop");
        COMPARE_MEAN(hoops, expected);
    }

    void linksTakeTheShortestStraightWayAndLeaveWhatCannotBeReached() {
        const std::vector<std::string> rows{"..~~~.#.", "..~~..#.", "..~~~.#."};
        const std::vector<Point> links = linksFor(maskFrom(rows, '.'), maskFrom(rows, '~'), 3);
        QVERIFY((links == std::vector<Point>{{3, 1}, {2, 1}}));
    }

    void aReliefsHeightsArePercentiles() {
        Random random = Random::stream(1, "test");
        Roller roll(random);
        const Heights relief = reliefOf({0, 0, 99, 49}, {10, 5}, roll);
        const auto low = std::ranges::count_if(relief.cells(), [](int height) { return height < 30; });
        QVERIFY2(low >= 1500 && low < 1550, QByteArray::number(qlonglong{low}));
    }

    void badRulesAreNamed_data() {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("problem");
        QTest::newRow("no bridge") << "[rules]\nbridge_terrain ="
                                   << "warning river_chance: rivers are cut only";
        QTest::newRow("bridge") << "[rules]\nbridge_terrain = lava"
                                << "error bridge_terrain: lava must be dry";
        QTest::newRow("doors") << "[rules]\ndoor_kinds = tomb" << "error door_kinds: tomb must be a doorway";
        QTest::newRow("corner") << "[rules]\ncorner_terrain = floor"
                                << "error corner_terrain: floor must be a wall";
        QTest::newRow("cave") << "[rules]\ncave_floor_terrain = pool"
                              << "error cave_floor_terrain: pool must be";
        QTest::newRow("growth") << "[rules]\ngrowths = crystal" << "error growths: crystal must be";
        QTest::newRow("gate") << "[rules]\ngate_terrain = pillar"
                              << "error gate_terrain: pillar must be walkable";
        QTest::newRow("layout") << "[rules]\nlayout = grid" << "warning cave_chance: caves are dug only";
        QTest::newRow("tolls") << "[rules]\nriver_chance = 0" << "warning toll_bridges: it takes";
        QTest::newRow("ground") << "[room: crypt]\nground = lava" << "error ground: lava must be";
        QTest::newRow("fixture") << "[room: mere]\nfixture = tomb" << "error fixture: with flood as well";
        QTest::newRow("holds") << "[room: crypt]\nholds = gold piece" << "warning holds: it is never built";
    }

    void badRulesAreNamed() {
        QFETCH(const QString, changes);
        QFETCH(const QString, problem);
        const QString found = QString::fromStdString(problemsOf(*crown(changes.toStdString())));
        QVERIFY2(found.contains(problem), qPrintable(found));
        QVERIFY(!QString::fromStdString(problemsOf(*crown())).contains(problem));
    }
};

QTEST_APPLESS_MAIN(LandscapeTest)
#include "landscape_test.moc"
