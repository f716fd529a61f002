#include "editor/canvas/map_painter.h"
#include "engine/draw/capture.h"
#include "tests/support/packs.h"
#include "tests/window/level_desk.h"

#include <QClipboard>
#include <QMenuBar>

using namespace yendor;
using namespace yendor::test;

namespace {

using Rows = QStringList;

/// A room with the hero, a troll and stairs, on a map of 12 by 5.
void drawDen(LevelDesk& desk) {
    desk.newLevel("den", {12, 5});
    desk.drag({0, 0}, {5, 2});
    desk.cursorTo({1, 1});
    desk.type("@T.%");
}

QColor colorAt(LevelDesk& desk, Point cell) {
    const QImage picture = desk.canvas().grab(desk.canvas().rectOf(cell).toRect()).toImage();
    return picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
}

/// Anything that a designer might do to a map, by key or mouse.
void doodle(LevelDesk& desk, Roller& roll) {
    const Point size = desk.level().drawing().size();
    const auto anywhere = [&] { return Point{roll.below(size.x, "x"), roll.below(size.y, "y")}; };
    const auto oneOf = [&](std::string_view keys) { return QString(roll.pick(keys, "key")); };
    constexpr std::array arrows{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    constexpr std::array clipKeys{Qt::Key_C, Qt::Key_X};
    switch (roll.below(10, "deed")) {
    case 0: desk.type(oneOf("T!^@%+#|~")); break;
    case 1: desk.type(oneOf("xyzad ")); break;
    case 2: desk.press(roll.pick(arrows, "way"), Qt::AltModifier); break;
    case 3: desk.press(roll.pick(arrows, "way"), Qt::ShiftModifier); break;
    case 4:
        desk.control(roll.pick(clipKeys, "key"));
        desk.control(Qt::Key_V);
        desk.dab(anywhere());
        break;
    default: desk.type(oneOf("blrrccfepsss")); desk.drag(anywhere(), anywhere());
    }
}

/// A long hall, half of it dark, with a monster and a door in it.
Drawing hallOf(const Pack& pack) {
    Drawing drawing = blankDrawing(pack, {60, 9});
    Rect{1, 1, 58, 7}.forEach([&](Point at) {
        drawing.symbols[at] = at.y == 1 ? U'-' : at.y == 7 ? U'#' : U'.';
        drawing.lighting[at] = at.x > 30 ? Lighting::Dark : Lighting::Lit;
    });
    drawing.symbols[{20, 1}] = U'+';
    drawing.things.push_back({.at = {15, 4}, .random = Chosen::Monster});
    return drawing;
}

} // namespace

/// The level editor's tools, as a designer uses them.
class DrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY(dressApplication()); }

    void anEmptyPackSaysWhatToDo() {
        const Home home;
        LevelDesk desk(home);
        QVERIFY(desk.shows("noLevel"));
        desk.type("brT ");
        desk.control(Qt::Key_D);
        QCOMPARE(desk.steps(), 0);
        desk.click("firstLevel");
        desk.accept();
        QVERIFY(!desk.shows("noLevel") && desk.canvas().hasFocus());
        QVERIFY(desk.level().drawing().size() == Point(80, 24));
        desk.control(Qt::Key_Z);
        QVERIFY(desk.shows("noLevel"));
    }

    void noTwoCommandsShareAKey() {
        const Home home;
        LevelDesk desk(home);
        QStringList keys;
        for (const QAction* heading : desk.window().menuBar()->actions()) {
            for (const QAction* entry : heading->menu()->actions()) {
                for (const QKeySequence& key : entry->shortcuts())
                    keys << key.toString();
            }
        }
        QVERIFY(keys.size() > 40);
        QCOMPARE(keys.removeDuplicates(), 0);
    }

    void aStrokeIsShownAsItGoesAndIsOneUndoStep() {
        const Home home;
        LevelDesk desk(home);
        desk.newLevel("den", {5, 2});
        desk.takeUp("corridor");
        // The cells' size may change meanwhile, and with it the rounding of their average.
        const auto showsRock = [&, rock = colorAt(desk, {2, 0})] {
            return std::abs(colorAt(desk, {2, 0}).lightness() - rock.lightness()) <= 1;
        };
        desk.mouseDown({0, 0});
        desk.mouseTo({4, 0});
        desk.mouseTo({4, 1});
        QVERIFY(!showsRock());
        QCOMPARE(desk.steps(), 1);
        desk.mouseUp({4, 1});
        QCOMPARE(desk.picture(), Rows({"#####", "    #"}));
        QCOMPARE(desk.document().history().undoText(), "paint corridor");
        desk.control(Qt::Key_Z);
        QCOMPARE(desk.picture(), Rows({"     ", "     "}));
        QVERIFY(showsRock());
    }

    void escapeOrAnUndoGivesUpAStroke() {
        const Home home;
        LevelDesk desk(home);
        drawDen(desk);
        const Rows before = desk.picture();
        desk.type("r");
        desk.mouseDown({6, 0});
        desk.mouseTo({11, 4});
        desk.press(Qt::Key_Escape);
        desk.mouseUp({11, 4});
        QCOMPARE(desk.picture(), before);
        desk.mouseDown({6, 0});
        desk.mouseTo({11, 4});
        desk.control(Qt::Key_Z);
        desk.mouseUp({11, 4});
        desk.control(Qt::Key_Y);
        QCOMPARE(desk.picture(), before);
    }

    void theKeyboardWorksEveryTool() {
        const Home home;
        LevelDesk desk(home);
        desk.newLevel("den", {12, 4});
        const auto twoEnds = [&](const QString& tool, Point from, Point to) {
            desk.type(tool);
            desk.cursorTo(from);
            desk.press(Qt::Key_Space);
            desk.cursorTo(to);
            desk.press(Qt::Key_Return);
        };
        twoEnds("r", {0, 0}, {3, 2});
        twoEnds("r", {7, 0}, {11, 2});
        twoEnds("c", {2, 1}, {8, 1});
        desk.takeUp("bat");
        desk.type("f ");
        desk.cursorTo({5, 1});
        desk.type("p ");
        twoEnds("l", {0, 3}, {5, 3});
        desk.type("e");
        desk.press(Qt::Key_Left, Qt::ShiftModifier);
        desk.cursorTo({9, 1});
        desk.press(Qt::Key_Space);
        QCOMPARE(desk.picture(), Rows({"----   -----", "|..+###+B.B|", "----   -----", "####        "}));
    }

    void typingPutsDownGlyphsAndARunIsOneStep() {
        const Home home;
        LevelDesk desk(home, changedPack("rogue-5.3", "[monster: rat]\nglyph = r\ndepths = 1..2"));
        desk.newLevel("den", {6, 2});
        desk.cursorTo({1, 0});
        desk.type("t@r *Z");
        desk.press(Qt::Key_Return);
        desk.type("#!?");
        desk.press(Qt::Key_Backspace);
        desk.type("w");
        QCOMPARE(desk.status().note(), "Nothing in this pack has the glyph w.");
        QCOMPARE(desk.picture(), Rows({" @r *Z", " #!   "}));
        QCOMPARE(desk.field("things"),
                 "2,0 monster rat; 4,0 random gold; 5,0 monster zombie; 2,1 random item potion");
        QCOMPARE(desk.steps(), 2);
        desk.press(Qt::Key_Escape);
        desk.type("r");
        QVERIFY(desk.pen().tool() == Tool::Room);
    }

    void aSelectionMovesOverThingsWithoutHarmingThem() {
        const Home home;
        LevelDesk desk(home);
        desk.newLevel("den", {7, 1});
        desk.type("t");
        desk.press(Qt::Key_Home);
        desk.type("@% T");
        desk.press(Qt::Key_Escape);
        desk.control(Qt::Key_A);
        desk.press(Qt::Key_Escape);
        desk.drag({1, 0}, {0, 0});
        for (int step = 0; step < 9; ++step)
            desk.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(desk.picture(), Rows{"   T @%"});
        QCOMPARE(desk.steps(), 3);
        desk.drag({6, 0}, {1, 0});
        desk.type("x");
        QCOMPARE(desk.picture(), Rows{"%@ T   "});
    }

    void aThingIsDraggedWithoutItsFloor() {
        const Home home;
        LevelDesk desk(home);
        drawDen(desk);
        desk.type("s");
        desk.drag({2, 1}, {3, 1});
        QCOMPARE(desk.picture().at(1), "|@.T%|      ");
        desk.press(Qt::Key_Delete);
        QCOMPARE(desk.picture().at(1), "|@..%|      ");
    }

    void aCopyIsTurnedBeforeItIsPutDownAndGoesToAnotherPack() {
        const Home home;
        LevelDesk desk(home);
        drawDen(desk);
        desk.type("ds");
        desk.drag({0, 0}, {5, 2});
        desk.control(Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(), "------\n|@T.%|\n------");
        desk.control(Qt::Key_V);
        desk.type("x");
        desk.mouseTo({6, 2});
        QCOMPARE(desk.picture().at(3), "            ");
        desk.dab({6, 2});
        QCOMPARE(desk.picture().at(3), "      |%.T.|");

        const Home elsewhere;
        LevelDesk other(elsewhere, builtInPack("rogue-3.6"));
        other.newLevel("copy", {3, 1});
        other.control(Qt::Key_V);
        other.type("z ");
        QCOMPARE(other.picture(), Rows({"---", "|@|", "|T|", "|.|", "|%|", "---"}));
    }

    void theSideFormEditsWhatIsAtTheCursor() {
        const Home home;
        LevelDesk desk(home);
        drawDen(desk);
        desk.type("s");
        desk.dab({2, 1});
        const FormHands form = desk.levelForm();
        QCOMPARE(form.text("monster.heading"), "troll at 2, 1");
        form.pick("monster.awake", "awake");
        form.type("monster.hp", "37");
        QCOMPARE(desk.document().history().undoText(), "edit troll at 2, 1");
        form.pick("carries.add", "mace");
        form.pick("light", "dark");
        desk.takeUp("wand of fire");
        desk.dab({3, 1});
        form.type("item.item.plus", "-2");
        form.type("item.item.charges", "4");
        form.click("item.item.cursed");
        form.click("item.item.known");
        QVERIFY(form.find("monster.hp") == nullptr);
        desk.press(Qt::Key_F5);

        const Level level = *desk.truth().level;
        const Creature& troll = level.monsters.at(0);
        QVERIFY(troll.active && troll.maxHp == 37);
        QCOMPARE(desk.pack().items[troll.items.at(0).kind].name, "mace");
        const Item& wand = level.items.at(0);
        QCOMPARE(desk.pack().items[wand.kind].name, "fire");
        QVERIFY(wand.plus == -2 && wand.charges == 4 && wand.cursed && wand.known);
        QVERIFY(!level.map->roomAt({1, 1})->lit);
    }

    void resizingWarnsOfWhatItCutsOff() {
        const Home home;
        LevelDesk desk(home);
        drawDen(desk);
        desk.press(Qt::Key_R, Qt::ControlModifier);
        desk.fillIn({{"resizeWidth", "6"}});
        QCOMPARE(desk.label("cutOff"), "");
        desk.fillIn({{"resizeWidth", "2"}});
        QCOMPARE(desk.label("cutOff"), "This cuts off 12 drawn cells, 1 monster and 1 staircase.");
        desk.accept();
        QCOMPARE(desk.picture(), Rows({"--", "|@", "--", "  ", "  "}));
    }

    void aLevelStartsFromAnyGeneratedOne() {
        const Home home;
        LevelDesk desk(home);
        desk.press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        desk.fillIn({{"generateSeed", "12"}, {"generateDepth", "7"}});
        desk.accept();
        const Game game(builtInPack("rogue-5.3"), {.seed = 12, .depth = 7});
        QCOMPARE(desk.level().plan().map, planOf(game.pack(), *game.state().level, {}).map);
        QCOMPARE(desk.field("name"), "seed 12, depth 7");
        QCOMPARE(desk.problems(), Rows());
    }

    void whatCannotBeReachedIsTintedAndListed() {
        const Home home;
        LevelDesk desk(home);
        drawDen(desk);
        desk.type("r");
        desk.drag({7, 0}, {11, 2});
        const auto redness = [&](Point cell) {
            return colorAt(desk, cell).red() - colorAt(desk, cell).green();
        };
        QVERIFY(redness({9, 1}) > redness({3, 1}) + 20);
        QCOMPARE(desk.problems(), Rows{"Warning in den, map: 3 cells at 8,1 cannot be reached."});
        desk.press(Qt::Key_F8);
        desk.press(Qt::Key_Return);
        QVERIFY(desk.pen().cursor() == Point(8, 1) && desk.canvas().hasFocus());
        desk.type("c");
        desk.drag({4, 1}, {8, 1});
        QVERIFY(redness({9, 1}) < redness({3, 1}) + 5);
        QCOMPARE(desk.problems(), Rows());
    }

    void theWheelZoomsOnThePointerAndTheRightButtonPans() {
        const Home home;
        LevelDesk desk(home);
        desk.newLevel("wide", {200, 120});
        const QRectF before = desk.canvas().rectOf({120, 70});
        for (int notch = 0; notch < 7; ++notch) {
            const QPointF at = desk.canvas().rectOf({120, 70}).center();
            QWheelEvent wheel(at, desk.canvas().mapToGlobal(at), {}, {0, 120}, {}, {}, Qt::NoScrollPhase,
                              false);
            QApplication::sendEvent(&desk.canvas(), &wheel);
        }
        const QRectF after = desk.canvas().rectOf({120, 70});
        QVERIFY(after.width() > 2 * before.width());
        QVERIFY((after.center() - before.center()).manhattanLength() < 2 * after.width());
        desk.mouseDown({120, 70}, Qt::RightButton);
        desk.mouseTo({125, 70});
        desk.mouseUp({120, 70}, Qt::RightButton);
        QCOMPARE(desk.canvas().rectOf({115, 70}), after);
        QCOMPARE(desk.steps(), 1);
    }

    void thePaletteFollowsThePack() {
        const Home home;
        LevelDesk desk(home);
        drawDen(desk);
        desk.control(Qt::Key_2);
        desk.press(Qt::Key_Insert);
        desk.enter("<b>grue");
        desk.control(Qt::Key_4);
        desk.takeUp("grue");
        VERIFY_SHOWS(desk, "paletteInk", "<b>grue");
        desk.dab({3, 1});
        QVERIFY(desk.field("things").contains("grue"));
        while (desk.pack().monsters.size() > 26)
            desk.control(Qt::Key_Z);
        desk.control(Qt::Key_4);
        VERIFY_SHOWS(desk, "paletteInk", "floor");
    }

    void aMapFollowsItsTerrainToANewSymbol() {
        const Home home;
        LevelDesk desk(home);
        drawDen(desk);
        desk.setCell(TableId::Terrain, "stairs", "symbol", ">");
        QCOMPARE(desk.picture().at(1), "|@T.>|      ");
        QCOMPARE(desk.problems(), Rows());
        desk.setCell(TableId::Terrain, "stairs", "symbol", ".");
        QCOMPARE(desk.picture().at(1), "|@T.>|      ");
    }

    void anyDoodleIsUndoneAndRedoneStepForStep() {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const Home home;
            LevelDesk desk(home);
            Random luck = Random::stream(seed, "doodle");
            Roller roll(luck);
            desk.newLevel("den", {24, 14});
            std::map<int, LevelPlan> versions{{desk.steps(), desk.level().plan()}};
            for (int deed = 0; deed < 120; ++deed) {
                doodle(desk, roll);
                versions[desk.steps()] = desk.level().plan();
            }
            const int last = desk.steps();
            QVERIFY(last > 40);
            const auto agrees = [&] {
                return !versions.contains(desk.steps()) || versions[desk.steps()] == desk.level().plan();
            };
            while (desk.steps() > 1) {
                desk.control(Qt::Key_Z);
                QVERIFY(agrees());
            }
            while (desk.steps() < last) {
                desk.control(Qt::Key_Y);
                QVERIFY(agrees());
            }
            // The canvas repaints only what changes, which must come to the same as painting all of it.
            const QImage patched = desk.canvas().grab().toImage();
            desk.control(Qt::Key_T);
            desk.control(Qt::Key_T);
            QCOMPARE(desk.canvas().grab().toImage(), patched);
        }
    }

    void aSceneRedrawnInPlaceLooksLikeOnePaintedACellAtATime() {
        const Pack& pack = *builtInPack("rogue-5.3");
        const Hero& hero = pack.heroes.row(0);
        Drawing drawing = hallOf(pack);
        Viewport viewport;
        viewport.layOut({720, 180}, 1, {60, 9}, 0);
        MapScene scene;
        redraw(scene, pack, drawing, hero);
        MapPainter quick;
        quick.paint(scene, viewport, MapLook::Drawn);
        drawing.symbols[{45, 3}] = U'|';
        drawing.things.front().at = {40, 5};
        const Rect changed = redraw(scene, pack, drawing, hero);
        QVERIFY(changed == (Rect{15, 3, 45, 5}));
        quick.paint(scene, viewport, MapLook::Drawn, changed);

        MapPainter slow;
        slow.paint({.cells = {60, 9}}, viewport, MapLook::Drawn);
        drawing.bounds().forEach(
            [&](Point at) { slow.paint(scene, viewport, MapLook::Drawn, Rect::around(at, 0)); });
        QCOMPARE(quick.picture(), slow.picture());
    }
};

QTEST_MAIN(DrawingTest)
#include "drawing_test.moc"
