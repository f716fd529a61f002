#pragma once

#include <QFileSystemWatcher>

#include <filesystem>

namespace yendor {

/// Tells when an open save may have been moved, replaced or deleted, so that an idle game finds out too.
class SaveWatch : public QObject {
    Q_OBJECT

public:
    explicit SaveWatch(QObject* parent);

    /// An empty path for none. A watch stays with a file that has been replaced, so give none in between.
    void follow(const std::filesystem::path& save);

Q_SIGNALS:
    void stirred();

private:
    QFileSystemWatcher watcher_{this};
    std::filesystem::path save_;
};

} // namespace yendor
