// How well and how fast the auto-player plays. The first argument is the number of games for each pack.
#include "engine/bot/autoplay.h"
#include "tests/support/packs.h"

#include <benchmark/benchmark.h>

using namespace yendor;

namespace {

/// The bot was tuned on smaller seeds.
constexpr std::uint64_t firstSeed = 1'000'001;
constexpr int usualGames = 1000;
/// Their games are so much longer that it plays one for this many.
constexpr int imoriaShare = 20;
constexpr int crownShare = 10;

void games(benchmark::State& state, const char* packName) {
    const auto pack = test::builtInPack(packName);
    const Bot novice(pack);
    std::vector<int> depths;
    std::vector<GameEnd> ends;
    double turns = 0;
    for ([[maybe_unused]] auto step : state) {
        Game game(pack, {.seed = firstSeed + depths.size()});
        Bot player = novice;
        ends.push_back(playOut(game, player));
        depths.push_back(game.state().deepest);
        turns += game.state().turn;
    }
    std::ranges::sort(depths);
    const auto count = [&](GameEnd end) { return static_cast<double>(std::ranges::count(ends, end)); };
    state.counters["turns"] = benchmark::Counter(turns, benchmark::Counter::kIsRate);
    state.counters["median depth"] = depths[(depths.size() - 1) / 2];
    state.counters["won"] = count(GameEnd::Won);
    state.counters["stalled"] = count(GameEnd::Stalled);
}

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const std::optional<int> count = argc > 1 ? parseNumber<int>(argv[1]) : usualGames;
    if (!count || *count < 1) {
        fmt::print(stderr, "usage: yendor_bot_bench [GAMES]\n");
        return 2;
    }
    for (const char* name : {"rogue-3.6", "rogue-5.2", "rogue-5.3"})
        benchmark::RegisterBenchmark(name, games, name)->Iterations(*count)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("imoria", games, "imoria")
        ->Iterations(std::max(*count / imoriaShare, 1))
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("crown", games, "crown")
        ->Iterations(std::max(*count / crownShare, 1))
        ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
