#include "app/window/play/prompt_bar.h"
#include "tests/store/support.h"
#include "tests/support/packs.h"
#include "tests/window/pack_desk.h"

#include <QAbstractEventDispatcher>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>

#include <fstream>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

std::size_t scoreCount(const Home& home) {
    return home.profile().topTen(builtInPack("rogue-5.3")->about.id).size();
}

/// Everything that the start page says of its games, a line for each.
QString gamesListed(const Desk& desk) {
    QString lines;
    const auto& list = desk.find<QListWidget>("games");
    for (int row = 0; row < list.count(); ++row)
        lines += list.item(row)->data(Qt::AccessibleTextRole).toString() + '\n';
    return lines;
}

void fillIn(Desk& desk, const QString& field, const QString& text) {
    desk.click(field);
    desk.press(Qt::Key_A, Qt::ControlModifier);
    desk.type(text);
}

/// An ordinary game, whose dungeon plan puts the hall first.
void beginInHall(Desk& desk, const Home& home, const std::string& things) {
    const auto pack = hallPack(things, "[stretch 1: top]\ndepths = 1..1\nlevels = hall");
    desk.window().play().play(home.shelf().begin(pack, 1, {}));
    desk.activate();
}

/// Takes the saves folder away, and plays until the game notices.
void loseTheFolder(Desk& desk, const Home& home) {
    fs::remove_all(home.profile().savesFolder());
    desk.type("s");
    VERIFY_SOON(desk.shows("saveFailure"));
}

} // namespace

/// Starting, saving, leaving and ending games.
class PagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void aNewcomerBeginsWithOneKey() {
        const Home home;
        Desk desk(home);
        QVERIFY(desk.shows("noGames"));
        QCOMPARE(desk.find<QListWidget>("packs").count(),
                 std::ssize(gamePackNames) + 2); // And the tutorial and the puzzles.
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.view().sheet().name, defaultHeroName);
        const int turn = desk.view().turn();
        desk.type("s");
        QCOMPARE(desk.view().turn(), turn + 1);
    }

    void theFormTakesPackNameAndSeed() {
        const Home home;
        Desk desk(home);
        desk.press(Qt::Key_Down);
        fillIn(desk, "name", "<i>Zoë</i> & [*] %1/x");
        for (const char* bad : {"-1", "12x", "1.5", "18446744073709551616"}) {
            fillIn(desk, "seed", bad);
            desk.click("begin");
            QVERIFY(!desk.inGame());
            QVERIFY(desk.label("newProblem").contains("from 0 to 18446744073709551615"));
        }
        QVERIFY(listSaves(home.profile().savesFolder()).empty());
        fillIn(desk, "seed", "18446744073709551615");
        QVERIFY(!desk.shows("newProblem"));
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.session().seed(), UINT64_MAX);
        QCOMPARE(desk.view().pack().about.title, "Rogue 5.2");
        QVERIFY(desk.window().windowHandle()->title().startsWith("<i>Zoë</i> & [*] %1/x in Rogue 5.2"));

        desk.type("Qy");
        QCOMPARE(desk.label("headline"), "Farewell, <i>Zoë</i> & [*] %1/x");
        for (const QLabel* label : desk.window().findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void aNewGameNeverReusesAFile() {
        const Home home;
        Desk desk(home);
        for (int game = 0; game < 3; ++game) {
            fillIn(desk, "seed", "5");
            desk.click("begin");
            desk.type("S");
        }
        QCOMPARE(desk.find<QListWidget>("games").count(), 3);
    }

    void closingMidQuestionKeepsTheGameAndOneKeyResumesIt() {
        const Home home;
        {
            const Desk older(home, hallPack(), "Older");
        }
        QTest::qWait(20);
        {
            Desk desk(home, hallPack("4,3 item identify; 5,3 item healing", "", "rogue-5.2"), "Newer");
            desk.type("llr");
            desk.clickRow("pack", "scroll");
            QCOMPARE(desk.view().question().kind, QuestionKind::Identify);
            QVERIFY(desk.window().close());
        }
        Desk desk(home);
        desk.repeat(Qt::Key_Return);
        QVERIFY(!desk.inGame());
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.view().sheet().name, "Newer");
        QCOMPARE(desk.find<PromptBar>().text(), toQt(desk.view().question().text));
    }

    void escapeGoesBackFromTheStartPage() {
        const Home home;
        Desk desk(home, hallPack());
        desk.type("l");
        desk.press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(!desk.inGame());
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.view().position(), (Point{4, 3}));
    }

    void unreadableAndOpenGamesSaySo() {
        const Home home;
        const Desk other(home, hallPack(), "Busy");
        const fs::path junk = home.profile().savesFolder() / "junk.ysave";
        std::ofstream(junk) << "not a save";
        Desk desk(home);
        QVERIFY(gamesListed(desk).contains("Busy, open in another window"));
        QVERIFY(gamesListed(desk).contains("junk.ysave, cannot be read"));
        desk.find<QListWidget>("games").setFocus();
        for (const Qt::Key move : {Qt::Key_Up, Qt::Key_Down}) {
            desk.press(move);
            desk.press(Qt::Key_Return);
            QVERIFY(!desk.inGame());
            QVERIFY(
                desk.label("gameProblem")
                    .contains(move == Qt::Key_Up ? other.session().path().filename().c_str() : "junk.ysave"));
        }
        QCOMPARE(fs::file_size(junk), 10U);
    }

    void twoWindowsPlayTwoGamesAtOnce() {
        const Home home;
        Desk first(home, hallPack(), "Ada");
        Desk second(home, hallPack(), "Bea");
        for (int round = 0; round < 2; ++round) {
            first.activate();
            first.type("ll");
            second.activate();
            second.type("j");
        }
        QCOMPARE(first.view().position(), (Point{7, 3}));
        QCOMPARE(second.view().position(), (Point{3, 5}));
        second.type("Qy");
        first.activate();
        first.type("Qy");
        QCOMPARE(scoreCount(home), 0U); // Each began on a drawn level.
    }

    void windowsShareTheTopTen() {
        const Home home;
        Desk first(home, builtInPack("rogue-5.3"), "Ada");
        Desk(home, builtInPack("rogue-5.3"), "Bea").type("Qy");
        first.activate();
        first.type("Qy");
        QVERIFY(first.listed("topTen").contains("Ada") && first.listed("topTen").contains("Bea"));
    }

    void anIdleSaveHoldsEveryTurnAndNoTimerRuns() {
        const Home home;
        Desk desk(home, hallPack());
        desk.type("llljj");
        VERIFY_SOON(!desk.session().unsettled());
        const fs::path copy = home.folder() / "copy.ysave";
        fs::copy_file(desk.session().path(), copy);
        QCOMPARE(describeSave(copy).turn, desk.view().turn());
        const auto idle = [&] {
            return std::ranges::all_of(desk.window().findChildren<QObject*>(), [](QObject* object) {
                return QAbstractEventDispatcher::instance()->registeredTimers(object).empty();
            });
        };
        // Settling changes the file, so the game looks at it once more. That must be the end of it.
        QTest::qWait(100);
        VERIFY_SOON(idle());
        QTest::qWait(200);
        QVERIFY(idle());
    }

    void givingUpAsksFirst() {
        const Home home;
        Desk desk(home, hallPack());
        desk.type("Qn");
        desk.type("Q");
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.view().status(), Status::Playing);
        desk.type("Q");
        desk.clickAnswer(U'y');
        QCOMPARE(desk.view().status(), Status::Quit);
    }

    void deathShowsTheSummaryAndOutlastsHeldKeys() {
        const Home home;
        Desk desk(home);
        beginInHall(desk, home, "4,3 item blindness; 7,3 monster dragon awake");
        desk.type("l");
        QVERIFY(!desk.listed("pack").contains("blindness"));
        for (int turn = 0; turn < 50 && !desk.shows("headline"); ++turn)
            desk.type("s");
        QCOMPARE(desk.label("headline"), "Here lies Rodney");
        QVERIFY(desk.listed("possessions").contains("blindness"));
        QVERIFY(desk.listed("topTen").contains("Rodney"));
        desk.repeat(Qt::Key_Return);
        desk.repeat(Qt::Key_Escape);
        desk.type("s yn");
        QVERIFY(desk.shows("headline"));

        desk.press(Qt::Key_Escape);
        QVERIFY(desk.shows("map"));
        desk.press(Qt::Key_Return);
        const fs::path save = desk.session().path();
        desk.press(Qt::Key_Return);
        QVERIFY(desk.shows("noGames"));
        desk.window().play().open(save);
        QVERIFY(desk.shows("headline"));
        QCOMPARE(scoreCount(home), 1U);
    }

    void victoryShowsWhatThePackFetched() {
        const Home home;
        Desk desk(home);
        beginInHall(desk, home, "4,3 item Amulet of Yendor");
        desk.type("l" + QString(23, 'l') + "n<");
        QCOMPARE(desk.label("headline"), "Rodney has won");
        QVERIFY(desk.listed("possessions").contains("Amulet of Yendor 1,000 gold"));
        QVERIFY(desk.listed("topTen").contains("won"));
    }

    void aGameThatEndedUnseenIsScoredOnce() {
        const Home home;
        {
            const auto session = home.shelf().begin(builtInPack("rogue-5.3"), 1, {});
            session->press({U'Q'});
            session->press({U'y'});
        }
        QCOMPARE(scoreCount(home), 0U);
        for (int visit = 0; visit < 2; ++visit) {
            const Desk desk(home);
            QCOMPARE(scoreCount(home), 1U);
        }
    }

    void aFailedSaveStopsPlayAndOffersAnotherPlace() {
        const Home home;
        int turn = 0;
        {
            Desk desk(home, hallPack());
            desk.type("ll");
            loseTheFolder(desk, home);
            QCOMPARE(desk.label("saveState"), "Not saved");
            turn = desk.view().turn();
            desk.type("lls");
            desk.choose("Search");
            QCOMPARE(desk.view().turn(), turn);

            desk.press(Qt::Key_Tab);
            QVERIFY(desk.find<QLineEdit>("savePlace").hasFocus());
            fillIn(desk, "savePlace", pathText(home.folder() / "no" / "such.ysave"));
            desk.press(Qt::Key_Return);
            QVERIFY(desk.label("saveAdvice").contains("such.ysave"));
            fillIn(desk, "savePlace", pathText(home.folder() / "rescued"));
            desk.click("saveThere");
            QVERIFY(desk.lastMessage().contains("rescued.ysave"));
            QVERIFY(!desk.shows("saveFailure"));
            desk.type("s");
        }
        Desk desk(home);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.view().turn(), turn + 1);
    }

    void aFailedSaveCanBeRetried() {
        const Home home;
        Desk desk(home, hallPack());
        loseTheFolder(desk, home);
        desk.press(Qt::Key_Return);
        QVERIFY(!desk.shows("saveFailure"));
        desk.type("l");
        QCOMPARE(describeSave(desk.session().path()).turn, desk.view().turn());
    }

    void anIdleGameNoticesWhatBefallsItsFile() {
        const Home home;
        Desk desk(home, hallPack());
        const fs::path save = desk.session().path();
        for (const bool moved : {true, false}) {
            desk.type("l");
            VERIFY_SOON(!desk.session().unsettled());
            QTest::qWait(900); // Until the look that its own write brings on.
            if (moved)
                fs::rename(save, home.folder() / "moved.ysave");
            else
                writeBytes(save, bytesOf(home.folder() / "moved.ysave"));
            VERIFY_SOON(desk.shows("saveFailure"));
            desk.press(Qt::Key_Return);
            QCOMPARE(desk.shows("saveFailure"), !moved);
        }
        QCOMPARE(describeSave(save).turn, desk.view().turn() - 1);
    }

    void anUnsavedGameWarnsBeforeItCloses() {
        const Home home;
        Desk desk(home, hallPack());
        loseTheFolder(desk, home);
        QVERIFY(!desk.window().close());
        QVERIFY(desk.label("saveAdvice").contains("may lose"));
        QVERIFY(desk.window().close());
    }

    void leavingNoticesThatAnIdleSaveHasGone() {
        const Home home;
        Desk desk(home, hallPack());
        QVERIFY(!desk.session().unsettled());
        fs::remove(desk.session().path());
        QVERIFY(!desk.window().close());
        desk.press(Qt::Key_Return);
        QCOMPARE(describeSave(desk.session().path()).problem, "");
    }

    void playAgainOffersTheSamePackAndResumesNothing() {
        const Home home;
        Desk(home, hallPack()).type("s");
        Desk desk(home, builtInPack("rogue-5.2"));
        desk.type("Qy");
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.view().pack().about.title, "Rogue 5.2");
        QCOMPARE(desk.view().turn(), 0);
    }

    void savingAnOlderPackTellsOfItsBackup() {
        const Author author;
        copyFixtures("format-1", author.documents());
        const fs::path file = author.documents() / "pack.ypack";
        const std::string before = bytesOf(file);
        PackDesk desk(author, file);
        desk.save();
        QVERIFY(bytesOf(file) == before);
        desk.setTrollLevel(9);
        desk.save();
        VERIFY_SHOWS(desk, "packBackup", "pack.ypack.format-1.bak");
        QVERIFY(bytesOf(author.documents() / "pack.ypack.format-1.bak") == before);
        QCOMPARE(trollLevel(file), 9);
    }

    void recoveringOlderWorkSetsItAside() {
        const Author author;
        copyFixtures("format-1", author.documents());
        const std::string old = bytesOf(author.documents() / "pack.ypack");
        {
            Draft draft = Draft::begin(author.shelf().packs().draftsFolder(), {});
            draft.write({{}, sturdyPack(), sturdyPack()});
            writeBytes(draft.editedFile(), old);
        }
        PackDesk desk(author);
        desk.answer("recover");
        VERIFY_SHOWS(desk, "packBackup", "unsaved work (older format).ypack");
        QVERIFY(bytesOf(author.kept().at(0)) == old);
    }

    void aTerminatedProgramLeavesItsSaveAsOneFile() {
        const Home home;
        QProcessEnvironment environment = home.environment();
        environment.insert("QT_LOGGING_RULES", "yendor.launch.debug=true");
        environment.insert("QT_FORCE_STDERR_LOGGING", "1");
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(YENDOR_BUILD_DIR "/yendor", {"play", "--pack", "rogue-5.3"});
        QByteArray log;
        VERIFY_SOON((log += program.readAllStandardError()).contains("playable"));
        program.terminate();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QStringList files;
        for (const auto& entry : fs::recursive_directory_iterator(home.folder().parent_path()))
            files << pathText(entry.path().filename());
        QCOMPARE(files.filter(".ysave"), QStringList{"Rodney.ysave"});
    }

    void withNoDisplayTheProgramSaysSoAndMakesNothing_data() {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("value");
        QTest::newRow("none") << "DISPLAY" << "";
        QTest::newRow("unreachable") << "DISPLAY" << "not a display";
        QTest::newRow("unknown platform") << "QT_QPA_PLATFORM" << "nonsense";
    }

    void withNoDisplayTheProgramSaysSoAndMakesNothing() {
        QFETCH(const QString, variable);
        QFETCH(const QString, value);
        const Home home;
        QProcessEnvironment environment = home.environment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert(variable, value);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(YENDOR_BUILD_DIR "/yendor", {"play", "--pack", "rogue-5.3"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 1);
        const QByteArray complaint = program.readAllStandardError();
        QVERIFY2(complaint.contains("display") && complaint.count('\n') == 1, complaint.constData());
        QVERIFY(!fs::exists(home.folder()));
    }
};

QTEST_MAIN(PagesTest)
#include "pages_test.moc"
