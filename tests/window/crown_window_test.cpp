#include "app/window/docks/journal_panel.h"
#include "app/window/play/prompt_bar.h"
#include "tests/support/packs.h"
#include "tests/support/stage.h"
#include "tests/window/desk.h"

#include <QListWidget>

using namespace yendor;
using namespace yendor::test;

namespace {

/// The hero stands on the gate out of the dungeon.
constexpr const char* onGate = "[gate: out of the dungeon] from = 20..20\ndepth 20\nwhere @ on _\n";

Stage stageOf(const std::string& setUp) {
    return buildStage("crown",
                      "room @.........\n[rules] wanderer_chance = 0\nhero hit_points = 5000\n" + setUp);
}

QString journalShown(const Desk& desk) {
    QStringList titles;
    for (const JournalEntry& entry : desk.find<JournalPanel>().entries())
        titles << toQt(entry.title);
    return titles.join(", ");
}

QImage pictureOf(const MapScene& scene, MapLook look) {
    Viewport viewport;
    viewport.layOut({240, 120}, 1, {scene.cells.width(), scene.cells.height()}, 0);
    MapPainter painter;
    painter.paint(scene, viewport, look);
    return painter.picture();
}

int brightnessOf(const QImage& picture) {
    int total = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            total += qGray(picture.pixel(x, y));
    }
    return total;
}

} // namespace

/// What the Crown of Yendor brings to the window: its billing, the journal, gates, realms and the chase.
class CrownWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void aNewcomerBeginsTheCrownAndIsToldTheGoal() {
        const Home home("");
        Desk desk(home);
        QCOMPARE(desk.find<QListWidget>("packs").item(0)->text(), "The Crown of Yendor");
        desk.click("begin");
        QCOMPARE(desk.view().pack().about.title, "The Crown of Yendor");
        QVERIFY(desk.label("goal").contains("Crown of Yendor"));
        QVERIFY(desk.label("briefing").contains("talismans"));
        desk.press(Qt::Key_F3);
        desk.type("s");
        QVERIFY(!desk.shows("briefing") && desk.shows("goal"));
    }

    void theJournalOpensBesideTheMapAndPlayGoesOn() {
        const Home home;
        Desk desk(home);
        desk.play(stageOf("room @.......R\nwhere R monster rat\nkit mace").begin());
        desk.type("g");
        QVERIFY(journalShown(desk).contains("Crown of Yendor"));
        const auto placeOf = [&](const QWidget& widget) {
            return QRect(widget.mapTo(&desk.window(), QPoint()), widget.size());
        };
        QVERIFY(!placeOf(desk.find<JournalPanel>()).intersects(placeOf(desk.map())));
        desk.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(journalShown(desk), "rat");
        desk.click("journalThings");
        QCOMPARE(journalShown(desk), "mace");
        const int turn = desk.view().turn();
        desk.type("s");
        QCOMPARE(desk.view().turn(), turn + 1);
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.shows("journal"));
    }

    void aSearchOfTheJournalPlaysNoKey() {
        const Home home;
        Desk desk(home);
        desk.play(stageOf("room @.......R\nwhere R monster rat\nkit mace").begin());
        const Digest before = desk.session().digest();
        desk.press(Qt::Key_F, Qt::ControlModifier);
        desk.type("first MET");
        QCOMPARE(journalShown(desk), "rat");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Right, Qt::Key_End, Qt::Key_Return})
            desk.press(key);
        QCOMPARE(desk.session().digest(), before);
        QCOMPARE(journalShown(desk), "rat");
        desk.type("s");
        QVERIFY(desk.session().digest() != before);
    }

    void aGateIsNamedAndAHazardIsFlagged() {
        const Home home;
        Desk desk(home);
        desk.play(stageOf(onGate).begin());
        QVERIFY(desk.find<PromptBar>().text().startsWith("A one-way gate to the Plane of"));
        QVERIFY(desk.listed("inView").contains("gate to the Plane of"));
        QVERIFY(!desk.shows("goal"));
        desk.type(">");
        desk.clickAnswer(U'y');
        QVERIFY(desk.label("goalLevel").startsWith("The Plane of"));
        QCOMPARE(desk.label("goal"), toQt(desk.view().pack().realms[desk.view().realm()].warning));
    }

    void tinsShareALineAndAreNotGuessedAt() {
        const Home home;
        Desk desk(home);
        desk.play(
            stageOf("room @ST.\nwhere S item tin of salmon\nwhere T item tin of spinach\nkit mace").begin());
        desk.type("ll");
        QVERIFY(desk.listed("pack").contains(" 2 tins\n"));
    }

    void theChaseIsFlagged() {
        const Home home;
        Desk desk(home);
        desk.play(stageOf("room @C.\nwhere C item Crown of Yendor\ndepth 9").begin());
        QVERIFY(!desk.shows("goal"));
        desk.type("ls");
        QCOMPARE(desk.label("goalLevel"), "The chase");
    }

    void aRealmTintsTheLight() {
        const auto pack = builtInPack("crown");
        const Game game(pack, NewGame{.seed = 1, .depth = pack->rules.lastDepth + 1});
        MapScene scene = sceneOf(HeroView(game));
        QVERIFY(scene.ambience == pack->realms[HeroView(game).realm()].color);
        const QImage tinted = pictureOf(scene, MapLook::Drawn);
        scene.ambience.reset();
        QVERIFY(pictureOf(scene, MapLook::Drawn) != tinted);
    }

    void eachTextureIsDrawnLikeNoOther() {
        std::vector<QImage> pictures;
        for (const auto& word : words<Texture>) {
            const Terrain terrain{.style = TerrainStyle::Floor, .texture = word.value};
            const QImage picture =
                pictureOf({Grid<SceneCell>(3, 2, SceneCell::of(terrain, true))}, MapLook::Drawn);
            QVERIFY2(std::ranges::count(pictures, picture) == 0, word.name.data());
            pictures.push_back(picture);
        }
    }

    void aFadingMapDimsInBothLooks() {
        const Stage stage =
            stageOf("map\n    -----\n    |.@.+##########\n    -----\n[rules] fade_turns = 100");
        for (const MapLook look : {MapLook::Drawn, MapLook::Classic}) {
            Game game = stage.begin();
            for (int step = 0; step < 12; ++step)
                game.apply({CommandKind::Step, Direction::East});
            const MapScene fresh = sceneOf(HeroView(game));
            for (int turn = 0; turn < 75; ++turn)
                game.apply({CommandKind::Rest});
            const MapScene old = sceneOf(HeroView(game));
            QCOMPARE(extended({}, old), extended({}, fresh));
            QVERIFY(brightnessOf(pictureOf(old, look)) < brightnessOf(pictureOf(fresh, look)));
        }
    }

    void repaintingWhatChangedGivesTheSamePicture() {
        const auto pack = builtInPack("crown");
        for (int depth = pack->rules.lastDepth + 1; depth <= pack->rules.lastDepth + std::ssize(pack->realms);
             ++depth) {
            Game game(pack, NewGame{.seed = 2, .depth = depth, .heroLevel = 20});
            Viewport viewport;
            const Rect bounds = HeroView(game).bounds();
            viewport.layOut({640, 300}, 1, {bounds.width(), bounds.height()}, 0);
            MapPainter kept;
            for (const Direction direction : allDirections) {
                game.apply({CommandKind::Step, direction});
                kept.paint(sceneOf(HeroView(game)), viewport, MapLook::Drawn);
            }
            MapPainter fresh;
            fresh.paint(sceneOf(HeroView(game)), viewport, MapLook::Drawn);
            QCOMPARE(kept.picture(), fresh.picture());
        }
    }
};

QTEST_MAIN(CrownWindowTest)
#include "crown_window_test.moc"
