#include "engine/content/level_map.h"
#include "engine/generate/kits.h"
#include "engine/generate/spawn.h"
#include "tests/generate/hack_levels.h"
#include "tests/support/odds.h"

#include <QTest>

#include <map>
#include <numeric>
#include <set>

using namespace yendor;
using namespace yendor::test;

namespace {

/// A game in which nothing has happened, and what makes things for it.
struct Workshop {
    explicit Workshop(const Pack& pack) : spawn(pack, state, Roller(random)) {}

    GameState state;
    Random random = Random::stream(1, "test");
    Spawner spawn;
};

/// The chance of each place in a list of so many kinds, by following every pair of Hack's draws.
std::vector<double> rankShares(int kinds, int depth) {
    std::vector<double> shares(static_cast<std::size_t>(kinds));
    const auto land = [&](int place, double share) {
        const int half = kinds / 2;
        for (int each = half; place >= kinds && each < kinds; ++each)
            shares[static_cast<std::size_t>(each)] += share / (kinds - half);
        if (place < kinds)
            shares[static_cast<std::size_t>(place)] += share;
    };
    const int first = kinds * depth / 24 + 7;
    const int second = first + 5;
    for (int draw = 0; draw < first; ++draw) {
        for (int again = 0; again < second; ++again)
            land(draw < depth - 4 ? again : draw, 1.0 / first / second);
    }
    return shares;
}

Arrival drawnLevel(const Pack& pack, int seed = 0) {
    GameState state;
    state.seed = static_cast<std::uint64_t>(seed);
    return buildLevel(pack, state, pack.levels.row(0));
}

constexpr const char* hall = "[level: hall]\nstart = 0,0\nmap =\n| ......\n| ......\n| .....}\n";

} // namespace

class SpawnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void weightsByRankAreExact() {
        const Pack& pack = *hack();
        for (const int depth : {1, 4, 5, 12, 20, 24, 29, 70}) {
            const std::vector<int> weights = monsterWeights(pack, depth);
            const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
            const std::vector<double> shares = rankShares(55, depth);
            for (auto weight = weights.begin(); const Monster& monster : pack.monsters) {
                const double share =
                    monster.rank > 0 ? shares.at(static_cast<std::size_t>(monster.rank - 1)) : 0;
                QVERIFY2(std::abs(*weight++ / total - share) < 1e-12, monster.name.c_str());
            }
        }
        QCOMPARE(std::ranges::count_if(monsterWeights(pack, 1), [](int weight) { return weight > 0; }), 9);
        const std::vector<int> deepest = monsterWeights(pack, deepestDepth);
        QVERIFY(std::accumulate(deepest.begin(), deepest.end(), std::int64_t{0}) <= largestNumber);
    }

    void someKindsArePlacedAsleep() {
        constexpr int trials = 2000;
        const Pack& pack = *hack();
        Workshop shop(pack);
        for (const auto& [name, share] :
             {std::pair("nymph", 1.0), {"demon", 0.8}, {"long worm", 0.8}, {"jackal", 0.0}}) {
            const MonsterId kind = std::ranges::find(pack.monsters, name, &Monster::name)->id;
            int sleepers = 0;
            for (int i = 0; i < trials; ++i)
                sleepers += shop.spawn.monster(kind, 1, {}).active ? 0 : 1;
            QVERIFY2(agrees(sleepers, trials, share), name);
        }
    }

    void extinctKindsLeaveTheList() {
        constexpr int draws = 5000;
        const Pack& pack = *hack();
        Workshop shop(pack);
        for (const Monster& monster : pack.monsters)
            shop.state.lore.edit().edit(monster.id).extinct = monster.rank <= 10;
        std::map<int, int> byRank;
        for (int i = 0; i < draws; ++i)
            ++byRank[pack.monsters[shop.spawn.randomKind(1, true)].rank];
        QCOMPARE(byRank.size(), 8U); // 45 / 24 + 7
        QCOMPARE(byRank.begin()->first, 11);
        QVERIFY(agrees(byRank[18], draws, 1.0 / 8));
    }

    void aGemThatIsNotFoundYetLeavesItsShareToTheOthers() {
        constexpr int draws = 10'000;
        const Pack& pack = *hack();
        for (const auto& [depth, kinds] : {std::pair(1, 6), std::pair(15, 11), std::pair(27, 15)}) {
            Workshop shop(pack);
            std::map<std::string, int> counts;
            int pairs = 0;
            for (int i = 0; i < draws; ++i) {
                const Item gem = shop.spawn.atDepth(depth)
                                     .randomItem(idOf<TableId::Classes>(pack, "gem"))
                                     .value_or(Item{});
                ++counts[pack.items[gem.kind].name];
                pairs += gem.count - 1;
            }
            QCOMPARE(std::ssize(counts), kinds + 4);
            QVERIFY(agrees(counts["jade"], draws, 0.2 / kinds) &&
                    agrees(counts["piece of red glass"], draws, 0.2));
            QVERIFY(agrees(pairs, draws, 1.0 / 6));
        }
    }

    void trapsStartAtTheirDepths() {
        for (const auto& [depth, kinds] : {std::pair(3, 7), std::pair(4, 8), std::pair(9, 9)}) {
            Workshop shop(*hack());
            std::map<TrapKindId, int> counts;
            for (int i = 0; i < 500; ++i)
                ++counts[shop.spawn.atDepth(depth).randomTrap()];
            QCOMPARE(std::ssize(counts), kinds);
        }
    }

    void aPileOfGoldIsOneDieTimesAnother() {
        Workshop shop(*hack());
        Mean gold;
        for (int i = 0; i < 20'000; ++i)
            gold.add(shop.spawn.goldAmount(1, 6));
        COMPARE_MEAN(gold, 1 + 4.5 * 15.5);
    }

    void aFixedLookIsTheSameInEveryGame() {
        const auto pack = hack("[item: potion/booze]\nlook = frothy");
        for (const std::uint64_t seed : {1U, 2U}) {
            const Lore lore = dealAppearances(*pack, seed);
            for (const auto& [name, look] : {std::pair("ruby", "red"), std::pair("magic whistle", "whistle"),
                                             std::pair("booze", "frothy")}) {
                const ItemKindId kind = idOf<TableId::Items>(*pack, name);
                QVERIFY(lore.of(kind).look == look && !lore.of(kind).appearance && !lore.knows(kind));
            }
        }
    }

    void aRandomMonsterBringsItsGroupAndCover() {
        const auto only = [](const std::string& name) {
            Pack pack = *hack(std::string(hall) + "things = 2,1 random monster");
            for (std::size_t row = 0; row < pack.monsters.size(); ++row)
                pack.monsters.row(row).rank = pack.monsters.row(row).name == name ? 1 : 0;
            return pack;
        };
        const Pack orcs = only("orc");
        Mean sizes;
        for (int seed = 0; seed < 500; ++seed) {
            const Arrival arrival = drawnLevel(orcs, seed);
            QVERIFY(arrival.start == Point(0, 0) && arrival.level.monsterAt({5, 2}) == nullptr);
            sizes.add(arrival.level.monsters.size());
        }
        COMPARE_MEAN(sizes, 6.5);
        const Level den = drawnLevel(only("snake")).level;
        QVERIFY(den.monsters.at(0).hidden && den.itemAt({2, 1}) != nullptr);
    }

    void aDrawnLevelHasPilesStandInsAndHiders() {
        const auto pack = hack(std::string(hall) + "things = 1,0 item mace; 1,0 item any potion x3; 1,0 item "
                                                   "boulder; 2,0 trap piercer; 2,0 item apple; "
                                                   "3,0 monster snake; 3,0 item dagger; 4,0 monster orc; 5,2 "
                                                   "monster giant eel; 1,1 item corpse; 2,1 item axe 1/4");
        const Level level = drawnLevel(*pack).level;
        QCOMPARE(std::ranges::count(level.items, Point(1, 0), &Item::at), 5);
        QVERIFY(level.traps.empty() && level.monsters.size() == 4);
        QCOMPARE(pack->monsters[level.monsterAt({2, 0})->kind].name, "piercer");
        QVERIFY(level.itemAt({2, 0}) != nullptr && level.itemAt({3, 0}) != nullptr &&
                level.itemAt({1, 1})->of);
        QVERIFY(level.monsterAt({3, 0})->hidden && level.monsterAt({5, 2})->hidden &&
                !level.monsterAt({4, 0})->hidden);
        Mean axes;
        for (int seed = 0; seed < 500; ++seed)
            axes.add(drawnLevel(*pack, seed).level.itemAt({2, 1}) != nullptr);
        COMPARE_MEAN(axes, 0.25);
    }

    void aPlannedLevelIsEnteredByItsUpStairsOrGivenSome() {
        const std::string planned = "[stretch: top]\ndepths = 2..2\nlevels = hall\n";
        const auto drawn = hack("[level: hall]\nstart =\nmap = >...<.\n" + planned);
        QCOMPARE(levelOf(*drawn, 1, 2).start, Point(4, 0));
        const auto lacking = hack(hall + planned);
        QCOMPARE(levelOf(*lacking, 1, 2).level.map->terrain.at({0, 0}), lacking->rules.upStairsTerrain);
    }

    void whatComesUnbiddenLeavesRoomForTheHero() {
        const auto pack = hack("[level: cell]\nstart =\nmap = ..}\nthings = 0,0 monster bat; 1,0 trap mimic");
        const Arrival arrival = drawnLevel(*pack);
        QVERIFY(arrival.start == Point(1, 0) && arrival.level.monsters.size() == 1);
    }

    void aHugeKitEndsWhenItsBearerIsFull() {
        const auto pack = hack("[monster: bat]\nkit = any potion x100000000; any scroll x100000000");
        Workshop workshop(*pack);
        const Creature bat = workshop.spawn.monster(idOf<TableId::Monsters>(*pack, "bat"), 1, {});
        QCOMPARE(std::ssize(bat.items), mostInKit);
        QCOMPARE(newId<ItemId>(workshop.state).value, bat.items.back().id.value + 1);
    }

    void titlesOfOneSyllableStayShortAndDistinct() {
        Pack pack;
        const ClassId scroll = pack.classes.add({.name = "scroll"}).id;
        pack.appearances.add({.itemClass = scroll, .looks = {{"om"}}, .titleWords = Dice::exactly(1)});
        for (int i = 0; i < 500; ++i)
            pack.items.add({.itemClass = scroll});
        std::set<std::string> titles;
        for (const Lore dealt = dealAppearances(pack, 1); const ItemLore& lore : dealt.items) {
            QVERIFY(lore.look.size() < 140);
            titles.insert(lore.look);
        }
        QCOMPARE(titles.size(), 500U);
    }

    void aCrowdedDrawingIsFurnishedLikeASparseOne() {
        Pack pack = *hack(std::string(hall) + "[rules]\nitems_pile = no");
        const MonsterId bat = idOf<TableId::Monsters>(pack, "bat");
        const ItemKindId axe = idOf<TableId::Items>(pack, "axe");
        LevelPlan& plan = pack.levels.row(0);
        plan.map = mapText(Symbols(40, 31, U'.'));
        // Each cell is given everything twice, and takes one bat or one axe.
        Rect{0, 1, 39, 30}.forEach([&](Point cell) {
            const Placement thing = cell.x % 2 == 0 ? Placement{.at = cell, .monster = bat}
                                                    : Placement{.at = cell, .item = {.kind = axe}};
            plan.things.insert(plan.things.end(), 2, thing);
        });
        const Level level = drawnLevel(pack).level;
        QCOMPARE(level.monsters.size(), 600U);
        QCOMPARE(level.items.size(), 600U);
    }
};

QTEST_APPLESS_MAIN(SpawnTest)
#include "spawn_test.moc"
