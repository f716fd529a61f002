// How `yendor sim` scales, measured on the real program.

#include "engine/store/disk.h"
#include "tests/bench/child.h"

#include <benchmark/benchmark.h>

using namespace yendor;
using test::ChildRun;

namespace {

/// With a results file and JSON, which is the most that a run has to hold.
ChildRun costOf(benchmark::State& state, int games, int jobs, const std::string& pack = "rogue-5.3") {
    const ScratchFolder scratch;
    const ChildRun run = test::runYendor(
        {"sim", "--json", "--pack=" + pack, "--seeds=1.." + std::to_string(games),
         "--jobs=" + std::to_string(jobs), "--out=" + (scratch.path() / "bench.ysim").string()});
    if (run.status != 0)
        state.SkipWithError("yendor sim failed");
    return run;
}

/// The target is a speed-up of 1.8. Unless `cores_had_by_1` is near 1, something else was using the machine.
void twoCores(benchmark::State& state) {
    constexpr int games = 1000;
    for ([[maybe_unused]] auto step : state) {
        const ChildRun one = costOf(state, games, 1);
        const ChildRun two = costOf(state, games, 2);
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
        const ChildRun cost = costOf(state, games, 2, "crown");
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
