// What the auto-player does in Imoria: each tactic on a small level, and then the town and whole games.
#include "tests/bot/twins.h"
#include "tests/bot/watched_game.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

/// A hero and two monsters whose figures owe nothing to the pack's. The brute is more than a match for it.
constexpr const char* props = "level wanderers = no\n"
                              "[rules] stray_chance = 0\n"
                              "[race: plain] hit_die = 0\n"
                              "[hero: tester] hit_points = 100\n"
                              "[hero: tester] armor = 0\n"
                              "[hero: tester] speed = 120\n"
                              "[hero: tester] food = 7500\n"
                              "[hero: tester] fight = 10\n"
                              "[hero: tester] attacks = hit 5\n"
                              "[hero: tester] traits = ascends, shines 1\n"
                              "[hero: tester] casts_with = intelligence\n"
                              "race plain\nrole tester\n"
                              "hero stats = strength 10, intelligence 18, wisdom 10, dexterity 10, "
                              "constitution 10, charisma 10\n"
                              "kit\n"
                              "[monster: pest] hit_points = 10\n"
                              "[monster: pest] armor = 0\n"
                              "[monster: pest] speed = 1\n"
                              "[monster: pest] attacks = bite 1d3 as plain\n"
                              "[monster: pest] traits = summoned only\n"
                              "[monster: brute] hit_points = 500\n"
                              "[monster: brute] armor = 0\n"
                              "[monster: brute] speed = 1\n"
                              "[monster: brute] attacks = hit 2d10 as plain\n"
                              "[monster: brute] traits = summoned only\n";

template <typename Check>
void forEachSeed(const std::string& setUp, const Check& check) {
    test::forEachSeed(buildStage("imoria", props + setUp), check);
}

bool leavesLevel(WatchedGame& play, int commands) {
    const int depth = play.level().depth;
    return play.playUntil(commands, [&] { return play.level().depth != depth; });
}

bool killsAll(WatchedGame& play, int commands) {
    return play.playUntil(commands, [&] { return play.level().monsters.empty(); });
}

std::ptrdiff_t blowsStruck(const WatchedGame& play) {
    return std::ranges::count_if(play.events, [](const Event& event) {
        return event.actor.hero && (event.kind == EventKind::Hit || event.kind == EventKind::Missed);
    });
}

WatchedGame inTown(std::uint64_t seed, const std::string& kit) {
    const auto pack = changedPack("imoria", "[hero: warrior]\nkit = " + kit + "\n");
    return {Stage{.pack = pack, .level = {}, .depth = 0}, seed};
}

} // namespace

class DelvingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void getsPastDoorsRubbleAndRivers_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"#=#", "#[#", "#]#", "#:#", "#&#", "←←←←←←←←"})
            QTest::newRow(way) << QString(way);
    }
    void getsPastDoorsRubbleAndRivers() {
        QFETCH(QString, way);
        forEachSeed("map\n    @##" + way.toStdString() + "##>\n",
                    [](WatchedGame& play) { QVERIFY(leavesLevel(play, 400)); });
    }

    void gropesToTheStairsWithNoLight() {
        forEachSeed("hero traits = ascends\nroom\n    @.....\n    ......\n    .....>\ndark @\n",
                    [](WatchedGame& play) { QVERIFY(leavesLevel(play, 300)); });
    }

    void neverStrikesAGoodCreature() {
        forEachSeed("[monster: pest] traits = good, erratic 40%, summoned only\n"
                    "room\n    ..M...\n    @.M..>\n    ......\nwhere M monster pest awake\n",
                    [](WatchedGame& play) {
                        QVERIFY(leavesLevel(play, 200));
                        QCOMPARE(blowsStruck(play), 0);
                    });
    }

    void killsASleeperThatIsWorthIt() {
        forEachSeed(
            "[monster: pest] sleep = 20000\nroom >@....M\nwhere M monster pest\n",
            [](WatchedGame& play) { QVERIFY(killsAll(play, 20) && play.count(EventKind::Killed) == 1); });
    }

    void walksRoundAStationaryMonsterThatDrains() {
        forEachSeed("[monster: pest] traits = stationary, summoned only\n"
                    "[monster: pest] level = 20\n[monster: pest] attacks = touch 1d1 as weakening\n"
                    "room\n    .......\n    .......\n    @..M..>\nwhere M monster pest awake\n",
                    [](WatchedGame& play) {
                        const Point post = play.mark('M');
                        QVERIFY(play.playUntil(
                            40, [&] { return play.level().depth > 1 || adjacent(play.hero().at, post); }));
                        QVERIFY(play.level().depth > 1);
                    });
    }

    void findsAnInvisibleAttacker() {
        forEachSeed(
            "[monster: pest] traits = invisible, summoned only\n"
            "map\n    M@#########\nwhere M monster pest awake\n",
            [](WatchedGame& play) { QVERIFY(killsAll(play, 60) && play.count(Intent::FightUnseen) > 0); });
    }

    void findsOneInAWall() {
        forEachSeed("[monster: pest] traits = invisible, stationary, passes walls, summoned only\n"
                    "room @M\nwhere M monster pest awake\n",
                    [](WatchedGame& play) {
                        play.arrange([](GameState& state) { --state.level.edit().monsters.front().at.y; });
                        QVERIFY(killsAll(play, 60) && play.count(Intent::FightUnseen) > 0);
                    });
    }

    void leavesALevelToItsBreeders() {
        forEachSeed("[monster: pest] traits = breeds, summoned only\n[rules] breed_odds = 1\n"
                    "room\n    .......M.M.M\n    .......M.M.M\n    >..@...M.M.M\n    .......M.M.M\n"
                    "where M monster pest awake\n",
                    [](WatchedGame& play) { QVERIFY(leavesLevel(play, 10)); });
    }

    void runsForTheStairsFromAFightThatItWouldLose() {
        forEachSeed("room >.....@M\nwhere M monster brute awake\n", [](WatchedGame& play) {
            QVERIFY(leavesLevel(play, 10));
            QCOMPARE(blowsStruck(play), 0);
        });
    }

    void teleportsWhenItIsCornered() {
        forEachSeed(
            "kit scroll/teleportation known\nmap\n    @M###############\nwhere M monster brute awake\n",
            [](WatchedGame& play) { QVERIFY(play.playUntil(10, Intent::Teleport)); });
    }

    void weighsBreathAndResistance() {
        const std::string dragon = "[monster: pest] hit_points = 90\n[monster: pest] spells = fire breath\n"
                                   "[monster: pest] cast_odds = 3\nroom >@M\nwhere M monster pest awake\n";
        const auto first = [](WatchedGame& play) { return play.player.decide(play.view()).intent; };
        forEachSeed(dragon, [&](WatchedGame& play) { QCOMPARE(first(play), Intent::Run); });
        forEachSeed(dragon + "hero traits = shines 1, immune fire\n",
                    [&](WatchedGame& play) { QCOMPARE(first(play), Intent::Fight); });
    }

    void choosesASpellByWhatItDoesToItsTarget() {
        forEachSeed(
            "hero level = 10\n"
            "[spell: singe] casters = tester\n[spell: singe] powers = missile range 18 + damage 20 as fire\n"
            "[spell: chill] casters = tester\n[spell: chill] powers = missile range 18 + damage 15 as frost\n"
            "[monster: pest] hit_points = 60\n[monster: pest] traits = hurt by frost, summoned only\n"
            "room @....M\nwhere M monster pest awake\n",
            [](WatchedGame& play) {
                const Decision decision = play.player.decide(play.view());
                QCOMPARE(adviceText(decision, play.view()), "Cast chill east");
            });
    }

    void blastsWhenItIsTooAfraidToStrike() {
        forEachSeed("hero traits = cowed, shines 1\n"
                    "[spell: singe] casters = tester\n[spell: singe] powers = missile range 18 + damage 20\n"
                    "[monster: pest] attacks = bite 2d6 as plain\nhero level = 10\n"
                    "room @M\nwhere M monster pest awake\n",
                    [](WatchedGame& play) {
                        QVERIFY(killsAll(play, 10));
                        QCOMPARE(play.count(EventKind::Cowed), 0);
                    });
    }

    void restsUntilItIsHealed() {
        forEachSeed("room @>\n", [](WatchedGame& play) {
            play.arrange([](GameState& state) { state.hero.hp = 10; });
            QVERIFY(leavesLevel(play, 400));
            QVERIFY(play.hero().hp > 0.9 * play.hero().maxHp);
        });
    }

    void eatsRefuelsAndDresses() {
        forEachSeed("hero food = 1500\nhero traits = ascends\n"
                    "kit lantern charges 60 known equipped; flask of oil known; food ration known; "
                    "cloak known; chain mail known; leather armor known equipped; ring/protection +3 known\n"
                    "room @...>\n",
                    [](WatchedGame& play) {
                        QVERIFY(leavesLevel(play, 20));
                        QVERIFY(play.hero().food > 5000 && play.carried("lantern")->charges > 5000);
                        QVERIFY(play.carried("chain mail")->slot && play.carried("cloak")->slot &&
                                play.carried("ring/protection")->slot);
                    });
    }

    /// Eight times this fuel is more than an int holds.
    void leavesAVastLampUnfilled() {
        forEachSeed("kit lantern known equipped; flask of oil known\nroom @...>\n", [](WatchedGame& play) {
            play.arrange([](GameState& state) { state.hero.items.front().charges = 300'000'000; });
            QVERIFY(leavesLevel(play, 20));
            QCOMPARE(play.count(Intent::Refuel), 0);
        });
    }

    void retiresOnceItHasWon() {
        forEachSeed("[monster: pest] traits = wins game, summoned only\nroom >@...M\nwhere M monster pest\n",
                    [](WatchedGame& play) { QVERIFY(play.wins(30)); });
    }

    void sellsItsSpoilsAndBuysWhatItLacks() {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            WatchedGame play = inTown(seed, "dagger known equipped; ruby x2 known");
            QVERIFY(play.reachesDepth(4000, 1));
            QVERIFY(play.carried("ruby") == nullptr);
            QVERIFY(play.carried("lantern") != nullptr && play.carried("flask of oil") != nullptr);
            const auto feeds = [&](const Item& item) {
                return play.game.pack().items[item.kind].nutrition > 0;
            };
            QVERIFY(std::ranges::any_of(play.hero().items, feeds));
            QVERIFY(play.view().sheet().armor >= 10);
            QCOMPARE(play.count(EventKind::Shamed), 0);
        }
    }

    void goesHomeByRecallWhenFoodRunsShort() {
        const auto pack =
            changedPack("imoria", "[hero: warrior]\nhit_points = 900\nkit = longsword +30 known "
                                  "equipped; lantern known equipped; recall known; gold piece x900\n");
        WatchedGame play(Stage{.pack = pack, .level = {}, .depth = 6}, 1);
        QVERIFY(play.reachesDepth(4000, 0));
        const int deepest = play.game.state().deepest;
        QVERIFY(leavesLevel(play, 4000));
        QCOMPARE(play.level().depth, deepest);
    }

    void hiddenStateChangesNoCommand() {
        const auto pack = builtInPack("imoria");
        for (std::uint64_t seed = 0; seed < pack->heroes.size(); ++seed) {
            Game game(pack, {.seed = seed, .hero = pack->heroes.row(seed).id, .depth = 8, .heroLevel = 14});
            Bot player(pack);
            Random random = Random::stream(seed, "twins");
            for (int step = 0; step < 1200 && game.state().status == Status::Playing; ++step) {
                const Command command = player.decide(HeroView(game)).command;
                const Outcome outcome = game.apply(command);
                const std::vector<Percept> percepts = perceive(game, outcome);
                Bot there = player;
                player.observe(HeroView(game), command, percepts);
                if (game.state().status != Status::Playing || step % 8 != 0)
                    continue;
                const Game twin = twinOf(game, random);
                there.observe(HeroView(twin), command, percepts);
                const std::string ours = toText(player.decide(HeroView(game)).command);
                const std::string theirs = toText(there.decide(HeroView(twin)).command);
                QVERIFY2(ours == theirs,
                         fmt::format("seed {}, step {}: {}, or {}", seed, step, ours, theirs).c_str());
            }
        }
    }

    void everyClassGetsWellUnderWay() {
        const auto pack = builtInPack("imoria");
        int survivors = 0;
        for (const Hero& role : pack->heroes) {
            Game game(pack, {.seed = 1, .hero = role.id});
            Bot player(pack);
            int commands = 0;
            const GameEnd end = playOut(game, player, [&](const Game& now, const Decision&, const Outcome&) {
                if (++commands % 25 == 0)
                    askForHint(player, now);
                return now.state().deepest < 6;
            });
            QVERIFY2(end != GameEnd::Stalled, role.name.c_str());
            survivors += end == GameEnd::Stopped ? 1 : 0;
        }
        QVERIFY(survivors >= 8);
    }
};

QTEST_APPLESS_MAIN(DelvingTest)
#include "delving_test.moc"
