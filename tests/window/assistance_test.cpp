#include "engine/store/history.h"
#include "engine/store/pack_file.h"
#include "tests/support/packs.h"
#include "tests/window/pack_desk.h"

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

std::shared_ptr<const Pack> sturdyRogue() {
    return changedPack("rogue-5.3", "[hero: rogue]\nhit_points = 9000");
}

} // namespace

/// The auto-player in the window: watching, hints, odds on unknown items, and solving a level.
class AssistanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void itPlaysUntilAnyKeyTakesOverAndCanBeHandedBack() {
        const Home home;
        Desk desk(home, sturdyRogue());
        desk.press(Qt::Key_F8);
        VERIFY_SHOWS(desk, "autoAim", "off the score list");
        QCOMPARE(desk.view().turn(), 0);
        QVERIFY(desk.session().marks().empty());

        desk.press(Qt::Key_F8);
        VERIFY_SHOWS(desk, "autoAim", "Auto-player: ");
        for (int faster = 0; faster < 6; ++faster)
            desk.press(Qt::Key_BracketRight, Qt::ControlModifier);
        VERIFY_SOON(desk.view().depth() >= 2);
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

        desk.window().open(fs::path(desk.session().path()));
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

QTEST_MAIN(AssistanceTest)
#include "assistance_test.moc"
