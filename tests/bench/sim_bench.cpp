// How `yendor sim` scales, measured on the real program.

#include "engine/store/disk.h"

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>

using namespace yendor;

namespace {

struct Cost {
    double seconds = 0;
    double cpuSeconds = 0;
    double peakMiB = 0;
};

double secondsIn(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

/// With a results file and JSON, which is the most that a run has to hold.
Cost costOf(benchmark::State& state, int games, int jobs, const std::string& pack = "rogue-5.3") {
    const ScratchFolder scratch;
    std::vector<std::string> words{std::string(YENDOR_BUILD_DIR) + "/yendor",
                                   "sim",
                                   "--json",
                                   "--pack=" + pack,
                                   "--seeds=1.." + std::to_string(games),
                                   "--jobs=" + std::to_string(jobs),
                                   "--out=" + (scratch.path() / "bench.ysim").string()};
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    if (posix_spawn(&child, arguments.front(), &actions, nullptr, arguments.data(), environ) != 0 ||
        wait4(child, &status, 0, &usage) != child || status != 0)
        state.SkipWithError("yendor sim failed");
    posix_spawn_file_actions_destroy(&actions);
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            secondsIn(usage.ru_utime) + secondsIn(usage.ru_stime),
            static_cast<double>(usage.ru_maxrss) / 1024};
}

/// The target is a speed-up of 1.8. Unless `cores_had_by_1` is near 1, something else was using the machine.
void twoCores(benchmark::State& state) {
    constexpr int games = 1000;
    for ([[maybe_unused]] auto step : state) {
        const Cost one = costOf(state, games, 1);
        const Cost two = costOf(state, games, 2);
        state.counters["speed_up"] = one.seconds / two.seconds;
        state.counters["games_per_s"] = games / two.seconds;
        state.counters["cpu_ratio"] = two.cpuSeconds / one.cpuSeconds;
        state.counters["cores_had_by_1"] = one.cpuSeconds / one.seconds;
        state.counters["cores_had_by_2"] = two.cpuSeconds / two.seconds;
    }
}

/// The target is no growth.
void memory(benchmark::State& state) {
    for ([[maybe_unused]] auto step : state) {
        state.counters["MiB_1000"] = costOf(state, 1000, 2).peakMiB;
        state.counters["MiB_10000"] = costOf(state, 10'000, 2).peakMiB;
    }
}

/// The longest games of all, with every level kept.
void crown(benchmark::State& state) {
    constexpr int games = 100;
    for ([[maybe_unused]] auto step : state) {
        const Cost cost = costOf(state, games, 2, "crown");
        state.counters["games_per_cpu_s"] = games / cost.cpuSeconds;
        state.counters["MiB"] = cost.peakMiB;
    }
}

} // namespace

int main(int argc, char** argv) {
    benchmark::RegisterBenchmark("twoCores", twoCores)->Iterations(1)->Unit(benchmark::kSecond);
    benchmark::RegisterBenchmark("memory", memory)->Iterations(1)->Unit(benchmark::kSecond);
    benchmark::RegisterBenchmark("crown", crown)->Iterations(1)->Unit(benchmark::kSecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
