#include "engine/base/parallel.h"
#include "engine/content/schema.h"
#include "engine/generate/levels.h"
#include "engine/generate/spawn.h"
#include "engine/lab/arena.h"
#include "engine/lab/footprint.h"
#include "engine/lab/frequency.h"
#include "engine/lab/survey.h"
#include "engine/lab/trial.h"
#include "tests/support/odds.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"

#include <QTest>

#include <map>

using namespace yendor;
using namespace yendor::test;

namespace {

MonsterId monsterNamed(const Pack& pack, std::string_view name) {
    return pack.monsters.row(schemaOf(TableId::Monsters).rowNamed(pack, name)).id;
}

std::shared_ptr<const Pack> rogue(const std::string& changes = "") {
    return changedPack("rogue-5.3", changes);
}

DuelTally duel(const std::shared_ptr<const Pack>& pack, std::string_view monster, int level = 1,
               int fights = 2000) {
    return fight(pack, {monsterNamed(*pack, monster), {.level = level}, fights});
}

bool holds(const Level& level, ItemKindId kind) {
    const auto among = [&](const std::vector<Item>& items) {
        return std::ranges::count(items, kind, &Item::kind) > 0;
    };
    return among(level.items) || std::ranges::any_of(level.monsters, among, &Creature::items);
}

GameState blankGame(const Pack& pack, int seed) {
    GameState state;
    state.seed = static_cast<std::uint64_t>(seed);
    state.lore = Shared(dealAppearances(pack, state.seed));
    return state;
}

const Item* carried(const Game& game, std::string_view name) {
    const std::vector<Item>& items = game.state().hero.items;
    const auto found = std::ranges::find(items, itemKindNamed(game.pack(), name), &Item::kind);
    return found != items.end() ? &*found : nullptr;
}

Game withItem(const std::shared_ptr<const Pack>& pack, std::string_view name) {
    return stage(pack, {{TableId::Items, itemKindNamed(*pack, name).value}});
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hacksDuelsFollowItsRolls() {
        const auto pack = changedPack("hack", "[monster: gnome]\nhit_points = 40\nspeed = 27");
        const DuelTally tally = duel(pack, "gnome", 1, 1000);
        // A level 1 monster against ring mail; strength 17, a light load and a two-handed sword against
        // armour 5.
        QVERIFY(std::abs(static_cast<double>(tally.monsterHits) / static_cast<double>(tally.monsterBlows) -
                         0.35) < 0.02);
        QVERIFY(std::abs(static_cast<double>(tally.heroHits) / static_cast<double>(tally.heroBlows) - 0.30) <
                0.02);
        // Three actions a turn, but one attack; and a pet would have drawn some of them.
        QVERIFY(std::abs(tally.monsterBlows - tally.heroBlows) <= tally.fights);
        const Arena arena(pack, monsterNamed(*pack, "gnome"), {}, Arena::Layout::Hall, 1);
        QCOMPARE(arena.stage(Random::stream(1, "test")).game.state().level->monsters.size(), 1U);
    }

    void everyHackMonsterGivesAFight() {
        const auto pack = builtInPack("hack");
        for (const Monster& monster : pack->monsters) {
            const DuelTally tally = fight(pack, {monster.id, {.level = 12}, 20});
            QVERIFY2(tally.heroBlows > 0 || tally.draws == 20, monster.name.c_str());
        }
        QVERIFY(duel(pack, "shopkeeper", 12, 20).monsterBlows > 0);
        QVERIFY(duel(pack, "giant eel", 12, 20).monsterBlows > 0);
    }

    void aHeroWhoIsTurningToStoneHasNotWon() {
        const auto pack =
            changedPack("hack", "[monster: cockatrice]\nhit_points = 1\non_death = inflict petrifying 5");
        const DuelTally tally = duel(pack, "cockatrice", 12, 100);
        QCOMPARE(tally.heroWins + tally.draws, 0);
    }

    void aRankGivesTheDepthOfAFight() {
        const Pack& pack = *builtInPack("hack");
        for (const Monster& monster : pack.monsters) {
            const std::size_t row = pack.monsters.indexOf(monster.id).value_or(0);
            const int depth = firstDepthOf(pack, monster.id);
            QCOMPARE(monsterWeights(pack, depth)[row] > 0, monster.rank > 0);
            // From depth 5, a second draw reaches a little further.
            QVERIFY(depth == 1 || depth > 5 || monsterWeights(pack, depth - 1)[row] == 0);
        }
        QCOMPARE(firstDepthOf(pack, monsterNamed(pack, "minotaur")), 26);
        QVERIFY(UsualLevels(pack, {}).at(20) > UsualLevels(pack, {}).at(5));
    }

    void duelsHitAsTheRulesSay() {
        // A blow lands if 1d20, level, bonuses and the defender's armour make 21. The hero has a +1 mace
        // against armour 5. The hobgoblin has +4 against a hero who has never slept, and armour 6.
        const DuelTally tally = duel(rogue(), "hobgoblin", 1, 10'000);
        QCOMPARE(tally.fights, 10'000);
        QVERIFY(agrees(static_cast<int>(tally.heroHits), static_cast<int>(tally.heroBlows), 0.35));
        QVERIFY(agrees(static_cast<int>(tally.monsterHits), static_cast<int>(tally.monsterBlows), 0.55));
    }

    void aTallyIsTheSameOnAnyNumberOfThreads() {
        const auto pack = rogue();
        const Duel wanted{monsterNamed(*pack, "troll"), {.level = 7}, 1100, 5};
        const DuelTally alone = fight(pack, wanted, {}, 1);
        QCOMPARE(alone.fights, 1100);
        QVERIFY(alone == fight(pack, wanted, {}, 3));
        QVERIFY(alone != fight(pack, {wanted.monster, wanted.contender, wanted.fights, 6}));
    }

    void sharedWorkIsDoneOnceAndEndsAtAFailure() {
        std::vector<int> visits(1000);
        forEachIndex(std::ssize(visits), 3, {},
                     [&](std::int64_t index) { ++visits.at(static_cast<std::size_t>(index)); });
        QCOMPARE(visits, std::vector(1000, 1));

        // There is no end to this but the failure, on whichever thread that comes.
        const auto work = [](std::int64_t index) {
            if (index == 100)
                throw Error("it failed");
        };
        QVERIFY_THROWS_EXCEPTION(Error, forEachIndex(std::int64_t{1} << 60, 3, {}, work));
    }

    void aStrongerHeroWinsMore() {
        QVERIFY(duel(rogue(), "troll", 1).heroWins < 20);
        QVERIFY(duel(rogue(), "troll", 14).heroWins > 1200);
    }

    void aFightThatCannotEndIsADraw() {
        const auto pack = rogue("[monster 8]\nattacks = hit 0d0\nhit_points = 100000");
        const DuelTally tally = duel(pack, "hobgoblin", 1, 10);
        QCOMPARE(tally.draws, 10);
        QCOMPARE(tally.heroBlows, 10 * longestDuel);
    }

    void aThiefThatLeavesIsADraw() {
        const DuelTally tally = duel(rogue(), "leprechaun");
        QVERIFY(tally.draws > 1000);
        QVERIFY(tally.heroBlows < 10 * tally.fights);
    }

    void everyBuiltInMonsterCanBeFought() {
        for (const char* name : builtInPackNames) {
            const auto pack = builtInPack(name);
            for (const Monster& monster : pack->monsters)
                QVERIFY2(fight(pack, {monster.id, {.level = 8}, 40}).heroBlows > 0, monster.name.c_str());
        }
    }

    void aStoppedDuelEndsEarly() {
        const auto pack = rogue();
        std::stop_source stop; // NOLINT(misc-const-correctness): request_stop is const only in libstdc++.
        stop.request_stop();
        QCOMPARE(fight(pack, {monsterNamed(*pack, "troll")}, stop.get_token()).fights, 0);
    }

    void aTallyOutlastsOnlyUnrelatedEdits_data() {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<bool>("lasts");
        QTest::newRow("another monster") << "[monster 20]\nlevel = 9" << true;
        QTest::newRow("an item outside the kit") << "[item 106]\nworth = 1" << true;
        QTest::newRow("the monster") << "[monster 8]\nlevel = 2" << false;
        QTest::newRow("the hero") << "[hero 1]\nhit_points = 30" << false;
        QTest::newRow("the hero's weapon") << "[item 401]\ndamage = 9d9" << false;
        QTest::newRow("a rule") << "[rules]\nlevel_hit_points = 1d2" << false;
    }

    void aTallyOutlastsOnlyUnrelatedEdits() {
        QFETCH(const QString, changes);
        QFETCH(const bool, lasts);
        const auto pack = rogue();
        const auto edited = rogue(changes.toStdString());
        QCOMPARE(Footprint(pack, {monsterNamed(*pack, "hobgoblin")}).holdsIn(*edited), lasts);
        if (lasts)
            QVERIFY(duel(pack, "hobgoblin") == duel(edited, "hobgoblin"));
    }

    void theUsualLevelGrowsWithDepthAndTheExperienceTable() {
        const UsualLevels usual(*rogue(), {});
        QCOMPARE(usual.at(1), 1);
        QVERIFY(usual.at(13) > usual.at(5) && usual.at(5) > 1);
        QVERIFY(UsualLevels(*rogue("[monster 4]\ndepths = 1..5"), {}).at(7) <= usual.at(7) + 2);
        QCOMPARE(UsualLevels(*rogue("[rules]\nexperience_levels = 1, 2, 3"), {}).at(13), 4);
    }

    void theUsualLevelSurvivesTheRichestPack() {
        Pack pack = *builtInPack("imoria");
        pack.rules.levelMonsters = Dice::exactly(10'000);
        for (std::size_t row = 0; row < pack.monsters.size(); ++row) {
            pack.monsters.row(row).experience = 100'000'000;
            pack.monsters.row(row).level = 1000;
        }
        const UsualLevels usual(pack, {});
        QVERIFY(usual.at(2000) > 30);
    }

    void monsterSharesAreWhatTheGameDraws() {
        constexpr int draws = 20'000;
        const auto pack = rogue();
        const MonsterId troll = monsterNamed(*pack, "troll");
        GameState state = blankGame(*pack, 1);
        Random luck = Random::stream(1, "test");
        Spawner spawn(*pack, state, Roller(luck));
        for (const int depth : {1, 14, 22}) {
            int placed = 0;
            int wandering = 0;
            for (int i = 0; i < draws; ++i) {
                placed += spawn.randomKind(depth, false) == troll ? 1 : 0;
                wandering += spawn.randomKind(depth, true) == troll ? 1 : 0;
            }
            const MonsterShare share = sharesByDepth(*pack, troll, {depth, depth}).front();
            QCOMPARE(placed > 0, depth > 1);
            QVERIFY(agrees(placed, draws, share.placed));
            QVERIFY(agrees(wandering, draws, share.wandering));
        }
    }

    void findingChancesAreWhatTheGeneratorGives_data() {
        QTest::addColumn<QString>("base");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("item");
        QTest::newRow("a common potion") << "rogue-5.3" << "" << "potion/healing";
        QTest::newRow("a rare weapon") << "rogue-3.6" << "" << "two handed sword";
        QTest::newRow("food, which famine brings") << "rogue-5.3" << "" << "food ration";
        QTest::newRow("a party on every level")
            << "rogue-5.3" << "[rules]\ntreasure_room_chance = 100%" << "plate mail";
        QTest::newRow("drawn levels and a vault")
            << "rogue-5.3"
            << "[rules]\nfamine_class =\n[level: bare]\nmap = .%\n[level: rich]\nmap = ...%\n"
               "things = 1,0 random item armor; 2,0 random item\n"
               "[level: safe]\nrole = vault\nmap = ..\nthings = 1,0 item plate mail\nvault_chance = "
               "20%\nvault_depths = 9..\n"
               "[stretch: top]\ndepths = 2..8\nlevels = bare, rich"
            << "plate mail";
    }

    void findingChancesAreWhatTheGeneratorGives() {
        QFETCH(const QString, base);
        QFETCH(const QString, changes);
        QFETCH(const QString, item);
        constexpr int games = 3000;
        constexpr int lastDepth = 12;
        const auto pack = changedPack(base.toStdString(), changes.toStdString());
        const ItemKindId kind = itemKindNamed(*pack, item.toStdString());
        std::vector<int> found(lastDepth);
        for (int seed = 0; seed < games; ++seed) {
            GameState state = blankGame(*pack, seed);
            int depth = 1;
            while (depth <= lastDepth && !holds(generateLevel(*pack, state, depth).level, kind))
                ++depth;
            for (; depth <= lastDepth; ++depth)
                ++found[static_cast<std::size_t>(depth - 1)];
        }
        const std::vector<double> chances = findingChances(*pack, kind, lastDepth);
        for (std::size_t i = 0; i < found.size(); ++i) {
            QVERIFY2(agrees(found[i], games, chances[i]),
                     fmt::format("depth {}: {} of {}, not {}", i + 1, found[i], games, chances[i]).c_str());
        }
    }

    void scatteredLevelsGiveTheirFindingChances() {
        constexpr int games = 600;
        constexpr int lastDepth = 5;
        const auto pack = changedPack(
            "hack",
            "[item: ruby]\nfound_from = 3\nchance = 50\n[rules]\nmazes_from = 5\nmazes_always_from = 6");
        const std::array names{"potion/healing", "ruby", "jade", "Amulet of Yendor"};
        std::map<std::string, std::array<int, lastDepth>> found;
        for (int seed = 1000; seed < 1000 + games; ++seed) {
            GameState state = blankGame(*pack, seed);
            std::vector<Level> levels;
            for (int depth = 1; depth <= lastDepth; ++depth)
                levels.push_back(generateLevel(*pack, state, depth).level);
            for (const char* name : names) {
                const ItemKindId kind = itemKindNamed(*pack, name);
                for (auto level =
                         std::ranges::find_if(levels, [&](const Level& each) { return holds(each, kind); });
                     level != levels.end(); ++level)
                    ++found[name].at(static_cast<std::size_t>(level->depth - 1));
            }
        }
        for (const char* name : names) {
            const std::vector<double> chances = findingChances(*pack, itemKindNamed(*pack, name), lastDepth);
            // The figures are sampled too, from 250 games.
            for (std::size_t i = 0; i < lastDepth; ++i) {
                const double error =
                    std::hypot(toleranceFor(chances[i], games), toleranceFor(chances[i], 250));
                QVERIFY2(std::abs(static_cast<double>(found[name].at(i)) / games - chances[i]) <= error,
                         name);
            }
        }
    }

    void rankedSharesCountGroups() {
        const Pack& pack = *builtInPack("hack");
        const std::vector<MonsterShare> orcs = sharesByDepth(pack, monsterNamed(pack, "orc"), {2, 3});
        QVERIFY(orcs[0] == MonsterShare{});
        QCOMPARE(orcs[1].wandering, 1.0 / 13);
        QCOMPARE(orcs[1].placed, 6.5 / (12 + 6.5));
    }

    void aSurveyTellsAChangeFromLuck() {
        const DepthSurvey before = surveyDepth(rogue(), 5, {});
        const DepthSurvey party = surveyDepth(rogue("[rules]\ntreasure_room_chance = 100%"), 5, {});
        QVERIFY(party.monsters.mean > before.monsters.mean + 5 &&
                party.monsters.differsFrom(before.monsters));
        QVERIFY(party.items.differsFrom(before.items) && party.heroLevel.mean > before.heroLevel.mean);
        QVERIFY(!party.traps.differsFrom(before.traps) && !party.gold.differsFrom(before.gold));
    }

    void aDepthsDuelsAreWithWhatLivesThere() {
        const auto pack = rogue("[monster 20]\nattacks = bite 99d99");
        QVERIFY(fightDepth(pack, 12, {.level = 9}) == fightDepth(rogue(), 12, {.level = 9}));
        QVERIFY(fightDepth(pack, 13, {.level = 9}).heroWins < fightDepth(rogue(), 13, {.level = 9}).heroWins);
    }

    void anEquippedItemTakesThePlaceOfTheKits() {
        const auto pack = rogue();
        const Game game(equippedWith(*pack, {}, itemKindNamed(*pack, "plate mail")), {});
        QVERIFY(carried(game, "plate mail")->slot && carried(game, "mace")->slot);
        QVERIFY(carried(game, "ring mail") == nullptr);
        QVERIFY(equippedWith(*pack, {}, itemKindNamed(*pack, "potion/healing")) == nullptr);
    }

    void anItemWithNoChanceIsNeverFound() {
        const auto pack = rogue("[item 106]\nchance = 0");
        QCOMPARE(findingChances(*pack, itemKindNamed(*pack, "potion/healing"), 26).back(), 0.0);
    }

    void theAmuletIsFoundWhereItIsPlaced() {
        const auto pack = rogue();
        const auto amulet = std::ranges::find(pack->items, 26, &ItemKind::placedFrom);
        const std::vector<double> chances = findingChances(*pack, amulet->id, 26);
        QCOMPARE(chances[24], 0.0);
        QCOMPARE(chances[25], 1.0);
    }

    void frequenciesFollowThePlanDownToTheLastDepth() {
        const auto pack =
            rogue("[level: lair]\nmap = ....%\nwanderers = no\n"
                  "things = 1,0 monster dragon; 2,0 monster emu; 3,0 monster emu; 4,0 monster emu\n"
                  "[stretch: end]\ndepths = 3..\nlevels = lair\n"
                  "[rules]\nlast_depth = 3\nvictory = find an item\nvictory_item = Amulet of Yendor");
        const MonsterId dragon = pack->levels.row(0).things.at(0).monster;
        QVERIFY(depthsOfNote(*pack, 22) == Depths(1, 3));
        QVERIFY(sharesByDepth(*pack, dragon, {2, 4}) == std::vector<MonsterShare>({{}, {0.25, 0}, {}}));
        QCOMPARE(findingChances(*pack, pack->rules.victoryItem, 4), std::vector<double>({0, 0, 1, 1}));
        QCOMPARE(surveyDepth(pack, 3, {}).monsters.mean, 4.0);
    }

    void everyRowCanBeTried() {
        for (const char* name : builtInPackNames) {
            const auto pack = builtInPack(name);
            for (const TableId id : {TableId::Monsters, TableId::Items, TableId::Traps}) {
                const TableSchema& table = schemaOf(id);
                for (std::size_t row = 0; row < table.size(*pack); ++row) {
                    const Trial trial{{id, table.idAt(*pack, row)}, 3, {.level = 12}, row};
                    const Game game = stage(pack, trial);
                    QCOMPARE(brokenInvariant(*pack, game.state()), "");
                    QVERIFY(game.state() == stage(pack, trial).state());
                }
            }
        }
    }

    void theArenaHoldsOneAwakeMonster() {
        const auto pack = rogue();
        const MonsterId troll = monsterNamed(*pack, "troll");
        const Game game =
            stage(pack, {.subject = {TableId::Monsters, troll.value}, .contender = {.level = 7}});
        QCOMPARE(game.state().hero.level, 7);
        QCOMPARE(game.state().level->monsters.size(), 1U);
        QVERIFY(game.state().level->monsters[0].kind == troll && game.state().level->monsters[0].active);
    }

    void anItemIsReadyToUse() {
        const Game armed = withItem(rogue(), "two handed sword");
        QVERIFY(carried(armed, "two handed sword")->slot && !carried(armed, "mace")->slot);
        const Game archer = withItem(rogue(), "arrow");
        QVERIFY(carried(archer, "short bow")->slot && !carried(archer, "arrow")->slot);
        const Game stabber = withItem(rogue("[item 404]\ndamage = 9d9"), "arrow");
        const Item* const wielded = itemIn(stabber.state().hero, carried(archer, "short bow")->slot);
        QVERIFY(wielded->kind == carried(stabber, "arrow")->kind);
        const Game thirsty = withItem(rogue(), "potion/healing");
        QVERIFY(thirsty.state().lore->knows(carried(thirsty, "potion/healing")->kind));
        QVERIFY(carried(thirsty, "mace")->slot);
    }

    void anItemComesWithSomethingToTryItOn() {
        const auto pack = rogue();
        QCOMPARE(withItem(pack, "arrow").state().level->monsters.size(),
                 stage(pack, {}).state().level->monsters.size() + 1);
    }

    void theTargetSleepsEvenWhereMonstersStartAwake() {
        const Game game = withItem(changedPack("hack", "[rules]\nwake_in_view_chance = 0"), "wand/digging");
        const Creature& target = game.state().level->monsters.back();
        QVERIFY(target.stance == Stance::Hostile && !target.active);
    }

    void aCorpseIsOfAMonsterAndABoulderIsAStepAway() {
        const auto pack = builtInPack("hack");
        const Game fed = withItem(pack, "corpse");
        QVERIFY(carried(fed, "corpse")->of);
        const Game game = withItem(pack, "boulder");
        const Item& boulder = game.state().level->items.back();
        QVERIFY(carried(game, "boulder") == nullptr && boulder.kind == pack->rules.boulderItem);
        QVERIFY(adjacent(boulder.at, game.state().hero.at));
    }

    void aFullPackMakesRoom() {
        const Game game = withItem(rogue("[rules]\npack_limit = 5"), "potion/healing");
        QCOMPARE(game.state().hero.items.size(), 5U);
        QVERIFY(carried(game, "potion/healing") != nullptr && carried(game, "mace") != nullptr);
    }

    void aTrapIsAStepAway() {
        const auto pack = rogue();
        const Game game = stage(pack, {{TableId::Traps, pack->traps.row(1).id.value}});
        const Trap& trap = game.state().level->traps.back();
        QVERIFY(trap.found && trap.kind == pack->traps.row(1).id);
        QCOMPARE(std::ranges::count(allSteps, trap.at - game.state().hero.at), 1);
    }

    void aDeletedSubjectIsRefused() {
        QVERIFY_THROWS_EXCEPTION(Error, stage(rogue(), {{TableId::Monsters, 9999}}));
    }
};

QTEST_APPLESS_MAIN(LabTest)
#include "lab_test.moc"
