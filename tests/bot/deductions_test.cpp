// What unknown items can still be, and the two procedures for wands.
#include "tests/bot/watched_game.h"
#include "tests/support/packs.h"

#include <QTest>

#include <set>

using namespace yendor;
using namespace yendor::test;

namespace {

using Names = std::set<std::string>;

double chanceOf(const WatchedGame& play, std::string_view carried, std::string_view kind) {
    const std::vector<Possibility> odds =
        play.player.deductions().odds(play.view(), play.carried(carried)->id);
    const auto found = std::ranges::find(odds, itemKindNamed(play.game.pack(), kind), &Possibility::kind);
    return found != odds.end() ? found->chance : 0;
}

/// The kinds that have more than a slight chance.
Names likely(const WatchedGame& play, std::string_view carried) {
    Names names;
    for (const Possibility& each : play.player.deductions().odds(play.view(), play.carried(carried)->id)) {
        if (each.chance > 0.025)
            names.insert(play.game.pack().items[each.kind].name);
    }
    return names;
}

Names namesIn(const QString& list) {
    Names names;
    for (const QString& name : list.split(", "))
        names.insert(name.toStdString());
    return names;
}

bool isNear(double value, double wanted, double tolerance = 1e-6) {
    return std::abs(value - wanted) < tolerance;
}

void use(WatchedGame& play, std::string_view kind, Direction direction = Direction::None) {
    play.perform({CommandKind::Use, direction, play.carried(kind)->id});
}

/// Unlikely, middling or likely.
std::size_t bandOf(double chance) {
    if (chance < 0.1)
        return 0;
    return chance < 0.5 ? 1 : 2;
}

} // namespace

class DeductionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUntriedItemHasTheOddsOfTheTable() {
        WatchedGame play(quietStage("room @.\nkit poison; mace\n"), 1);
        QVERIFY(isNear(chanceOf(play, "poison", "healing"), 0.15));
        QVERIFY(isNear(chanceOf(play, "poison", "poison"), 0.08));
        const Deductions& deductions = play.player.deductions();
        const std::vector<Possibility> odds = deductions.odds(play.view(), play.carried("poison")->id);
        QCOMPARE(odds.size(), 14U);
        std::string likeliest;
        for (const Possibility& each : std::span(odds).first(3))
            appendListed(likeliest, play.game.pack().items[each.kind].name);
        QCOMPARE(likeliest, "gain strength, healing, restore strength");
        QCOMPARE(chanceOf(play, "mace", "mace"), 1.0);
    }

    void aLookThatTwoClassesShareTellsNothingOfTheOther() {
        const std::string setUp = "room @.\n[item: healing] look = odd\n"
                                  "[item: thirst quenching] look = odd\n[item: polymorph] look = odd\n"
                                  "[item: haste monster] look = odd\nkit thirst quenching; polymorph\n";
        WatchedGame play(quietStage(setUp), 1);
        const double before = chanceOf(play, "thirst quenching", "healing");
        QVERIFY(before > 0 && before < 1);

        use(play, "polymorph", Direction::East);
        QCOMPARE(chanceOf(play, "thirst quenching", "healing"), before);
        use(play, "thirst quenching");
        QCOMPARE(play.player.deductions().tried().size(), 2U);
    }

    void knownKindsAreRuledOut() {
        WatchedGame play(quietStage("room @.\nkit poison; healing known\n"), 1);
        QCOMPARE(chanceOf(play, "poison", "healing"), 0.0);
        QVERIFY(isNear(chanceOf(play, "poison", "poison"), 8.0 / 85));
    }

    void aPairIsMoreLikelyToBeACommonKind() {
        // The squares of the potions' chances add up to 1012.
        WatchedGame play(quietStage("room @.\nkit poison x2\n"), 1);
        QVERIFY(isNear(chanceOf(play, "poison", "healing"), 15.0 * 15 / 1012));
    }

    void twoLooksAreNeverOneKind() {
        // Of the ways to give two looks different kinds, those with healing first weigh 15 x 85 in 100 x 100
        // - 1012.
        WatchedGame play(quietStage("room @.\nkit poison; blindness\n"), 1);
        QVERIFY(isNear(chanceOf(play, "poison", "healing"), 15.0 * 85 / 8988, 0.002));

        WatchedGame read(quietStage("room @.\nkit remove curse x2; sleep\n"), 1);
        use(read, "remove curse");
        QCOMPARE(chanceOf(read, "remove curse", "remove curse"), 1.0);
        QCOMPARE(chanceOf(read, "sleep", "remove curse"), 0.0);
    }

    void aUseGivesAwayWhatTheGameDoesNotName_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"restore strength", "potion/see invisible", "thirst quenching",
                                 "monster confusion", "hold monster", "enchant armor", "enchant weapon",
                                 "scare monster", "create monster", "aggravate monsters", "gold detection"})
            QTest::newRow(kind) << kind;
    }
    void aUseGivesAwayWhatTheGameDoesNotName() {
        QFETCH(QString, kind);
        const std::string name = kind.toStdString();
        WatchedGame play(quietStage("room .@.\nkit mace equipped; ring mail equipped; " + name + " x2\n"), 1);
        use(play, name);
        QVERIFY(!play.game.state().lore->knows(play.carried(name)->kind));
        QVERIFY(chanceOf(play, name, name) > (name == "hold monster" ? 0.6 : 0.99));
    }

    void wearingARingIsEvidence() {
        WatchedGame play(quietStage("room @.\nkit add strength +2; ring/teleportation cursed\n"), 1);
        play.perform({.kind = CommandKind::Equip, .item = play.carried("ring/teleportation")->id});
        play.perform({.kind = CommandKind::Unequip, .item = play.carried("ring/teleportation")->id});
        QVERIFY(chanceOf(play, "ring/teleportation", "aggravate monster") > 0.3);
        for (int turn = 0; turn < 400; ++turn)
            play.perform({CommandKind::Rest});
        QVERIFY(chanceOf(play, "ring/teleportation", "ring/teleportation") > 0.99);
        play.perform({.kind = CommandKind::Equip, .item = play.carried("add strength")->id});
        QVERIFY(chanceOf(play, "add strength", "add strength") > 0.8);
    }

    void theBotZapsAWallFromFourPaces_data() {
        QTest::addColumn<QString>("wand");
        QTest::addColumn<QString>("left");
        for (const char* named : {"wand/light", "magic missile", "lightning", "fire", "cold", "drain life"})
            QTest::newRow(named) << named << QString(named).section('/', -1);
        QTest::newRow("silent")
            << "slow monster"
            << "striking, polymorph, haste monster, slow monster, teleport away, teleport to, cancellation";
    }
    void theBotZapsAWallFromFourPaces() {
        QFETCH(QString, wand);
        QFETCH(QString, left);
        const std::string name = wand.toStdString();
        for (const char* base : {"rogue-3.6", "rogue-5.2"}) {
            WatchedGame play(quietStage("room @.......\nkit mace equipped; " + name + "\ndepth 8\n", base),
                             1);
            QVERIFY(play.playUntil(10, [&] { return play.count(EventKind::Used) > 0; }));
            QCOMPARE(play.decisions.back().intent, Intent::TestAtWall);
            QCOMPARE(play.decisions.back().command.direction, Direction::West);
            QCOMPARE(play.hero().at.x, 4);
            QCOMPARE(play.count(EventKind::Hurt) + play.count(EventKind::BoltPassed), 0);
            QCOMPARE(likely(play, name), namesIn(left));
        }
    }

    void aZapAtAMonsterShowsTheRest_data() {
        QTest::addColumn<QString>("wand");
        QTest::addColumn<QString>("left");
        for (const char* named :
             {"haste monster", "slow monster", "teleport away", "teleport to", "polymorph", "drain life"})
            QTest::newRow(named) << named << named;
        QTest::newRow("silent") << "cancellation" << "nothing, cancellation, striking, polymorph";
    }
    void aZapAtAMonsterShowsTheRest() {
        QFETCH(QString, wand);
        QFETCH(QString, left);
        const std::string name = wand.toStdString();
        WatchedGame play(
            quietStage(
                "room @..K.........\nwhere K monster kobold awake hp 900\nhero hit_points = 500\nkit " +
                name + "\n"),
            1);
        use(play, name, Direction::East);
        play.perform({CommandKind::Rest});
        QCOMPARE(likely(play, name), namesIn(left));
    }

    void theBotZapsAMonsterOnlyWithTheStairsUnderfoot() {
        const std::string rest =
            "where K monster kobold awake\nhero hit_points = 60\nkit mace equipped; slow monster\n";
        WatchedGame play(quietStage("room @.....K\nwhere @ on %\n" + rest), 1);
        play.perform({CommandKind::Rest});
        play.perform({CommandKind::Rest});
        play.perform({CommandKind::Rest});
        play.play(1);
        QCOMPARE(play.decisions.back().intent, Intent::TestAtMonster);
        QCOMPARE(play.count(EventKind::Used), 1);
        QVERIFY(chanceOf(play, "slow monster", "slow monster") > 0.9);

        WatchedGame exposed(quietStage("room @..K\n" + rest), 1);
        QVERIFY(exposed.playUntil(10, Intent::Fight));
        QCOMPARE(exposed.count(EventKind::Used), 0);
    }

    /// Over whole games, the true kind is never ruled out, and things given a chance of p turn out so about p
    /// of the time.
    void theOddsAreHonest() {
        constexpr std::size_t bands = 3;
        std::array<double, bands> expected{};
        std::array<double, bands> actual{};
        int ruledOut = 0;
        const auto judge = [&](const Game& game, const Deductions& deductions) {
            for (const Item& item : game.state().hero.items) {
                if (game.state().lore->knows(item.kind))
                    continue;
                const std::vector<Possibility> odds = deductions.odds(HeroView(game), item.id);
                ruledOut += std::ranges::count(odds, item.kind, &Possibility::kind) == 0 ? 1 : 0;
                for (const Possibility& each : odds) {
                    const std::size_t band = bandOf(each.chance);
                    expected[band] += each.chance;
                    actual[band] += each.kind == item.kind ? 1 : 0;
                }
            }
        };
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            const auto pack = builtInPack(builtInPackNames.at(seed % builtInPackNames.size()));
            Game game(pack, {.seed = seed, .depth = 4, .heroLevel = 8});
            Bot player(pack);
            playOut(game, player, [&](const Game& now, const Decision& decision, const Outcome&) {
                if (decision.command.kind == CommandKind::Descend)
                    judge(now, player.deductions());
                return now.state().turn < 5000;
            });
        }
        QCOMPARE(ruledOut, 0);
        for (std::size_t band = 0; band < bands; ++band)
            QVERIFY2(expected[band] > 30 && isNear(actual[band] / expected[band], 1, 0.3),
                     qPrintable(QString("%1 against %2").arg(actual[band]).arg(expected[band])));
    }
};

QTEST_APPLESS_MAIN(DeductionsTest)
#include "deductions_test.moc"
