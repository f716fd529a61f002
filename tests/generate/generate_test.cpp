#include "engine/generate/levels.h"
#include "engine/generate/vaults.h"
#include "engine/play/hero_view.h"
#include "tests/support/drawings.h"
#include "tests/support/odds.h"
#include "tests/support/packs.h"

#include <QTest>

#include <set>

using namespace yendor;

namespace {

/// Open cells, secret ways included, that cannot be reached from the hero.
int strandedCells(const Game& game) {
    const Map& map = *game.state().level->map;
    const auto open = [&](Point cell) {
        const Terrain& terrain = terrainAt(game.pack(), map, cell);
        return terrain.walkable || game.pack().terrain[terrain.hides].walkable;
    };
    Grid<std::uint8_t> reached(map.terrain.width(), map.terrain.height());
    std::vector<Point> frontier{game.state().hero.at};
    while (!frontier.empty()) {
        const Point cell = frontier.back();
        frontier.pop_back();
        if (!open(cell) || std::exchange(reached[cell], 1) != 0)
            continue;
        for (const Point step : straightSteps)
            frontier.push_back(cell + step);
    }
    int stranded = 0;
    map.terrain.bounds().forEach([&](Point cell) { stranded += open(cell) && reached[cell] == 0 ? 1 : 0; });
    return stranded;
}

QString faultIn(const Game& game) {
    const GameState& state = game.state();
    std::string fault = brokenInvariant(game.pack(), state);
    if (strandedCells(game) > 0)
        fault = "some cells cannot be reached";
    const auto stairs =
        std::ranges::count(state.level->map->terrain.cells(), game.pack().rules.stairsTerrain);
    if (stairs == 0 || (stairs > 1 && !state.level->map->freeform))
        fault = "there is not one staircase";
    if (fault.empty())
        return {};
    fault += fmt::format(" (seed {}, depth {})", state.seed, state.level->depth);
    for (const std::string& row : trueMapRows(game))
        fault += '\n' + row;
    return QString::fromStdString(fault);
}

/// The mean of a measure over first visits to a depth.
double meanAt(const char* pack, int depth, const std::function<double(const Level&)>& measure) {
    constexpr int levels = 4000;
    double total = 0;
    for (std::uint64_t seed = 0; seed < levels; ++seed)
        total += measure(*Game(test::builtInPack(pack), {.seed = seed, .depth = depth}).state().level);
    return total / levels;
}

double shareOfRooms(const Level& level, const std::function<bool(const Region&)>& test) {
    const auto isRoom = [](const Region& region) { return region.kind != RegionKind::Passage; };
    const auto passes = [&](const Region& region) { return isRoom(region) && test(region); };
    return static_cast<double>(std::ranges::count_if(level.map->regions, passes)) /
           static_cast<double>(std::ranges::count_if(level.map->regions, isRoom));
}

/// A 5.3 pack with one vault of this map.
std::shared_ptr<Pack> withVault(const std::string& map, Ratio chance = always, Depths depths = {1, 0}) {
    auto pack = std::make_shared<Pack>(*test::builtInPack("rogue-5.3"));
    pack->levels.add({.name = "vault",
                      .map = map,
                      .start = std::nullopt,
                      .role = LevelRole::Vault,
                      .vaultChance = chance,
                      .vaultDepths = depths});
    return pack;
}

std::string boxOf(int width, int height) {
    const auto inner = static_cast<std::size_t>(width - 2);
    std::string map(inner + 2, '-');
    for (int y = 2; y < height; ++y)
        map += "\n|" + std::string(inner, '.') + '|';
    return map + '\n' + std::string(inner + 2, '-');
}

std::vector<Region> vaultRoomsOf(const Game& game) {
    std::vector<Region> rooms = game.state().level->map->regions;
    std::erase_if(rooms, [](const Region& region) { return !region.inVault; });
    return rooms;
}

std::string errorOfStarting(const std::shared_ptr<const Pack>& pack, const NewGame& start) {
    try {
        const Game game(pack, start);
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

} // namespace

class GenerateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tenThousandLevelsAreConnected() {
        for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
            const auto pack =
                test::builtInPack(test::builtInPackNames.at(seed % test::builtInPackNames.size()));
            QCOMPARE(faultIn(Game(pack, {.seed = seed, .depth = 1 + static_cast<int>(seed % 31)})),
                     QString());
        }
    }

    void anyGridThatFitsIsConnected() {
        Random random = Random::stream(1, "grids");
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            auto pack = std::make_shared<Pack>(*test::builtInPack("rogue-5.3"));
            Rules& rules = pack->rules;
            rules.roomColumns = 1 + random.below(5);
            rules.roomRows = 1 + random.below(5);
            rules.mapWidth = std::max(8, rules.roomColumns * 6 + random.below(30));
            rules.mapHeight = std::max(8, rules.roomRows * 6 + random.below(12));
            rules.missingRooms = Dice::between(0, 30);
            rules.mazeChance = rules.hiddenCorridorChance = rules.treasureRoomChance = {1, 2};
            QCOMPARE(faultIn(Game(pack, {.seed = seed, .depth = 1 + random.below(30)})), QString());
        }
    }

    void aGridThatCannotFitNamesItsRule() {
        const auto pack = test::changedPack("rogue-5.3", "[rules]\nroom_rows = 5");
        try {
            const Game game(pack, {});
            QFAIL("a level was made");
        } catch (const Error& error) {
            QVERIFY(QString(error.what()).contains("room_rows"));
        }
    }

    void terrainDependsOnlyOnSeedDepthAndVisit() {
        const auto pack = test::builtInPack("rogue-5.3");
        GameState fresh = Game(pack, {.seed = 7}).state();
        GameState played = fresh;
        played.random.below(100);
        played.levelsWithoutFood = 9;
        generateLevel(*pack, played, 3);
        const Level first = generateLevel(*pack, fresh, 5).level;
        QVERIFY(generateLevel(*pack, played, 5).level.map == first.map);
        QVERIFY(generateLevel(*pack, fresh, 5).level.map != first.map);
    }

    // Each tolerance is about four standard errors.
    void roomsFollowTheirOdds() {
        const auto rooms = [](const Level& level) {
            return static_cast<double>(
                std::ranges::count(level.map->regions, RegionKind::Room, &Region::kind));
        };
        const auto dark = [](const Level& level) {
            return shareOfRooms(level, [](const Region& room) { return !room.lit; });
        };
        const auto mazes = [](const Level& level) {
            return shareOfRooms(level, [](const Region& room) { return room.kind == RegionKind::Maze; });
        };
        QVERIFY(std::abs(meanAt("rogue-3.6", 1, rooms) - 7.5) < 0.07);
        QCOMPARE(meanAt("rogue-5.3", 1, dark), 0.0);
        QVERIFY(std::abs(meanAt("rogue-5.3", 6, dark) - 0.5) < 0.012);
        QCOMPARE(meanAt("rogue-5.3", 11, dark), 1.0);
        QVERIFY(std::abs(meanAt("rogue-5.3", 11, mazes) - 1.0 / 15) < 0.006);
        QCOMPARE(meanAt("rogue-5.2", 11, mazes), 0.0);
    }

    void contentsFollowTheirOdds() {
        const auto trapped = [](const Level& level) { return level.traps.empty() ? 0.0 : 1.0; };
        const auto traps = [](const Level& level) { return static_cast<double>(level.traps.size()); };
        const auto monsters = [](const Level& level) { return static_cast<double>(level.monsters.size()); };
        const auto items = [](const Level& level) { return static_cast<double>(level.items.size()); };
        const auto party = [](const Level& level) {
            return std::ranges::any_of(level.monsters,
                                       [](const Creature& each) { return !each.gained.empty(); })
                       ? 1.0
                       : 0.0;
        };
        QVERIFY(std::abs(meanAt("rogue-5.3", 3, trapped) - 0.3) < 0.03);
        QVERIFY(std::abs(meanAt("rogue-5.3", 20, traps) - 3.0) < 0.09);
        QVERIFY(std::abs(meanAt("rogue-3.6", 4, monsters) - 7.5 * (0.8 + 0.25) / 2) < 0.1);
        QVERIFY(std::abs(meanAt("rogue-3.6", 4, items) - (7.5 / 2 + 9 * 0.35)) < 0.13);
        QVERIFY(std::abs(meanAt("rogue-5.2", 4, party) - 0.05) < 0.014);
        QCOMPARE(meanAt("rogue-3.6", 4, party), 0.0);
    }

    void looksAreDealtWithoutRepeats() {
        for (const char* name : test::builtInPackNames) {
            const Game game(test::builtInPack(name), {.seed = 3});
            std::set<std::pair<AppearanceId, std::string>> looks;
            for (const ItemLore& lore : game.state().lore->items)
                QVERIFY(looks.emplace(lore.appearance, lore.look).second);
            const auto hasLook = [&](const ItemKind& kind) {
                return !game.pack().classOf(kind.id).unknownName.empty();
            };
            QCOMPARE(std::ssize(looks), std::ranges::count_if(game.pack().items, hasLook));
            QVERIFY(Game(test::builtInPack(name), {.seed = 4}).state().lore != game.state().lore);
        }
    }

    void aDrawnLevelGetsItsRoomsWhateverTheirShape() {
        const auto pack = test::changedPack("rogue-5.3", "[level: bend]\nstart = 1,1\ndark = 10,1\nmap =\n"
                                                         "| -----    ---\n"
                                                         "| |...+####+.|\n"
                                                         "| |.---    ---\n"
                                                         "| |%|\n"
                                                         "| ---\n");
        const Map map = mapOf(*pack, pack->levels.row(0));
        QCOMPARE(map.regions.size(), 3U);
        QVERIFY(map.roomAt({1, 3}) == map.roomAt({4, 1}) && map.roomAt({1, 3})->lit);
        QVERIFY(!map.roomAt({10, 1})->lit);
        QVERIFY(map.roomAt({6, 1}) == nullptr);
        QCOMPARE(map[map.regionAt.at({6, 1})].exits.size(), 2U);
    }

    void vaultsOfAnyShapeAreConnected() {
        Random random = Random::stream(1, "vaults");
        for (std::uint64_t seed = 0; seed < 4000; ++seed) {
            auto pack = std::make_shared<Pack>(*test::builtInPack("rogue-5.3"));
            Rules& rules = pack->rules;
            if (seed % 2 == 0) {
                rules.roomColumns = 1 + random.below(5);
                rules.roomRows = 1 + random.below(4);
                rules.mazeChance = rules.hiddenCorridorChance = rules.treasureRoomChance = {1, 2};
            }
            for (int left = 1 + random.below(3); left > 0; --left) {
                const Point most = seed % 5 == 0 ? Point{78, 22} : Point{24, 12};
                LevelPlan vault =
                    test::randomDrawing(*pack, {1 + random.below(most.x), 1 + random.below(most.y)}, random);
                vault.role = LevelRole::Vault;
                vault.vaultChance = always;
                vault.vaultDepths = {1, 0};
                pack->levels.add(std::move(vault));
            }
            QCOMPARE(faultIn(Game(pack, {.seed = seed, .depth = 1 + random.below(30)})), QString());
        }
    }

    void aSealedVaultOfAnySizeThatFitsIsPiercedOnce() {
        for (const Point size : {Point{3, 3}, Point{20, 12}, Point{40, 7}, Point{60, 20}, Point{78, 22}}) {
            const auto pack = withVault(boxOf(size.x, size.y));
            for (std::uint64_t seed = 0; seed < 100; ++seed) {
                const Game game(pack, {.seed = seed});
                QCOMPARE(faultIn(game), QString());
                const std::vector<Region> rooms = vaultRoomsOf(game);
                QCOMPARE(rooms.size(), 1U);
                QCOMPARE(Point(rooms[0].bounds.width() + 2, rooms[0].bounds.height() + 2), size);
                QCOMPARE(rooms[0].exits.size(), 1U);
                QVERIFY(!rooms[0].bounds.contains(game.state().hero.at));
            }
        }
    }

    void aVaultKeepsItsDoorsThingsAndDarknessAndGainsNothing() {
        const auto pack = test::changedPack("rogue-5.3", "[level: den]\nrole = vault\nstart =\ndark = 3,1\n"
                                                         "vault_chance = 100%\nvault_depths = 1..\n"
                                                         "things = 3,1 monster troll; 4,1 item mace\nmap =\n"
                                                         "|   -----\n|   +...+\n|   -----\n");
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const Game game(pack, {.seed = seed});
            const Level& level = *game.state().level;
            const Region room = vaultRoomsOf(game).at(0);
            const Point first{room.bounds.left, room.bounds.top};
            QVERIFY(!room.lit && room.exits.size() == 2);
            QCOMPARE(pack->monsters[level.monsterAt(first)->kind].name, "troll");
            QCOMPARE(pack->items[level.itemAt(first + Point{1, 0})->kind].name, "mace");
            QVERIFY(level.monsterAt(first + Point{2, 0}) == nullptr &&
                    level.itemAt(first + Point{2, 0}) == nullptr);
            for (const Point outside : {first + Point{-2, 0}, first + Point{4, 0}})
                QVERIFY(terrainAt(*pack, *level.map, outside).walkable);
        }
    }

    void aVaultComesWithItsChanceAtItsDepths() {
        constexpr int levels = 4000;
        const auto pack = withVault(boxOf(20, 12), Ratio::percent(30), {3, 5});
        int held = 0;
        for (std::uint64_t seed = 0; seed < levels; ++seed) {
            const Game game(pack, {.seed = seed, .depth = 3 + static_cast<int>(seed % 3)});
            held += vaultRoomsOf(game).empty() ? 0 : 1;
        }
        QVERIFY(test::agrees(held, levels, 0.3));
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const NewGame start{.seed = seed, .depth = seed % 2 == 0 ? 2 : 6};
            QVERIFY(Game(pack, start).state() == Game(test::builtInPack("rogue-5.3"), start).state());
        }
    }

    void aGameCanStartOutsideAVault() {
        const auto pack = withVault("-----\n|...+\n-----", {});
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Game game(pack, {.seed = seed, .vault = pack->levels.row(0).id});
            QCOMPARE(game.state().hero.at, vaultRoomsOf(game).at(0).exits.at(0) + Point(1, 0));
        }
    }

    void aVaultThatCannotFitIsLeftOutOrRefused() {
        const auto pack = withVault(boxOf(30, 23));
        QVERIFY(vaultRoomsOf(Game(pack, {})).empty());
        QCOMPARE(errorOfStarting(pack, {.vault = pack->levels.row(0).id}),
                 "the vault \"vault\" cannot be placed: it is 30 x 23, and a generated level of 80 x 24 "
                 "holds at most 78 x 22");
    }

    void theHeroStandsAsNearAsCanBeToWhereIsAsked() {
        const auto pack =
            test::changedPack("rogue-5.3", "[level: cell]\nstart = 1,1\nthings = 4,1 monster emu\n"
                                           "map =\n| ------\n| |....|\n| ------\n");
        const auto arrivalFor = [&](Point at) {
            return Game(pack, {.level = pack->levels.row(0).id, .at = at}).state().hero.at;
        };
        QCOMPARE(arrivalFor({2, 1}), Point(2, 1));
        QCOMPARE(arrivalFor({2, 0}), Point(2, 1));
        QCOMPARE(arrivalFor({4, 1}), Point(3, 1));
        QCOMPARE(arrivalFor({900, -900}), Point(3, 1));
    }

    void aLevelWithNowhereToStandIsNamed() {
        for (const char* map : {"", "---"}) {
            const auto pack = withVault(map);
            QCOMPARE(errorOfStarting(pack, {.level = pack->levels.row(0).id}),
                     "the level \"vault\" has nowhere for the hero to stand");
        }
    }

    void aFixedLookIsSwappedWithTheKindThatWasDealtIt() {
        const auto pack = test::changedPack("rogue-5.3", "[hero: rogue]\nkit = poison look \"red\"");
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Game game(pack, {.seed = seed});
            const Lore& lore = *game.state().lore;
            QCOMPARE(lore.of(game.state().hero.items.at(0).kind).look, "red");
            std::set<std::pair<AppearanceId, std::string>> looks;
            for (const ItemLore& each : lore.items)
                QVERIFY(looks.emplace(each.appearance, each.look).second);
        }
    }

    void aGeneratedLastDepthHoldsWhatWins() {
        const std::string rules =
            "[rules]\nlast_depth = 2\nvictory_monster = dragon\nvictory_item = Amulet of Yendor\n";
        const auto slay = test::changedPack("rogue-5.3", rules + "victory = slay a monster");
        const auto fetch = test::changedPack("rogue-5.3", rules + "victory = find an item");
        for (const int depth : {1, 2}) {
            QCOMPARE(std::ranges::count(Game(slay, {.depth = depth}).state().level->monsters,
                                        slay->rules.victoryMonster, &Creature::kind),
                     depth - 1);
            QCOMPARE(std::ranges::count(Game(fetch, {.depth = depth}).state().level->items,
                                        fetch->rules.victoryItem, &Item::kind),
                     depth - 1);
        }
    }
};

QTEST_APPLESS_MAIN(GenerateTest)
#include "generate_test.moc"
