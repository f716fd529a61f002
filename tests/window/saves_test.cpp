#include "tests/store/support.h"
#include "tests/window/saves_desk.h"

#include <QLineEdit>
#include <QPlainTextEdit>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

void ask(SavesDesk& desk, const QString& sql) {
    desk.press(Qt::Key_7, Qt::AltModifier);
    desk.find<QPlainTextEdit>("query").setPlainText(sql);
    desk.press(Qt::Key_Return, Qt::ControlModifier);
}

void jump(SavesDesk& desk, const QString& turn) {
    desk.press(Qt::Key_J, Qt::ControlModifier);
    desk.type(turn);
    desk.press(Qt::Key_Return);
}

} // namespace

/// Looking at saved games, by keys and mouse.
class SavesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void withNoSavesItSaysWhatToDo() {
        const Home home;
        SavesDesk desk(home);
        VERIFY_SHOWS(desk, "noSave", "no saved games yet");
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Space, Qt::Key_F4, Qt::Key_F5, Qt::Key_Delete, Qt::Key_Escape})
            desk.press(key);
        QVERIFY(desk.window().isPlaying());
    }

    void theDeathPageLeadsToTheFatalRoll() {
        const Home home;
        const fs::path file = dieInto(home);
        const std::string before = bytesOf(file);
        SavesDesk desk(home);
        desk.window().play().open(file);
        desk.window().showPlay();
        desk.activate();
        desk.click("lookBack");
        desk.awaitSave();
        VERIFY_HAS(desk.savesListed().join('|'), "Rodney: Depth 1 · killed by a troll");
        const QString changes = desk.shown("changes");
        VERIFY_HAS(changes, "Command  step east");
        VERIFY_HAS(changes, "troll, to hit (1d20)");
        VERIFY_HAS(changes, "≥ 21, a hit");
        VERIFY_HAS(changes, "status  playing → dead");
        QCOMPARE(bytesOf(file), before);
    }

    void theTimelineGoesToAnyTurn() {
        const Home home;
        const fs::path file = dieInto(home);
        SavesDesk desk(home);
        const int last = desk.turn();
        desk.press(Qt::Key_Home);
        QCOMPARE(desk.turn(), 0);
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_Right);
        desk.click("stepBackButton");
        QCOMPARE(desk.turn(), 1);
        jump(desk, "17");
        QVERIFY(desk.save().game().state() == readSaveAtTurn(file, 17).game.state());
        jump(desk, "soon");
        QCOMPARE(desk.turn(), 17);
        desk.press(Qt::Key_Escape);

        auto& timeline = desk.find<QWidget>("timeline");
        QTest::mousePress(&timeline, Qt::LeftButton, {}, {2, 4});
        QCOMPARE(desk.turn(), 0);
        QMouseEvent drag(QEvent::MouseMove, QPointF(timeline.width() / 2.0, 4), QPointF(), Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(&timeline, &drag);
        QTest::mouseRelease(&timeline, Qt::LeftButton, {}, {timeline.width() / 2, 4});
        QVERIFY(std::abs(desk.turn() - last / 2) <= 1);

        desk.type("] ");
        VERIFY_SOON(desk.turn() == last);
        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(desk.turn(), last);
    }

    void aSearchGoesFromMessageToMessage() {
        const Home home;
        dieInto(home);
        SavesDesk desk(home);
        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_F, Qt::ControlModifier);
        desk.type("TROLL");
        for (const QString& line : desk.shown("saveLog").split('\n', Qt::SkipEmptyParts))
            VERIFY_HAS(line, "troll");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.turn(), 22);
        desk.type(" <b>");
        QCOMPARE(desk.label("logCount"), "0 found");
    }

    void aLiveGameKeepsItsSecretsInEveryTab() {
        const Home home;
        playInto(home, "Ada", "sssll");
        SavesDesk desk(home);
        QString all = desk.shown("changes");
        for (const auto& [key, view] : {std::pair(Qt::Key_2, "heroFacts"),
                                        {Qt::Key_3, "monstersTable"},
                                        {Qt::Key_4, "itemsTable"},
                                        {Qt::Key_5, "looksTable"},
                                        {Qt::Key_6, "saveLog"}}) {
            desk.press(key, Qt::AltModifier);
            all += desk.shown(view);
        }
        VERIFY_HAS(all, "troll  hunting");
        for (const char* const secret : {"bat", "healing", "1d20", "Food  1"})
            QVERIFY2(!all.contains(secret), secret);
        ask(desk, "SELECT name FROM monsters");
        VERIFY_SHOWS(desk, "queryNote", "does not know");
        QVERIFY(home.profile().seenThrough().empty());
    }

    void seeingEverythingCostsALiveGameItsScoreAfterAWarning() {
        const Home home;
        const auto session = home.shelf().begin(trollHall(), 1, {});
        const fs::path file = session->path();
        SavesDesk desk(home);
        VERIFY_HAS(desk.savesListed().join('|'), "being played");
        desk.press(Qt::Key_F4);
        VERIFY_SHOWS(desk, "consequence", "off the score list");
        desk.reply("decline");
        QCOMPARE(desk.save().knowledge(), Knowledge::Hero);
        QVERIFY(home.profile().seenThrough().empty());

        desk.click("wholeViewButton");
        desk.reply("agree");
        QCOMPARE(desk.save().knowledge(), Knowledge::Everything);
        VERIFY_HAS(desk.savesListed().join('|'), "seen through");
        type(*session, "Qy");
        QVERIFY(home.shelf().rank(*session).topTen.empty());
    }

    void theTablesAndTheMapAreLinked() {
        const Home home;
        dieInto(home);
        SavesDesk desk(home);
        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_F4);
        desk.clickOnMap({5, 3});
        VERIFY_HAS(desk.shown("monstersFacts"), "Hit points  60");
        desk.clickLine("monstersTable", "bat");
        QCOMPARE(desk.find<MapCanvas>("saveMap").marks(), (std::vector<Mark>{{{24, 2}, true}}));
        desk.press(Qt::Key_5, Qt::AltModifier);
        const Game& game = desk.save().game();
        const ItemLore& lore = game.state().lore->of(game.state().level->items.front().kind);
        VERIFY_HAS(desk.shown("looksTable"), toQt(lore.look) + " potion  healing");
        desk.press(Qt::Key_F3);
        QVERIFY(desk.find<MapCanvas>("saveMap").marks().empty());
    }

    void twoTurnsOrTwoSavesAreCompared() {
        const Home home;
        playInto(home, "Ada", "jj");
        dieInto(home);
        SavesDesk desk(home);
        desk.chooseSave("Rodney");
        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_F4);
        desk.click("pinButton");
        jump(desk, "10");
        VERIFY_HAS(desk.shown("changes"), "food  1300 → 1290");
        desk.chooseSave("Ada");
        VERIFY_HAS(desk.shown("changes"), "place  3,3 → 3,5");
        QVERIFY(!desk.shown("changes").contains("food"));
        desk.press(Qt::Key_Escape);
        VERIFY_HAS(desk.shown("changes"), "Command  step south");
    }

    void sqlReadsAndCanBeCancelled() {
        const Home home;
        dieInto(home, "<b>O'Hara");
        SavesDesk desk(home);
        ask(desk, "SELECT name, 7 AS turn FROM hero");
        VERIFY_SHOWS(desk, "queryNote", "1 row");
        desk.clickLine("queryResult", "<b>O'Hara");
        QCOMPARE(desk.turn(), 7);
        ask(desk, "DELETE FROM commands");
        VERIFY_SHOWS(desk, "queryNote", "only be read");
        ask(desk, "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n");
        desk.click("cancelQuery");
        VERIFY_SHOWS(desk, "queryNote", "Cancelled");
        ask(desk, "SELECT 6 * 7");
        VERIFY_SOON(desk.shown("queryResult") == "42\n");
    }

    void savesAreRenamedDuplicatedAndTrashed() {
        const Home home;
        const fs::path folder = dieInto(home).parent_path();
        // Qt uses the user's own trash only for a file on the same volume as their home.
        const auto restore = qScopeGuard([was = qgetenv("HOME")] {
            qputenv("HOME", was);
            qunsetenv("XDG_DATA_HOME");
        });
        qputenv("HOME", home.folder().c_str());
        qputenv("XDG_DATA_HOME", (home.folder() / "share").c_str());
        makeFolder(home.folder() / "share");
        SavesDesk desk(home);
        desk.control(Qt::Key_D);
        desk.awaitSave();
        QCOMPARE(desk.save().path(), folder / "Rodney 2.ysave");
        desk.press(Qt::Key_F2);
        desk.find<QLineEdit>("saveName").setText("Rodney");
        desk.reply("rename");
        VERIFY_SHOWS(desk, "renameProblem", "already a file");
        desk.find<QLineEdit>("saveName").setText("Zoë's last");
        desk.reply("rename");
        desk.awaitSave();
        QCOMPARE(desk.save().path(), folder / "Zoë's last.ysave");
        desk.press(Qt::Key_Delete);
        QCOMPARE(filesIn(folder, ".ysave"), std::vector{folder / "Rodney.ysave"});
        QCOMPARE(readSave(home.folder() / "share/Trash/files/Zoë's last.ysave").game.state().status,
                 Status::Dead);
        QCOMPARE(desk.savesListed().size(), 1);
    }

    void theFilterNeverHidesTheGameThatCommandsActOn() {
        const Home home;
        playInto(home, "Ada", "s");
        dieInto(home);
        SavesDesk desk(home);
        desk.chooseSave("Rodney");
        desk.control(Qt::Key_L);
        desk.type("ada");
        QCOMPARE(desk.save().path().stem(), "Ada");
        QCOMPARE(desk.savesListed().size(), 1);
        desk.type("x");
        VERIFY_HAS(desk.savesListed().join('|'), "Ada");
    }

    void aCopyAStoryAndAMapAreWritten() {
        const Home home;
        const ScratchFolder scratch;
        const fs::path& out = scratch.path();
        const fs::path file = dieInto(home);
        SavesDesk desk(home);
        Dialogs dialogs;
        for (const auto& [key, name] :
             {std::pair(Qt::Key_C, "a.ysave"), {Qt::Key_E, "a.txt"}, {Qt::Key_M, "a.png"}}) {
            dialogs.expectFileDialog(out / name);
            desk.control(key, Qt::ShiftModifier);
        }
        QCOMPARE(readSave(out / "a.ysave").id, readSave(file).id);
        VERIFY_SAYS(bytesOf(out / "a.txt"), "Killed by a troll");
        QVERIFY(QImage(pathText(out / "a.png")).width() > 300);

        desk.window().play().open(file);
        desk.window().showPlay();
        desk.activate();
        dialogs.expectFileDialog(out / "b.ysave");
        desk.answer("sendCopy");
        QCOMPARE(readSave(out / "b.ysave").id, readSave(file).id);
    }

    void aStrangersReadOnlySaveIsLookedAtAndNotScored() {
        const Home stranger;
        const fs::path file = dieInto(stranger, "Guest");
        fs::permissions(file, fs::perms::owner_read);
        const Home home;
        SavesDesk desk(home);
        desk.window().open(file);
        desk.awaitSave();
        QCOMPARE(desk.save().game().state().heroName, "Guest");
        desk.press(Qt::Key_Escape);
        QVERIFY(!identityOf(home.profile().file()));
        QCOMPARE(filesIn(file.parent_path(), ".ysave").size(), 1U);
    }

    void aGameInProgressIsFollowed() {
        const Home home;
        Desk desk(home, trollHall());
        for (const int turns : {2, 4}) {
            desk.type("ss");
            desk.press(Qt::Key_6, Qt::ControlModifier);
            const OpenSave& save = desk.window().saves().save();
            VERIFY_SOON(save.isOpen() && save.game().state().turn == turns);
            desk.press(Qt::Key_Escape);
        }
    }

    void turnsThatNoLongerReplayOfferTheirCheckpoints() {
        const Home home;
        const fs::path file = playInto(home, "Ada", std::string(520, 's'));
        sql(file, "UPDATE commands SET command = 'step south' WHERE number = 100");
        SavesDesk desk(home);
        VERIFY_SHOWS(desk, "saveTrouble", "From turn 100");
        jump(desk, "300");
        QCOMPARE(desk.turn(), 0);
        jump(desk, "99");
        QCOMPARE(desk.turn(), 99);
        desk.press(Qt::Key_Right);
        QCOMPARE(desk.turn(), 500);
        VERIFY_HAS(desk.shown("changes"), "no longer replays");
    }

    void aDamagedSaveIsRecoveredIntoANewFile() {
        const Home home;
        const fs::path file = playInto(home, "Ada", std::string(900, 's'));
        const std::string cut = bytesOf(file).substr(0, bytesOf(file).size() - 6000);
        writeBytes(file, cut);
        SavesDesk desk(home);
        VERIFY_SHOWS(desk, "noSave", "cut short");
        desk.answer("recoverButton");
        desk.awaitSave();
        QCOMPARE(desk.save().path().filename(), "Ada recovered.ysave");
        QVERIFY(desk.turn() > 100);
        QVERIFY(desk.save().verdict().value_or(Verdict{}).sound());
        QVERIFY(!desk.label("savesNotice").isEmpty());
        QCOMPARE(bytesOf(file), cut);
    }
};

QTEST_MAIN(SavesTest)
#include "saves_test.moc"
