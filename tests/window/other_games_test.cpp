#include "app/window/play/prompt_bar.h"
#include "app/window/settings/play_settings.h"
#include "editor/canvas/level_chart.h"
#include "engine/content/schema.h"
#include "engine/play/counter.h"
#include "engine/store/pack_file.h"
#include "tests/support/packs.h"
#include "tests/window/desk.h"
#include "tests/window/reader.h"

#include <QComboBox>
#include <QListWidget>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr HeroId mage{2};

std::shared_ptr<const Pack> emptyTown(const std::string& changes = "") {
    return changedPack(
        "imoria", "[rules]\nday_folk = 0\nnight_folk = 0\nwater_folk = 0\nwanderer_chance = 0\n" + changes);
}

/// Seats a player at a game in which the hero stands on the first cell that has some terrain.
void standOn(Desk& desk, const Home& home, const Game& game, std::string_view terrain) {
    GameState state = game.state();
    const Grid<TerrainId>& cells = state.level->map->terrain;
    cells.bounds().forEach([&](Point at) {
        if (game.pack().terrain[cells[at]].name == terrain)
            state.hero.at = at;
    });
    std::filesystem::create_directories(home.folder());
    desk.window().play().play(Session::begin(Game(game.sharedPack(), state), home.folder() / "game.ysave"));
    desk.activate();
    desk.type(".");
}

void chooseImoria(Desk& desk) {
    auto& packs = desk.find<QListWidget>("packs");
    packs.setCurrentItem(packs.findItems("Imoria", Qt::MatchExactly).at(0));
    desk.press(Qt::Key_Return);
}

QString statsShown(const Desk& desk) {
    return desk.find<QWidget>("heroStats").accessibleDescription();
}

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

} // namespace

/// What Hack brings to the window (roles, piles, cursors, friends and water), and what Imoria does (a hero's
/// creation, shops, spells and a level larger than the screen).
class OtherGamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void theHeroThatIsShownIsTheOneThatIsPlayed() {
        const Home home;
        Desk desk(home);
        chooseImoria(desk);
        QVERIFY(desk.shows("creation") && !desk.shows("packs"));
        desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_Down);
        QVERIFY(desk.label("heroFigures").contains("mana"));
        QVERIFY(desk.label("classText").contains("intelligence +3"));
        desk.press(Qt::Key_Right);
        desk.type("Ada");
        QCOMPARE(desk.label("calling"), "Ada the half-elf mage");

        const QString first = statsShown(desk);
        desk.press(Qt::Key_F5);
        const QString second = statsShown(desk);
        QVERIFY(second != first);
        desk.click("reroll");
        desk.click("lastRoll");
        QCOMPARE(statsShown(desk), second);

        desk.press(Qt::Key_Return);
        const HeroSheet sheet = desk.view().sheet();
        QCOMPARE(sheet.name, "Ada");
        QStringList stats;
        for (const StatView& stat : sheet.stats)
            stats << toQt(capitalized(stat.name) + " " + stat.text).section(" (", 0, 0);
        QCOMPARE(stats.join(", "), second);

        desk.type("S");
        VERIFY_SOON(desk.shows("packs"));
        desk.find<QListWidget>("packs").setFocus();
        chooseImoria(desk);
        QCOMPARE(desk.label("calling"), "Ada the half-elf mage");
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.shows("packs") && !desk.inGame());
    }

    void noHeroIsMadeForAPackThatCannotBePlayed() {
        const Home home;
        Pack pack = *builtInPack("imoria");
        schemaOf(TableId::Heroes).arrange(pack, {});
        const std::filesystem::path folder = home.shelf().packs().ownFolder();
        std::filesystem::create_directories(folder);
        writePackFile(pack, folder / "classless.ypack");
        Desk desk(home);
        desk.window().play().offer(folder / "classless.ypack");
        desk.click("begin");
        VERIFY_SHOWS(desk, "newProblem", "cannot be played");
        QVERIFY(!desk.shows("creation"));
    }

    void aShopIsUsedWithTheMouse() {
        const Home home;
        Desk desk(home);
        standOn(desk, home, Game(emptyTown(), NewGame{.seed = 1}), "general store door");
        QVERIFY(desk.shows("counter"));
        const int gold = desk.view().sheet().gold;
        desk.clickRow("counter", "lantern");
        QVERIFY(desk.listed("pack").contains("lantern"));
        const int left = desk.view().sheet().gold;
        QVERIFY(left < gold);

        const auto& counter = desk.find<RowList>("counter");
        const auto bid = std::ranges::find_if(counter.rows(), [](const ListRow& row) {
            return row.action == Action::Sell && row.text.contains("lantern");
        });
        QVERIFY(bid != counter.rows().end());
        desk.clickAt(*counter.viewport(),
                     counter.rectOf(static_cast<std::size_t>(bid - counter.rows().begin())).center());
        QVERIFY(!desk.listed("pack").contains("lantern"));
        QVERIFY(desk.view().sheet().gold > left);

        for (const char* step : {"j", "k", "h", "l"}) {
            if (desk.view().counter())
                desk.type(step);
        }
        QVERIFY(!desk.shows("counter"));
    }

    void theSmallestWindowHasRoomForAShop() {
        const Home home;
        Desk desk(home);
        desk.window().resize(800, 540);
        standOn(desk, home, Game(emptyTown(), NewGame{.seed = 1}), "general store door");
        VERIFY_SOON(desk.find<RowList>("counter").width() >= 280);
        QCOMPARE(desk.window().size(), QSize(800, 540));
        QVERIFY(!desk.shows("chart"));
        desk.window().resize(1440, 860);
        VERIFY_SOON(desk.shows("chart"));
    }

    void aRoomIsTakenWithAClick() {
        const Home home;
        Desk desk(home);
        standOn(desk, home, Game(emptyTown(), NewGame{.seed = 1}), "inn door");
        desk.clickRow("counter", "room");
        QCOMPARE(desk.view().timeOfDay().value_or(TimeOfDay{}).day, 2);
    }

    void aMageGoesDownAndCasts() {
        const Home home;
        Desk desk(home);
        standOn(desk, home, Game(emptyTown(), NewGame{.seed = 1, .hero = mage}), "stairs down");
        QVERIFY(partsOf(desk.find<QWidget>("hero")).join(' ').contains("town", Qt::CaseInsensitive));
        desk.type(">");
        QCOMPARE(desk.view().depth(), 1);
        QVERIFY(desk.map().rect().contains(desk.map().rectOf(desk.view().position()).toRect()));
        QVERIFY(desk.map().rectOf({}).width() >= 16);

        const int mana = desk.view().sheet().mana;
        desk.type("P");
        QVERIFY2(desk.listed("pack").contains("1 mana"), qPrintable(desk.listed("pack")));
        desk.clickRow("pack", toQt(desk.view().spells().at(0).name));
        QCOMPARE(desk.find<PromptBar>().text(), "Cast it which way?");
        desk.clickCell(desk.view().position() + Point{3, 0});
        QCOMPARE(desk.view().sheet().mana, mana - 1);
    }

    void theMapGlidesAfterTheHero() {
        const Home home;
        settings::animation.set(true);
        const std::string street(150, '.');
        Desk desk(home, emptyTown(fmt::format(
                            "[level 1: street]\nstart = 70,1\nmap =\n  | {0}\n  | {0}\n  | {0}", street)));
        const auto offCentre = [&] {
            return desk.map().rectOf(desk.view().position()).center().x() - desk.map().width() / 2.0;
        };
        VERIFY_SOON(std::abs(offCentre()) <= desk.map().width() / 8.0 + 1);
        desk.type("20l");
        COMPARE_SOON(desk.view().position().x, 90);
        QVERIFY(offCentre() > desk.map().width() / 8.0 + 1);
        VERIFY_SOON(offCentre() <= desk.map().width() / 8.0 + 1);
    }

    void aPictureDoesNotDependOnWhatWasPaintedBefore() {
        const Game game(emptyTown(), NewGame{.seed = 1});
        const MapScene day = sceneOf(HeroView(game));
        MapScene night = day;
        night.daylight = false;
        Viewport viewport;
        viewport.layOut({701, 403}, 1, {day.cells.width(), day.cells.height()}, 2);
        viewport.panBy({-505, -203});
        MapPainter used;
        used.paint(night, viewport, MapLook::Drawn);
        used.paint(day, viewport, MapLook::Drawn);
        MapPainter fresh;
        fresh.paint(day, viewport, MapLook::Drawn);
        QCOMPARE(used.picture(), fresh.picture());
    }

    void theOverviewShowsTheWholeLevel() {
        const Home home;
        Desk desk(home, emptyTown());
        QVERIFY(desk.shows("chart") && !desk.shows("overview"));
        desk.type("M");
        auto& overview = desk.find<LevelChart>("overview");
        QVERIFY(overview.isVisible() && !desk.shows("map"));
        QVERIFY(desk.listed("pack").contains("General store"));
        const Rect bounds = desk.view().bounds();
        QVERIFY(QRectF(overview.rect())
                    .contains(overview.rectOf({}) | overview.rectOf({bounds.right, bounds.bottom})));
        const QPoint hero = overview.rectOf(desk.view().position()).center().toPoint();
        QCOMPARE(overview.grab().toImage().pixelColor(hero), QColor(Qt::white));
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.shows("map"));
        QVERIFY(desk.choose("Show the whole level").endsWith("\tM"));
        QVERIFY(overview.isVisible());
        desk.type("x");
        QVERIFY(desk.shows("map"));
    }

    void equipmentListsEverySlot() {
        const Home home;
        Desk desk(home, emptyTown());
        const QString pack = desk.listed("pack");
        QVERIFY(pack.indexOf("alight") < pack.indexOf("Carried") &&
                pack.indexOf("Carried") < pack.indexOf("ration"));
        desk.type("e");
        for (const Slot& slot : desk.view().pack().slots)
            QVERIFY(desk.listed("pack").contains(toQt(slot.name) + "\n"));
    }

    void everyKeyIsInAMenu() {
        const Home home;
        Desk desk(home, emptyTown());
        QStringList entries;
        for (const QMenu* menu : desk.window().findChildren<QMenu*>()) {
            for (const QAction* entry : menu->actions())
                entries << entry->text();
        }
        for (const Binding& binding : desk.view().pack().keys) {
            const QString key = withoutMnemonics(toQt(toText(binding.keys.at(0))));
            QVERIFY2(std::ranges::any_of(entries,
                                         [&](const QString& entry) { return entry.endsWith('\t' + key); }),
                     binding.name.c_str());
        }
    }

    void theTownIsBrighterByDay() {
        const Home home;
        const auto lightAt = [&](int hour) {
            const Desk desk(home, emptyTown(fmt::format("first_hour = {}", hour)));
            return qGray(desk.map()
                             .grab()
                             .toImage()
                             .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .pixel(0, 0));
        };
        QVERIFY(2 * lightAt(12) > 3 * lightAt(23));
    }

    void groundsDifferInMoreThanColour() {
        const Home home;
        std::vector<QImage> pictures;
        for (const char* symbol : {"=", "+", "'", ":", "~", "→", "←", "↓", "-", "░", "◆"}) {
            const Desk desk(
                home, emptyTown(fmt::format(
                          "[level 1: cell]\nstart = 1,1\nmap =\n  | -----\n  | |.{}.|\n  | -----", symbol)));
            const QImage picture = desk.greyAt({2, 1});
            QVERIFY2(std::ranges::count(pictures, picture) == 0, symbol);
            pictures.push_back(picture);
        }
    }

    void aRoleIsChosenAndRemembered() {
        const Home home;
        Desk desk(home);
        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_Down);
        QCOMPARE(desk.find<QListWidget>("packs").currentItem()->text(), "Hack");
        VERIFY_SOON(desk.shows("role"));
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
        VERIFY_SOON(desk.shows("role"));
        QCOMPARE(desk.find<QComboBox>("role").currentText(), "Knight");
        desk.find<QListWidget>("packs").setCurrentRow(2);
        VERIFY_SOON(!desk.shows("role"));
    }

    void aPileIsListedAndPickedWithTheMouse() {
        const Home home;
        Desk desk(home, hall("4,3 item apple; 4,3 item pear; 4,3 item mace", ""));
        desk.type("ml");
        QVERIFY(desk.listed("pack").contains("Underfoot"));
        desk.click("interactButton");
        desk.clickRow("pack", "pear");
        QCOMPARE(desk.listed("pack").count("☑"), 1);
        desk.clickAnswer(Key::enter);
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
        desk.clickAnswer(U'-');
        desk.type("Elbereth");
        desk.clickAnswer(Key::enter);
        QVERIFY(desk.listed("pack").contains("“Elbereth” written"));
        desk.type("aa");
        desk.clickCell(start);
        VERIFY_SOON(desk.view().turn() > 3);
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
            const QImage picture = desk.greyAt(east);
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
                desk.greyAt(cell).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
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

QTEST_MAIN(OtherGamesTest)
#include "other_games_test.moc"
