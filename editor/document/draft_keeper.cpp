#include "editor/document/draft_keeper.h"

#include "editor/base/qt_text.h"

namespace yendor {
namespace {

using namespace std::chrono_literals;

/// From the first edit that the draft lacks, not the last, so that steady typing is kept too.
constexpr auto writeDelay = 300ms;

} // namespace

DraftKeeper::DraftKeeper(std::filesystem::path drafts) : drafts_(std::move(drafts)) {

    delay_.setSingleShot(true);
    delay_.setInterval(writeDelay);
    connect(&delay_, &QTimer::timeout, this, &DraftKeeper::write);
    connect(this, &DraftKeeper::written, this, [this] {
        writing_ = false;
        if (due_)
            delay_.start();
    });
}

DraftKeeper::~DraftKeeper() {
    flush();
}

void DraftKeeper::keep(UnsavedWork work) {
    if (latest_ && latest_->saved == work.saved && latest_->edited == work.edited)
        return;
    latest_ = std::move(work);
    due_ = true;
    if (!writing_ && !delay_.isActive())
        delay_.start();
}

void DraftKeeper::adopt(Draft draft) {
    discard();
    draft_ = std::make_shared<std::optional<Draft>>(std::move(draft));
}

void DraftKeeper::discard() {
    latest_.reset();
    due_ = false;
    delay_.stop();
    if (!draft_)
        return;
    enqueue([draft = std::exchange(draft_, nullptr)] {
        if (*draft)
            (*draft)->remove();
    });
}

void DraftKeeper::flush() {
    write();
    if (lastJob_.valid())
        lastJob_.wait();
}

void DraftKeeper::enqueue(std::function<void()> job) {
    // A future keeps its function, so each is moved out to let go of what it holds.
    lastJob_ =
        std::async(std::launch::async, [earlier = std::move(lastJob_), job = std::move(job)]() mutable {
            if (earlier.valid())
                earlier.get();
            std::exchange(job, nullptr)();
        });
}

void DraftKeeper::write() {
    delay_.stop();
    if (!std::exchange(due_, false))
        return;
    if (!draft_)
        draft_ = std::make_shared<std::optional<Draft>>();
    writing_ = true;
    enqueue([this, draft = draft_, work = *latest_] {
        QString failure;
        try {
            // Someone may have cleared out the folder.
            if (!*draft || !identityOf((*draft)->folder()))
                draft->emplace(Draft::begin(drafts_, work.file));
            (*draft)->write(work);
        } catch (const std::exception& error) {
            failure = translated(error.what());
        }
        courier_.send([this, failure] { Q_EMIT written(failure); });
    });
}

} // namespace yendor
