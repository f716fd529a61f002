#include "engine/generate/spawn.h"
#include "engine/lab/frequency.h"
#include "engine/lab/survey.h"
#include "tests/generate/hack_levels.h"

#include <QTest>

#include <map>
#include <numeric>

using namespace yendor;
using namespace yendor::test;

namespace {

/// Imoria with only a few monsters, and the means to draw from it.
struct Nursery {
    Pack pack = *builtInPack("imoria");
    GameState state;
    Random random = Random::stream(1, "nursery");
    Spawner spawn{pack, state, Roller(random)};
    Terrain land;
    Terrain river{.wet = true};

    Nursery() { pack.monsters = {}; }

    MonsterId add(int level, std::initializer_list<TraitWord> traits = {}) {
        Monster kind{.level = level, .depths = {1, 0}, .rank = 1};
        for (const TraitWord word : traits)
            kind.traits.push_back({word});
        return pack.monsters.add(std::move(kind)).id;
    }
};

/// The kinds that some draws give, as their ids in order.
template <typename Draw>
std::vector<int> kindsFrom(const Draw& draw) {
    std::map<int, int> counts;
    for (int i = 0; i < 2000; ++i)
        ++counts[draw().value];
    std::vector<int> kinds;
    for (const auto& [kind, count] : counts)
        kinds.push_back(kind);
    return kinds;
}

} // namespace

class ByLevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void kindsUpToTheDepthComeEvenlyAndAFewFromBeyond() {
        Nursery nursery;
        for (const int level : {0, 1, 1, 4, 6, 6, 9, 30})
            nursery.add(level);
        // From depth 5, 1 to 3 levels beyond fall to level 6, and the rest to level 9.
        const std::vector<double> expected{0,           0.98 / 3,    0.98 / 3,    0.98 / 3,
                                           0.01 * 0.47, 0.01 * 0.47, 0.02 * 0.53, 0};
        std::vector<Mean> means(expected.size());
        for (int i = 0; i < 100'000; ++i) {
            const MonsterId kind = nursery.spawn.randomKind(5, false);
            for (int id = 0; Mean & mean : means)
                mean.add(kind.value == ++id);
        }
        const std::vector<int> weights = monsterWeights(nursery.pack, 5);
        const double all = std::accumulate(weights.begin(), weights.end(), 0.0);
        for (std::size_t row = 0; row < expected.size(); ++row) {
            COMPARE_MEAN(means[row], expected[row]);
            QVERIFY(std::abs(weights[row] / all - expected[row]) < 1e-6);
        }
    }

    void theTownHasOnlyLevelZero() {
        Nursery nursery;
        for (const int level : {0, 1, 0})
            nursery.add(level);
        QCOMPARE(kindsFrom([&] { return nursery.spawn.randomKind(0, true); }), (std::vector{1, 3}));
    }

    void reservedKindsNeverComeUnderAnyDraw() {
        for (const MonsterDraw draw : {MonsterDraw::ByDepth, MonsterDraw::ByRank, MonsterDraw::ByLevel}) {
            Nursery nursery;
            nursery.pack.rules.monsterDraw = draw;
            nursery.add(1, {TraitWord::SummonedOnly});
            nursery.add(1);
            nursery.add(2, {TraitWord::Boss});
            QCOMPARE(kindsFrom([&] { return nursery.spawn.randomKind(1, false); }), std::vector{2});
            QCOMPARE(monsterWeights(nursery.pack, 1).at(0), 0);
        }
    }

    void theGroundDecidesWhoCanCome() {
        Nursery nursery;
        nursery.add(1);
        nursery.add(1, {TraitWord::Drowns});
        nursery.add(1, {TraitWord::Drowns, TraitWord::Levitates});
        nursery.add(1, {TraitWord::LivesInWater});
        nursery.add(1, {TraitWord::LivesInWater, TraitWord::Drowns});
        Spawner& spawn = nursery.spawn;
        QCOMPARE(kindsFrom([&] { return spawn.randomKindOn(nursery.land, 1, false); }),
                 (std::vector{1, 2, 3, 4}));
        QCOMPARE(kindsFrom([&] { return spawn.randomKindOn(nursery.river, 1, false); }),
                 (std::vector{1, 3, 4, 5}));
        QCOMPARE(kindsFrom([&] { return spawn.randomNativeOf(nursery.land, 1); }), (std::vector{1, 2, 3, 4}));
        QCOMPARE(kindsFrom([&] { return spawn.randomNativeOf(nursery.river, 1); }), (std::vector{4, 5}));
    }

    void aDeepSwimmerIsNoCommonerForHavingNoShallowKin() {
        Nursery nursery;
        nursery.add(1);
        nursery.add(2, {TraitWord::LivesInWater});
        Mean comes;
        for (int i = 0; i < 20'000; ++i)
            comes.add(static_cast<bool>(nursery.spawn.randomNativeOf(nursery.river, 1)));
        COMPARE_MEAN(comes, 0.02);
    }

    void theHardyAreBornWholeAndSleepersAsleep() {
        Nursery nursery;
        const MonsterId kind = nursery.add(1, {TraitWord::Hardy});
        nursery.pack.monsters.edit(kind).hitPoints = Dice::of(3, 8);
        QVERIFY(nursery.spawn.monster(kind, 0, {}).active);
        nursery.pack.monsters.edit(kind).sleep = 10;
        std::map<int, int> slumbers;
        for (int i = 0; i < 500; ++i) {
            const Creature monster = nursery.spawn.monster(kind, 0, {});
            QVERIFY(monster.hp == 24 && !monster.active);
            ++slumbers[monster.slumber];
        }
        QVERIFY(slumbers.begin()->first == 3 && slumbers.rbegin()->first == 12);
        nursery.state.hero.gained.push_back({TraitWord::Aggravates});
        refresh(nursery.pack, nursery.state.hero);
        const Creature roused = nursery.spawn.monster(kind, 0, {});
        QVERIFY(roused.active && roused.slumber == 0);
    }

    void itemsComeByTheirOwnChanceWhateverTheirClass() {
        Nursery nursery;
        Pack& pack = nursery.pack;
        pack.items = {};
        const auto add = [&](std::string_view itemClass, int chance, int from) {
            return pack.items
                .add({.itemClass = idOf<TableId::Classes>(pack, itemClass),
                      .chance = chance,
                      .foundFrom = from})
                .id;
        };
        const ItemKindId common = add("ring", 3, 0);
        add("potion", 1, 5);
        const ItemKindId deep = add("potion", 4, 6);
        std::array<Mean, 2> means;
        for (int i = 0; i < 30'000; ++i) {
            const ItemKindId kind = nursery.spawn.atDepth(5).randomItem().value_or(Item{}).kind;
            means[0].add(kind == common);
            means[1].add(kind == deep);
        }
        COMPARE_MEAN(means[0], 29.0 / 30 * 3 / 4 + 1.0 / 30 * 3 / 8);
        COMPARE_MEAN(means[1], 1.0 / 30 / 2);
    }

    void onlyRolledPlusesAboveZeroGrowWithDepth() {
        for (const auto& [plus, mean] :
             {std::pair(Dice::between(1, 3), 4.0), std::pair(Dice::exactly(1), 1.0),
              std::pair(Dice::between(-3, -1), -2.0)}) {
            Nursery nursery;
            Pack& pack = nursery.pack;
            pack.rules.plusPerDepth = {1, 10};
            pack.items = {};
            pack.items.add(
                {.itemClass = pack.classes.add({.pluses = 2}).id, .chance = 1, .quality = {{always, plus}}});
            std::array<Mean, 2> means;
            for (int i = 0; i < 5000; ++i) {
                const Item item = nursery.spawn.atDepth(40).randomItem().value_or(Item{});
                means[0].add(item.plus);
                means[1].add(item.damagePlus);
            }
            COMPARE_MEAN(means[0], mean);
            COMPARE_MEAN(means[1], mean);
        }
    }

    void aSurveyCountsALevelAndFightsItsKinds() {
        const DepthSurvey survey = surveyDepth(changedPack("imoria", "[rules]\nriver_chance = 0"), 1, {});
        QVERIFY(!survey.monsters.differsFrom({20.5}) && !survey.traps.differsFrom({1.5}));
        QVERIFY(survey.wins.mean > 0.5);
    }

    void theLabsFrequenciesAgreeWithTheGenerator() {
        const auto pack = changedPack("imoria", "[rules]\nunusual_depth = 0");
        const ItemKindId item = idOf<TableId::Items>(*pack, "food ration");
        const auto isSwimmer = [](const Monster& kind) {
            return contains(kind.traits, TraitWord::LivesInWater);
        };
        double swimmers = 0;
        double monsters = 0;
        Mean found;
        for (int seed = 0; seed < 600; ++seed) {
            const Level level = levelOf(*pack, seed, 1).level;
            found.add(std::ranges::count(level.items, item, &Item::kind) > 0);
            for (const Creature& monster : level.monsters)
                swimmers += isSwimmer(pack->monsters[monster.kind]) ? 1 : 0;
            monsters += static_cast<double>(level.monsters.size());
        }
        double share = 0;
        for (const Monster& kind : pack->monsters)
            share += isSwimmer(kind) ? sharesByDepth(*pack, kind.id, {1, 1}).at(0).placed : 0;
        QVERIFY2(share > 0 && std::abs(swimmers / monsters - share) < 0.03,
                 qPrintable(QString::number(swimmers / monsters - share)));
        COMPARE_MEAN(found, findingChances(*pack, item, 1).at(0));
    }
};

QTEST_APPLESS_MAIN(ByLevelTest)
#include "by_level_test.moc"
