// Each of the auto-player's behaviours, on a small drawn level.
#include "tests/bot/watched_game.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr std::uint64_t seeds = 8;

/// Two rooms, joined by two corridors.
constexpr const char* circuit = "map\n"
                                "    -------     -----\n"
                                "    |.....+#####+...|\n"
                                "    |.T@..|     |...|\n"
                                "    |.....+#####+...|\n"
                                "    -------     -----\n";

} // namespace

class BotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exploresTheDarkAndTakesTheStairs() {
        const Stage stage = quietStage("map\n"
                                       "    -----      -----------\n"
                                       "    |.@.+###   |.........|\n"
                                       "    -----  #   |.......d.|\n"
                                       "           ####+.........|\n"
                                       "               |p.......%|\n"
                                       "               -----------\n"
                                       "dark d\nwhere p item long sword\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.reachesDepth(150, 2));
            QVERIFY(play.carried("long sword") != nullptr);
        });
    }

    void findsSecretDoorsAndHiddenCorridors() {
        const Stage stage = quietStage("map\n"
                                       "    -----        -----\n"
                                       "    |...|        |...|\n"
                                       "    |.@.&###:####&..%|\n"
                                       "    -----        -----\n",
                                       "rogue-5.3");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.reachesDepth(1200, 2));
            QCOMPARE(play.count(EventKind::FoundWay), 3);
        });
    }

    void walksRoundAKnownTrap() {
        const Stage stage = quietStage("room\n    .....\n    @.t.%\nwhere t trap bear trap found\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.reachesDepth(200, 2));
            QCOMPARE(play.count(EventKind::TrapSprang), 0);
        });
    }

    void waitsForTheFirstBlow() {
        const Stage stage =
            quietStage("room @.K\nwhere K monster kobold awake hp 50\nkit mace known equipped\n");
        forEachSeed(stage, [](WatchedGame& play) {
            play.play(2);
            QCOMPARE(play.decisions[0].intent, Intent::Ambush);
            QCOMPARE(play.decisions[1].intent, Intent::Fight);
            QVERIFY(play.events.front().actor.hero);
        });
    }

    void shootsWithTheBowAndThenTakesUpTheMace() {
        const Stage stage = quietStage("room @.........H\nwhere H monster hobgoblin awake hp 200\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.playUntil(20, Intent::Fight));
            QCOMPARE(play.decisions.front().command.item, play.carried("short bow")->id);
            QCOMPARE(play.count(Intent::Shoot), 7);
            QVERIFY(play.carried("mace")->slot);
        });
    }

    void leavesADangerousSleeperAloneAndKillsAWeakOne() {
        const Stage stage =
            quietStage("room\n    P.......\n    ...@...%\n    B.......\n"
                       "where P monster purple worm\nwhere B monster bat\nhero hit_points = 40\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.reachesDepth(400, 2));
            QCOMPARE(play.count(EventKind::Killed), 1);
            QVERIFY(std::ranges::none_of(play.events, [&](const Event& event) {
                return play.game.pack().monsters[event.target.kind].name == "purple worm";
            }));
        });
    }

    void escapesByTheStairsUnhurt() {
        const Stage stage = quietStage("room %......@X\nwhere X monster xorn awake\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.reachesDepth(9, 2));
            QCOMPARE(play.decisions.back().intent, Intent::Escape);
            QCOMPARE(play.hero().hp, play.hero().maxHp);
        });
    }

    void runsRoundACircuitToHeal() {
        const Stage stage =
            quietStage(std::string(circuit) + "where T monster zombie\nhero level = 8\nhero hit_points = 30\n"
                                              "kit mace known equipped; magic mapping known\n");
        forEachSeed(stage, [](WatchedGame& play) {
            play.perform({CommandKind::Use, Direction::None, play.carried("magic mapping")->id});
            play.arrange([&](GameState& state) {
                state.hero.hp = 2;
                state.level.edit().monsters.front().active = true;
            });
            QVERIFY(play.playUntil(200, Intent::Fight));
            QVERIFY(play.count(Intent::Run) > 20);
            QVERIFY(play.hero().hp > 2);
        });
    }

    void meetsACrowdInADoorway() {
        const Stage stage = quietStage(
            "map\n"
            "     ---------\n"
            "     |......O|\n"
            "    #+.@....O|\n"
            "     |......O|\n"
            "     ---------\n"
            "where O monster orc awake\nkit mace known equipped\nhero hit_points = 35\nhero level = 4\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.playUntil(20, Intent::Fight));
            QVERIFY(play.hero().at.x <= 1);
        });
    }

    void strikesAndStepsBackFromASlowMonster() {
        const Stage stage = quietStage("[monster: zombie] speed = 50\nwhere Z monster zombie awake hp 12\n"
                                       "room Z..@..............................\nkit mace known equipped\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.playUntil(60, [&] { return play.level().monsters.empty(); }));
            QCOMPARE(play.hero().hp, play.hero().maxHp);
        });
    }

    void goesRoundAMonsterThatIsGuardingGold() {
        const Stage stage =
            quietStage("room\n    .......\n    @..D..%\n    .......\ndark D\nwhere D monster dragon\n");
        forEachSeed(stage, [](WatchedGame& play) {
            play.arrange([&](GameState& state) {
                Level& level = state.level.edit();
                level.items.push_back({.id = newId<ItemId>(state),
                                       .kind = play.game.pack().rules.goldItem,
                                       .at = play.mark('D')});
                level.monsters.front().goal = level.items.back().id;
                level.monsters.front().active = true;
            });
            QVERIFY(play.reachesDepth(300, 2));
        });
    }

    void killsAStilledMonsterThatStillHasItsGrip() {
        WatchedGame play(
            quietStage(
                "room F@..%\nwhere F monster violet fungi awake\nhero hit_points = 20\nhero level = 9\n"
                "kit two handed sword +9 +9 known equipped; hold monster known\n"),
            1);
        play.perform({.kind = CommandKind::Use, .item = play.carried("hold monster")->id});
        play.arrange([](GameState& state) { state.hero.heldBy = state.level->monsters.front().id; });
        QCOMPARE(play.player.decide(play.view()).intent, Intent::Fight);
        QVERIFY(play.reachesDepth(300, 2));
    }

    void findsAndKillsWhatItCannotSee() {
        const Stage stage =
            quietStage("room\n    ...I.\n    ..@..\n    .....\n"
                       "where I monster invisible stalker awake\nhero hit_points = 900\nhero level = 12\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.playUntil(80, [&] { return play.level().monsters.empty(); }));
            QVERIFY(play.count(Intent::FightUnseen) > 0);
        });
    }

    void takesOffArmourThatWouldRust() {
        const Stage stage = quietStage("room @..R\nwhere R monster rust monster awake\nhero level = 8\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.playUntil(
                100, [&] { return play.level().monsters.empty() && play.carried("ring mail")->slot; }));
            QCOMPARE(play.count(Intent::SaveArmor), 1);
            QCOMPARE(play.carried("ring mail")->plus, 1);
        });
    }

    void usesAnItemWhenCornered_data() {
        QTest::addColumn<QString>("item");
        QTest::addColumn<Intent>("intent");
        QTest::newRow("teleport") << "scroll/teleportation" << Intent::Teleport;
        QTest::newRow("hold") << "hold monster" << Intent::Disable;
        QTest::newRow("scare") << "scare monster" << Intent::Shelter;
        QTest::newRow("banish") << "teleport away" << Intent::Disable;
        QTest::newRow("polymorph") << "polymorph" << Intent::Disable;
        QTest::newRow("genocide") << "genocide" << Intent::Disable;
    }
    void usesAnItemWhenCornered() {
        QFETCH(QString, item);
        QFETCH(Intent, intent);
        const std::string kind = item.toStdString();
        const std::string kit =
            "hero hit_points = 40\nkit mace known equipped; poison known; " + kind + " known\n";
        WatchedGame cornered(quietStage("room @X\nwhere X monster xorn awake\n" + kit), 1);
        const Decision decision = cornered.player.decide(cornered.view());
        QCOMPARE(decision.intent, intent);
        QCOMPARE(decision.command.item, cornered.carried(kind)->id);
        QVERIFY(decision.risk > 90);

        WatchedGame safe(quietStage("room @K\nwhere K monster kobold awake\n" + kit), 1);
        QCOMPARE(safe.player.decide(safe.view()).intent, Intent::Fight);
    }

    void drinksHealingOnlyWhenNearDeath() {
        WatchedGame play(
            quietStage("room @C\nwhere C monster centaur awake\nhero hit_points = 80\nhero level = 8\n"
                       "kit mace known equipped; extra healing known\n"),
            1);
        QCOMPARE(play.player.decide(play.view()).intent, Intent::Fight);
        play.arrange([](GameState& state) { state.hero.hp = 8; });
        QCOMPARE(play.player.decide(play.view()).intent, Intent::Heal);
    }

    void killsFromTheShelterOfAScroll() {
        const Stage stage =
            quietStage("room @X\nwhere X monster xorn awake\nhero hit_points = 40\nhero level = 8\n"
                       "kit mace known equipped; scare monster known\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.playUntil(200, [&] { return play.level().monsters.empty(); }));
            QCOMPARE(play.hero().hp, play.hero().maxHp);
        });
    }

    void restsOnTheStairsBeforeGoingDown() {
        WatchedGame play(quietStage("room @...%\n"), 1);
        play.arrange([](GameState& state) { state.hero.hp = 4; });
        QVERIFY(play.playUntil(400, [&] { return play.hero().hp == 6; }));
        QCOMPARE(play.hero().at, (Point{5, 1}));
        QVERIFY(play.reachesDepth(400, 2));
        QCOMPARE(play.hero().hp, 12);
    }

    void eatsBeforeItFaints() {
        WatchedGame play(quietStage("room @..\nhero food = 400\n"), 1);
        QVERIFY(play.playUntil(400, Intent::Eat));
        QVERIFY(play.game.state().turn > 200);
        QCOMPARE(play.count(Intent::Endure), 0);
    }

    void faintsOnceWhereThatEndsTheMonstersBonus() {
        forEachSeed(quietStage("room @..\nhero food = 100\n", "rogue-5.2"), [](WatchedGame& play) {
            QVERIFY(play.playUntil(400, Intent::Eat));
            QVERIFY(play.hero().active);
        });
    }

    void equipsWhatIsBetter() {
        WatchedGame play(
            quietStage("room @..%\nkit mace known equipped; dagger known; two handed sword known; "
                       "ring mail known equipped; plate mail known; protection +2 known; "
                       "aggravate monster cursed known\n"),
            1);
        QVERIFY(play.reachesDepth(200, 2));
        for (const char* kind : {"two handed sword", "plate mail", "protection"})
            QVERIFY2(play.carried(kind)->slot, kind);
        QVERIFY(!play.carried("aggravate monster")->slot);
    }

    void dropsTheWorstOfAFullPackToMakeRoom() {
        WatchedGame play(
            quietStage(
                "[rules] pack_limit = 5\nroom @.h.%\nwhere h item healing known\n"
                "kit mace known equipped; poison known; blindness known; extra healing known; food ration\n"),
            1);
        QVERIFY(play.reachesDepth(200, 2));
        QVERIFY(play.carried("poison") == nullptr);
        QVERIFY(play.carried("extra healing") != nullptr);
        QVERIFY(play.carried("healing") != nullptr);
    }

    void identifiesByUseAndSpendsIdentifyOnARing() {
        WatchedGame play(
            quietStage("room @..%\nkit mace equipped; food ration; gain strength; identify known; stealth\n"),
            1);
        QVERIFY(play.reachesDepth(30, 2));
        const Lore& lore = *play.game.state().lore;
        QVERIFY(lore.knows(itemKindNamed(play.game.pack(), "gain strength")));
        QVERIFY(lore.knows(itemKindNamed(play.game.pack(), "stealth")));
    }

    void gropesItsWayWhenBlindForGood() {
        WatchedGame play(quietStage("room\n    @...\n    ...%\nhero traits = blind, appetite -1\n"), 1);
        QVERIFY(play.reachesDepth(3000, 2));
    }

    void meetsEachGoal_data() {
        QTest::addColumn<QString>("goal");
        QTest::newRow("stairs") << "reach stairs";
        QTest::newRow("place") << "reach a place\nlevel goal_places = {x}";
        QTest::newRow("survive") << "survive";
        QTest::newRow("kill") << "kill all";
    }
    void meetsEachGoal() {
        QFETCH(QString, goal);
        const Stage stage = quietStage("map\n"
                                       "    -----    -------\n"
                                       "    |.@.+##  |x...E|\n"
                                       "    |..K| ###+.....|\n"
                                       "    -----    |..%..|\n"
                                       "             -------\n"
                                       "where K monster kobold\nwhere E monster gnome\nhero hit_points = 80\n"
                                       "level role = scenario\nlevel goal = " +
                                       goal.toStdString() + "\n");
        forEachSeed(stage, [](WatchedGame& play) { QVERIFY(play.wins(300)); });
    }

    void winsEachKindOfDungeon_data() {
        QTest::addColumn<QString>("rules");
        const QString amulet = "\n[item: Amulet of Yendor]\nplaced_from = 3";
        QTest::newRow("climb out") << amulet;
        QTest::newRow("climb out of kept levels") << "levels_persist = yes" + amulet;
        QTest::newRow("descend") << "last_depth = 3\nvictory = leave the last depth";
        QTest::newRow("fetch") << "last_depth = 3\nvictory = find an item\nvictory_item = Amulet of Yendor";
        QTest::newRow("slay") << "last_depth = 3\nvictory = slay a monster\nvictory_monster = yeti";
    }
    void winsEachKindOfDungeon() {
        QFETCH(QString, rules);
        for (const char* base : {"rogue-3.6", "rogue-5.3"}) {
            const auto pack =
                changedPack(base, "[condition: frozen]\nlethal_above = 0\n[hero: rogue]\nhit_points = "
                                  "5000\nlevel = 10\ntraits = appetite -1\n[rules]\n" +
                                      rules.toStdString());
            for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
                Game game(pack, {.seed = seed});
                Bot player(pack);
                QCOMPARE(playOut(game, player), GameEnd::Won);
            }
        }
    }

    void givesAHintWithItsReason() {
        WatchedGame play(quietStage("room @..p\nwhere p item healing\n"), 1);
        Decision hint = play.player.decide(play.view());
        QCOMPARE(aimText(hint, play.view()), "Fetching a potion");
        QCOMPARE(adviceText(hint, play.view()), "Step east");
        QCOMPARE(play.player.decide(play.view()).command, hint.command);

        WatchedGame chased(quietStage("room %..@X\nwhere X monster xorn awake\n"), 1);
        hint = chased.player.decide(chased.view());
        QCOMPARE(aimText(hint, chased.view()), "Falling back from the xorn");
        QVERIFY(reasonText(hint, chased.view()).ends_with("would kill you about 99 times in 100."));
    }

    void recordsDamageAndArrowsForEachMonster() {
        // Every blow hits: the brute's round is always 2 + 2 + 3, and four arrows take its 16 hit points.
        const Stage stage =
            quietStage("[monster: brute] attacks = hit 2 x2; bite 3\n[monster: brute] level = 20\n"
                       "[monster: brute] armor = 20\n[item: arrow] thrown = 3\nhero hit_points = 100\n"
                       "room @.B\nwhere B monster brute awake hp 16\n");
        WatchedGame play(stage, 1);
        const MonsterId brute = play.level().monsters.front().kind;
        for (int shot = 0; shot < 4; ++shot)
            play.perform({CommandKind::Throw, Direction::East, play.carried("arrow")->id});
        Encounters total = play.player.encounters();
        QCOMPARE(total.records().size(), 1U);
        const EncounterRecord fight = total.records().front();
        QCOMPARE(fight, (EncounterRecord{brute, 2, 14, 7, 1, 4, 8}));
        total.merge({.kind = brute, .rounds = 2, .damage = 10, .worstRound = 9});
        total.merge(fight);
        QCOMPARE(total.records().front(), (EncounterRecord{brute, 6, 38, 9, 2, 8, 16}));
    }
};

QTEST_APPLESS_MAIN(BotTest)
#include "bot_test.moc"
