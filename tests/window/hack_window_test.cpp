#include "app/window/play/prompt_bar.h"
#include "tests/support/packs.h"
#include "tests/window/desk.h"

#include <QComboBox>
#include <QListWidget>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr Point start{3, 3};
constexpr Point east{4, 3};

/// The hall, for a fighter with this kit and no dog.
std::shared_ptr<const Pack> hall(const std::string& things, const std::string& kit,
                                 const std::string& changes = "") {
    return changedPack("hack",
                       fmt::format("[level 1: hall]\nstart = 3,3\nmap =\n  | ------------\n  | |..........|\n"
                                   "  | |..........|\n  | |..........|\n  | |.<......}}.|\n  | ------------\n"
                                   "things = {}\n[hero 1]\nkit = {}\npet =\n{}",
                                   things, kit, changes));
}

void clickButton(Desk& desk, char32_t key) {
    const auto& bar = desk.find<PromptBar>();
    QVERIFY(!bar.rectOf(key).isEmpty());
    desk.clickAt(bar, bar.rectOf(key).center());
}

QImage greyAt(const Desk& desk, Point cell) {
    return desk.map()
        .grab(desk.map().rectOf(cell).toRect())
        .toImage()
        .convertToFormat(QImage::Format_Grayscale8);
}

} // namespace

/// What Hack brings to the window: roles, piles, cursors, friends and water.
class HackWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void aRoleIsChosenAndRemembered() {
        const Home home;
        Desk desk(home);
        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_Down);
        QCOMPARE(desk.find<QListWidget>("packs").currentItem()->text(), "Hack");
        QTRY_VERIFY(desk.shows("role"));
        QCOMPARE(desk.find<QComboBox>("role").count(), 6);
        desk.press(Qt::Key_Tab);
        desk.type("t");
        QVERIFY2(desk.label("outfit").contains("21–40 +2 darts, 10 random foods, 2 potions of extra healing"),
                 qPrintable(desk.label("outfit")));
        desk.find<QComboBox>("role").setCurrentText("Knight");
        QVERIFY2(desk.label("outfit").contains("+2 spear"), qPrintable(desk.label("outfit")));
        desk.press(Qt::Key_Return);
        QVERIFY2(desk.listed("pack").contains("helmet worn: head"), qPrintable(desk.listed("pack")));
        QCOMPARE(desk.session().messages().front().text, "Rodney the knight enters the dungeon, on depth 1.");
        desk.type("S");
        QTRY_VERIFY(desk.shows("role"));
        QCOMPARE(desk.find<QComboBox>("role").currentText(), "Knight");
        desk.find<QListWidget>("packs").setCurrentRow(2);
        QTRY_VERIFY(!desk.shows("role"));
    }

    void aPileIsListedAndPickedWithTheMouse() {
        const Home home;
        Desk desk(home, hall("4,3 item apple; 4,3 item pear; 4,3 item mace", ""));
        desk.type("ml");
        QVERIFY(desk.listed("pack").contains("Underfoot"));
        desk.click("interactButton");
        desk.clickRow("pack", "pear");
        QCOMPARE(desk.listed("pack").count("☑"), 1);
        clickButton(desk, Key::enter);
        QCOMPARE(desk.view().inventory().size(), 1U);
        QCOMPARE(desk.view().inventory().at(0).name, "pear");
    }

    void aCellIsChosenWithKeysOrAClick() {
        const Home home;
        Desk desk(home, hall("", "scroll/teleportation known; teleport control equipped"));
        desk.type("r");
        desk.clickRow("pack", "teleportation");
        desk.press(Qt::Key_Right);
        QVERIFY((desk.map().marks() == std::vector{Mark{east, true}}));
        desk.clickCell({9, 1});
        QCOMPARE(desk.view().position(), (Point{9, 1}));
    }

    void aFingerAndDownAreButtons() {
        const Home home;
        Desk desk(home, hall("", "pick-axe equipped"));
        desk.choose("Engrave");
        clickButton(desk, U'-');
        desk.type("Elbereth");
        clickButton(desk, Key::enter);
        QVERIFY(desk.listed("pack").contains("“Elbereth” written"));
        desk.type("aa");
        desk.clickCell(start);
        QTRY_VERIFY(desk.view().turn() > 3);
        QVERIFY(desk.choose("Pray").endsWith("#pray"));
    }

    void friendsDifferFromFoesInMoreThanColour() {
        const Home home;
        std::vector<QImage> pictures;
        for (const auto& [traits, note] :
             {std::pair("", ""), std::pair("peaceful", "peaceful"), std::pair("", "tame")}) {
            const bool tame = note == std::string_view("tame");
            Desk desk(home, hall("4,3 monster orc", "taming known",
                                 fmt::format("[monster: orc]\nspeed = 0\ntraits = {}", traits)));
            if (tame)
                desk.type("ra");
            QVERIFY2(desk.listed("inView").startsWith(QString("orc ") + note),
                     qPrintable(desk.listed("inView")));
            const QImage picture = greyAt(desk, east);
            QVERIFY(std::ranges::count(pictures, picture) == 0);
            pictures.push_back(picture);
        }
    }

    void aGhostIsFoundByLooking() {
        const Home home;
        Desk desk(home, hall("7,2 monster ghost", ""));
        QVERIFY(desk.listed("inView").contains("ghost"));
        desk.hoverCell({7, 2});
        QVERIFY(desk.map().card().value_or(CellCard{}).title.contains("ghost"));
    }

    void aStomachIsDrawnRoundTheHero() {
        const Home home;
        Desk desk(home, hall("4,3 monster trapper awake", "", "hit_points = 500"));
        for (int turn = 0; turn < 50 && !desk.view().sheet().engulfed; ++turn)
            desk.type("s");
        QCOMPARE(desk.listed("inView").trimmed(), "trapper all round you");
        std::u32string drawn;
        for (const Sprite& sprite : sceneOf(desk.view()).sprites)
            drawn += adjacent(sprite.at, start) && sprite.at != start ? std::u32string(1, sprite.glyph) : U"";
        std::ranges::sort(drawn);
        QCOMPARE(toUtf8(drawn), R"(--//\\||)");
    }

    void aMazesPathsAreDarkAgainstItsWalls() {
        const Home home;
        const Desk desk(
            home,
            changedPack(
                "hack",
                "[level 1: maze]\nstart = 1,1\nmap =\n  | =====\n  | =###=\n  | =====\n[hero 1]\npet ="));
        const auto lightOf = [&](Point cell) {
            return qGray(
                greyAt(desk, cell).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
        };
        QVERIFY2(2 * lightOf({2, 1}) < lightOf({2, 2}),
                 qPrintable(QString("%1, %2").arg(lightOf({2, 1})).arg(lightOf({2, 2}))));
    }

    void whatMattersToTheHeroIsColoured() {
        const Home home;
        Desk desk(home, hall("4,3 monster orc", "taming known", "[monster: orc]\nspeed = 0"));
        desk.type("ra");
        QVERIFY(desk.lastMessage().contains("takes a liking"));
        QCOMPARE(desk.session().messages().back().tone, Tone::Good);
    }

    void waterIsBlueByTorchlight() {
        const Home home;
        const Desk desk(home, hall("", ""));
        const QColor pool = desk.colorAt({9, 4});
        QVERIFY(pool.blue() > pool.red() + 30);
    }

    void anEscapeIsNotGivingUp() {
        const Home home;
        Desk desk(home, hall("", "diamond"));
        desk.type("b<");
        QCOMPARE(desk.view().status(), Status::Playing);
        desk.type("y");
        QCOMPARE(desk.label("headline"), "Rodney got out alive");
        QVERIFY(desk.listed("possessions").contains("4,000"));
    }
};

QTEST_MAIN(HackWindowTest)
#include "hack_window_test.moc"
