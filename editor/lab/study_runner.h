#pragma once

#include "editor/base/worker.h"
#include "engine/lab/sim/study.h"

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>

namespace yendor {

/// Plays a study on other threads, and gathers its results on this one a few times a second.
class StudyRunner : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Running, Finished, Cancelled, Failed };

    StudyRunner();

    /// Each drops any earlier study.
    void play(sim::Study study);
    /// Takes the games of a study's one variant from a results file.
    void read(sim::Study study, const std::filesystem::path& file);
    /// Keeps the games that have ended.
    void cancel();

    State state() const { return state_; }
    /// Why it failed, as a sentence.
    const QString& failure() const { return failure_; }
    /// Null while idle.
    const sim::Report* report() const { return report_.get(); }
    /// For each seed so far, one for each variant.
    const std::vector<sim::GameEnding>& endings() const { return endings_; }
    /// Unknown for a file.
    std::optional<std::int64_t> seedsWanted() const { return seedsWanted_; }
    double seconds() const { return seconds_; }

Q_SIGNALS:
    /// `report` is a new one. `changed` follows.
    void began();
    void changed();

private:
    struct Inbox;
    using Producer = std::function<void(const sim::ResultTaker&, const std::stop_token&)>;

    void start(sim::Study study, std::optional<std::int64_t> seeds, Producer produce);
    void gather();
    void end(State state);

    State state_ = State::Idle;
    QString failure_;
    std::unique_ptr<sim::Report> report_;
    std::vector<sim::GameEnding> endings_;
    std::optional<std::int64_t> seedsWanted_;
    std::shared_ptr<Inbox> inbox_;
    QElapsedTimer clock_;
    double seconds_ = 0;
    QTimer glance_;
    Worker worker_;
};

} // namespace yendor
