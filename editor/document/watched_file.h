#pragma once

#include "editor/base/worker.h"
#include "engine/check/pack_check.h"
#include "engine/store/pack_writer.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace yendor {

/// What a pack's file held at one moment.
struct PackReading {
    Fingerprint print = Fingerprint::Unknown;
    std::shared_ptr<const Pack> pack = {}; ///< Null if it could not be read at all.
    std::vector<Problem> badCells = {};    ///< These are at their defaults in `pack`.
    std::string complaint = {};            ///< Why the file, or those cells, could not be read.

    bool missing() const { return print == Fingerprint::Missing; }
};

/// Whatever is wrong with the file is in the result.
PackReading readingOf(const std::filesystem::path& path);

/// The open pack's file, watched for what other programs do to it. It goes by contents alone.
class WatchedFile : public QObject {
    Q_OBJECT

public:
    WatchedFile(std::filesystem::path path, PackReading ours);

    const std::filesystem::path& path() const { return path_; }
    /// What we last read from it or wrote to it.
    const PackReading& ours() const { return ours_; }
    /// What it holds instead, if that is something else.
    const std::optional<PackReading>& theirs() const { return theirs_; }

    /// Brings `theirs` up to date, behind a dialog over `window` if that takes long.
    void lookNow(QWidget* window);
    /// Calls `work`, which writes or reads the file, taking no notice meanwhile. Its result becomes `ours`.
    void agreeOn(const std::function<PackReading()>& work);

Q_SIGNALS:
    /// The file has been looked at, and `theirs` may be new.
    void looked();

private:
    struct Finding {
        std::optional<PackReading> reading; ///< Nothing if the file is as it was last seen.
        bool sameAsOurs = false;
    };

    std::function<Finding()> inspection() const;
    void lookSoon();
    void lookInBackground();
    void stopInspecting();
    void renewWatches();
    void take(Finding finding);

    std::filesystem::path path_;
    PackReading ours_;
    std::optional<PackReading> theirs_;
    bool busy_ = false;
    bool inspecting_ =
        false; ///< Starting afresh at each change, a look at a large file in a busy folder might never end.
    QFileSystemWatcher watcher_;
    QTimer delay_{this};
    Worker inspector_;
};

} // namespace yendor
