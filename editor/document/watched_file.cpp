#include "editor/document/watched_file.h"

#include "editor/base/qt_text.h"
#include "editor/base/waiting.h"
#include "engine/store/pack_file.h"

#include <QGuiApplication>
#include <QScopedValueRollback>
#include <QWindow>

namespace yendor {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Long enough for most programs to finish what they have begun, such as a deletion and then a copy.
constexpr auto settling = 120ms;

/// The folder in which a file would be seen to appear, even if its own has gone too.
fs::path nearestFolderOf(const fs::path& path) {
    fs::path folder = path.parent_path();
    while (!identityOf(folder) && folder.has_relative_path())
        folder = folder.parent_path();
    return folder;
}

Fingerprint printOrUnknown(const fs::path& path) {
    try {
        return fingerprintOf(path);
    } catch (const Error&) {
        return Fingerprint::Unknown;
    }
}

} // namespace

PackReading readingOf(const fs::path& path) {
    // Taken first, so that a change made while the file is being read shows as a change afterwards.
    PackReading reading{.print = printOrUnknown(path)};
    try {
        reading.pack = std::make_shared<Pack>(readPackFile(path));
    } catch (const BadCells& bad) {
        reading.pack = std::make_shared<Pack>(bad.rest());
        reading.badCells = bad.cells();
        reading.complaint = bad.what();
    } catch (const Error& error) {
        reading.complaint = error.what();
    }
    return reading;
}

WatchedFile::WatchedFile(fs::path path, PackReading ours) : path_(std::move(path)), ours_(std::move(ours)) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &WatchedFile::lookInBackground);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &WatchedFile::lookSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &WatchedFile::lookSoon);
    // A network volume reports nothing, and nor does a folder further up when it is renamed.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &WatchedFile::lookSoon);
    lookInBackground();
}

void WatchedFile::lookSoon() {
    if (!delay_.isActive())
        delay_.start(settling);
}

/// A watch stays with a file that has been replaced, so each look begins with new ones.
void WatchedFile::renewWatches() {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    const fs::path target = targetOf(path_);
    for (const fs::path& each :
         {nearestFolderOf(path_), nearestFolderOf(target), target, fs::path(target) += walSuffix}) {
        if (identityOf(each))
            watcher_.addPath(pathText(each));
    }
}

std::function<WatchedFile::Finding()> WatchedFile::inspection() const {
    return [path = path_, ours = ours_, last = theirs_ ? theirs_->print : ours_.print]() -> Finding {
        const Fingerprint print = printOrUnknown(path);
        if (print == last && print != Fingerprint::Unknown)
            return {};
        PackReading reading = readingOf(path);
        // SQLite moves pages about with no change to what they hold, as when it empties a log.
        const bool same = reading.pack && (reading.print == ours.print || *reading.pack == *ours.pack);
        return {std::move(reading), same};
    };
}

void WatchedFile::lookInBackground() {
    if (busy_ || inspecting_) {
        lookSoon();
        return;
    }
    renewWatches();
    inspecting_ = true;
    inspector_.run([inspect = inspection()](const std::stop_token& /*stop*/) { return inspect(); },
                   [this](Finding finding) {
                       inspecting_ = false;
                       take(std::move(finding));
                   });
}

void WatchedFile::stopInspecting() {
    inspector_.cancel();
    inspecting_ = false;
}

void WatchedFile::take(Finding finding) {
    if (finding.sameAsOurs) {
        finding.reading->pack = ours_.pack;
        ours_ = std::move(*finding.reading);
        theirs_.reset();
    } else if (finding.reading) {
        theirs_ = std::move(finding.reading);
    }
    Q_EMIT looked();
}

void WatchedFile::lookNow(QWidget* window) {
    stopInspecting();
    const QScopedValueRollback busy(busy_, true);
    Finding finding;
    waitFor(window, tr("Looking at %1…").arg(fileNameText(path_)),
            [&finding, inspect = inspection()] { finding = inspect(); });
    take(std::move(finding));
}

void WatchedFile::agreeOn(const std::function<PackReading()>& work) {
    stopInspecting();
    const QScopedValueRollback busy(busy_, true);
    lookSoon();
    ours_ = work();
    theirs_.reset();
}

} // namespace yendor
