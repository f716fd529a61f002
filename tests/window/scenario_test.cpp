#include "app/window/play/game_page.h"
#include "engine/store/pack_file.h"
#include "tests/store/support.h"
#include "tests/support/packs.h"
#include "tests/window/pack_desk.h"

#include <QLabel>
#include <QListWidget>
#include <QTextEdit>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

/// Two scenarios: three steps east to the goal, and three turns of waiting.
std::shared_ptr<const Pack> drills() {
    return hallPack("", R"(
name = <b>dash</b> & go
role = scenario
wanderers = no
goal = reach a place
goal_places = 6,3
briefing = Go <i>east</i>.
  | Do not stop.

[level 2: vigil]
role = scenario
wanderers = no
goal = survive
goal_turns = 3
start = 1,1
map =
  | ----
  | |..|
  | ----

[about]
id = test.drills
title = Drills
)");
}

fs::path installDrills(const Home& home) {
    const fs::path folder = home.shelf().packs().ownFolder();
    makeFolder(folder);
    writePackFile(*drills(), folder / "drills.ypack");
    return folder / "drills.ypack";
}

QStringList scenariosListed(Desk& desk) {
    QStringList titles;
    for (const auto* list : desk.window().findChildren<QListWidget*>("scenarios")) {
        for (int row = 0; list->isVisible() && row < list->count(); ++row)
            titles << list->item(row)->text();
    }
    return titles;
}

std::size_t saveCount(const Home& home) {
    return listSaves(home.profile().savesFolder()).size();
}

} // namespace

/// Choosing, playing and retrying scenarios.
class ScenarioTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void choosingThePuzzlesLeadsToTheirScenarios() {
        const Home home;
        Desk desk(home);
        QCOMPARE(scenariosListed(desk), (QStringList{"Surrounded", "Corridor", "Impossible"}));
        desk.press(Qt::Key_End);
        desk.press(Qt::Key_Return);
        QVERIFY(!desk.inGame());
        desk.press(Qt::Key_Down);
        VERIFY_SHOWS(desk, "scenarioBriefing", "caught you in a corridor");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.label("levelName"), "Corridor");
        QCOMPARE(desk.map().marks(), (std::vector<Mark>{{{0, 0}, true}, {{23, 0}, true}}));
    }

    void aKitIsListedInItsAuthorsOrder() {
        const Home home;
        Desk desk(home);
        desk.click("playScenario");
        QVERIFY(desk.listed("pack").startsWith(
            "a wand of polymorph (5 charges)\nb scroll of monster confusion\n"));
    }

    void aUsersScenariosArePlayedInTurnAndMarkedAsSolved() {
        const Home home;
        installDrills(home);
        Desk desk(home);
        desk.press(Qt::Key_End);
        VERIFY_SHOWS(desk, "scenarioBriefing", "Go <i>east</i>.");
        desk.click("playScenario");
        desk.type("lll");
        QCOMPARE(desk.label("headline"), "Rodney has won");
        QCOMPARE(desk.label("fate"), "Reached the goal in \"<b>dash</b> & go\"");
        QCOMPARE(desk.label("Turns"), "3");
        QVERIFY(!desk.shows("Score"));
        QCOMPARE(desk.listed("solved"), "<b>dash</b> & go Solved in 3 turns\nVigil Not yet solved\n");
        for (const QLabel* label : desk.window().findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);

        desk.press(Qt::Key_Return);
        QCOMPARE(scenariosListed(desk).mid(3), (QStringList{"✓ <b>dash</b> & go", "Vigil"}));
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.label("levelName"), "Vigil");
        desk.type("s");
        QCOMPARE(desk.label("goal"), "Survive 3 turns: 2 to go");
        desk.type("ss");
        QCOMPARE(desk.view().status(), Status::Won);
        QVERIFY(home.profile().topTen("test.drills").empty());
    }

    void theQuickestSolutionCountsEvenIfItEndedUnseen() {
        const Home home;
        for (const char* keys : {"sslll", "slll", "ssslll", "Qy"})
            type(*home.shelf().begin(drills(), 1, {.level = LevelPlanId{1}}), keys);
        const Desk desk(home);
        QCOMPARE(home.profile().solutions(), (std::vector<Solution>{{"test.drills", LevelPlanId{1}, 4}}));
        QVERIFY(home.profile().topTen("test.drills").empty());
    }

    void aSharedPacksPageOffersItsScenarios() {
        const Author author;
        writePackFile(*drills(), author.file());
        PackDesk desk(author);
        desk.drop(author.file(), desk.window());
        COMPARE_SOON(scenariosListed(desk), (QStringList{"<b>dash</b> & go", "Vigil"}));
        desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Return);
        COMPARE_SOON(desk.label("levelName"), "Vigil");
    }

    void aScenarioThatCannotBePlayedSaysWhy() {
        const Home home;
        const fs::path file = installDrills(home);
        Desk desk(home);
        sql(file, "DELETE FROM levels WHERE id = 1");
        desk.press(Qt::Key_End);
        VERIFY_SHOWS(desk, "scenarioBriefing", "no longer has that scenario");
        desk.click("playScenario");
        VERIFY_SHOWS(desk, "newProblem", "no longer has that scenario");
        QCOMPARE(saveCount(home), 0U);
    }

    void theBriefingCoversNothingAndCanBeReadAgain() {
        const Home home;
        Desk desk(home, drills());
        QCOMPARE(desk.label("briefing"), "Go <i>east</i>.\nDo not stop.");
        const auto& briefing = desk.find<QLabel>("briefing");
        QVERIFY(briefing.mapToGlobal(briefing.rect().bottomLeft()).y() <
                desk.map().mapToGlobal(QPoint()).y());
        desk.press(Qt::Key_F3);
        desk.type("l");
        QVERIFY(!desk.shows("briefing") && desk.shows("goal"));
        desk.click("showBriefing");
        desk.type("l");
        QVERIFY(desk.shows("briefing"));
        QCOMPARE(desk.view().position(), (Point{5, 3}));
    }

    void theBriefingIsInTheHistoryButNotUnderTheMapToo() {
        const Home home;
        Desk desk(home, drills());
        VERIFY_HAS(desk.lastMessage(), "takes on");
        QVERIFY(!desk.lastMessage().contains("Do not stop."));
        desk.choose("Search past messages");
        VERIFY_HAS(desk.find<QTextEdit>("historyPage").toPlainText(), "Do not stop.");
    }

    void anOrdinaryGameHasNoGoalAndNoRetry() {
        const Home home;
        Desk desk(home, builtInPack("rogue-5.3"));
        desk.type("s");
        desk.press(Qt::Key_F5);
        QCOMPARE(desk.view().turn(), 1);
        QVERIFY(!desk.shows("goal") && !desk.shows("retryNow"));
    }

    void aDungeonSaysHowItIsWonAndWithWhatWords() {
        const Home home;
        Desk desk(home, hallPack("4,3 item mace", "[rules]\nvictory = find an item\nvictory_item = mace\n"
                                                  "victory_words = The <b>sergeant</b> nods."));
        VERIFY_SHOWS(desk, "quest", "mace");
        desk.type("l");
        VERIFY_SHOWS(desk, "fate", "mace");
        QCOMPARE(desk.label("victoryWords"), "The <b>sergeant</b> nods.");
    }

    void retriesDoNotPileUp() {
        const Home home;
        Desk desk(home, drills(), "Ada");
        const Digest first = desk.session().digest();
        desk.type("l");
        desk.press(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(desk.session().digest(), first);
        QCOMPARE(describeSave(home.folder() / "retried.ysave").turn, 1);

        desk.type("Qy");
        desk.click("retry");
        QCOMPARE(desk.view().status(), Status::Playing);
        const std::uint64_t seed = desk.session().seed();
        desk.type("Qy");
        desk.press(Qt::Key_F5);
        desk.type("j");
        desk.click("retryNow");
        QVERIFY(desk.session().seed() != seed);
        QCOMPARE(desk.view().position(), (Point{3, 3}));
        QCOMPARE(desk.view().sheet().name, "Ada");
        QCOMPARE(saveCount(home), 1U);

        desk.type("lll");
        desk.press(Qt::Key_F5);
        QCOMPARE(saveCount(home), 2U); // The win is kept.
    }

    void aResumedGameIsRetriedFromItsOwnPackAndKeepsItsFile() {
        const Home home;
        const Folder elsewhere;
        type(*Session::begin(drills(), {.level = LevelPlanId{2}}, elsewhere / "sent.ysave"), "s");
        Desk desk(home);
        desk.window().play().open(elsewhere / "sent.ysave");
        QVERIFY(!desk.choose("Retry, with new dice").isEmpty());
        QCOMPARE(desk.label("levelName"), "Vigil");
        QCOMPARE(desk.view().turn(), 0);
        QCOMPARE(describeSave(elsewhere / "sent.ysave").turn, 1);
    }

    void aGameThatHasGoneDeeperOutlastsARetry() {
        const Home home;
        Desk desk(home, hallPack());
        desk.type(QString(24, 'l') + "n>");
        QCOMPARE(desk.view().depth(), 2);
        desk.press(Qt::Key_F5);
        QCOMPARE(desk.view().depth(), 1);
        QCOMPARE(saveCount(home), 2U);
    }

    void aRetryThatFailsLosesNothing() {
        const Home home;
        Desk desk(home, drills());
        desk.type("l");
        fs::permissions(home.profile().savesFolder(), fs::perms::owner_read | fs::perms::owner_exec);
        desk.press(Qt::Key_F5);
        fs::permissions(home.profile().savesFolder(), fs::perms::owner_all);
        VERIFY_SHOWS(desk, "goalFailure", "its folder is read-only");
        desk.type("ll");
        QCOMPARE(desk.view().status(), Status::Won);
    }

    void aPlaytestShowsTheGoalAndSolvesNothing() {
        const Home home;
        GamePage page(Session::begin(drills(), {.level = LevelPlanId{1}}, {}), home.shelf(), Stakes::Trial);
        page.show();
        QVERIFY(page.findChild<QLabel*>("briefing")->isVisible());
        QVERIFY(page.findChild<QLabel*>("goal")->text().contains("3 cells"));
        QVERIFY(page.findChild<QWidget*>("retryNow") == nullptr);
        QTest::keyClicks(&page, "lll");
        QCOMPARE(page.session().view().status(), Status::Won);
        QVERIFY(home.profile().solutions().empty());
    }
};

QTEST_MAIN(ScenarioTest)
#include "scenario_test.moc"
