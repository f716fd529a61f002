#include "editor/lab/study_runner.h"

#include "editor/base/qt_text.h"
#include "engine/lab/sim/results_file.h"

namespace yendor {
namespace {

constexpr int glanceMs = 250;
constexpr int restPerRedraw = 10; ///< So that drawing takes little from the games, however many are listed.

} // namespace

struct StudyRunner::Inbox {
    std::mutex mutex;
    std::vector<sim::GameResult> results;
};

StudyRunner::StudyRunner() {
    connect(&glance_, &QTimer::timeout, this, [this] {
        const qint64 before = clock_.elapsed();
        gather();
        Q_EMIT changed();
        glance_.setInterval(std::max(glanceMs, restPerRedraw * static_cast<int>(clock_.elapsed() - before)));
    });
}

void StudyRunner::play(sim::Study study) {
    const auto seeds = static_cast<std::int64_t>(study.seeds.last - study.seeds.first + 1);
    Producer produce = [study](const sim::ResultTaker& take, const std::stop_token& stop) {
        sim::playBatch(sim::batchOf(study), take, stop);
    };
    start(std::move(study), seeds, std::move(produce));
}

void StudyRunner::read(sim::Study study, const std::filesystem::path& file) {
    start(std::move(study), std::nullopt, [file](const sim::ResultTaker& take, const std::stop_token& stop) {
        sim::readResults(file, {}, [&](const sim::GameResult& result) {
            if (stop.stop_requested())
                fail("Reading was cancelled.");
            take({&result, 1});
        });
    });
}

void StudyRunner::start(sim::Study study, std::optional<std::int64_t> seeds, Producer produce) {
    report_ = std::make_unique<sim::Report>(std::move(study));
    endings_ = {};
    seedsWanted_ = seeds;
    inbox_ = std::make_shared<Inbox>();
    state_ = State::Running;
    failure_.clear();
    seconds_ = 0;
    clock_.start();
    glance_.start(glanceMs);
    const sim::ResultTaker take = [inbox = inbox_](std::span<const sim::GameResult> results) {
        const std::scoped_lock lock(inbox->mutex);
        inbox->results.insert(inbox->results.end(), results.begin(), results.end());
    };
    worker_.run(
        [take, produce = std::move(produce)](const std::stop_token& stop) {
            try {
                produce(take, stop);
                return QString();
            } catch (const std::exception& error) {
                return translated(capitalized(error.what()));
            }
        },
        [this](const QString& failure) {
            failure_ = failure;
            end(failure.isEmpty() ? State::Finished : State::Failed);
        });
    Q_EMIT began();
    Q_EMIT changed();
}

void StudyRunner::cancel() {
    if (state_ != State::Running)
        return;
    worker_.cancel();
    end(State::Cancelled);
}

void StudyRunner::gather() {
    std::vector<sim::GameResult> results;
    {
        const std::scoped_lock lock(inbox_->mutex);
        results.swap(inbox_->results);
    }
    const std::size_t variants = report_->study().variants.size();
    for (std::size_t at = 0; at < results.size(); at += variants)
        report_->add(std::span(results).subspan(at, variants));
    for (sim::GameResult& result : results)
        endings_.push_back(std::move(result.ending));
    seconds_ = static_cast<double>(clock_.elapsed()) / 1000;
}

void StudyRunner::end(State state) {
    glance_.stop();
    gather();
    state_ = state;
    Q_EMIT changed();
}

} // namespace yendor
