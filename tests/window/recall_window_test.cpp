#include "app/window/docks/journal_panel.h"
#include "app/window/docks/recall_panel.h"
#include "tests/support/packs.h"
#include "tests/support/stage.h"
#include "tests/window/desk.h"

using namespace yendor;
using namespace yendor::test;

namespace {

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

} // namespace

#define QVERIFY_HOLDS(text, phrase) QVERIFY2((text).contains(phrase), qPrintable(text))

/// The card on the map, the recall and discoveries, and gear's marks in the lists.
class RecallWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void theCardWarnsWithWhatAnEarlierHeroLearned() {
        const Home home;
        {
            Desk first(home, trollPack("4,3 monster troll awake"));
            first.hoverCell(beside);
            QVERIFY_HOLDS(cardOf(first).text(), "You do not know yet how hard it hits.");
            first.type("s");
            QVERIFY_HOLDS(first.listed("inView"), "can kill in 2 rounds");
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
        QVERIFY_HOLDS(cardOf(desk).text(), "hit points");
        desk.type("l");
        QVERIFY_HOLDS(cardOf(desk).text(), "better: armour");
        QVERIFY_HOLDS(cardOf(desk).text(), "enchantment is unknown");
        desk.press(Qt::Key_Escape);
        desk.hoverCell(across);
        QVERIFY_HOLDS(cardOf(desk).text(), "It can leave you");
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
        QVERIFY_HOLDS(desk.listed("pack"), "two handed sword ▲ 4?");
        QVERIFY(!desk.listed("pack").contains("Damage"));
        desk.type("w");
        QVERIFY_HOLDS(desk.listed("pack"), "Damage 5–17, on average 11.");
    }

    void everyPackHasDiscoveries() {
        for (const char* const name : gamePackNames) {
            const Home home;
            Desk desk(home);
            desk.window().play().play(Session::begin(Game(builtInPack(name), {.seed = 1}), {}));
            desk.activate();
            desk.press(Qt::Key_D, Qt::AltModifier);
            QVERIFY2(desk.listed("pack").contains(QRegularExpression("potion \\d+ of \\d+ known")), name);
        }
    }

    void theJournalAgreesWithTheRecall() {
        const Home home;
        Desk desk(home);
        const Stage stage = buildStage("crown", "room @R\nwhere R monster rat awake\nhero hit_points = 5000");
        desk.window().play().play(Session::begin(stage.begin(), {}));
        desk.activate();
        desk.type("sssg");
        desk.click("journalMonsters");
        const QString noted = toQt(desk.find<JournalPanel>().entries().front().text);
        desk.press(Qt::Key_R, Qt::AltModifier);
        const QStringList recalled = toQt(desk.find<RecallPanel>().entries().front().text).split('\n');
        QVERIFY_HOLDS(noted, "Fought once");
        for (const QString& line : recalled)
            QVERIFY_HOLDS(noted, line);
    }
};

QTEST_MAIN(RecallWindowTest)
#include "recall_window_test.moc"
