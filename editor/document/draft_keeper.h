#pragma once

#include "editor/base/courier.h"
#include "engine/store/drafts.h"

#include <QTimer>

#include <future>

namespace yendor {

/// Keeps one window's draft up to date, on another thread. The draft outlasts this unless it is discarded.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    explicit DraftKeeper(std::filesystem::path drafts);
    ~DraftKeeper() override;
    Q_DISABLE_COPY_MOVE(DraftKeeper)

    /// Writes this soon. To go on to another file's work, discard first.
    void keep(UnsavedWork work);
    /// Goes on with a draft that was abandoned.
    void adopt(Draft draft);
    void discard();
    /// Returns once the disk has caught up with all that was asked.
    void flush();

Q_SIGNALS:
    /// With why it could not be, or else with nothing.
    void written(const QString& failure);

private:
    using Slot = std::shared_ptr<std::optional<Draft>>; ///< Only the writing thread looks inside.

    void write();
    /// Runs a job on another thread, once those before it have ended.
    void enqueue(std::function<void()> job);

    std::filesystem::path drafts_;
    Slot draft_;
    std::optional<UnsavedWork> latest_;
    bool due_ = false; ///< `latest_` has yet to be written.
    bool writing_ = false;
    QTimer delay_{this};
    Courier courier_;
    std::future<void> lastJob_;
};

} // namespace yendor
