#include "app/window/docks/journal_panel.h"
#include "app/window/docks/recall_panel.h"
#include "app/window/settings/play_settings.h"
#include "app/window/settings/settings_pages.h"
#include "engine/bot/autoplay.h"
#include "engine/store/history.h"
#include "engine/store/pack_file.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"
#include "tests/support/stage.h"
#include "tests/window/pack_desk.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTextEdit>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr auto frail = "[hero: rogue] hit_points = 5\n";

Player playing(const std::string& pack, const std::string& setUp, Caution caution = Caution::Full,
               int worstRound = 0) {
    Player player(buildStage(pack, "room .@x.......\n" + setUp).begin());
    player.controller.heed(caution, [worstRound](MonsterId /*kind*/) { return worstRound; });
    return player;
}

/// What is asked after some keys; empty if they are simply played.
std::string askedAfter(Player player, std::string_view keys) {
    player.type(keys);
    return player.prompt().kind == PromptKind::Consent ? player.prompt().text : "";
}

/// Each turn costs the hero 10 of its 100 hit points.
std::shared_ptr<const Pack> wastingHall() {
    return hallPack("", "[hero: rogue]\nhit_points = 100\n[item: mace]\neach_turn = damage 10");
}

/// A kestrel appears beside the hero on every turn.
std::shared_ptr<const Pack> ambushHall() {
    return hallPack("", "[hero: rogue]\nhit_points = 9000\n[item: mace]\neach_turn = summon kestrel");
}

QString history(const Desk& desk) {
    return desk.find<QTextEdit>("historyPage").toPlainText();
}

constexpr Point beside{4, 3};
constexpr Point across{7, 3};

/// The troll always does 10 a round to a hero of 30 hit points.
std::shared_ptr<const Pack> trollPack(const std::string& things) {
    return hallPack(things,
                    "[monster: troll]\nattacks = claw 3 x2; bite 4\ntraits = \n[rules]\nwanderer_chance = 0\n"
                    "monster_hits_hero = 1d20 >= 1\n[hero 1]\nhit_points = 30\n");
}

CellCard cardOf(const Desk& desk) {
    return desk.map().card().value_or(CellCard{});
}

QString titlesIn(const EntryPanel& panel) {
    QStringList titles;
    for (const JournalEntry& entry : panel.entries())
        titles << toQt(entry.title);
    return titles.join(", ");
}

std::shared_ptr<const Pack> sturdyRogue() {
    return changedPack("rogue-5.3", "[hero: rogue]\nhit_points = 9000");
}

void speedUp(Desk& desk, int steps) {
    for (int step = 0; step < steps; ++step)
        desk.press(Qt::Key_BracketRight, Qt::ControlModifier);
}

} // namespace

/// What helps a player without being a rule: guards against one key too many, the history, cards and recall,
/// and the auto-player's hints.
class ComfortsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void aKnownTrapIsAskedAboutOnlyIfItCouldKill() {
        const std::string trap = "where x trap arrow trap found\n";
        QCOMPARE(askedAfter(playing("rogue-5.3", trap + frail), "l"),
                 "The arrow trap could kill you. Step on it anyway?");
        QCOMPARE(askedAfter(playing("rogue-5.3", trap), "l"), "");
        QCOMPARE(askedAfter(playing("rogue-5.3", std::string("where x trap arrow trap\n") + frail), "l"), "");
        QCOMPARE(askedAfter(playing("rogue-5.3", trap + frail, Caution::Classic), "l"), "");

        Player player = playing("rogue-5.3", trap + frail);
        const Point start = player.view().position();
        player.type("ll");
        QCOMPARE(player.view().position(), start);
        player.type("ly");
        QCOMPARE(player.view().turn(), 1);
    }

    void aDeadlyDrinkIsAskedAboutOnlyOnceItIsKnown() {
        const std::string deadly = "[item: poison] use = damage 50\n";
        QCOMPARE(askedAfter(playing("rogue-5.3", deadly + "kit poison known\n"), "q{poison}"),
                 "That could kill you. Use it anyway?");
        QCOMPARE(askedAfter(playing("rogue-5.3", deadly + "kit poison\n"), "q{poison}"), "");
        QCOMPARE(askedAfter(playing("rogue-5.3", "kit poison known\n"), "q{poison}"), "");
    }

    void soIsWaitingBesideWhatCouldKillInARound() {
        const std::string troll = "where x monster troll awake\n";
        QCOMPARE(askedAfter(playing("rogue-5.3", troll, Caution::Full, 12), "s"),
                 "The troll could kill you this round. Wait anyway?");
        QCOMPARE(askedAfter(playing("rogue-5.3", troll, Caution::Full, 11), "s"), "");
        QCOMPARE(askedAfter(playing("rogue-5.3", troll, Caution::Full, 12), "l"), "");
    }

    void andPartingWithWhatKeepsTheHeroAlive() {
        Stage stage = buildStage("crown", "kit talisman of air known; talisman of earth known; talisman of "
                                          "fire known; talisman of water known\n");
        stage.depth = 26; // One of the four planes.
        Player player(stage.begin());
        player.controller.heed(Caution::Full, [](MonsterId /*kind*/) { return 0; });
        int asked = 0;
        for (const std::string element : {"air", "earth", "fire", "water"})
            asked += askedAfter(player, "d{talisman of " + element + "}")
                             .starts_with("That is all that protects you")
                         ? 1
                         : 0;
        QCOMPARE(asked, 1);
    }

    void theClassicQuestionsAboutDeathCanBeSwitchedOffButNotThoseAboutManners() {
        const std::string pool = "room .@}.......\n";
        QVERIFY(askedAfter(playing("hack", pool), "l").starts_with("You could drown"));
        QCOMPARE(askedAfter(playing("hack", pool, Caution::None), "l"), "");
        const std::string dog =
            "kit taming known\nwhere x monster little dog\n[monster: little dog] speed = 0\n";
        QVERIFY(askedAfter(playing("hack", dog, Caution::None), "ral").starts_with("Really attack"));
    }

    void lowHealthStopsACountAndIsToldAgainAsItHalves() {
        const Home home;
        settings::healthWarning.set(true);
        Desk desk(home, wastingHall());
        desk.type("sssss");
        QVERIFY(!desk.shows("guardWarning"));
        desk.type("ss");
        QCOMPARE(desk.lastMessage().section("  ", -1), "Your health is low: 30 of 100!");
        VERIFY_SHOWS(desk, "guardWarning", "Low health: 30 of 100");
        QVERIFY(desk.shows("guardWarning"));
        desk.type("s");
        QVERIFY(!desk.lastMessage().contains("health is low"));
        desk.type("s");
        QVERIFY(desk.lastMessage().contains("10 of 100"));

        const std::unique_ptr<QWidget> page(makePlaySettings());
        page->findChild<QCheckBox*>(settings::healthWarning.key)->click();
        QVERIFY(!desk.shows("guardWarning"));
    }

    void theBarOfHitPointsReddensAtTheSameLevel() {
        const Home home;
        Desk desk(home, wastingHall());
        desk.type("sssss");
        const auto pictureAt = [&](int level) {
            settings::lowHealth.set(level);
            return desk.find<QWidget>("hero").grab().toImage();
        };
        QCOMPARE(desk.view().hp(), 50);
        QCOMPARE(pictureAt(45), pictureAt(5));
        QCOMPARE(pictureAt(50), pictureAt(90));
        QVERIFY(pictureAt(45) != pictureAt(50));
    }

    void keysTypedAheadOfDangerAreDropped_data() {
        QTest::addColumn<bool>("guarded");
        QTest::newRow("guarded") << true;
        QTest::newRow("switched off") << false;
    }
    void keysTypedAheadOfDangerAreDropped() {
        QFETCH(const bool, guarded);
        const Home home;
        settings::dropQueuedKeys.set(guarded);
        Desk desk(home, ambushHall());
        // With no painting between them, as when they have waited in the queue.
        for (int key = 0; key < 3; ++key) {
            QKeyEvent press(QEvent::KeyPress, Qt::Key_S, {}, "s");
            QApplication::sendEvent(QApplication::focusWidget(), &press);
        }
        QCOMPARE(desk.view().turn(), guarded ? 1 : 3);
        QCOMPARE(desk.shows("guardWarning"), guarded);
        VERIFY_SOON((desk.type("s"), desk.view().turn() > 1));
    }

    void escapeClosesTheSettingsAfterAClickInTheGame() {
        const Home home;
        Desk desk(home, hallPack());
        desk.press(Qt::Key_Comma, Qt::ControlModifier);
        desk.clickCell(desk.view().position());
        QVERIFY(desk.shows("drawer"));
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.shows("drawer"));
    }

    void theHistoryFoldsRepeatsAndIsSearched() {
        const Home home;
        Desk desk(home, hallPack("", "[item: mace]\neach_turn = say \"The <b>mace</b> hums.\""));
        desk.type("sss");
        desk.choose("Search past messages");
        QVERIFY2(history(desk).contains("The <b>mace</b> hums.  ×3"), qPrintable(history(desk)));
        desk.type("HUMS mace");
        QCOMPARE(desk.view().turn(), 3);
        QCOMPARE(history(desk).count('\n'), 0);
        QCOMPARE(desk.label("historyTally"), "1 match");

        desk.press(Qt::Key_Return);
        desk.type("ss");
        QCOMPARE(history(desk), "1\tThe <b>mace</b> hums.  ×5");
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.shows("historyPage"));

        desk.choose("Search past messages");
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.shows("historyPage"));
    }

    void itReachesBackToTheFirstTurnOfALongGame() {
        const Home home;
        Desk desk(home,
                  hallPack("", "[rules]\nwanderer_chance = 0\n[item: mace]\neach_turn = say \"Tick.\""));
        const QString greeting = toQt(desk.session().log().front().text);
        while (desk.view().turn() < 700) {
            desk.type("100s");
            VERIFY_SOON(!desk.session().busy());
        }
        QVERIFY(desk.session().log().front().turn > 0);
        desk.choose("Search past messages");
        VERIFY_SOON(history(desk).contains(greeting));
        QVERIFY2(history(desk).contains(QString("Tick.  ×%1").arg(desk.view().turn())),
                 qPrintable(history(desk)));
    }

    void theCardWarnsWithWhatAnEarlierHeroLearned() {
        const Home home;
        {
            Desk first(home, trollPack("4,3 monster troll awake"));
            first.hoverCell(beside);
            VERIFY_HAS(cardOf(first).text(), "You do not know yet how hard it hits.");
            first.type("s");
            VERIFY_HAS(first.listed("inView"), "can kill in 2 rounds");
        }
        Desk desk(home, trollPack("7,3 monster troll"));
        QVERIFY(!desk.listed("inView").contains("can kill"));
        desk.press(Qt::Key_Tab);
        QCOMPARE(cardOf(desk).text(),
                 "troll\nasleep\nFought once, not killed.\nSeen: three blows, up to 10 a "
                 "round.\nIt could kill you in 3 rounds.");
        QCOMPARE(cardOf(desk).keys, (QStringList{"Enter: recall", "t: throw"}));
        QCOMPARE(cardOf(desk).lines.back().tone, Tone::Bad);
    }

    void theRecallOpensAtATargetAndIsSearched() {
        const Home home;
        Desk desk(home, trollPack("7,3 monster troll; 8,4 monster centaur"));
        desk.press(Qt::Key_Tab);
        desk.press(Qt::Key_Return);
        QVERIFY(desk.shows("recall"));
        QCOMPARE(titlesIn(desk.find<RecallPanel>()), "troll, centaur");
        desk.press(Qt::Key_F, Qt::ControlModifier);
        desk.type("cent");
        QCOMPARE(titlesIn(desk.find<RecallPanel>()), "centaur");
        QCOMPARE(desk.view().turn(), 0);
        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.shows("recall"));
        desk.press(Qt::Key_R, Qt::AltModifier);
        QVERIFY(desk.shows("recall"));
        desk.press(Qt::Key_R, Qt::AltModifier);
        QVERIFY(!desk.shows("recall"));
    }

    void anythingCanBeLookedAt() {
        const Home home;
        Desk desk(home, hallPack("4,3 item plate mail; 7,3 trap bear trap found"));
        desk.type(";");
        VERIFY_HAS(cardOf(desk).text(), "hit points");
        desk.type("l");
        VERIFY_HAS(cardOf(desk).text(), "better: armour");
        VERIFY_HAS(cardOf(desk).text(), "enchantment is unknown");
        desk.press(Qt::Key_Escape);
        desk.hoverCell(across);
        VERIFY_HAS(cardOf(desk).text(), "It can leave you");
    }

    void aCardNeverCoversItsCellOrLeavesTheMap_data() {
        QTest::addColumn<QRect>("canvas");
        QTest::newRow("roomy") << QRect(0, 0, 700, 380);
        QTest::newRow("cramped") << QRect(0, 0, 315, 304);
    }

    void aCardNeverCoversItsCellOrLeavesTheMap() {
        CellCard card{.title = "troll", .state = "hunting, confused, slowed, blinded, nearly dead"};
        card.lines.fill({QString("A long line of many words. ").repeated(3)}, 4);
        QFETCH(QRect, canvas);
        for (int x = 0; x < canvas.width(); x += 35) {
            for (int y = 0; y < canvas.height(); y += 38) {
                const QRect cell(x, y, 20, 30);
                const QRect box = placeCard(card, cell, canvas, {});
                QVERIFY(canvas.contains(box) && !box.intersects(cell));
            }
        }
    }

    void gearIsMarkedInThePackAndComparedInThePrompt() {
        const Home home;
        Desk desk(home, hallPack("4,3 item two handed sword"));
        desk.type("l");
        VERIFY_HAS(desk.listed("pack"), "two handed sword ▲ 4?");
        QVERIFY(!desk.listed("pack").contains("Damage"));
        desk.type("w");
        VERIFY_HAS(desk.listed("pack"), "Damage 5–17, on average 11.");
    }

    void everyPackHasDiscoveries() {
        for (const char* const name : gamePackNames) {
            const Home home;
            Desk desk(home);
            desk.play(Game(builtInPack(name), {.seed = 1}));
            desk.press(Qt::Key_D, Qt::AltModifier);
            QVERIFY2(desk.listed("pack").contains(QRegularExpression("potion \\d+ of \\d+ known")), name);
        }
    }

    void theJournalAgreesWithTheRecall() {
        const Home home;
        Desk desk(home);
        const Stage stage = buildStage("crown", "room @R\nwhere R monster rat awake\nhero hit_points = 5000");
        desk.play(stage.begin());
        desk.type("sssg");
        desk.click("journalMonsters");
        const QString noted = toQt(desk.find<JournalPanel>().entries().front().text);
        desk.press(Qt::Key_R, Qt::AltModifier);
        const QStringList recalled = toQt(desk.find<RecallPanel>().entries().front().text).split('\n');
        VERIFY_HAS(noted, "Fought once");
        QCOMPARE(recalled.back(), "Met on depth 1.");
        for (const QString& line : recalled.first(recalled.size() - 1))
            VERIFY_HAS(noted, line);
        VERIFY_HAS(noted, "First met on depth 1.");
        QCOMPARE(noted.count("met on", Qt::CaseInsensitive), 1);
    }

    void itPlaysUntilAnyKeyTakesOverAndCanBeHandedBack() {
        const Home home;
        Desk desk(home, sturdyRogue());
        desk.press(Qt::Key_F8);
        VERIFY_SHOWS(desk, "autoAim", "off the score list");
        QCOMPARE(desk.view().turn(), 0);
        QVERIFY(desk.session().marks().empty());

        desk.press(Qt::Key_F8);
        VERIFY_SHOWS(desk, "autoAim", "Auto-player: ");
        // A counted pace: flat out, a quick machine ends the game between two looks at it.
        speedUp(desk, 2);
        QCOMPARE(desk.find<QComboBox>("autoSpeed").currentText(), "100 a second");
        VERIFY_SOON(desk.view().turn() > 20);
        desk.type("Q");
        QVERIFY(!desk.shows("autoAim"));
        QCOMPARE(desk.session().prompt().kind, PromptKind::None);
        const int turn = desk.view().turn();
        QTest::qWait(100);
        QCOMPARE(desk.view().turn(), turn);

        desk.press(Qt::Key_F8);
        VERIFY_SOON(desk.view().turn() > turn + 20);
        desk.press(Qt::Key_6, Qt::ControlModifier);
        const Digest digest = desk.session().digest();
        QTest::qWait(100);
        QCOMPARE(desk.session().digest(), digest);
        const History history(desk.session().path());
        QCOMPARE(toText(history.latest().provenance.marks), "assisted");
        QVERIFY(history.verify().sound());
    }

    void flatOutItPlaysTheEnginesGameToTheEnd() {
        const Home home;
        Desk desk(home, builtInPack("rogue-5.3"));
        Game unwatched = readSave(desk.session().path()).game;
        Bot player(unwatched.sharedPack());
        QCOMPARE(playOut(unwatched, player), GameEnd::Dead);

        speedUp(desk, 6);
        QCOMPARE(desk.find<QComboBox>("autoSpeed").currentText(), "Flat out");
        desk.press(Qt::Key_F8);
        desk.press(Qt::Key_F8);
        VERIFY_SOON(!desk.shows("autoAim"));
        QCOMPARE(desk.session().digest(), digestOf(unwatched.state()));
    }

    void aHintGivesItsReasonMovesNothingAndCostsTheScore() {
        const Home home;
        Desk desk(home, sturdyRogue());
        desk.press(Qt::Key_F9);
        desk.type("s");
        QVERIFY(desk.session().marks().empty());
        desk.press(Qt::Key_F9);
        QVERIFY(desk.session().marks().empty());
        desk.press(Qt::Key_F9);
        VERIFY_SHOWS(desk, "autoAim", "Hint: ");
        QVERIFY(desk.label("autoReason").size() > 20);
        QCOMPARE(desk.view().turn(), 1);
        QVERIFY(readSave(desk.session().path()).provenance.marks.has(GameMark::Assisted));
        desk.type("Qy");
        VERIFY_SHOWS(desk, "endRemark", "assisted");
        QVERIFY(home.profile().topTen(desk.view().pack().about.id).empty());
    }

    void anUnknownItemShowsItsOddsAndRemembersThemOnResuming() {
        const Home home;
        Desk desk(home, hallPack("", "start = 7,2\nwanderers = no\nkit = slow monster"));
        desk.press(Qt::Key_F4);
        QVERIFY2(desk.listed("pack").contains("lightning"), qPrintable(desk.listed("pack")));
        desk.type("zla");
        QCOMPARE(desk.view().turn(), 1);
        VERIFY_SOON(desk.listed("pack").contains("slow monster") &&
                    !desk.listed("pack").contains("lightning"));
        QVERIFY(desk.session().marks().empty());
        const QString after = desk.listed("pack");

        desk.window().open(std::filesystem::path(desk.session().path()));
        desk.press(Qt::Key_F4);
        VERIFY_SOON(desk.listed("pack") == after);
    }

    void theLevelEditorSolvesTheOpenLevel() {
        const Author author;
        writePackFile(
            *hallPack("", "role = scenario\nwanderers = no\ngoal = reach a place\ngoal_places = 5,5"),
            author.file());
        PackDesk desk(author, author.file());
        desk.press(Qt::Key_4, Qt::ControlModifier);
        desk.click("solveButton");
        VERIFY_SHOWS(desk, "solvedChance", "Succeeds 100.0%");
        QCOMPARE(desk.label("solvedMoves"), "1.  Step southeast\n2.  Step southeast");
    }
};

QTEST_MAIN(ComfortsTest)
#include "comforts_test.moc"
