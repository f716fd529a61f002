// Times the window, which fills whatever screen Qt is given. Its arguments name the parts to run, which are
// frames, keys, idle, memory and launch; with none, it runs them all.
#include "app/window/settings/play_settings.h"
#include "tests/support/packs.h"
#include "tests/window/desk.h"
#include "tests/window/timing.h"

#include <QProcess>
#include <QRegularExpression>
#include <QScreen>
#include <QTabBar>
#include <QThread>

#include <ctime>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int keysTimed = 2000;
constexpr int turnsWeighed = 100'000;
constexpr int framesTimed = 300;
constexpr int launches = 11;
constexpr int idleSeconds = 5;

/// Plays a key at a time: it fights what is beside it, explores, and takes the stairs down.
class Explorer {
public:
    QString nextKey(const HeroView& view) {
        if (std::exchange(depth_, view.depth()) != view.depth())
            visits_ = Grid<int>(view.bounds().width(), view.bounds().height());
        const Point at = view.position();
        ++visits_[at];
        ++keys_;
        if (view.whyNot({CommandKind::Descend}).empty() && visits_[at] > 1)
            return keyText(view, {Action::Descend});
        // Now and then it wanders, which gets it out of any rut.
        if (const Direction way = keys_ % 16 == 0 ? Direction::None : purposefulStep(view);
            way != Direction::None)
            return keyText(view, {Action::Step, way});
        const auto trodden = [&](Direction way) {
            return view.canStep(at, at + stepOf(way)) ? visits_.at(at + stepOf(way)) : INT_MAX;
        };
        return keyText(view, {Action::Step, std::ranges::min(allDirections, {}, trodden)});
    }

private:
    Direction purposefulStep(const HeroView& view) const {
        const Point at = view.position();
        for (const Thing& monster : view.monsters()) {
            if (monster.inSight && monster.stance == Stance::Hostile &&
                view.canStep(at, at + stepAlong(monster.at - at)))
                return directionOf(stepAlong(monster.at - at));
        }
        for (const Action errand : {Action::Explore, Action::TravelDown}) {
            Controller guide;
            std::optional<Command> first = guide.perform({.action = errand}, view).command;
            if (!first)
                first = guide.next(view);
            // A new guide does not know which dark floors have been walked, and would go round in circles.
            if (first && first->direction != Direction::None && visits_.at(at + stepOf(first->direction)) < 3)
                return first->direction;
        }
        return Direction::None;
    }

    static QString keyText(const HeroView& view, Meaning meaning) {
        return toQt(keymapOf(view).keyFor(meaning).value_or(KeyCode{}).code);
    }

    std::optional<int> depth_;
    Grid<int> visits_;
    int keys_ = 0;
};

/// A hardy hero who is sent through one game after another, in a window that fills the screen.
class Expedition {
public:
    Expedition(const std::string& base, int depth)
        : pack_(changedPack(base, "[hero 1]\nhit_points = 90000\nlevel = 12\nfood = 900000")), depth_(depth) {
        // The guard against queued keys stays off, or it would drop most of these.
        settings::animation.set(true);
        settings::healthWarning.set(true);
        desk_.window().setGeometry(desk_.window().screen()->geometry());
        begin();
    }

    Desk& desk() { return desk_; }
    int turns() const { return earlierTurns_ + desk_.view().turn(); }
    std::uint64_t games() const { return games_; }

    QString nextKey() {
        if (desk_.session().prompt().kind != PromptKind::None)
            desk_.press(Qt::Key_Escape);
        if (desk_.view().status() != Status::Playing || desk_.session().prompt().kind != PromptKind::None ||
            isStuck()) {
            earlierTurns_ = turns();
            begin();
        }
        return explorer_.nextKey(desk_.view());
    }

private:
    bool isStuck() {
        constexpr int patience = 40;
        idleKeys_ = std::exchange(lastTurn_, turns()) == turns() ? idleKeys_ + 1 : 0;
        return idleKeys_ > 0 && idleKeys_ % patience == 0;
    }

    void begin() {
        desk_.window().play().play(home_.shelf().begin(pack_, ++games_, {.depth = depth_}));
        desk_.activate();
        explorer_ = {};
    }

    Home home_;
    Desk desk_{home_};
    std::shared_ptr<const Pack> pack_;
    int depth_;
    Explorer explorer_;
    std::uint64_t games_ = 0;
    int earlierTurns_ = 0;
    int lastTurn_ = 0;
    int idleKeys_ = 0;
};

double cpuMilliseconds(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Each sample ends when the event queue is empty: the turn is committed, and the frame painted and flushed.
void timeKeys(const char* title, const std::string& base, int depth, int zoom = settings::automaticZoom) {
    Expedition expedition(base, depth);
    settings::mapZoom.set(zoom);
    Desk& desk = expedition.desk();
    std::vector<double> samples;
    std::vector<double> work;
    int animated = 0;
    int scrolled = 0;
    while (samples.size() < keysTimed) {
        const QString key = expedition.nextKey();
        const QRectF origin = desk.map().rectOf({});
        const double worked = cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID);
        QElapsedTimer timer;
        timer.start();
        desk.type(key);
        samples.push_back(millisecondsOf(timer));
        work.push_back(cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID) - worked);
        animated += desk.map().animating() ? 1 : 0;
        scrolled += desk.map().rectOf({}) != origin ? 1 : 0;
    }
    const QWidget& window = desk.window();
    fmt::print("Key to frame, {}: p50 {:.2f} ms, p99 {:.2f} ms; of CPU, {:.2f} and {:.2f} ms\n"
               "  ({} x {} at {}x; {} keys, {} turns, {} animated, {} scrolled)\n",
               title, percentile(samples, 50), percentile(samples, 99), percentile(work, 50),
               percentile(work, 99), window.width(), window.height(), window.devicePixelRatio(),
               samples.size(), expedition.turns(), animated, scrolled);
}

/// Counts the timers that fire anywhere in the program.
class TimerWatch : public QObject {
public:
    TimerWatch() { qApp->installEventFilter(this); }
    int fired() const { return fired_; }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        fired_ += event->type() == QEvent::Timer ? 1 : 0;
        return false;
    }

private:
    int fired_ = 0;
};

/// Unlike QTest::qWait, which wakes to look, this sleeps as the program does.
void rest(int seconds) {
    QEventLoop loop;
    QTimer::singleShot(std::chrono::seconds(seconds), &loop, &QEventLoop::quit);
    loop.exec();
}

void timeRest(const QString& title) {
    // The save settles, and a tab works out its figures. One that never finishes is reported as it is.
    constexpr int patience = 60;
    constexpr double quietMs = 5;
    int waited = 0;
    for (double before = -quietMs;
         waited < 3 || (waited < patience && cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - before > quietMs);
         ++waited) {
        before = cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
        rest(1);
    }
    const TimerWatch watch;
    const double worked = cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
    rest(idleSeconds);
    fmt::print("{} idle seconds, {}: {:.1f} ms of CPU, {} timers (after {} s)\n", idleSeconds,
               title.toStdString(), cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - worked, watch.fired() - 1,
               waited);
}

void timeIdling() {
    Expedition expedition("imoria", 5);
    Desk& desk = expedition.desk();
    while (!desk.map().animating())
        desk.type(expedition.nextKey());
    timeRest("after an animation");
    desk.hoverCell(desk.view().position());
    timeRest("with the pointer on the map");
    auto& tabs = desk.find<QTabBar>("tabs");
    for (int tab = 1; tab < tabs.count(); ++tab) {
        desk.clickAt(tabs, tabs.tabRect(tab).center());
        timeRest("in " + tabs.tabText(tab));
    }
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

/// Every cell is painted afresh for each sample, as after a change of size.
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

void weighLongPlay() {
    Expedition expedition("rogue-5.3", 1);
    fmt::print("Resident MB, every {} turns:", turnsWeighed / 10);
    for (int tenth = 0; tenth <= 10; ++tenth) {
        while (expedition.turns() < turnsWeighed / 10 * tenth)
            expedition.desk().type(expedition.nextKey());
        fmt::print(" {:.1f}", figureIn("/proc/self/status", "VmRSS:") / 1024);
    }
    fmt::print(" ({} games, the last at depth {})\n", expedition.games(), expedition.desk().view().depth());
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
    const auto wanted = [parts = QApplication::arguments().mid(1)](const char* part) {
        return parts.empty() || parts.contains(part);
    };
    if (wanted("memory")) // First, so that it cannot reuse what another part has freed.
        weighLongPlay();
    if (wanted("frames")) {
        timeFullFrame("drawn", MapLook::Drawn, -Viewport::mostZoomSteps);
        timeFullFrame("classic", MapLook::Classic, -Viewport::mostZoomSteps);
        timeFullFrame("drawn as in play", MapLook::Drawn, 2);
    }
    if (wanted("keys")) {
        timeKeys("Rogue", "rogue-5.3", 1);
        timeKeys("Rogue, zoomed in", "rogue-5.3", 1, 3);
        timeKeys("Imoria", "imoria", 5);
        timeKeys("the Crown", "crown", 3);
    }
    if (wanted("idle"))
        timeIdling();
    if (wanted("launch"))
        timeLaunch();
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
