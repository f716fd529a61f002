#include "engine/generate/levels.h"
#include "engine/play/game.h"
#include "tests/support/packs.h"

#include <benchmark/benchmark.h>

using namespace yendor;

namespace {

/// A hero who outlasts the monsters and barely scratches them, so that the level stays busy.
constexpr const char* stayer =
    "[hero: rogue]\nhit_points = 1000000\nfood = 2000\nstats = strength 10\n"
    "attacks = hit 1d2\nkit = food ration; ring mail +1 equipped; short bow; arrow x30\n";

/// Walks on until something is in the way, then turns at random, and fights whatever it walks into.
/// Every 1,000 turns it starts a new game, on depths 1 to 12 in turn.
void turns(benchmark::State& state) {
    constexpr int turnsPerGame = 1000;
    const auto pack = test::changedPack("rogue-5.3", stayer);
    Random random = Random::stream(1, "walk");
    std::uint64_t seed = 0;
    std::int64_t played = 0;
    std::int64_t monsterTurns = 0;
    for ([[maybe_unused]] auto step : state) {
        ++seed;
        Game game(pack, {.seed = seed, .depth = 1 + static_cast<int>(seed % 12)});
        const GameState& now = game.state();
        Direction heading = Direction::East;
        while (now.turn < turnsPerGame && now.status == Status::Playing) {
            const int before = now.turn;
            const bool helpless = now.hero.has(TraitWord::Helpless);
            game.apply({helpless ? CommandKind::Endure : CommandKind::Step, heading});
            if (now.turn == before || random.below(8) == 0)
                heading = Roller(random).pick(allDirections, "heading");
            monsterTurns += (now.turn - before) * std::ssize(now.level->monsters);
        }
        played += now.turn;
    }
    state.counters["turns"] = benchmark::Counter(static_cast<double>(played), benchmark::Counter::kIsRate);
    state.counters["monsters"] = static_cast<double>(monsterTurns) / static_cast<double>(played);
}

/// Whole levels, with their monsters, items and traps, on depths 1 to 26 in turn.
void levels(benchmark::State& state) {
    constexpr int depths = 26;
    const auto pack = test::builtInPack("rogue-5.3");
    GameState game = Game(pack, {}).state();
    int made = 0;
    for ([[maybe_unused]] auto step : state)
        benchmark::DoNotOptimize(generateLevel(*pack, game, 1 + made++ % depths));
    state.counters["levels"] = benchmark::Counter(made, benchmark::Counter::kIsRate);
}

} // namespace

int main(int argc, char** argv) {
    benchmark::RegisterBenchmark("turns", turns);
    benchmark::RegisterBenchmark("levels", levels);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
