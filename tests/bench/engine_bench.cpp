#include "engine/content/level_map.h"
#include "engine/generate/levels.h"
#include "engine/input/activities/travel.h"
#include "engine/input/controller.h"
#include "engine/play/game.h"
#include "engine/world/ways.h"
#include "tests/support/packs.h"

#include <benchmark/benchmark.h>

using namespace yendor;

namespace {

/// A hero who outlasts the monsters and barely scratches them, so that the level stays busy.
constexpr const char* stayer =
    "[hero: rogue]\nhit_points = 1000000\nfood = 2000\nstats = strength 10\n"
    "attacks = hit 1d2\nkit = food ration; ring mail +1 equipped; short bow; arrow x30\n";

constexpr const char* hackStayer = "[hero: fighter]\nhit_points = 1000000\nfood = 2000\nstats = strength 10\n"
                                   "kit = food ration; ring mail +1 equipped\n";

constexpr const char* imoriaStayer =
    "[hero: warrior]\nhit_points = 1000000\nhit_die = 0\n[race: human]\nhit_die = 0\n";

/// A creature that notices the hero from anywhere, and has the usual traits of one that walks.
constexpr const char* crowdOfHunters = "[rules]\nmost_monsters = 20000\n[monster: hunter]\nspeed = "
                                       "1\nnotice_range = 300\nattacks = hit 1d2 as plain\n"
                                       "traits = erratic 20%, drowns, flounders 1/2, opens doors, warm\n";

/// Walks on until something is in the way, then turns at random, and fights whatever it walks into.
/// It picks up nothing that has weight. Every 1,000 turns it starts a new game, on depths 1 to 12 in turn.
void turns(benchmark::State& state, const char* base, const char* changes) {
    constexpr int turnsPerGame = 1000;
    const auto pack = test::changedPack(base, changes);
    Random random = Random::stream(1, "walk");
    std::uint64_t seed = 0;
    std::int64_t played = 0;
    std::int64_t monsterTurns = 0;
    for ([[maybe_unused]] auto step : state) {
        ++seed;
        Game game(pack, {.seed = seed, .depth = 1 + static_cast<int>(seed % 12)});
        const GameState& now = game.state();
        Direction heading = Direction::East;
        // A hero who is walled in could spend commands for ever, and no turns.
        for (int left = 10 * turnsPerGame;
             left > 0 && now.turn < turnsPerGame && now.status == Status::Playing; --left) {
            const int before = now.turn;
            const bool helpless = now.hero.has(TraitWord::Helpless);
            const CommandKind move = pack->rules.carryingStat ? CommandKind::StepOver : CommandKind::Step;
            game.apply({now.question ? CommandKind::Answer : helpless ? CommandKind::Endure : move, heading});
            if (now.turn == before || random.below(8) == 0)
                heading = Roller(random).pick(allDirections, "heading");
            monsterTurns += (now.turn - before) * std::ssize(now.level->monsters);
        }
        played += now.turn;
    }
    state.counters["turns"] = benchmark::Counter(static_cast<double>(played), benchmark::Counter::kIsRate);
    state.counters["monsters"] = static_cast<double>(monsterTurns) / static_cast<double>(played);
}

/// Whole levels, with their monsters, items and traps, on so many depths in turn.
void levels(benchmark::State& state, const char* name, int depths) {
    const auto pack = test::builtInPack(name);
    GameState game = Game(pack, {}).state();
    int made = 0;
    for ([[maybe_unused]] auto step : state)
        benchmark::DoNotOptimize(generateLevel(*pack, game, 1 + made++ % depths));
    state.counters["levels"] = benchmark::Counter(made, benchmark::Counter::kIsRate);
}

/// One turn of Imoria in a lit room that fills the map, with so many hunters awake in it. They start spread
/// evenly, and are put back every 25 turns.
void crowdTurn(benchmark::State& state) {
    constexpr int turnsPerGame = 25;
    auto pack =
        std::make_shared<Pack>(*test::changedPack("imoria", std::string(imoriaStayer) + crowdOfHunters));
    const Rules& rules = pack->rules;
    Symbols symbols(rules.mapWidth, rules.mapHeight, pack->terrain[rules.borderTerrain].symbol);
    const Point middle{rules.mapWidth / 2, rules.mapHeight / 2};
    std::vector<Point> cells;
    symbols.bounds().grown(-1).forEach([&](Point cell) {
        symbols[cell] = pack->terrain[rules.floorTerrain].symbol;
        if (cell != middle)
            cells.push_back(cell);
    });
    LevelPlan plan{.name = "crowd", .map = mapText(symbols), .start = middle};
    const MonsterId hunter = pack->monsters.row(pack->monsters.size() - 1).id;
    Random random = Random::stream(1, "crowd");
    for (; std::ssize(plan.things) < state.range(0); cells.pop_back()) {
        std::swap(Roller(random).pick(cells, "cell"), cells.back());
        plan.things.push_back({.at = cells.back(), .monster = hunter, .awake = true});
    }
    const Game start(pack, {.level = pack->levels.add(std::move(plan)).id});
    Game game = start;
    for ([[maybe_unused]] auto step : state) {
        if (game.state().turn >= turnsPerGame) {
            state.PauseTiming();
            game = start;
            game.apply({CommandKind::Search}); // This copies the level, which no later turn does.
            state.ResumeTiming();
        }
        const int before = game.state().turn;
        game.apply({CommandKind::Search});
        if (game.state().turn != before + 1)
            state.SkipWithError("a search did not take one turn");
    }
    state.counters["monsters"] = static_cast<double>(game.state().level->monsters.size());
}

/// The largest map there can be, as floor with so many cells in a hundred turned to wall.
LevelPlan cave(const Pack& pack, std::int64_t walls) {
    Random random = Random::stream(1, "cave");
    Symbols symbols(longestMapSide, longestMapSide);
    for (char32_t& symbol : symbols.cells())
        symbol = pack.terrain[random.below(100) < walls ? pack.rules.topWallTerrain : pack.rules.floorTerrain]
                     .symbol;
    return {.name = "cave", .map = mapText(symbols), .start = std::nullopt};
}

/// From a cave's text to its terrain and rooms.
void caveRooms(benchmark::State& state) {
    const auto pack = test::builtInPack("rogue-5.3");
    const LevelPlan plan = cave(*pack, state.range(0));
    for ([[maybe_unused]] auto step : state)
        benchmark::DoNotOptimize(mapOf(*pack, plan));
}

/// One step in a cave, with a hunter so far off that its route is sought over most of the map.
void caveTurn(benchmark::State& state) {
    auto pack = std::make_shared<Pack>(*test::changedPack("rogue-5.3", stayer));
    LevelPlan plan = cave(*pack, state.range(0));
    const std::vector<Point> cells = largestPart(*pack, mapOf(*pack, plan));
    plan.start = cells[cells.size() / 2];
    plan.things = {{.at = cells.back(), .monster = pack->monsters.row(0).id, .awake = true}};
    const Game start(pack, {.level = pack->levels.add(std::move(plan)).id});
    std::size_t steps = 0;
    for ([[maybe_unused]] auto step : state) {
        Game game = start;
        game.apply({CommandKind::Step, allDirections[steps++ % allDirections.size()]});
    }
}

Game withoutMonsters(const Game& game) {
    GameState state = game.state();
    state.level.edit().monsters.clear();
    state.level.edit().traps.clear();
    return {game.sharedPack(), std::move(state)};
}

Game imoriaLevel() {
    const std::string changes = std::string(imoriaStayer) + "[rules]\nwanderer_chance = 0\n";
    return withoutMonsters(Game(test::changedPack("imoria", changes), {.seed = 1, .depth = 10}));
}

Game darkCave() {
    auto pack = std::make_shared<Pack>(
        *test::changedPack("rogue-5.3", std::string(stayer) + "[rules]\nwanderer_chance = 0\n"));
    LevelPlan plan = cave(*pack, 30);
    const std::vector<Point> cells = largestPart(*pack, mapOf(*pack, plan));
    plan.start = cells[cells.size() / 2];
    plan.dark = {cells[cells.size() / 2]};
    const LevelPlanId level = pack->levels.add(std::move(plan)).id;
    return withoutMonsters(Game(pack, {.level = level}));
}

/// One step of exploring, with the turn that it plays. It starts again every 1,000 steps.
void exploreStep(benchmark::State& state, Game (*level)()) {
    constexpr int stepsPerGame = 1000;
    const Game start = level();
    Game game = start;
    Controller controller;
    int steps = 0;
    for ([[maybe_unused]] auto step : state) {
        if (++steps % stepsPerGame == 0) {
            game = start;
            controller.startAfresh();
        }
        const HeroView view(game);
        if (const std::optional<Command> command =
                controller.busy(view) ? controller.next(view)
                                      : controller.perform({Action::Explore}, view).command) {
            const Outcome outcome = game.apply(*command);
            controller.observe(outcome, HeroView(game));
        }
    }
}

/// The way from the hero to each cell in turn of a level of Imoria that is all known.
void route(benchmark::State& state) {
    const Game start = imoriaLevel();
    GameState known = start.state();
    known.level.edit().memory.edit().terrain = known.level->map->terrain;
    const Game game(start.sharedPack(), std::move(known));
    const std::vector<Point> cells =
        cellsJoinedTo(game.pack(), *game.state().level->map, game.state().hero.at);
    constexpr std::size_t stride = 97;
    std::size_t index = 0;
    for ([[maybe_unused]] auto step : state)
        benchmark::DoNotOptimize(routeTo(HeroView(game), cells[(index += stride) % cells.size()]));
}

} // namespace

int main(int argc, char** argv) {
    benchmark::RegisterBenchmark("turns", turns, "rogue-5.3", stayer);
    benchmark::RegisterBenchmark("hack turns", turns, "hack", hackStayer);
    benchmark::RegisterBenchmark("imoria turns", turns, "imoria", imoriaStayer);
    benchmark::RegisterBenchmark("crowd turn", crowdTurn)
        ->Arg(1000)
        ->Arg(3000)
        ->Arg(10'000)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("levels", levels, "rogue-5.3", 26);
    benchmark::RegisterBenchmark("hack levels", levels, "hack", 26);
    benchmark::RegisterBenchmark("imoria levels", levels, "imoria", 100);
    benchmark::RegisterBenchmark("crown levels", levels, "crown", 31);
    benchmark::RegisterBenchmark("cave rooms", caveRooms)
        ->Arg(1)
        ->Arg(30)
        ->Arg(55)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("cave turn", caveTurn)->Arg(1)->Arg(30)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("imoria explore step", exploreStep, imoriaLevel)
        ->Unit(benchmark::kMicrosecond);
    benchmark::RegisterBenchmark("cave explore step", exploreStep, darkCave)->Unit(benchmark::kMicrosecond);
    benchmark::RegisterBenchmark("imoria route", route)->Unit(benchmark::kMicrosecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
