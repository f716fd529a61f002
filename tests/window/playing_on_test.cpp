#include "engine/store/pack_file.h"
#include "tests/store/support.h"
#include "tests/window/saves_desk.h"

#include <QAbstractButton>
#include <QSettings>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

QString marksOf(const Desk& desk) {
    return toQt(toText(desk.session().marks()));
}

void install(const Home& home, const Pack& pack) {
    makeFolder(home.shelf().packs().ownFolder());
    writePackFile(pack, home.shelf().packs().ownFolder() / "hall.ypack");
}

std::shared_ptr<const Pack> version(const char* number, int trollLevel) {
    return trollHall(fmt::format("level = {}\n[about]\nid = test.hall\nversion = {}", trollLevel, number));
}

} // namespace

/// Playing on from a saved turn, and taking turns back.
class PlayingOnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void playingOnMakesANewGameThatIsNotScored() {
        const Home home;
        const fs::path file = dieInto(home);
        const std::string before = bytesOf(file);
        SavesDesk desk(home);
        desk.save().seekTurn(21);
        desk.click("playOnButton");
        desk.reply("fork");
        QVERIFY(desk.window().isPlaying());
        QCOMPARE(desk.session().digest(), digestOf(readSaveAtTurn(file, 21).game.state()));
        QCOMPARE(marksOf(desk), "forked");
        desk.type("Qy");
        VERIFY_SHOWS(desk, "endRemark", "no score list: forked");
        QCOMPARE(home.profile().solutions().size() +
                     home.profile().topTen(desk.view().pack().about.id).size(),
                 0U);
        QCOMPARE(bytesOf(file), before);
    }

    void fromADeathItPlaysOnFromTheMoveBefore() {
        const Home home;
        dieInto(home);
        SavesDesk desk(home);
        desk.press(Qt::Key_F5);
        desk.find<QAbstractButton>("forkPractice").click();
        desk.reply("fork");
        QCOMPARE(desk.view().status(), Status::Playing);
        QCOMPARE(marksOf(desk), "practice, forked");
        desk.type("l");
        QCOMPARE(desk.view().status(), Status::Dead);
    }

    void theCopyCanBeEditedFirst() {
        const Home home;
        dieInto(home);
        SavesDesk desk(home);
        desk.save().seekTurn(21);
        desk.control(Qt::Key_E);
        desk.setFact("heroFacts", "Hit points", "none");
        VERIFY_SHOWS(desk, "heroRefusal", "Hit points cannot be “none”");
        desk.setFact("heroFacts", "Hit points", "900");
        desk.press(Qt::Key_Home);
        QCOMPARE(desk.turn(), 21);

        desk.clickOnMap({24, 2});
        desk.press(Qt::Key_Delete);
        desk.clickOnMap({5, 3});
        desk.press(Qt::Key_Delete);
        desk.control(Qt::Key_Z);
        desk.setFact("monstersFacts", "Level", "2");
        desk.control(Qt::Key_I);
        QTest::keyClicks(QApplication::focusWidget(), "plate mail");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        desk.activate();
        desk.setFact("itemsFacts", "Plus", "3");
        QCOMPARE(filesIn(home.profile().savesFolder(), ".ysave").size(), 1U);

        desk.press(Qt::Key_Escape);
        desk.reply("decline");
        desk.press(Qt::Key_F5);
        desk.reply("fork");
        QCOMPARE(marksOf(desk), "forked, edited");
        QCOMPARE(desk.view().hp(), 900);
        desk.type("ll");
        const History history(desk.session().path());
        const GameState& state = history.latest().game.state();
        QCOMPARE(state.level->monsters.size(), 1U);
        QCOMPARE(state.level->monsters.front().level, 2);
        QCOMPARE(std::ranges::max(state.hero.items, {}, &Item::id).plus, 3);
        QVERIFY(history.verify().sound());
    }

    void editsAreNotLostToF5OrToClosing() {
        const Home home;
        dieInto(home);
        SavesDesk desk(home);
        desk.control(Qt::Key_E);
        desk.setFact("heroFacts", "Gold", "77");
        QVERIFY(!desk.window().close());
        desk.reply("decline");
        desk.clickLine("heroFacts", "Hit points");
        desk.type("500");
        desk.press(Qt::Key_F5);
        desk.reply("fork");
        QCOMPARE(desk.view().hp(), 500);
        QCOMPARE(desk.view().sheet().gold, 77);
    }

    void aFightIsRetriedUnderTheEditorsPack() {
        const Home home;
        dieInto(home);
        SavesDesk desk(home);
        desk.save().seekTurn(21);
        desk.press(Qt::Key_2, Qt::ControlModifier);
        desk.setCell(TableId::Monsters, "troll", "attacks", "claw 0");
        desk.press(Qt::Key_6, Qt::ControlModifier);
        QCOMPARE(desk.turn(), 21);
        desk.press(Qt::Key_F5);
        QVERIFY(desk.find<QAbstractButton>("forkPack1").text().endsWith(": 1 difference"));
        QVERIFY(desk.find<QAbstractButton>("forkPack1").isChecked());
        desk.reply("fork");
        QCOMPARE(marksOf(desk), "forked, pack changed");
        desk.type("llllll");
        QCOMPARE(desk.view().hp(), desk.view().sheet().maxHp);
        QVERIFY(History(desk.session().path()).verify().sound());
    }

    void resumingOffersANewerPackWithItsDifferences() {
        const Home home;
        const fs::path file = playInto(home, "Ada", "sss", version("1.9", 6));
        install(home, *version("1.10", 2));
        SavesDesk desk(home);
        desk.control(Qt::Key_R);
        VERIFY_SHOWS(desk, "newerPack", "with 1 difference");
        desk.click("reviewPack");
        VERIFY_SOON(desk.shows("fork"));
        QVERIFY(!desk.shows("forkOutcome"));
        desk.reply("fork");
        QCOMPARE(trollLevel(desk.view().pack()), 2);
        QCOMPARE(desk.view().turn(), 3);
        QCOMPARE(trollLevel(readSave(file).game.pack()), 6);
    }

    void aDeclinedOrOlderPackIsNotOffered() {
        const Home home;
        const fs::path newer = playInto(home, "Bea", "s", version("3", 6));
        const fs::path older = playInto(home, "Ada", "s", version("1", 6));
        const fs::path another = playInto(home, "Cy", "s", version("1", 6));
        install(home, *version("2", 2));
        Desk desk(home);
        desk.window().open(older);
        VERIFY_SHOWS(desk, "newerPack", "newer version");
        desk.click("keepPack");
        // The next launch must recognise the offer, so what is kept of it depends on nothing but the
        // differences.
        QCOMPARE(QSettings().value("saves/keptPack/" + toQt(desk.session().id())).toString(),
                 "db7e7259202b6c3a9f341977b3f0adc414ee7861bebfed9df67d0419307a3ae1");
        for (const fs::path& file : {newer, older}) {
            desk.window().open(file);
            QTest::qWait(400);
            QVERIFY(!desk.shows("newerPack"));
        }
        desk.window().open(another);
        VERIFY_SHOWS(desk, "newerPack", "newer version");
    }

    void aForkOfALiveGameWarnsBeforeItShowsThatGamesSecrets() {
        const Home home;
        const fs::path file = playInto(home, "Ada", "sss");
        SavesDesk desk(home);
        desk.press(Qt::Key_F5);
        desk.reply("fork");
        desk.press(Qt::Key_6, Qt::ControlModifier);
        desk.awaitSave();
        desk.press(Qt::Key_F4);
        VERIFY_SHOWS(desk, "consequence", "that it came from");
        desk.reply("agree");
        QCOMPARE(home.profile().seenThrough(), std::set{readSave(file).id});
    }

    void aLevelGoesToTheEditorAsAScenario() {
        const Home home;
        dieInto(home);
        SavesDesk desk(home);
        desk.save().seekTurn(21);
        desk.control(Qt::Key_L, Qt::ShiftModifier);
        QVERIFY(desk.window().isEditing());
        const LevelPlan& level = desk.pack().levels[{desk.place().row}];
        QCOMPARE(level.name, "Rodney at turn 21");
        QCOMPARE(level.role, LevelRole::Scenario);
        desk.press(Qt::Key_F5);
        const Session* const playtest = desk.window().workshop().playtestSession();
        QVERIFY(playtest != nullptr);
        QCOMPARE(playtest->view().position(), (Point{4, 3}));
        QCOMPARE(playtest->view().monsters().front().name, "troll");

        const fs::path file = playtest->path();
        desk.press(Qt::Key_6, Qt::ControlModifier);
        desk.awaitSave();
        QCOMPARE(desk.save().path(), file);
        desk.press(Qt::Key_F4);
        QCOMPARE(desk.save().knowledge(), Knowledge::Everything);
    }

    void practiceIsChosenAtTheStartAndTakesMovesBack() {
        const Home home;
        Desk desk(home);
        desk.click("begin");
        desk.type("s");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.view().turn(), 1);

        desk.press(Qt::Key_G, Qt::ControlModifier);
        desk.press(Qt::Key_P, Qt::AltModifier);
        VERIFY_SOON(desk.find<QAbstractButton>("practice").isChecked());
        desk.click("begin");
        desk.type("s");
        const Digest digest = desk.session().digest();
        desk.type("sQy");
        VERIFY_SHOWS(desk, "endRemark", "no score list: practice");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!desk.shows("fate"));
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.session().digest(), digest);
        desk.choose("Search\t");
        QCOMPARE(desk.view().turn(), 2);
        QVERIFY(home.profile().topTen(desk.view().pack().about.id).empty());
    }
};

QTEST_MAIN(PlayingOnTest)
#include "playing_on_test.moc"
