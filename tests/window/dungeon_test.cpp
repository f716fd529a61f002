#include "engine/store/disk.h"
#include "tests/support/packs.h"
#include "tests/window/level_desk.h"

#include <QListWidget>
#include <QPlainTextEdit>

#include <fstream>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

using Rows = QStringList;

/// "1–2 generated".
Rows planListed(const LevelDesk& desk) {
    const auto& list = desk.find<QListWidget>("dungeonPlan");
    Rows lines;
    for (int row = 0; row < list.count(); ++row)
        lines << list.item(row)->data(Qt::UserRole).toString() + ' ' + list.item(row)->text();
    return lines;
}

/// One row of floor, from the start at 1,1 to stairs at 8,1.
void drawHall(LevelDesk& desk, const QString& name) {
    desk.newLevel(name, {10, 3});
    desk.drag({0, 0}, {9, 2});
    desk.cursorTo({1, 1});
    desk.type("@......%");
}

/// Walks east, through whatever is in the way. False if it gets nowhere.
bool walkTo(Desk& desk, const Session& game, int column) {
    for (int step = 0;
         step < 500 && game.view().position().x < column && game.view().status() == Status::Playing; ++step)
        desk.type("l");
    return game.view().position().x == column;
}

/// It is harmless, and dies of one blow.
void addMonster(TableDesk& desk, const QString& name) {
    desk.press(Qt::Key_Insert);
    desk.enter(name);
    for (const auto& [column, text] : {std::pair("attacks", "hit 0d0"), {"hit_points", "1"}}) {
        desk.document().reveal(placeOf(desk.pack(), TableId::Monsters, name.toStdString(), column));
        desk.enter(text);
    }
}

QString beast(int number) {
    return QString("beast ") + QChar('a' + number);
}

void makeFiveLevelGame(LevelDesk& desk) {
    desk.control(Qt::Key_2);
    for (int number = 0; number < 12; ++number)
        addMonster(desk, beast(number));
    desk.control(Qt::Key_4);
    for (int depth = 1; depth <= 5; ++depth) {
        drawHall(desk, QString("hall %1").arg(depth));
        for (int number = depth - 1; number < 12; number += 5) {
            desk.takeUp(beast(number));
            desk.dab({3 + number / 5, 1});
        }
        desk.levelForm().type("depth", QString::number(depth));
        desk.levelForm().click("wanderers");
        desk.levelForm().click("placeLevel");
        desk.press(Qt::Key_Escape);
    }
    desk.control(Qt::Key_L);
    desk.dungeonForm().type("last_depth", "5");
    desk.dungeonForm().pick("victory", "leave");
    desk.dungeonForm().type("victory_words", "Daylight, at last.");
}

} // namespace

/// Playing drawn levels, and making a game of them.
class DungeonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY(dressApplication()); }

    void twoRoomsAreDrawnAndWalkedOutOf() {
        const Home home;
        LevelDesk desk(home);
        desk.newLevel("two rooms", {22, 5});
        desk.drag({0, 0}, {6, 4});
        desk.drag({13, 1}, {21, 3});
        desk.type("c");
        desk.drag({4, 2}, {15, 2});
        for (const auto& [ink, cell] :
             {std::pair("start", Point{2, 2}), {"snake", {17, 2}}, {"stairs", {20, 2}}}) {
            desk.takeUp(ink);
            desk.dab(cell);
        }
        QCOMPARE(desk.picture(),
                 Rows({"-------               ", "|.....|      ---------", "|.@...+######+...S..%|",
                       "|.....|      ---------", "-------               "}));
        QCOMPARE(desk.problems(), Rows());
        // A hero of depth 12 cannot lose to a snake.
        desk.levelForm().type("depth", "12");
        desk.press(Qt::Key_F5);
        QVERIFY(desk.playtest().view().position() == Point(2, 2));
        QVERIFY(walkTo(desk, desk.playtest(), 20));
        QVERIFY2(desk.story().contains("snake"), qPrintable(desk.story()));
        desk.type(">");
        QCOMPARE(desk.truth().level->depth, 13);
    }

    void playBeginsAtTheCursorAndEscapeReturnsToTheSameView() {
        const Home home;
        LevelDesk desk(home);
        desk.press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        desk.fillIn({{"generateSeed", "3"}});
        desk.accept();
        const Point start = desk.pen().cursor();
        const Point beside =
            start + Point{desk.level().access()[start + Point{1, 0}] == Access::Reached ? 1 : -1, 0};
        for (int step = 0; step < 4; ++step)
            desk.control(Qt::Key_Plus);
        desk.cursorTo(beside);
        const QImage view = desk.canvas().grab().toImage();
        desk.control(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(desk.playtest().view().position() == beside);
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.inPlaytest() && desk.canvas().hasFocus());
        QCOMPARE(desk.canvas().grab().toImage(), view);
        desk.press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(desk.playtest().view().position() == beside);
        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_F5);
        QVERIFY(desk.playtest().view().position() == start);
    }

    void aThingInAWallStopsPlayAndIsLedTo() {
        const Home home;
        LevelDesk desk(home);
        drawHall(desk, "hall");
        desk.takeUp("troll");
        desk.dab({4, 2});
        desk.control(Qt::Key_2);
        desk.press(Qt::Key_F5);
        QVERIFY(!desk.inPlaytest());
        desk.answer("goToError");
        QVERIFY(desk.canvas().hasFocus() && desk.pen().cursor() == Point(4, 2));
    }

    void thePlanGivesEachRangeItsLevels() {
        const Home home;
        LevelDesk desk(home);
        drawHall(desk, "east");
        drawHall(desk, "west");
        QCOMPARE(planListed(desk), Rows({"1–25 generated", "26+ generated + Amulet of Yendor"}));
        desk.control(Qt::Key_L);
        desk.fillIn({{"planFrom", "3"}, {"planTo", "4"}});
        desk.click("planDepths");
        desk.dungeonForm().pick("levels.add", "east");
        QCOMPARE(planListed(desk).mid(0, 3), Rows({"1–2 generated", "3–4 west or east", "5–25 generated"}));
        desk.press(Qt::Key_F5);
        QCOMPARE(desk.truth().level->depth, 3);
        QCOMPARE(desk.truth().level->map->terrain.width(), 10);
        desk.press(Qt::Key_Escape);
        desk.dungeonForm().click("unplanDepths");
        QCOMPARE(planListed(desk).size(), 2);
        desk.control(Qt::Key_Z);
        QCOMPARE(desk.dungeonForm().text("depths"), "3..4");
    }

    void deletingAPlannedLevelAsksFirst() {
        const Home home;
        LevelDesk desk(home);
        drawHall(desk, "hall");
        desk.control(Qt::Key_P);
        desk.press(Qt::Key_Delete, Qt::ControlModifier);
        QCOMPARE(desk.pack().levels.size(), 1U);
        desk.accept();
        QVERIFY(desk.shows("noLevel"));
        QCOMPARE(planListed(desk).front(), "1 generated");
    }

    void aSelectionBecomesAVaultThatIsTriedInAGeneratedLevel() {
        const Home home;
        LevelDesk desk(home);
        drawHall(desk, "hall");
        desk.cursorTo({7, 1});
        desk.type("D.");
        desk.control(Qt::Key_A);
        desk.control(Qt::Key_D, Qt::ShiftModifier);
        QCOMPARE(desk.field("role"), "vault");
        QCOMPARE(desk.picture().at(1), "|......D.|");
        desk.press(Qt::Key_F5);
        const Level level = *desk.truth().level;
        QCOMPARE(level.map->terrain.width(), 80);
        QVERIFY(std::ranges::any_of(level.monsters, [&](const Creature& each) {
            return desk.pack().monsters[each.kind].name == "dragon";
        }));
    }

    void aNewVaultTurnsUpWithNoMoreSetUp() {
        const Home home;
        LevelDesk desk(home);
        desk.press(Qt::Key_Insert);
        QTest::keyClicks(&desk.find<QWidget>("newRole"), "v");
        desk.accept();
        QCOMPARE(desk.field("role"), "vault");
        desk.drag({0, 0}, {4, 4});
        int met = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed)
            met += Game(desk.document().sharedPack(), {.seed = seed}).state().level->map->freeform ? 1 : 0;
        QVERIFY(met > 0 && met < 40);
    }

    void aScenarioIsSetUpInTheSideForm() {
        const Home home;
        LevelDesk desk(home);
        drawHall(desk, "dash");
        desk.takeUp("goal");
        desk.dab({3, 1});
        const FormHands form = desk.levelForm();
        form.pick("role", "scenario");
        form.type("briefing", "Two steps east.");
        QCOMPARE(desk.find<QPlainTextEdit>("briefing").lineWrapMode(), QPlainTextEdit::WidgetWidth);
        form.type("hero_hit_points", "77");
        form.pick("kit.add", "two");
        desk.press(Qt::Key_F5);
        QVERIFY(desk.story().contains("Two steps east."));
        QCOMPARE(desk.truth().hero.hp, 77);
        QCOMPARE(desk.truth().hero.items.size(), 1U);
        desk.type("ll");
        QVERIFY(desk.playtest().view().status() == Status::Won);
    }

    void aMapThatIsDroppedOnAnyEditorComesInAsALevel() {
        const Author author;
        const fs::path file = author.documents() / "cell.txt";
        std::ofstream(file) << "------\n|@.T%|\n------\n";
        TableDesk desk(author);
        Dialogs dialogs;
        dialogs.expect([](QDialog& dialog) { dialog.accept(); });
        desk.drop(file, desk.window());
        QCOMPARE(desk.pack().levels.size(), 1U);
        QVERIFY(desk.shows("levelCanvas"));
    }

    void aFiveLevelGameIsMadeThenWonFromItsOneFile() {
        const QTemporaryDir post;
        const fs::path sent = toPath(post.path()) / "five halls.ypack";
        {
            const Author author;
            LevelDesk desk(author);
            makeFiveLevelGame(desk);
            QCOMPARE(planListed(desk), Rows({"1 hall 1", "2 hall 2", "3 hall 3", "4 hall 4", "5 hall 5"}));
            QCOMPARE(desk.problems().filter(QRegularExpression("^Error|hall|cannot be won")), Rows());
            Dialogs dialogs;
            dialogs.expectFileDialog(author.documents() / "five.ypack");
            desk.save();
            fs::copy_file(desk.file(), sent);
        }
        const Home fresh;
        PackDesk desk(fresh);
        desk.drop(sent, desk.window());
        desk.press(Qt::Key_Return);
        for (int depth = 1; depth <= 5; ++depth) {
            QVERIFY(walkTo(desk, desk.session(), 8));
            desk.type(">");
        }
        const std::optional<Summary> summary = desk.session().summary();
        QVERIFY(summary && summary->status == Status::Won && summary->deepest == 5);
        QString story;
        for (const Message& message : desk.session().messages())
            story += toQt(message.text) + '\n';
        for (int number = 0; number < 12; ++number)
            QVERIFY2(story.contains(beast(number)), qPrintable(story));
        QVERIFY(story.contains("Daylight, at last."));
    }
};

QTEST_MAIN(DungeonTest)
#include "dungeon_test.moc"
