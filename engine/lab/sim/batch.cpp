#include "engine/lab/sim/batch.h"

#include "engine/store/disk.h"
#include "engine/store/file_kind.h"

#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

namespace yendor::sim {
namespace {

/// Games that each thread can play ahead while one long game holds up the results.
constexpr std::size_t leadPerJob = 32;

/// Threads that take games from a queue. Its end abandons whatever is queued or being played.
class Crew {
public:
    using Task = std::packaged_task<GameResult(const std::stop_token&)>;

    explicit Crew(unsigned jobs) : jobs_(jobs) {}
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew() { stop(); }

    std::future<GameResult> add(Task task) {
        std::future<GameResult> result = task.get_future();
        {
            const std::scoped_lock lock(mutex_);
            queue_.push_back(std::move(task));
        }
        wake_.notify_one();
        if (threads_.size() < jobs_)
            threads_.emplace_back([this](const std::stop_token& end) { work(end); });
        return result;
    }

    /// Each game then ends after one more command. Any thread may call it.
    void stop() { stop_.request_stop(); }

private:
    void work(const std::stop_token& end) {
        std::unique_lock lock(mutex_);
        while (wake_.wait(lock, end, [this] { return !queue_.empty(); }) && !end.stop_requested()) {
            Task task = std::move(queue_.front());
            queue_.pop_front();
            lock.unlock();
            task(stop_.get_token());
            lock.lock();
        }
    }

    unsigned jobs_;
    std::stop_source stop_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<Task> queue_;
    std::vector<std::jthread> threads_; ///< Last, so that they end first.
};

Crew::Task taskFor(const GameRunner& runner, std::uint64_t seed, const std::filesystem::path& saves) {
    return Crew::Task([&runner, seed, &saves](const std::stop_token& stop) {
        return saves.empty() ? runner.play(seed, stop)
                             : runner.keep(seed, saveOfSeed(saves, seed), stop).result;
    });
}

} // namespace

std::filesystem::path saveOfSeed(const std::filesystem::path& folder, std::uint64_t seed) {
    return folder / fmt::format("seed-{}{}", seed, saveKind.extension);
}

bool playBatch(const Batch& batch, const ResultTaker& take, const std::stop_token& stop) {
    if (!batch.saves.empty())
        makeFolder(batch.saves);
    const std::vector<GameRunner> runners(batch.packs.begin(), batch.packs.end());
    const unsigned jobs = batch.jobs > 0 ? batch.jobs : coreCount();
    Crew crew(jobs);
    const std::stop_callback relay(stop, [&] { crew.stop(); });

    std::deque<std::future<GameResult>> pending;
    std::vector<GameResult> results(runners.size());
    const auto handOver = [&] {
        for (GameResult& result : results) {
            result = pending.front().get();
            pending.pop_front();
        }
        if (!stop.stop_requested())
            take(results);
    };
    for (std::uint64_t seed = batch.seeds.first; !stop.stop_requested(); ++seed) {
        if (!batch.skip || !batch.skip(seed)) {
            for (const GameRunner& runner : runners)
                pending.push_back(crew.add(taskFor(runner, seed, batch.saves)));
        }
        if (pending.size() >= jobs * leadPerJob + runners.size())
            handOver();
        if (seed == batch.seeds.last) // Tested here, since it may be the largest number there is.
            break;
    }
    while (!pending.empty() && !stop.stop_requested())
        handOver();
    return !stop.stop_requested();
}

} // namespace yendor::sim
