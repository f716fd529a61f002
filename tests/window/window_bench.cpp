// Times the window: from a key to its painted frame, and the real program from launch to playable.
// It uses whatever display Qt is given; QT_QPA_PLATFORM=offscreen needs none. With --frames it times only the
// painting of whole maps.
#include "tests/support/packs.h"
#include "tests/window/desk.h"
#include "tests/window/timing.h"

#include <QProcess>
#include <QRegularExpression>
#include <QThread>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int keysTimed = 5000;
constexpr int framesTimed = 300;
constexpr int launches = 11;
constexpr int idleSeconds = 5;

/// Steps to the least trodden neighbour, which explores a level and fights whatever is in the way.
class Explorer {
public:
    QString nextKey(const HeroView& view) {
        if (std::exchange(depth_, view.depth()) != view.depth())
            visits_ = Grid<int>(view.bounds().width(), view.bounds().height());
        const Point at = view.position();
        if (++visits_[at] > 1 && view.whyNot({CommandKind::Descend}).empty())
            return keyText(view, {Action::Descend});
        const auto trodden = [&](Direction way) {
            return view.canStep(at, at + stepOf(way)) ? visits_.at(at + stepOf(way)) : INT_MAX;
        };
        return keyText(view, {Action::Step, std::ranges::min(allDirections, {}, trodden)});
    }

private:
    static QString keyText(const HeroView& view, Meaning meaning) {
        return toQt(keymapOf(view).keyFor(meaning).value_or(KeyCode{}).code);
    }

    std::optional<int> depth_;
    Grid<int> visits_;
};

/// Each sample ends when the event queue is empty: the turn is committed, and the frame painted and flushed.
void timeKeys(const char* title, const std::string& base, std::optional<int> zoom) {
    const Home home;
    // A hardy hero, so that most games go deep enough to change level and scale.
    const auto pack = changedPack(base, "[hero 1]\nhit_points = 900\nlevel = 12");
    Desk desk(home, pack);
    desk.map().setZoom(zoom);
    Explorer explorer;
    std::vector<double> samples;
    std::uint64_t games = 1;
    while (samples.size() < keysTimed) {
        if (desk.view().status() != Status::Playing) {
            desk.window().play().play(home.shelf().begin(pack, ++games, {}));
            desk.activate();
            explorer = {};
        }
        const QString key = explorer.nextKey(desk.view());
        QElapsedTimer timer;
        timer.start();
        desk.type(key);
        samples.push_back(millisecondsOf(timer));
    }
    fmt::print("Key to painted frame, save included, {}: p50 {:.2f} ms, p99 {:.2f} ms ({} keys in {} games, "
               "{} x {} at {}x)\n",
               title, percentile(samples, 50), percentile(samples, 99), samples.size(), games,
               desk.window().width(), desk.window().height(), desk.window().devicePixelRatio());
}

/// A whole level of Imoria, all of it known and lit by the hero's torch.
MapScene wholeLevel() {
    const Game game(builtInPack("imoria"), {.seed = 1, .depth = 10});
    const Pack& pack = game.pack();
    const Level& level = *game.state().level;
    MapScene scene = sceneOf(HeroView(game));
    scene.cells.bounds().forEach([&](Point at) {
        const Terrain& terrain = pack.terrain[apparent(terrainAt(pack, *level.map, at))];
        scene.cells[at] = SceneCell::of(pack, terrain, scene.cells[at].lit);
    });
    for (const Creature& monster : level.monsters)
        scene.sprites.push_back(
            {monster.at, pack.monsters[monster.kind].glyph, pack.monsters[monster.kind].color});
    return scene;
}

/// Every cell is painted afresh for each sample, as after a scroll or a change of level.
void timeFullFrame(const char* title, MapLook look, int zoom) {
    const MapScene scene = wholeLevel();
    std::array<Viewport, 2> viewports;
    for (int wider = 0; Viewport & viewport : viewports)
        viewport.layOut({1440 + 2 * wider++, 720}, 1, {scene.cells.width(), scene.cells.height()}, zoom);
    MapPainter painter;
    std::vector<double> samples;
    while (samples.size() < framesTimed) {
        QElapsedTimer timer;
        timer.start();
        painter.paint(scene, viewports.at(samples.size() % 2), look);
        samples.push_back(millisecondsOf(timer));
    }
    const Rect cells = viewports[0].visibleCells();
    fmt::print("A full frame of {} x {} cells, {}: p50 {:.2f} ms, p99 {:.2f} ms\n", cells.width(),
               cells.height(), title, percentile(samples, 50), percentile(samples, 99));
}

/// The first number after `label` in a file under /proc.
double figureIn(const QString& path, const QString& label) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail("{} cannot be read", path.toStdString());
    return QRegularExpression(label + R"(\s*(\d+))").match(QString(file.readAll())).captured(1).toDouble();
}

double cpuMillisecondsOf(const QString& process) {
    double nanoseconds = 0;
    for (const QFileInfo& thread : QDir(process + "/task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        nanoseconds += figureIn(thread.filePath() + "/schedstat", "^");
    return nanoseconds / 1e6;
}

void launch(QProcess& program, const Home& home) {
    QProcessEnvironment environment = home.environment();
    environment.insert("QT_LOGGING_RULES", "yendor.launch.debug=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    program.setProcessEnvironment(environment);
    program.setProcessChannelMode(QProcess::MergedChannels);
    program.start(YENDOR_BUILD_DIR "/yendor", {"play", "--pack", "rogue-5.3", "--seed", "1"});
    for (QByteArray said; !said.contains("playable"); said += program.readAll()) {
        if (!program.waitForReadyRead())
            fail("the program never became playable: {}", said.toStdString());
    }
}

void timeLaunch() {
    const Home home;
    std::vector<double> samples;
    for (int run = 1; run <= launches; ++run) {
        QProcess program;
        QElapsedTimer timer;
        timer.start();
        launch(program, home);
        samples.push_back(millisecondsOf(timer));
        if (run == launches) {
            const QString process = "/proc/" + QString::number(program.processId());
            QThread::sleep(2);
            const double busy = cpuMillisecondsOf(process);
            QThread::sleep(idleSeconds);
            fmt::print("Launch to playable: median {:.0f} ms, slowest {:.0f} ms ({} launches)\n"
                       "Resident memory at its peak: {:.0f} MB\nCPU in {} idle seconds: {:.1f} ms\n",
                       percentile(samples, 50), percentile(samples, 100), launches,
                       figureIn(process + "/status", "VmHWM:") / 1024, idleSeconds,
                       cpuMillisecondsOf(process) - busy);
        }
        program.kill();
        program.waitForFinished();
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    if (!dressApplication())
        fail("the DejaVu fonts did not load");
    fmt::print("Platform: {}\n", QApplication::platformName().toStdString());
    timeFullFrame("drawn", MapLook::Drawn, -Viewport::mostZoomSteps);
    timeFullFrame("classic", MapLook::Classic, -Viewport::mostZoomSteps);
    timeFullFrame("drawn as in play", MapLook::Drawn, 2);
    if (QApplication::arguments().contains("--frames"))
        return 0;
    timeKeys("usual view", "rogue-5.3", std::nullopt);
    timeKeys("zoomed in and scrolling", "rogue-5.3", 3);
    timeKeys("Imoria", "imoria", std::nullopt);
    timeLaunch();
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
