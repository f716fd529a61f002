#include "app/window/settings/play_settings.h"
#include "app/window/settings/settings_pages.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"
#include "tests/support/stage.h"
#include "tests/window/pack_desk.h"

#include <QCheckBox>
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

} // namespace

/// What saves a player from one key too many, and the history that says what happened.
class GuardsTest : public QObject {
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
};

QTEST_MAIN(GuardsTest)
#include "guards_test.moc"
