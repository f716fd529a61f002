// The map: its animation, its three schemes, and its sharpness.
#include "app/window/settings/play_settings.h"
#include "editor/theme/settings.h"
#include "tests/support/packs.h"
#include "tests/support/stage.h"
#include "tests/window/desk.h"
#include "tests/window/reader.h"

#include <QPainter>
#include <QProcess>
#include <QScreen>
#include <QtMath>

using namespace yendor;
using namespace yendor::test;
using theme::Scheme;

namespace {

constexpr std::array bothLooks{MapLook::Drawn, MapLook::Classic};

/// With darts, in line with a monster that stands still.
void seatArcher(Desk& desk) {
    settings::animation.set(true);
    const Stage stage = buildStage("rogue-5.3", "room @.......D..\n"
                                                "[monster: dummy] hit_points = 1000\n"
                                                "[monster: dummy] armor = 40\n"
                                                "[monster: dummy] speed = 0\n"
                                                "where D monster dummy\n"
                                                "kit dart x20\n");
    desk.play(stage.begin());
}

void throwDart(Desk& desk) {
    desk.type("t");
    const QString answers = desk.session().prompt().kind == PromptKind::Item ? "al" : "la";
    desk.type(answers.front());
    desk.start(answers.back());
}

/// What is on the screen, as opposed to what painting afresh would give.
QImage onScreen(QWidget& window) {
    QApplication::processEvents();
    return window.screen()->grabWindow(window.winId()).toImage().convertToFormat(QImage::Format_RGB32);
}

QImage afresh(QWidget& window) {
    return window.grab().toImage().convertToFormat(QImage::Format_RGB32);
}

/// The widgets that would look otherwise if they were painted afresh.
QStringList staleIn(QWidget& window, const QImage& shown) {
    const QImage fresh = afresh(window);
    QStringList stale;
    for (int y = 0; y < fresh.height(); ++y) {
        for (int x = 0; x < fresh.width(); ++x) {
            if (shown.pixel(x, y) == fresh.pixel(x, y))
                continue;
            const QWidget* const part = window.childAt(x, y);
            stale << (part != nullptr ? labelOf(part) : "the window");
        }
    }
    stale.removeDuplicates();
    return stale;
}

/// The middle cell of a patch of one terrain, with floor round it if it stands on floor.
QImage cellOf(const SceneCell& cell, Scheme scheme, MapLook look, std::optional<Sprite> sprite = {}) {
    MapScene scene{Grid<SceneCell>(3, 3, cell)};
    if (sprite) {
        sprite->at = {1, 1};
        scene.sprites.push_back(*sprite);
    }
    Viewport viewport;
    viewport.layOut({90, 135}, 1, {3, 3}, 0);
    MapPainter painter;
    painter.setScheme(scheme);
    painter.paint(scene, viewport, look);
    return painter.picture().copy(viewport.rectOf({1, 1}));
}

/// Of a solid glyph with the ground on either side of it.
double contrastOfBlock(const SceneCell& ground, Color color, bool dim, Scheme scheme, MapLook look) {
    const QImage inked = cellOf(ground, scheme, look, Sprite{.glyph = U'■', .color = color, .dim = dim});
    const QImage bare = cellOf(ground, scheme, look, Sprite{.glyph = U' ', .color = color, .dim = dim});
    const QRect middle = bare.rect().marginsRemoved({6, 10, 6, 10});
    const QColor under =
        bare.copy(middle).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    return theme::contrast(inked.pixelColor(inked.rect().center()), under);
}

/// The share of pixels that differ plainly in grey.
double greyDifference(const QImage& one, const QImage& other) {
    constexpr int plainly = 12;
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x)
            count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) >= plainly ? 1 : 0;
    }
    return static_cast<double>(count) / (one.width() * one.height());
}

/// One of each colour and make, in sight.
std::vector<std::pair<std::string, SceneCell>> everyTerrain() {
    std::vector<std::pair<std::string, SceneCell>> all;
    for (const char* name : gamePackNames) {
        const Pack& pack = *builtInPack(name);
        for (const Terrain& terrain : pack.terrain) {
            const SceneCell cell = SceneCell::of(pack, terrain, true);
            if (cell.style != TerrainStyle::Rock &&
                std::ranges::count(all, cell, &decltype(all)::value_type::second) == 0)
                all.emplace_back(terrain.name, cell);
        }
    }
    return all;
}

QByteArray about(std::string_view what, Scheme scheme, MapLook look) {
    return QByteArray::fromStdString(
        fmt::format("{} in scheme {}, look {}", what, static_cast<int>(scheme), static_cast<int>(look)));
}

const SceneCell plainFloor{TerrainStyle::Floor, true, U'.', plainStone};

MapScene hallScene() {
    const auto pack = hallPack();
    return sceneOf(*pack, pack->levels.row(0));
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }
    void cleanup() { theme::chooseScheme(Scheme::Dark); }

    void aThrowIsAnimatedOverItsResultAndLeavesNoTrace() {
        const Home home;
        Desk desk(home);
        seatArcher(desk);
        throwDart(desk);
        QCOMPARE(desk.view().turn(), 1);
        QVERIFY(desk.map().animating());
        const QImage during = afresh(desk.map());
        VERIFY_SOON(!desk.map().animating());
        QVERIFY(afresh(desk.map()) != during);
        const QImage shown = onScreen(desk.window());
        QCOMPARE(staleIn(desk.window(), shown).join(", "), "");
    }

    void aKeyCutsItShortAndIsPlayedAtOnce() {
        const Home home;
        Desk desk(home);
        seatArcher(desk);
        throwDart(desk);
        const Point was = desk.view().position();
        desk.repeat(Qt::Key_L, "l");
        desk.type("l");
        QVERIFY(desk.view().position() != was);
        QVERIFY(!desk.map().animating());
    }

    void itCanBeSwitchedOffInMidGame() {
        const Home home;
        Desk desk(home);
        seatArcher(desk);
        settings::animation.set(false);
        throwDart(desk);
        QCOMPARE(desk.view().turn(), 1);
        QVERIFY(!desk.map().animating());
        settings::animation.set(true);
        throwDart(desk);
        QVERIFY(desk.map().animating());
    }

    void withoutMotionTheMapDoesNotGlide() {
        for (const bool moves : {true, false}) {
            MapCanvas canvas;
            canvas.setMotion(moves);
            canvas.resize(600, 400);
            canvas.show();
            const MapScene wide{Grid<SceneCell>(200, 60, plainFloor)};
            canvas.setScene(wide, Focus{{100, 30}, {}, true});
            canvas.setScene(wide, Focus{{115, 30}, {}, true});
            const QRectF atOnce = canvas.rectOf({115, 30});
            QVERIFY(QRectF(canvas.rect()).contains(atOnce));
            QCOMPARE(QTest::qWaitFor([&] { return canvas.rectOf({115, 30}) != atOnce; },
                                     moves ? patienceMs() : 100),
                     moves);
        }
    }

    void flashesComeNoMoreThanThreeASecond() {
        MapCanvas canvas;
        canvas.setScene(hallScene());
        canvas.show();
        int flashes = 0;
        QElapsedTimer clock;
        for (clock.start(); !clock.hasExpired(700); QTest::qWait(20)) {
            canvas.animate({{SpectacleKind::Wound, {{3, 3}}}});
            flashes += canvas.animating() ? 1 : 0;
        }
        QVERIFY(flashes >= 1 && flashes <= 1 + 3 * clock.elapsed() / 1000);
    }

    void everyKindIsBriefAndStaysWithinItsCells() {
        std::vector<Point> far;
        for (int x = 2; x < 38; ++x)
            far.push_back({x, 3});
        const std::vector<Spectacle> all{{SpectacleKind::Missile, far, U')'},
                                         {SpectacleKind::Bolt, far},
                                         {SpectacleKind::Blast, {{37, 3}, {37, 2}, {36, 3}}},
                                         {SpectacleKind::Blow, {{37, 3}}},
                                         {SpectacleKind::Wound, {{37, 3}}},
                                         {SpectacleKind::Kill, {{37, 3}}, U'T'}};
        QVERIFY(MapAnimation(all).duration() <= 250);
        Viewport viewport;
        viewport.layOut({800, 210}, 1, {40, 7}, 0);
        MapColors colors(Scheme::Dark);
        QImage blank(viewport.canvas(), QImage::Format_RGB32);
        blank.fill(Qt::black);
        for (const Spectacle& spectacle : all) {
            const MapAnimation animation({spectacle});
            for (int time = 5; time < animation.duration() - 20; time += 20) {
                QImage frame = blank;
                QPainter painter(&frame);
                animation.paint(painter, viewport, colors, time);
                painter.end();
                QVERIFY(frame != blank);
                QPainter(&frame).fillRect(viewport.boxOf(animation.cellsAt(time)), Qt::black);
                QCOMPARE(frame, blank);
            }
        }
    }

    void anyColourCanBeReadOnAnyGround() {
        constexpr std::array<Color, 6> colors{
            {{0x000000}, {0xFFFFFF}, {0x2020C0}, {0xF2D45C}, {0x807060}, {0xEF6A5F}}};
        for (auto [name, ground] : everyTerrain()) {
            if (ground.style != TerrainStyle::Floor && ground.style != TerrainStyle::Corridor &&
                !ground.isWater())
                continue;
            for (const Scheme scheme : theme::allSchemes) {
                for (std::size_t trial = 0; trial < 2 * colors.size(); ++trial) {
                    ground.lit = trial % 2 == 0;
                    // A ground's pattern can cost a little of what the scheme aims at.
                    const double least = scheme == Scheme::HighContrast ? 7 : ground.lit ? 4 : 2.7;
                    const double found =
                        contrastOfBlock(ground, colors.at(trial / 2), !ground.lit, scheme, MapLook::Drawn);
                    QVERIFY2(found >= least,
                             about(fmt::format("{:.1f} for trial {} on {}", found, trial, name), scheme,
                                   MapLook::Drawn));
                }
            }
        }
        for (const Scheme scheme : theme::allSchemes) {
            for (const Color color : colors) {
                const bool stark = scheme == Scheme::HighContrast;
                QVERIFY(contrastOfBlock(plainFloor, color, false, scheme, MapLook::Classic) >=
                        (stark ? 7 : 4.5));
                QVERIFY(contrastOfBlock(plainFloor, color, true, scheme, MapLook::Classic) >=
                        (stark ? 7 : 3));
            }
        }
    }

    void highContrastWallsAreBrightOnBlack() {
        QCOMPARE(cellOf({}, Scheme::HighContrast, MapLook::Drawn).pixelColor(5, 5), QColor(Qt::black));
        for (const auto& [name, cell] : everyTerrain()) {
            if (cell.style == TerrainStyle::Wall && cell.relief != Relief::Ore)
                QVERIFY2(theme::contrast(cellOf(cell, Scheme::HighContrast, MapLook::Drawn).pixelColor(9, 9),
                                         Qt::black) >= 7,
                         name.c_str());
        }
    }

    void whatIsRememberedDiffersInGrey() {
        for (const auto& [name, seen] : everyTerrain()) {
            SceneCell remembered = seen;
            remembered.lit = false;
            for (const Scheme scheme : theme::allSchemes) {
                for (const MapLook look : bothLooks) {
                    if (look == MapLook::Drawn || seen.glyph != U' ')
                        QVERIFY2(greyDifference(cellOf(seen, scheme, look),
                                                cellOf(remembered, scheme, look)) > 0.005,
                                 about(name, scheme, look));
                }
            }
        }
    }

    void stanceAndPerilHaveShapes() {
        const Pack& crown = *builtInPack("crown");
        const auto terrain = [&](std::string_view name) {
            SceneCell cell =
                SceneCell::of(crown, *std::ranges::find(crown.terrain, name, &Terrain::name), true);
            cell.color = plainStone;
            return cell;
        };
        SceneCell scalding = plainFloor;
        scalding.perilous = true;
        for (const Scheme scheme : theme::allSchemes) {
            for (const MapLook look : bothLooks) {
                const auto differ = [&](const SceneCell& one, const SceneCell& other) {
                    return greyDifference(cellOf(one, scheme, look), cellOf(other, scheme, look)) > 0.02;
                };
                QVERIFY2(differ(scalding, plainFloor), about("harm", scheme, look));
                for (const auto& [one, other] : {std::pair("lava", "river"),
                                                 {"deep water", "shallows"},
                                                 {"sky", "cloud"},
                                                 {"wizard-locked door", "closed door"},
                                                 {"open door", "closed door"}})
                    QVERIFY2(differ(terrain(one), terrain(other)), about(one, scheme, look));
                const auto monster = [&](Stance stance) {
                    return cellOf(plainFloor, scheme, look, Sprite{.glyph = U'd', .stance = stance});
                };
                QVERIFY(greyDifference(monster(Stance::Hostile), monster(Stance::Tame)) > 0.02);
                QVERIFY(greyDifference(monster(Stance::Hostile), monster(Stance::Peaceful)) > 0.02);
            }
        }
    }

    void eachMarkHasItsOwnShapeAndLeavesNoTrace() {
        const Home home;
        MapCanvas canvas;
        canvas.resize(900, 300);
        canvas.setScene(hallScene());
        canvas.show();
        QVERIFY(QTest::qWaitForWindowExposed(&canvas));
        for (const Scheme scheme : theme::allSchemes) {
            theme::chooseScheme(scheme);
            const auto cell = [&] { return onScreen(canvas).copy(canvas.rectOf({6, 2}).toRect()); };
            std::vector<QImage> seen{cell()};
            for (const MarkStyle style : {MarkStyle::Box, MarkStyle::Route, MarkStyle::Target}) {
                canvas.setMarks({{{6, 2}, false, style}});
                for (const QImage& other : seen)
                    QVERIFY(greyDifference(cell(), other) > 0.02);
                seen.push_back(cell());
            }
            canvas.setCard(CellCard{.at = {6, 2}, .title = "troll"});
            QCOMPARE(onScreen(canvas), afresh(canvas));
            canvas.setMarks({});
            canvas.setCard({});
            QCOMPARE(onScreen(canvas), afresh(canvas));
        }
    }

    void theMapFollowsTheSchemeAndItsSizeAtOnce() {
        const Home home;
        Desk desk(home, hallPack());
        QVERIFY(desk.colorAt({5, 2}).lightness() < 100);
        theme::chooseScheme(Scheme::Light);
        QVERIFY(desk.colorAt({5, 2}).lightness() > 200);
        settings::mapZoom.set(0);
        const double fitted = desk.map().rectOf({}).width();
        settings::mapZoom.set(2);
        QVERIFY(desk.map().rectOf({}).width() > fitted);
        desk.map().zoomBy(-1);
        QCOMPARE(settings::mapZoom.get(), 1);
    }

    void scrollingShowsWhatPaintingAfreshWould() {
        const Game game(builtInPack("imoria"), {.seed = 1});
        const MapScene scene = sceneOf(HeroView(game));
        Viewport viewport;
        viewport.layOut({333, 201}, 1, {scene.cells.width(), scene.cells.height()}, 2);
        viewport.follow(HeroView(game).position());
        MapPainter kept;
        kept.paint(scene, viewport, MapLook::Drawn);
        for (const QPoint way : {QPoint(7, 3), {-90, 0}, {0, -41}, {400, 150}, {-1, 1}, {-350, -90}}) {
            QImage shown = kept.picture();
            viewport.panBy(way);
            const QRect changed = kept.paint(scene, viewport, MapLook::Drawn);
            QPainter(&shown).drawImage(changed, kept.picture(), changed);
            MapPainter fresh;
            fresh.paint(scene, viewport, MapLook::Drawn);
            QCOMPARE(shown, fresh.picture());
        }
    }

    void aQuestionAboutAnyCellShowsTheWholeLevel() {
        const Home home;
        Desk desk(home);
        const Stage stage =
            buildStage("crown", "[item: glass] class = scroll\n[item: glass] use = scry 5\nkit glass\n");
        desk.play(stage.begin());
        desk.type("ra");
        QCOMPARE(desk.session().prompt().kind, PromptKind::Cell);
        QCOMPARE(desk.map().visibleCells(), desk.view().bounds());
        QVERIFY(desk.colorAt({0, 0}) != theme::background.color());
    }

    void aLevelFillsAVeryLargeCanvas() {
        for (const double ratio : {1.0, 2.0}) {
            Viewport viewport;
            viewport.layOut({3400, 1700}, ratio, {80, 22}, 0);
            QVERIFY(viewport.cellSize().width() * 80 > 3400 * 9 / 10);
        }
    }

    void theMapIsShownPixelForPixel() {
        QWidget window;
        auto* canvas = new MapCanvas(&window);
        canvas->setGeometry(33, 17, 451, 203); // At a ratio of 1.5, it begins partway through a pixel.
        const MapScene scene = hallScene();
        canvas->setScene(scene);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        const double ratio = window.devicePixelRatioF();
        QCOMPARE(ratio, qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        Viewport viewport;
        viewport.layOut({qCeil(451 * ratio), qCeil(203 * ratio)}, ratio,
                        {scene.cells.width(), scene.cells.height()}, 0);
        MapPainter painter;
        painter.paint(scene, viewport, MapLook::Drawn);
        const QRect inner = QRect({}, viewport.canvas()).marginsRemoved({2, 2, 2, 2});
        QImage shown = afresh(window).copy(inner.translated(qRound(33 * ratio), qRound(17 * ratio)));
        shown.setDevicePixelRatio(1);
        QCOMPARE(shown, painter.picture().copy(inner));
    }

    void soItIsAtOtherRatios() {
        for (const char* ratio : {"1.25", "1.5", "2"}) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_SCALE_FACTOR", ratio);
            QProcess again;
            again.setProcessEnvironment(environment);
            again.start(QApplication::applicationFilePath(), {"theMapIsShownPixelForPixel"});
            QVERIFY(again.waitForFinished());
            QVERIFY2(again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0, again.readAll());
        }
    }
};

QTEST_MAIN(MapTest)
#include "map_test.moc"
