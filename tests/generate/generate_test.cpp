#include "engine/generate/levels.h"
#include "engine/play/hero_view.h"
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
    if (std::ranges::count(state.level->map->terrain.cells(), game.pack().rules.stairsTerrain) != 1)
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
};

QTEST_APPLESS_MAIN(GenerateTest)
#include "generate_test.moc"
