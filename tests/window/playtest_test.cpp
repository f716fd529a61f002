#include "editor/charts/chart.h"
#include "editor/tables/cell_editor.h"
#include "editor/tables/row_sheet.h"
#include "engine/store/disk.h"
#include "tests/support/packs.h"
#include "tests/window/table_desk.h"

#include <fstream>

using namespace yendor;
using namespace yendor::test;

namespace {

std::size_t playtestsKept(const Home& home) {
    return filesIn(home.shelf().playtestFolder(), ".ysave").size();
}

} // namespace

class PlaytestTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY(dressApplication()); }

    void anEditMovesTheOddsAndUndoMovesThemBack() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("hobgoblin", "attacks");
        const double before = desk.winsAgainst("hobgoblin");
        desk.enter("hit 3d8");
        QVERIFY(desk.winsAgainst("hobgoblin") < before - 0.2);
        const ChartView& chart = desk.find<ChartView>("winsChart");
        const double after = desk.winsAgainst("hobgoblin");
        VERIFY_SOON(chart.plot().series.size() == 2 && chart.plot().series[1].points.at(1) == after);
        QCOMPARE(chart.plot().series[0].points.at(1), before);
        VERIFY_SHOWS(desk, "verdict", "(was " + percentText(before) + ")");
        desk.control(Qt::Key_Z);
        QCOMPARE(desk.winsAgainst("hobgoblin"), before);
    }

    void onlyRowsInViewAreFought() {
        const Home home;
        TableDesk desk(home);
        desk.winsAgainst("phantom");
        const auto& sheet = dynamic_cast<const RowSheet&>(desk.table().sheet());
        QVERIFY(!sheet.winChanceOf(placeOf(desk.pack(), TableId::Monsters, "zombie", "name").row));
    }

    void theAssumedHeroIsStatedAndCanBeChanged() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("troll", "name");
        VERIFY_SHOWS(desk, "assumption", "rogue with the starting kit, as is usual at depth 13");
        const double usual = desk.winsAgainst("troll");
        desk.form().type("assumedLevel", "15");
        desk.press(Qt::Key_Return);
        VERIFY_SHOWS(desk, "assumption", "level 15 rogue");
        QVERIFY(desk.winsAgainst("troll") > usual + 0.3);
        desk.press(Qt::Key_F5);
        QCOMPARE(desk.truth().hero.level, 15);
    }

    void typedDepthsAreChartedAndMoveNoOtherMonster() {
        const Home home;
        TableDesk desk(home);
        const double centaur = desk.winsAgainst("centaur");
        desk.clickOn("bat", "experience");
        desk.enter("9000");
        QCOMPARE(desk.winsAgainst("centaur"), centaur);
        desk.clickOn("troll", "depths");
        desk.enter("2..4");
        VERIFY_SHOWS(desk, "depthNote", "At depths 2 to 4");
        const int level = UsualLevels(*desk.document().saved(), {}).at(13);
        VERIFY_SHOWS(desk, "verdict", QString(" at level %1)").arg(level));
        const std::map<int, double>& bars = desk.find<ChartView>("depthChart").plot().series.front().points;
        QVERIFY(bars.at(1) == 0 && bars.at(3) > 0 && bars.at(13) == 0);
    }

    void textStillBeingTypedIsPlayedAndEscapeReturnsToItsCell() {
        const Home home;
        TableDesk desk(home);
        desk.filter("mean");
        desk.clickOn("troll", "level");
        const Place cell = desk.place();
        const QStringList listed = desk.names();
        desk.type("17");
        desk.press(Qt::Key_F5);
        QCOMPARE(desk.truth().level->monsters.at(0).level, 17);
        QVERIFY(desk.label("playtestCaption").contains("troll in the arena"));
        desk.press(Qt::Key_Escape);
        desk.repeat(Qt::Key_Escape);
        QVERIFY(desk.place() == cell && desk.table().hasFocus());
        QCOMPARE(desk.names(), listed);
    }

    void textThatIsNotValidStopsIt() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("troll", "level");
        desk.type("many");
        desk.press(Qt::Key_F5);
        QVERIFY(!desk.inPlaytest());
        QCOMPARE(desk.table().editor().text(), "many");
    }

    void aPackWithErrorsSaysWhere() {
        const Home home;
        TableDesk desk(home);
        desk.document().edit("spoil", {}, [](Pack& pack) { pack.rules.floorTerrain = TerrainId{999}; });
        desk.press(Qt::Key_F5);
        QVERIFY(!desk.inPlaytest());
        VERIFY_SHOWS(desk, "playtestRefusal", "floor_terrain");
        VERIFY_SHOWS(desk, "verdict", "has errors");
        desk.answer("goToError");
        QCOMPARE(desk.place().column, "floor_terrain");
    }

    void escapeFirstClosesAQuestion() {
        const Home home;
        TableDesk desk(home);
        desk.press(Qt::Key_F5);
        desk.type("w");
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.inPlaytest());
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.inPlaytest());
    }

    void anItemIsInHand() {
        const Home home;
        TableDesk desk(home);
        desk.control(Qt::Key_3);
        desk.clickOn("potion/gain strength", "name");
        desk.form().click("tryIt");
        desk.type("qf");
        QCOMPARE(desk.truth().hero.stats.front().value, 17);
    }

    void aGameStartsAtAnyDepth() {
        const Home home;
        TableDesk desk(home);
        desk.playFrom(20, 77);
        const GameState state = desk.truth();
        QCOMPARE(state.level->depth, 20);
        QCOMPARE(state.seed, 77U);
        QCOMPARE(state.hero.level, UsualLevels(desk.pack(), {}).at(20));
    }

    void itResumesAsItWasAndRetriesWithNewEdits() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("aquator", "experience");
        desk.press(Qt::Key_F5);
        const GameState first = desk.truth();
        desk.type("sss");
        const Digest left = desk.playtest().digest();
        desk.press(Qt::Key_Escape);
        desk.enter("5020");

        desk.press(Qt::Key_F7);
        QVERIFY(desk.playtest().digest() == left);
        QVERIFY(desk.label("playtestCaption").contains("before your last edits"));
        desk.press(Qt::Key_F5, Qt::ShiftModifier);
        const GameState again = desk.truth();
        QVERIFY(again.seed == first.seed && again.hero == first.hero);
        QCOMPARE(again.level->monsters[0].experience, first.level->monsters[0].experience + 5000);
        QCOMPARE(playtestsKept(home), 1U);
        desk.type("s");
        QCOMPARE(desk.truth().turn, again.turn + 1);
    }

    void theLastOneOutlivesItsWindow() {
        const Author author;
        GameState left;
        {
            PackDesk desk(author, author.file());
            desk.press(Qt::Key_F5);
            desk.type("ss");
            left = readSave(desk.window().workshop().playtestSession()->path()).game.state();
        }
        PackDesk desk(author, author.file());
        desk.press(Qt::Key_F7);
        QVERIFY(desk.window().workshop().playtestSession()->digest() == digestOf(left));
        desk.press(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(desk.window().workshop().playtestSession()->seed(), left.seed);
    }

    void aRetryNeedsItsPackAndItsRow() {
        const Home home;
        TableDesk desk(home);
        desk.press(Qt::Key_F5, Qt::ShiftModifier);
        VERIFY_SHOWS(desk, "playtestRefusal", "no playtest");
        desk.clickOn("emu", "name");
        desk.press(Qt::Key_F5);
        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_Delete);
        desk.press(Qt::Key_F5, Qt::ShiftModifier);
        VERIFY_SHOWS(desk, "playtestRefusal", "its monster has been deleted");
        desk.document().reset(builtInPack("rogue-3.6"));
        desk.press(Qt::Key_F5, Qt::ShiftModifier);
        VERIFY_SHOWS(desk, "playtestRefusal", "another pack");
    }

    void aDeathLeavesTheLiveGameAndTheScoresAlone() {
        const Home home;
        TableDesk desk(home, changedPack("rogue-5.3", "[monster 1]\nattacks = bite 99d99\nlevel = 30"));
        desk.window().play().play(home.shelf().begin(builtInPack("rogue-5.3"), 1, {}));
        const Digest live = desk.session().digest();
        desk.control(Qt::Key_2);
        desk.press(Qt::Key_F5);
        desk.type(QString(12, 's'));
        QVERIFY(desk.label("playtestCaption").contains("Killed by an aquator"));
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.playtest().view().status(), Status::Playing);

        desk.control(Qt::Key_1);
        QVERIFY(desk.session().digest() == live);
        QCOMPARE(home.shelf().unfinished().size(), 1U);
        QVERIFY(!std::filesystem::exists(home.profile().file()));
    }

    void twoWindowsEachKeepTheirOwn() {
        const Home home;
        TableDesk one(home);
        one.press(Qt::Key_F5);
        TableDesk other(home);
        other.press(Qt::Key_F5);
        one.activate();
        one.type("s");
        QCOMPARE(one.playtest().saveFailure(), "");
        one.press(Qt::Key_F5);
        QCOMPARE(playtestsKept(home), 2U);
    }

    void itPlaysWhereNothingCanBeWritten() {
        const Home home;
        TableDesk desk(home);
        makeFolder(home.folder());
        std::ofstream(home.shelf().playtestFolder()) << "in the way";
        desk.press(Qt::Key_F5);
        QVERIFY(desk.label("playtestCaption").contains("could not be saved"));
        const int turn = desk.playtest().view().turn();
        desk.type("s");
        QCOMPARE(desk.playtest().view().turn(), turn + 1);
    }
};

QTEST_MAIN(PlaytestTest)
#include "playtest_test.moc"
