// What the auto-player does about doors, rivers, harmful ground, spells, gates and the chase, in The Crown of
// Yendor.
#include "tests/bot/watched_game.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr const char* talismans = "talisman of air; talisman of earth; talisman of fire; talisman of water";

/// Generated levels with no traps, and none but the masters of their special rooms, for a hero who cannot
/// lose.
constexpr const char* emptyWorld = "[rules] monster_chance = 0\n[rules] guard_chance = 0\n"
                                   "[rules] wanderer_chance = 0\n[rules] recruit_chance = 0\n"
                                   "[rules] room_trap_odds = 0\n"
                                   "hero hit_points = 100000\nhero food = 9000\n"
                                   "hero traits = human, shines 2, immune stone, immune draining\n";

Stage crownStage(const std::string& setUp) {
    return buildStage("crown", "level wanderers = no\n" + setUp);
}

bool hasGoneDown(WatchedGame& play, int commands) {
    return play.reachesDepth(commands, play.stage.depth + 1);
}

} // namespace

class CrownTacticsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itOpensPicksClearsAndFindsItsWay() {
        for (const char* way : {"=", "[", ":", "&"}) {
            const Stage stage = crownStage(
                fmt::format("map\n    ---------\n    |@..|...|\n    |...{}..>|\n    ---------\n", way));
            forEachSeed(stage, [](WatchedGame& play) { QVERIFY(hasGoneDown(play, 1500)); });
        }
    }

    void itLeavesAWizardLockAlone() {
        const Stage stage =
            crownStage("map\n    ---------\n    |@..¤..>|\n    |...|...|\n    |...=...|\n    ---------\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(hasGoneDown(play, 100));
            QCOMPARE(play.count(EventKind::StayedShut), 0);
        });
    }

    void itTakesTheBridgeAndWadesOnlyIfThereIsNone() {
        forEachSeed(crownStage("room\n    @.}}.>\n    ..}}..\n    ..}}..\n    ..]]..\n"),
                    [](WatchedGame& play) {
                        QVERIFY(hasGoneDown(play, 100));
                        QCOMPARE(play.count(EventKind::Swept), 0);
                    });
        forEachSeed(crownStage("room @.}}.>\n"), [](WatchedGame& play) { QVERIFY(hasGoneDown(play, 100)); });
    }

    void itPaysATollOrElseWades() {
        const std::string crossing =
            "depth 10\nroom\n    ...T}}..\n    @...]].>\n    ....}}..\nwhere T monster troll awake\n";
        forEachSeed(crownStage(crossing + "kit gold piece x1000\n"), [](WatchedGame& play) {
            QVERIFY(hasGoneDown(play, 100));
            QCOMPARE(play.count(EventKind::TollPaid), 1);
            QCOMPARE(play.count(EventKind::TollDodged), 0);
        });
        forEachSeed(crownStage(crossing + "kit dagger\n"), [](WatchedGame& play) {
            QVERIFY(hasGoneDown(play, 100));
            QCOMPARE(play.count(EventKind::TollDodged), 0);
        });
    }

    void itGoesRoundLavaUnlessItIsProtected() {
        const std::string lake = "room\n    @≈≈≈>\n    .≈≈≈.\n    .≈≈≈.\n    .≈≈≈.\n    .....\n";
        forEachSeed(crownStage(lake), [](WatchedGame& play) {
            QVERIFY(hasGoneDown(play, 100));
            QCOMPARE(play.count(EventKind::Hurt), 0);
            QVERIFY(play.count(Intent::Descend) > 8);
        });
        forEachSeed(crownStage(lake + "kit talisman of fire\n"),
                    [](WatchedGame& play) { QVERIFY(hasGoneDown(play, 6)); });
    }

    void itStepsOutOfGas() {
        forEachSeed(crownStage("[terrain: gas] symbol = ?\nroom @...\nwhere @ on ?\n"),
                    [](WatchedGame& play) {
                        play.play(1);
                        QCOMPARE(play.decisions.front().intent, Intent::StepClear);
                    });
    }

    void itTakesABluntWeaponToWhatTurnsAnEdge() {
        const Stage stage = crownStage("[monster: stone golem] attacks = hit 1d1\nhero hit_points = 500\n"
                                       "kit long sword +9 known equipped; mace +5 known\n"
                                       "room @.S\nwhere S monster stone golem awake\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.playUntil(300, [&] { return play.count(EventKind::Killed) > 0; }));
            QCOMPARE(play.count(EventKind::Glanced), 0);
            QVERIFY(play.playUntil(50, [&] { return static_cast<bool>(play.carried("long sword")->slot); }));
        });
    }

    void itCuresStoningWithADrinkOrALizard() {
        for (const char* cure : {"potion/healing known", "corpse"}) {
            const Stage stage = crownStage(fmt::format("kit {}\nroom @..\n", cure));
            forEachSeed(stage, [](WatchedGame& play) {
                const auto& conditions = play.game.pack().conditions;
                const ConditionId stoning = std::ranges::find(conditions, true, &Condition::petrifies)->id;
                play.arrange([&](GameState& state) {
                    state.hero.conditions.push_back({stoning, 12});
                    Item& item = state.hero.items.front();
                    if (item.kind == play.game.pack().rules.corpseItem)
                        item.of = std::ranges::find(play.game.pack().monsters, "lizard", &Monster::name)->id;
                });
                play.play(30);
                QCOMPARE(play.game.state().status, Status::Playing);
            });
        }
    }

    void itDrinksForWoundsThatRestWillNotMend() {
        const auto maim = [](GameState& state) {
            state.hero.maimed = state.hero.maxHp - 5;
            state.hero.hp = 5;
        };
        forEachSeed(crownStage("kit extra healing known\nroom @..>\n"), [&](WatchedGame& play) {
            play.arrange(maim);
            QVERIFY(play.playUntil(3, [&] { return play.hero().maimed == 0; }));
        });
        forEachSeed(crownStage("kit dagger\nroom @..>\n"), [&](WatchedGame& play) {
            play.arrange(maim);
            QVERIFY(hasGoneDown(play, 20));
        });
    }

    void itStudiesAScrollAndCastsItsSpell() {
        const Stage stage = crownStage("kit scroll/magic missile known\n"
                                       "map\n    --------------\n    |@.=........O|\n    --------------\n"
                                       "where O monster ogre awake\n[monster: ogre] speed = 3\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.playUntil(
                200, [&] { return play.count(EventKind::Cast) + play.count(EventKind::CastFailed) > 0; }));
            QCOMPARE(play.count(EventKind::Studied), 1);
        });
    }

    void oneTinTellsNothingOfTheNext() {
        WatchedGame play(crownStage("kit empty tin; empty tin; empty tin\nroom @..\n"), 1);
        const std::vector<Possibility> odds =
            play.player.deductions().odds(play.view(), play.hero().items.front().id);
        QCOMPARE(odds.size(), 3U);
        const Pack& pack = play.game.pack();
        QCOMPARE(odds[0].chance / odds[1].chance,
                 static_cast<double>(pack.items[odds[0].kind].chance) / pack.items[odds[1].kind].chance);
    }

    void itKeepsItsOwnMapWhenTheHerosFades() {
        const Stage stage = buildStage("crown", std::string(emptyWorld) +
                                                    "[rules] fade_turns = 20\nkit mace +40 known equipped\n");
        forEachSeed(stage, [](WatchedGame& play) { QVERIFY(play.reachesDepth(5000, 4)); });
    }

    void itFetchesTheTalismansAndThenTheCrownAndNeverStalls() {
        const Stage stage =
            buildStage("crown", std::string(emptyWorld) +
                                    "depth 16\nkit quarterstaff +60 known equipped; food ration x5\n");
        const auto check = [](WatchedGame& play) {
            QVERIFY(play.reachesDepth(60'000, 26));
            for (const std::string_view talisman : split(talismans, ';'))
                QVERIFY(play.carried(trimmed(talisman)) != nullptr);
            QVERIFY(play.wins(60'000));
        };
        forEachSeed(stage, check, 3);
    }

    void itGoesRoundTheRulersHall() {
        const Stage stage =
            buildStage("crown", fmt::format("{}[realm: hell] population = 0\ndepth 31\nkit {}\n", emptyWorld,
                                            talismans));
        forEachSeed(stage, [](WatchedGame& play) {
            const auto isAwake = [&] {
                return std::ranges::any_of(play.level().monsters, &Creature::active);
            };
            QVERIFY(play.playUntil(2000,
                                   [&] { return play.carried("Crown of Yendor") != nullptr || isAwake(); }));
            QVERIFY(play.carried("Crown of Yendor") != nullptr);
        });
    }

    void inAChaseItStopsForNothingThatIsBehindIt() {
        const Stage stage = crownStage(
            "depth 10\nkit Crown of Yendor; mace +40 known equipped\nhero hit_points = 200\n"
            "room\n    O.@......<\n    ....x.....\nwhere O monster ogre awake\nwhere x item extra healing\n");
        forEachSeed(stage, [](WatchedGame& play) {
            play.perform({CommandKind::Search});
            QVERIFY(play.view().chased());
            QVERIFY(play.reachesDepth(9, 9));
            QCOMPARE(play.count(Intent::Flee), std::ssize(play.decisions));
        });
    }

    void everyLegOfTheCourseIsProgress() {
        const Game game(builtInPack("crown"), {.seed = 1, .depth = 24});
        StallWatch watch{HeroView(game)};
        int turn = 0;
        const auto arrive = [&](int depth) {
            GameState state = game.state();
            state.level.edit().depth = depth;
            state.turn = turn += stallTurns * 3 / 4;
            const Game later(game.sharedPack(), std::move(state));
            watch.note(HeroView(later));
        };
        for (const int depth : {25, 24, 19, 26, 27, 31, 30, 26, 19, 18}) {
            arrive(depth);
            QVERIFY(!watch.stalled());
        }
        arrive(19);
        arrive(18);
        QVERIFY(watch.stalled());
    }

    void itPlaysWellInEveryRole() {
        const auto pack = builtInPack("crown");
        const Bot novice(pack);
        int deep = 0;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Game game(pack, {.seed = seed, .hero = pack->heroes.row(seed % pack->heroes.size()).id});
            Bot player = novice;
            QVERIFY(playOut(game, player) != GameEnd::Stalled);
            QCOMPARE(brokenInvariant(game.pack(), game.state()), std::string());
            deep += game.state().deepest >= 10 ? 1 : 0;
        }
        QVERIFY(deep >= 7);
    }
};

QTEST_APPLESS_MAIN(CrownTacticsTest)
#include "crown_tactics_test.moc"
