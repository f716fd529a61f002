// A newcomer's first minutes: the tutorial, the seed of the day, the scores and help.

#include "app/window/frame/drawer.h"
#include "app/window/frame/header_bar.h"
#include "app/window/help/help_page.h"
#include "app/window/help/help_panel.h"
#include "app/window/pages/pack_index.h"
#include "app/window/pages/score_table.h"
#include "app/window/today.h"
#include "editor/theme/theme.h"
#include "engine/check/pack_check.h"
#include "engine/input/key_hints.h"
#include "engine/store/pack_file.h"
#include "tests/support/packs.h"
#include "tests/window/level_desk.h"
#include "tests/window/pupil.h"
#include "tests/window/saves_desk.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>

using namespace yendor;
using namespace yendor::test;

namespace {

namespace fs = std::filesystem;

/// Gives up a game after some searching, and scores it.
fs::path scoreGame(const Home& home, const std::string& pack, NewGame start, int turns = 0) {
    const std::uint64_t seed = start.seed;
    const auto session = home.shelf().begin(builtInPack(pack), seed, std::move(start));
    while (turns-- > 0)
        session->obey({CommandKind::Search});
    session->obey({CommandKind::Quit});
    home.shelf().rank(*session);
    return session->path();
}

QStringList columnOf(const Desk& desk, ScoreTable::Column column, const QString& name = "scores") {
    const auto& table = desk.find<ScoreTable>(name);
    QStringList cells;
    for (int row = 0; row < table.topLevelItemCount(); ++row)
        cells << table.topLevelItem(row)->text(column);
    return cells;
}

QString helpShown(const Desk& desk) {
    return desk.find<QTextBrowser>("helpPage").toPlainText();
}

/// Presses F1, and then Escape.
QString topicOf(Desk& desk) {
    desk.press(Qt::Key_F1);
    QString page = desk.shows("helpPage") && !helpShown(desk).isEmpty() ? desk.find<HelpPanel>().page() : "";
    desk.press(Qt::Key_Escape);
    return desk.shows("helpPage") ? "still open" : page;
}

} // namespace

class WelcomeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void placeholdersNameThePlayersKeys() {
        const auto pack = builtInPack("tutorial");
        const Keymap bare(*pack);
        QCOMPARE(withKeys("{search}, {step northwest}, {step}", bare), "[s], [y], [h j k l y u b n]");
        QCOMPARE(withKeys("{explore}", bare), "\"Explore\"");
        QCOMPARE(withKeys("{} }{ {dance} {search north} {{search}} {search", bare),
                 "{} }{ {dance} {search north} {[s]} {search");
        const Keymap own(*pack, {.rebound = {{{Action::Explore}, {{U'e'}}}}});
        QCOMPARE(withKeys("{explore} {next target}", own), "[e] [Tab]");
    }

    void theTutorialIsWonByDoingAsItSays() {
        QVERIFY(checkPack(*builtInPack("tutorial")).empty());
        for (std::uint64_t seed = 1; seed <= 90; ++seed) {
            Pupil pupil(seed, words<KeyPreset>.at(seed % 3).value, Pupil::Manner::Attentive);
            pupil.play();
            QVERIFY2(pupil.session().view().status() == Status::Won, pupil.lastWords().c_str());
            QCOMPARE(toQt(pupil.lessons()), "eat, quaff, rest until healed, search, throw, wear, wield");
            QVERIFY2(pupil.session().view().turn() < 500, pupil.lastWords().c_str());
            for (const Message& message : pupil.session().log())
                QVERIFY2(message.text.find('{') == std::string::npos, message.text.c_str());
        }
    }

    void itIsHardToDieInItEvenBareHanded() {
        int wins = 0;
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            Pupil pupil(seed, KeyPreset::Classic, Pupil::Manner::Careless);
            pupil.play();
            QVERIFY2(pupil.session().view().status() != Status::Playing, pupil.lastWords().c_str());
            wins += pupil.session().view().status() == Status::Won ? 1 : 0;
        }
        QVERIFY2(wins >= 98, qPrintable(QString::number(wins)));
    }

    void aNewcomerIsOfferedTheTutorialAndThenARealGame() {
        const Home home("");
        Desk desk(home);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.view().pack().about.id, tutorialId());
        VERIFY_HAS(desk.label("briefing"), "[y] [u] [b] [n]");

        Pupil pupil(1, KeyPreset::Classic, Pupil::Manner::Attentive);
        pupil.play();
        desk.window().play().play(pupil.takeSession());
        VERIFY_HAS(desk.label("victoryWords"), "F5");
        desk.press(Qt::Key_Return);
        QVERIFY(!desk.shows("playTutorial"));
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.view().pack().about.title, "The Crown of Yendor");
        // The bar above the map has the quest, so the line below does without.
        QCOMPARE(desk.label("quest"), "");
        desk.choose("Play the &tutorial");
        QCOMPARE(desk.view().pack().about.id, tutorialId());
    }

    void theEditorOpensAndSavesTheTutorialUnchanged() {
        const Home home;
        const auto tutorial = builtInPack("tutorial");
        LevelDesk desk(home, tutorial);
        for (const LevelPlan& level : tutorial->levels) {
            desk.document().reveal({TableId::Levels, level.id.value});
            QCOMPARE(desk.field("briefing"), toQt(level.briefing));
            desk.takeUp("rat");
            desk.dab(level.start.value() + Point{1, 0});
            QVERIFY(desk.pack().levels[level.id] != level);
            desk.control(Qt::Key_Z);
        }
        QCOMPARE(desk.problems(), QStringList());
        Dialogs dialogs;
        dialogs.expectFileDialog();
        desk.save();
        Pack saved = readPackFile(desk.file());
        saved.about = tutorial->about;
        QVERIFY(saved == *tutorial);
    }

    void eachDayHasASeedThatSaysItsDate() {
        using namespace std::chrono;
        QCOMPARE(seedOfDay(2026y / December / 31), 9'920'261'231U);
        for (sys_days day = 2027y / January / 1; day < sys_days(2029y / January / 1); day += days(1))
            QVERIFY(dayOfSeed(seedOfDay(day)) == year_month_day(day));
        for (const std::uint64_t seed : {0ULL, 20'261'231ULL, 9'920'270'229ULL, 19'920'261'231ULL})
            QVERIFY(!dayOfSeed(seed));
    }

    void theSeedOfTheDayIsOneClickAndIsRemembered() {
        const Home home;
        Desk desk(home);
        VERIFY_HAS(desk.label("dailyStanding"), "not played");
        const std::uint64_t today = todaysSeed();
        desk.click("playDaily");
        if (todaysSeed() != today)
            QSKIP("Midnight has just passed");
        QCOMPARE(desk.session().seed(), today);
        VERIFY_HAS(dynamic_cast<HeaderBar&>(desk.find<QWidget>("header")).detail(), "seed of ");
        const std::string id = desk.session().id();
        desk.type("S");
        VERIFY_HAS(desk.label("dailyStanding"), "in the middle");
        desk.click("playDaily");
        QCOMPARE(desk.session().id(), id);
        desk.type("Qy");
        VERIFY_HAS(desk.listed("topTen"), "★ daily");
        desk.press(Qt::Key_Return);
        VERIFY_HAS(desk.label("dailyStanding"), "You have played");
        desk.press(Qt::Key_Down);
        VERIFY_HAS(desk.label("dailyStanding"), "not played");

        QProcess program;
        program.setProcessEnvironment(home.environment());
        program.start(YENDOR_BUILD_DIR "/yendor", {"run", "--pack", "hack", "--daily", "--json"});
        QVERIFY(program.waitForFinished());
        const QJsonValue seed =
            QJsonDocument::fromJson(program.readAllStandardOutput()).object().value("seed");
        QVERIFY(seed.toVariant().toULongLong() == today || todaysSeed() != today);
    }

    void everyScoreIsListedByPackAndSorts() {
        const Home home;
        for (int game = 1; game <= 12; ++game)
            scoreGame(home, "rogue-3.6", {.seed = 100U - static_cast<unsigned>(game)},
                      game % 2 == 0 ? game : 0);
        scoreGame(home, "hack", {.seed = UINT64_MAX, .heroName = "<b>Ada"});
        Desk desk(home);
        desk.click("showScores");
        QCOMPARE(columnOf(desk, ScoreTable::Seed).size(), 12);
        desk.find<QComboBox>("scoreOrder").setCurrentText("Turns");
        QCOMPARE(columnOf(desk, ScoreTable::Turns).mid(0, 3), (QStringList{"12", "10", "8"}));
        QCOMPARE(columnOf(desk, ScoreTable::Seed).front(), "88");
        desk.find<QComboBox>("scorePack").setCurrentIndex(0);
        QCOMPARE(columnOf(desk, ScoreTable::HeroName), QStringList{"<b>Ada"});
        QCOMPARE(columnOf(desk, ScoreTable::Seed), QStringList{"18446744073709551615"});
        QCOMPARE(columnOf(desk, ScoreTable::Calling),
                 QStringList{toQt(builtInPack("hack")->heroes.row(0).name)});
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.shows("packs") && !desk.shows("scores"));
    }

    void aScoreOpensItsGameAtItsEndWhereverItIs() {
        const Home home;
        const fs::path moved = home.folder() / "elsewhere.ysave";
        fs::rename(scoreGame(home, "rogue-3.6", {.seed = 1}, 5), moved);
        PackDesk desk(home);
        desk.choose("&High scores");
        VERIFY_HAS(desk.label("scoreFile"), "is gone");
        desk.press(Qt::Key_Return);
        QVERIFY(desk.window().isPlaying());

        home.shelf().remember(moved);
        desk.press(Qt::Key_Return);
        OpenSave& save = desk.window().saves().save();
        VERIFY_SOON(save.isOpen());
        QVERIFY(!desk.window().isPlaying() && save.path().filename() == moved.filename() && save.atEnd());
        save.seek(1);
        desk.control(Qt::Key_1);
        desk.click("openScore");
        QVERIFY(!desk.window().isPlaying() && save.atEnd());
    }

    void theTopTenOpensGamesToo() {
        const Home home;
        const fs::path older = scoreGame(home, "rogue-3.6", {.seed = 1, .heroName = "Ada"});
        PackDesk desk(home);
        desk.press(Qt::Key_Return);
        desk.type("Qy");
        QCOMPARE(columnOf(desk, ScoreTable::HeroName, "topTen"), (QStringList{"Ada", "Rodney"}));
        for (int stop = 0; stop < 3 && !desk.find<ScoreTable>("topTen").hasFocus(); ++stop)
            desk.press(Qt::Key_Tab);
        desk.press(Qt::Key_Up);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.window().saves().save().path(), older);
        desk.control(Qt::Key_1);
        fs::remove(older);
        desk.click("openTopTen");
        VERIFY_HAS(desk.label("endRemark"), "Ada’s game is gone");
        desk.click("allScores");
        QCOMPARE(desk.find<ScoreTable>("scores").chosen()->score.heroName, "Rodney");
    }

    void anOldProfilesScoresAreListedWithWhatTheirSavesKnow() {
        const Home home;
        const fs::path fixtures = YENDOR_SOURCE_DIR "/tests/fixtures/format-1";
        fs::create_directories(home.profile().savesFolder());
        fs::copy(fixtures / "profile.yprofile", home.profile().file());
        Desk desk(home);
        desk.click("showScores");
        QCOMPARE(columnOf(desk, ScoreTable::Seed), QStringList{""});
        desk.press(Qt::Key_Escape);
        const fs::path save = home.profile().savesFolder() / "renamed.ysave";
        fs::copy(fixtures / "finished.ysave", save);
        desk.click("showScores");
        QCOMPARE(columnOf(desk, ScoreTable::Seed),
                 QStringList{QString::number(readSave(save).game.state().seed)});
        VERIFY_HAS(desk.label("scoreFile"), "renamed.ysave");
    }

    void anEndInARealmNamesIt() {
        const Home home;
        const auto crown = builtInPack("crown");
        const auto session = home.shelf().begin(crown, 1, {.depth = crown->rules.lastDepth + 1});
        const QString realm = toQt(session->view().placeName());
        session->obey({CommandKind::Quit});
        home.shelf().rank(*session);
        Desk desk(home);
        desk.window().play().play(home.shelf().begin(crown, 2, {}));
        desk.type("Qy");
        QVERIFY(realm.contains("Plane"));
        VERIFY_HAS(desk.listed("topTen"), realm);
    }

    void everyViewHasItsTopic() {
        const Home home("imoria");
        PackDesk desk(home);
        QStringList seen;
        const auto expect = [&](const QString& view) {
            QCOMPARE(topicOf(desk), "on-" + view + ".md");
            seen << "on-" + view + ".md";
        };
        expect("start");
        desk.click("showScores");
        expect("scores");
        desk.press(Qt::Key_Escape);
        desk.click("begin");
        expect("creation");
        desk.window().play().play(home.shelf().begin(builtInPack("tutorial"), 1, {}));
        expect("play");
        desk.type("Qy");
        expect("end");
        for (int tab = 0; const char* view : {"monsters", "items", "levels", "rules", "saves", "lab"}) {
            desk.control(static_cast<Qt::Key>(Qt::Key_2 + tab++));
            expect(view);
        }
        desk.control(Qt::Key_4);
        desk.control(Qt::Key_L, Qt::ShiftModifier);
        expect("plan");
        desk.control(Qt::Key_2);
        desk.press(Qt::Key_F5);
        expect("playtest");
        desk.control(Qt::Key_Comma);
        expect("settings");
        QStringList topics = Manual().pages().filter(QRegularExpression("^on-"));
        seen.sort();
        topics.sort();
        QCOMPARE(seen, topics);
    }

    void everyLinkResolves() {
        const Manual manual;
        const QRegularExpression link(R"(\]\(([^)]+)\))");
        QVERIFY(manual.pages().size() > 30);
        for (const QString& page : manual.pages()) {
            for (const QRegularExpressionMatch& match : link.globalMatch(manual.text(page))) {
                const QString address = (match.captured(1).startsWith('#') ? page : "") + match.captured(1);
                QVERIFY2(manual.has(address) || !manual.picture(address).isNull(),
                         qPrintable(page + " links to " + address));
            }
        }
        for (const PackListing& pack : Home().shelf().packs().list())
            QVERIFY2(manual.has(guideTo(pack.about.id)), pack.name.c_str());
    }

    void helpInPlayHasTheKeysTheGuideAndTheLegend() {
        const Home home;
        Desk desk(home, builtInPack("tutorial"));
        desk.press(Qt::Key_F1);
        for (const char* line :
             {"Explore\nx\n", "The Tutorial\nSeven", "!\npotion\n", "|\nwall\n", "s\nSearch\n"})
            VERIFY_HAS(helpShown(desk), line);
        QVERIFY(!helpShown(desk).contains("secret door"));
        desk.type("s");
        QCOMPARE(desk.view().turn(), 0);
        desk.press(Qt::Key_Escape);
        desk.type("s");
        QCOMPARE(desk.view().turn(), 1);
    }

    void theManualIsSearchedAndLeadsBack() {
        const Home home;
        Desk desk(home);
        desk.press(Qt::Key_F1);
        desk.press(Qt::Key_F, Qt::ControlModifier);
        desk.type("zzyzx");
        VERIFY_HAS(helpShown(desk), "Nothing in the manual");
        desk.find<QLineEdit>("helpSearch").selectAll();
        desk.type("SAVE fails");
        VERIFY_HAS(helpShown(desk), "Playing › When a save fails");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.find<HelpPanel>().page(), "playing.md");
        QVERIFY(desk.find<QTextBrowser>("helpPage").verticalScrollBar()->value() > 0);
        desk.click("helpBack");
        desk.click("helpBack");
        QCOMPARE(desk.find<HelpPanel>().page(), "on-start.md");
        desk.press(Qt::Key_Tab);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.find<HelpPanel>().page(), "scenarios.md");
    }

    void helpShowsItsOwnPicturesAtItsWidthAndNoOthers() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("images"));
        QImage picture(2000, 200, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        QVERIFY(picture.save(folder.filePath("images/own.png")) &&
                picture.save(folder.filePath("other.png")));
        const Manual manual(folder.path());
        HelpPage page(manual);
        const auto widthShown = [&] {
            const QImage shown = page.grab().toImage();
            int widest = 0;
            for (int y = 0; y < shown.height(); y += 10) {
                int count = 0;
                for (int x = 0; x < shown.width(); ++x)
                    count += shown.pixelColor(x, y) == Qt::magenta ? 1 : 0;
                widest = std::max(widest, count);
            }
            return widest;
        };
        page.show();
        page.present("![Ours](images/own.png)");
        for (const int width : {400, 700}) {
            page.resize(width, 300);
            VERIFY_SOON(widthShown() > width - 60 && widthShown() < width - theme::margin);
        }
        page.present(QString("![One](%1) ![two](images/../other.png)").arg(folder.filePath("other.png")));
        QCOMPARE(page.toPlainText(), "One two");
        QCOMPARE(widthShown(), 0);
    }

    void aShortPageGivesWayToALongOneWithPictures() {
        QTest::failOnWarning(QRegularExpression("QTextCursor"));
        const Home home;
        Desk desk(home);
        desk.choose("&About");
        desk.find<HelpPanel>().start("crown.md");
        VERIFY_HAS(helpShown(desk), QChar(QChar::ObjectReplacementCharacter));
    }

    void aboutGivesTheVersionCreditsAndLicence() {
        const Home home;
        Desk desk(home);
        desk.choose("&About");
        for (const char* phrase : {"version " YENDOR_VERSION, "Michael Toy", "GNU General Public License"})
            VERIFY_HAS(helpShown(desk), phrase);
    }

    void aPageInTheUsersLanguageComesFirst() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("de"));
        for (const QString name : {"one.md", "two.md", "de/one.md"}) {
            QFile page(folder.filePath(name));
            QVERIFY(page.open(QFile::WriteOnly) && page.write(name.toUtf8()) > 0);
        }
        const Manual manual(folder.path(), QLocale("de_CH"));
        QCOMPARE(manual.text("one.md") + ' ' + manual.text("two.md"), "de/one.md two.md");
    }
};

QTEST_MAIN(WelcomeTest)
#include "welcome_test.moc"
