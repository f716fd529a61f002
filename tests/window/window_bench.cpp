// Times the window: from a key to its painted frame, and the real program from launch to playable.
// It uses whatever display Qt is given; QT_QPA_PLATFORM=offscreen needs none.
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
constexpr int launches = 11;
constexpr int idleSeconds = 5;

/// Steps to the least trodden neighbour, which explores a level and fights whatever is in the way.
class Explorer {
public:
    QString nextKey(const HeroView& view) {
        if (std::exchange(depth_, view.depth()) != view.depth())
            visits_ = Grid<int>(view.bounds().width(), view.bounds().height());
        const Point at = view.position();
        if (++visits_[at] > 1 && view.pack().terrain[view.cell(at).terrain].stairs)
            return keyText(view, {Action::Descend});
        const auto trodden = [&](Direction way) {
            return view.canStep(at, at + stepOf(way)) ? visits_.at(at + stepOf(way)) : INT_MAX;
        };
        return keyText(view, {Action::Step, std::ranges::min(allDirections, {}, trodden)});
    }

private:
    static QString keyText(const HeroView& view, Meaning meaning) {
        return toQt(keyFor(view.pack(), meaning).value_or(KeyCode{}).code);
    }

    int depth_ = 0;
    Grid<int> visits_;
};

/// Each sample ends when the event queue is empty: the turn is committed, and the frame painted and flushed.
void timeKeys(const char* title, std::optional<int> zoom) {
    const Home home;
    // A hardy hero, so that most games go deep enough to change level and scale.
    const auto pack = changedPack("rogue-5.3", "[hero 1]\nhit_points = 900\nlevel = 12");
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
    timeKeys("usual view", std::nullopt);
    timeKeys("zoomed in and scrolling", 3);
    timeLaunch();
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
