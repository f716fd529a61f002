#include "app/window/play/save_watch.h"

#include "editor/base/qt_text.h"
#include "engine/store/disk.h"

#include <QGuiApplication>
#include <QWindow>

namespace yendor {

SaveWatch::SaveWatch(QObject* parent) : QObject(parent) {
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &SaveWatch::stirred);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &SaveWatch::stirred);
    // A network volume reports nothing, and nor does a folder further up when it is renamed.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &SaveWatch::stirred);
}

void SaveWatch::follow(const std::filesystem::path& save) {
    if (save == save_)
        return;
    save_ = save;
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    if (!identityOf(save))
        return;
    const std::filesystem::path target = targetOf(save);
    watcher_.addPaths({pathText(target), pathText(target.parent_path())});
}

} // namespace yendor
