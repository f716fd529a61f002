#pragma once

#include "engine/store/drafts.h"

#include <QThreadPool>
#include <QTimer>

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

    std::filesystem::path drafts_;
    Slot draft_;
    std::optional<UnsavedWork> latest_;
    bool due_ = false; ///< `latest_` has yet to be written.
    bool writing_ = false;
    QTimer delay_{this};
    QThreadPool writer_; ///< Of one thread, so jobs keep their order.
};

} // namespace yendor
