#include "app/window/play/prompt_bar.h"
#include "editor/theme/theme.h"
#include "tests/support/packs.h"
#include "tests/window/desk.h"
#include "tests/window/reader.h"

#include <QScrollBar>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr Point start{3, 3};

bool marked(const Desk& desk, Point cell, bool strong) {
    return std::ranges::count(desk.map().marks(), Mark{cell, strong}) == 1;
}

} // namespace

/// Keys, mouse, map and docks during a game.
class PlayingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void classicKeysCountsAndRunsPlay() {
        const Home home;
        Desk desk(home, hallPack());
        desk.type("lju");
        QCOMPARE(desk.view().position(), (Point{5, 3}));
        const int turn = desk.view().turn();
        desk.type("12");
        QCOMPARE(desk.session().prompt().typed, "12");
        desk.type("s");
        COMPARE_SOON(desk.view().turn(), turn + 12);
        desk.type("H");
        COMPARE_SOON(desk.view().position(), (Point{1, 3}));
    }

    void arrowsAndKeypadMoveWithNumLockOnOrOff() {
        const Home home;
        Desk desk(home, hallPack());
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_9, Qt::KeypadModifier);
        QCOMPARE(desk.view().position(), (Point{5, 2}));
        desk.press(Qt::Key_End, Qt::KeypadModifier);
        QCOMPARE(desk.view().position(), (Point{4, 3}));
        const int turn = desk.view().turn();
        desk.press(Qt::Key_5, Qt::KeypadModifier);
        desk.press(Qt::Key_Clear, Qt::KeypadModifier);
        QCOMPARE(desk.view().turn(), turn + 2);
        desk.press(Qt::Key_Down, Qt::ShiftModifier);
        COMPARE_SOON(desk.view().position(), (Point{4, 5}));
    }

    void thePacksKeysBeatShortcutsWhicheverDockWasClicked() {
        const Home home;
        Desk desk(home, hallPack("", "[key: Search]\nkeys = Ctrl+W +"));
        for (const char* dock : {"hero", "pack", "messages", "inView", "map"}) {
            // A click elsewhere on the map would walk there.
            dock == QString("map") ? desk.clickCell(desk.view().position()) : desk.click(dock);
            const int turn = desk.view().turn();
            desk.press(Qt::Key_W, Qt::ControlModifier);
            desk.type("+");
            desk.press(Qt::Key_Down);
            desk.press(Qt::Key_Up);
            QVERIFY(desk.window().isVisible());
            QCOMPARE(desk.view().turn(), turn + 4);
        }
        QVERIFY(!desk.map().zoom());
    }

    void aHeldKeyStopsAtDangerAndAnswersNothing() {
        const Home home;
        Desk desk(home, hallPack("29,2 monster troll"));
        desk.type("l");
        for (int repeats = 0; repeats < 40; ++repeats)
            desk.repeat(Qt::Key_L, "l");
        QCOMPARE(desk.view().position(), (Point{22, 3}));
        QVERIFY(desk.listed("inView").startsWith("troll"));
        desk.type("Q");
        desk.repeat(Qt::Key_Y, "y");
        QCOMPARE(desk.session().prompt().kind, PromptKind::Choice);
    }

    void aRepeatThatQtMissesIsStillARepeat() {
        const Home home;
        Desk desk(home, hallPack("", "[key: Give up this game]\nkeys = y\n[key 1]\nkeys = h j k l z u b n"));
        const auto send = [&](QEvent::Type type, quint64 time) {
            constexpr quint32 scanCode = 29;
            QKeyEvent event(type, Qt::Key_Y, Qt::NoModifier, scanCode, 0, 0, "y");
            event.setTimestamp(time);
            QApplication::sendEvent(desk.window().windowHandle(), &event);
        };
        send(QEvent::KeyPress, 1000);
        for (const quint64 time : {1500U, 1540U}) {
            send(QEvent::KeyRelease, time);
            send(QEvent::KeyPress, time);
        }
        QCOMPARE(desk.view().status(), Status::Playing);
        send(QEvent::KeyRelease, 1560);
        send(QEvent::KeyPress, 1600);
        QCOMPARE(desk.view().status(), Status::Quit);
    }

    void theMenuBarNeverKeepsTheKeyboard() {
        const Home home;
        Desk desk(home, hallPack());
        desk.press(Qt::Key_Alt);
        desk.type("h");
        QCOMPARE(desk.view().position(), (Point{2, 3}));
    }

    void aLongRestKeepsTheWindowAliveAndStopsAtAKey() {
        const Home home;
        Desk desk(home,
                  hallPack("", "[rules]\nwanderer_chance = 0\nstomach_size = 30000\n[hero 1]\nfood = 30000"));
        desk.type("9999");
        desk.start('s');
        QVERIFY(desk.session().busy());
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.session().busy());
        QVERIFY(desk.view().turn() < 9999);
    }

    void helplessnessPassesByItself() {
        const Home home;
        Desk desk(home, hallPack("4,3 trap sleeping gas trap"));
        desk.type("l");
        VERIFY_SOON(!desk.view().helpless());
        QVERIFY(desk.view().turn() > 3);
    }

    void anItemPromptTakesALetterOrAClick() {
        const Home home;
        Desk desk(home, hallPack("4,3 item healing x2"));
        desk.type("lq");
        const std::vector<ListRow> rows = desk.find<RowList>("pack").rows();
        QCOMPARE(std::ranges::count(rows, Emphasis::Offered, &ListRow::emphasis), 1);
        desk.clickRow("pack", "potions");
        QVERIFY(desk.listed("pack").contains("potion of healing"));
        desk.type("q" + std::ranges::find(rows, Emphasis::Offered, &ListRow::emphasis)->key);
        QVERIFY(!desk.listed("pack").contains("healing"));
    }

    void aimingShowsItsPath() {
        const Home home;
        Desk desk(home, hallPack());
        desk.type("t");
        QVERIFY(marked(desk, {3, 1}, false) && marked(desk, {9, 3}, false));
        desk.hoverCell({9, 4});
        QVERIFY(marked(desk, {9, 3}, true));
        desk.clickCell({3, 5});
        QVERIFY(desk.map().marks() == (std::vector<Mark>{{{3, 4}, true}, {{3, 5}, true}}));
        desk.clickRow("pack", "arrow");
        QVERIFY(desk.map().marks().empty());
        QVERIFY(desk.listed("inView").contains("arrow"));
    }

    void aNicknameTakesAccentsShortcutKeysAndKeypadDigits() {
        const Home home;
        Desk desk(home, hallPack());
        desk.type("c");
        desk.clickRow("pack", "mace");
        desk.type("<b>é+");
        desk.press(Qt::Key_4, Qt::KeypadModifier);
        QInputMethodEvent composed;
        composed.setCommitString("ñ");
        QApplication::sendEvent(QApplication::focusWidget(), &composed);
        desk.clickAnswer(Key::enter);
        QVERIFY2(desk.listed("pack").contains("<b>é+4ñ"), qPrintable(desk.listed("pack")));
    }

    void hoveringNamesOnlyWhatIsKnown() {
        const Home home;
        Desk desk(home, hallPack("8,2 monster troll; 13,3 monster bat; 5,5 trap bear trap"));
        const auto named = [&](Point cell) {
            desk.hoverCell(cell);
            return desk.map().card().value_or(CellCard{}).title;
        };
        QCOMPARE(named({8, 2}), "troll");
        QCOMPARE(named({11, 3}), "door");
        QCOMPARE(named({5, 5}), "floor");
        QCOMPARE(named({13, 3}), "");
        QCOMPARE(named({8, 2}), "troll");
        desk.type("s");
        QVERIFY(!desk.map().card());
    }

    void aClickStepsToANeighbour() {
        const Home home;
        Desk desk(home, hallPack());

        desk.clickCell({4, 4});
        QCOMPARE(desk.view().position(), (Point{4, 4}));
    }

    void everyKeyOfEveryPackIsListedAndInAMenu() {
        for (const char* name : builtInPackNames) {
            const Home home;
            const auto pack = builtInPack(name);
            Desk desk(home, pack);
            desk.type("?");
            const QString keys = desk.listed("pack");
            QStringList entries;
            for (const QAction* action : desk.window().findChildren<QAction*>())
                entries << action->text().section('\t', 1);
            for (const Binding& binding : pack->keys) {
                QVERIFY2(keys.contains(toQt(wordOf(binding.action).help)), binding.name.c_str());
                for (const KeyCode key : binding.keys)
                    QVERIFY2(entries.contains(toQt(toText(key))), binding.name.c_str());
            }
            desk.press(Qt::Key_Escape);
            QVERIFY(desk.listed("pack").contains("mace"));
        }
    }

    void menusPlayAsKeysDo() {
        const Home home;
        Desk desk(home, hallPack("", "[key: Search]\nkeys = &"));
        QCOMPARE(desk.choose("Southeast"), "Southeast\tn");
        QCOMPARE(desk.view().position(), (Point{4, 4}));
        QCOMPARE(desk.choose("Search\t"), "Search\t&&");
        QCOMPARE(desk.choose("Options"), "Options\to");
        desk.clickRow("pack", "bends");
        QVERIFY(desk.view().prefers(Preference::FollowBends));
    }

    void messagesRepeatWithACountAndCanBeRecalled() {
        const Home home;
        Desk desk(home, hallPack());
        desk.type("qqr");
        QCOMPARE(desk.lastMessage(), "You have nothing to read.");
        desk.press(Qt::Key_P, Qt::ControlModifier);
        desk.press(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(desk.find<PromptBar>().text(), "You have nothing to quaff.");
        desk.press(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(!desk.find<PromptBar>().text().contains("quaff"));
    }

    void sightIsWarmAndMemoryCool() {
        const Home home;
        Desk desk(home, hallPack());
        constexpr Point wall{3, 0};
        const QColor lit = desk.colorAt(wall);
        QVERIFY(lit.red() > lit.blue() + 30);
        QCOMPARE(desk.colorAt({14, 3}), theme::background);
        desk.type(QString(12, 'l'));
        const QColor remembered = desk.colorAt(wall);
        QVERIFY(remembered.blue() > remembered.red() && remembered.lightness() < lit.lightness());
    }

    void oneKeySwitchesTheLookAndItIsKept() {
        const Home home;
        {
            Desk desk(home, hallPack());
            const QColor drawn = desk.colorAt({3, 0});
            desk.press(Qt::Key_F2);
            QVERIFY(desk.colorAt({3, 0}).lightness() < drawn.lightness() / 2);
            QCOMPARE(desk.find<PromptBar>().text(), toQt(desk.view().statusLine()));
        }
        const Desk desk(home, hallPack());
        QCOMPARE(desk.map().look(), MapLook::Classic);
    }

    void theMapFitsZoomsAndFollows() {
        const Home home;
        Desk desk(home, hallPack());
        const auto onCanvas = [&](Point cell) {
            return QRectF(desk.map().rect()).contains(desk.map().rectOf(cell));
        };
        desk.press(Qt::Key_9, Qt::ControlModifier);
        const double large = desk.map().rectOf(start).width();
        desk.window().resize(900, 600);
        VERIFY_SOON(desk.map().rectOf(start).width() < large);
        QVERIFY(onCanvas({0, 0}) && onCanvas({30, 6}));
        desk.type("+++++");
        QVERIFY(onCanvas(start) && !onCanvas({24, 3}));
        for (int step = 0; step < 21; ++step) {
            desk.type("l");
            QVERIFY(onCanvas(desk.view().position()));
        }
        desk.press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(onCanvas({0, 0}) && onCanvas({30, 6}));
    }

    void leftAloneTheMapShowsAllThatIsKnownAsLargeAsItCan() {
        const Home home;
        Desk desk(home, hallPack("", "[level 1]\nmap =\n  | " + std::string(80, ' ') + "\n  |\n  |\n  | " +
                                         std::string(80, '#')));
        const QRectF first = desk.map().rectOf(start);
        QVERIFY(first.contains(QRectF(desk.map().rect()).center()));
        desk.type("l");
        QCOMPARE(desk.map().rectOf(start), first);
        for (int step = 0; step < 74; ++step) {
            desk.type("l");
            for (const Point cell : {start, desk.view().position()})
                QVERIFY(QRectF(desk.map().rect()).contains(desk.map().rectOf(cell)));
        }
        QVERIFY(desk.map().rectOf(start).width() < first.width());
    }

    void repaintingWhatChangedGivesTheSamePictureAsRepaintingAll() {
        Game game(builtInPack("rogue-5.3"), NewGame{.seed = 7});
        Viewport viewport;
        viewport.layOut({1500, 900}, 2, {80, 24}, 1);
        MapPainter kept;
        Random random = Random::stream(1, "walk");
        for (int step = 0; step < 120 && game.state().status == Status::Playing; ++step) {
            game.apply({CommandKind::Step, Roller(random).pick(allDirections, "way")});
            viewport.follow(game.state().hero.at);
            const MapScene scene = sceneOf(HeroView(game));
            const QImage before = kept.picture();
            const QRect changed = kept.paint(scene, viewport, MapLook::Drawn);
            MapPainter fresh;
            fresh.paint(scene, viewport, MapLook::Drawn);
            QCOMPARE(kept.picture(), fresh.picture());
            QCOMPARE(changed.isEmpty(), before == kept.picture());
        }
    }

    void docksSuitTheWindowUntilTheyAreDragged() {
        const Home home;
        const auto logHeight = [](const Desk& desk) { return desk.find<QWidget>("messages").height(); };
        int usual = 0;
        {
            Desk desk(home, hallPack());
            usual = logHeight(desk);
            desk.window().resize(700, 420);
            VERIFY_SOON(logHeight(desk) < usual);
            desk.window().resize(1440, 860);
            COMPARE_SOON(logHeight(desk), usual);
            const QPoint edge = desk.find<QWidget>("messagesDock").mapTo(&desk.window(), QPoint(100, -1));
            QWindow* window = desk.window().windowHandle();
            QTest::mousePress(window, Qt::LeftButton, {}, edge);
            QTest::mouseMove(window, edge - QPoint(0, 60));
            COMPARE_SOON(logHeight(desk), usual + 60);
            QTest::mouseRelease(window, Qt::LeftButton, {}, edge - QPoint(0, 60));
        }
        Desk desk(home, hallPack());
        QCOMPARE(logHeight(desk), usual + 60);
        desk.choose("Reset the la&yout");
        desk.window().resize(1440, 860);
        COMPARE_SOON(logHeight(desk), usual);
    }

    void afterAnyKeysAndClicksTheWindowShowsWhatIsSaved() {
        const QString keys = "hjklyubnHJKLhjklyubns. <>qrezptwWTPRdciID^/?ov)]=@fFmabc*25+-";
        Random random = Random::stream(1, "monkey");
        for (const char* name : builtInPackNames) {
            const Home home;
            Desk desk(home, changedPack(name, "[hero 1]\nhit_points = 500"));
            for (int act = 0; act < 500 && desk.view().status() == Status::Playing; ++act) {
                if (const int roll = random.below(12); roll < 3)
                    desk.press(random.below(4) == 0 ? Qt::Key_F2 : Qt::Key_Escape);
                else if (roll == 3)
                    desk.clickAt(desk.window(), {random.below(1440), 70 + random.below(780)});
                else
                    desk.type(keys[random.below(static_cast<int>(keys.size()))]);
            }
            VERIFY_SOON(!desk.session().busy());
            QVERIFY(desk.view().turn() > 25);
            QCOMPARE(describeSave(desk.session().path()).turn, desk.view().turn());
            const HeroSheet hero = desk.view().sheet();
            QVERIFY(partsOf(desk.find<QWidget>("hero"))
                        .contains(QString("Hit points: %1 / %2").arg(std::max(hero.hp, 0)).arg(hero.maxHp)));
        }
    }

    void aFullPackFitsALaptopScreen() {
        const Home home;
        Desk desk(home, hallPack());
        desk.window().resize(1280, 700);
        COMPARE_SOON(desk.window().height(), 700);
        QApplication::processEvents();
        auto& list = desk.find<RowList>("pack");
        list.setRows(std::vector<ListRow>(23, {.text = "a thing"}));
        QCOMPARE(list.verticalScrollBar()->maximum(), 0);
    }
};

QTEST_MAIN(PlayingTest)
#include "playing_test.moc"
