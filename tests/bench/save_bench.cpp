// Times saving, resuming, seeking and listing against their targets. docs/performance.md gives the method.

#include "engine/bot/autoplay.h"
#include "engine/store/history.h"
#include "engine/store/recorder.h"
#include "engine/store/salvage.h"
#include "engine/store/save_list.h"
#include "engine/store/save_tables.h"
#include "engine/store/session.h"
#include "engine/store/sqlite_setup.h"
#include "tests/store/chases.h"
#include "tests/store/hack_games.h"
#include "tests/support/packs.h"

#include <chrono>
#include <cstdio>
#include <ctime>
#include <fstream>

using namespace yendor;
namespace fs = std::filesystem;

namespace {

using Clock = std::chrono::steady_clock;
using Keep = std::function<void(std::int64_t, const Command&, const Game&, std::span<const Message>)>;

constexpr int shortGame = 100'000;
constexpr int longGame = 10 * shortGame;
constexpr int listedSaves = 1000;

/// Rogue with no end in reach, depths that grow no harder after the 26th, and a hero who is a match for them.
constexpr const char* endless = R"(
[hero: rogue]
hit_points = 1000000
level = 20
food = 5000000
kit = ring mail +9 known equipped; mace +20 +25 known equipped

[rules]
stomach_size = 5000000
deep_level_from = 0
deep_armor_from = 0
deep_condition_from = 0
traps_per_depth = 1/100
victory = leave the last depth
last_depth = 10000
)";

SavedGame opening() {
    static const auto pack = test::changedPack("rogue-5.3", endless);
    const Game game(pack, {.seed = 1});
    return {uniqueId(), 0, game, greeting(game)};
}

/// Gives the number of commands.
std::int64_t play(Game& game, int turns, const Keep& keep) {
    std::int64_t number = 0;
    Bot bot(game.sharedPack());
    const auto watch = [&](const Game& now, const Decision& decision, const Outcome& outcome) {
        keep(++number, decision.command, now, narrate(now, outcome.events));
        return now.state().turn < turns;
    };
    for (GameEnd end = GameEnd::Stalled; end != GameEnd::Stopped;) {
        end = playOut(game, bot, watch);
        if (game.state().status != Status::Playing)
            fail("The game ended at turn {}: {}.", game.state().turn, summarize(game).fate);
    }
    return number;
}

/// A commit for each command, as the window makes them.
void record(const fs::path& path, int turns) {
    Recorder recorder(opening(), path);
    Game game = recorder.start().game;
    play(game, turns,
         [&](std::int64_t, const Command& command, const Game& now, std::span<const Message> said) {
             recorder.commit(command, now, said);
         });
}

/// The same rows with no commits, which for a million would take minutes.
void compose(const fs::path& path, int turns) {
    SavedGame start = opening();
    Database database = newSave(start);
    SaveTables tables(database);
    const std::int64_t last = play(start.game, turns, std::bind_front(&SaveTables::appendInPassing, &tables));
    tables.catchUp(last, start.game);
    DiskFile::create(path, imageOf(database));
}

/// `work` is given the number of the sample. What it returns is destroyed after the clock stops.
template <typename Work>
void measure(std::string_view name, int samples, std::string_view target, const Work& work) {
    std::vector<double> times;
    const std::clock_t before = std::clock();
    for (int sample = 0; sample < samples; ++sample) {
        const Clock::time_point start = Clock::now();
        [[maybe_unused]] const auto result = work(sample);
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    std::ranges::sort(times);
    const double processor = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / samples;
    fmt::print("  {:<36} median {:8.2f} ms, slowest {:8.2f} ms, processor {:8.2f} ms  {}\n", name,
               times[times.size() / 2], times.back(), processor, target);
    std::fflush(stdout);
}

void measureGame(const fs::path& path) {
    constexpr int seeks = 300;
    const History history(path);
    const GameState& last = history.latest().game.state();
    fmt::print("{} turns, {} commands, depth {}: {:.2f} MB\n", last.turn, history.lastCommand(),
               last.level->depth, static_cast<double>(fs::file_size(path)) / 1e6);
    // The worst place to seek is just short of a checkpoint.
    const std::vector<std::int64_t> checkpoints = history.checkpoints();
    std::vector<int> turns;
    for (std::size_t each = 0; each < seeks; ++each)
        turns.push_back(history.turnOf(checkpoints[1 + (each * (checkpoints.size() - 1) / seeks)]) - 1);
    const auto turn = [&](int sample) { return turns[static_cast<std::size_t>(sample)]; };

    measure("resume", 21, "(under 50)", [&](int) { return Session::resume(path); });
    measure("seek in the inspector", seeks, "(under 30)",
            [&](int sample) { return history.gameAt(history.commandReaching(turn(sample))); });
    measure("seek in the file", seeks, "(under 30)",
            [&](int sample) { return readSaveAtTurn(path, turn(sample)); });
    measure("open in the inspector, with timeline", 5, "", [&](int) { return History(path).beats(); });
}

void measureReplays(const fs::path& path, const fs::path& recovered) {
    measure("verify", 1, "", [&](int) {
        if (!History(path).verify().sound())
            fail("The game does not replay.");
        return true;
    });
    measure("recover", 1, "", [&](int) { return salvageSave(path, recovered); });
}

void measureList(const fs::path& folder) {
    makeFolder(folder);
    record(folder / "0.ysave", 2000);
    for (int each = 1; each < listedSaves; ++each)
        fs::copy_file(folder / "0.ysave", folder / fmt::format("{}.ysave", each));
    fmt::print("{} saves\n", listedSaves);
    measure("list", 11, "(under 300)", [&](int) {
        std::vector<SaveListing> saves = listSaves(folder);
        if (std::ranges::count(saves, "", &SaveListing::problem) != listedSaves)
            fail("Some saves were not listed.");
        return saves;
    });
}

/// All that this process has handed to the system to write.
std::int64_t bytesWritten() {
    std::ifstream counters("/proc/self/io");
    std::int64_t count = 0;
    for (std::string name; counters >> name >> count && name != "wchar:";) {
    }
    return count;
}

struct TurnCost {
    double microseconds = 0;
    std::int64_t bytes = 0;
};

/// Of a commit, with its share of the checkpoints and the settling. The hero walks about at random.
TurnCost costOfTurns(Game game, const fs::path& path) {
    constexpr int commands = 2000;
    Recorder recorder({uniqueId(), 0, game, {}}, path);
    Random random = Random::stream(1, "walk");
    std::chrono::duration<double, std::micro> spent{};
    const std::int64_t before = bytesWritten();
    for (int left = commands; left > 0; --left) {
        const Command command = test::anyStep(game, random);
        const Outcome outcome = game.apply(command);
        if (game.state().status != Status::Playing)
            fail("The game ended at turn {}: {}.", game.state().turn, summarize(game).fate);
        const std::vector<Message> said = narrate(game, outcome.events);
        const Clock::time_point start = Clock::now();
        recorder.commit(command, game, said);
        spent += Clock::now() - start;
    }
    return {spent.count() / commands, (bytesWritten() - before) / commands};
}

/// The same turns on Hack's depth 25, with the 24 levels above it kept and without them.
void measureKeptLevels(const fs::path& folder) {
    constexpr int rounds = 9;
    // The monsters of that depth would end the game in ways that no hit points prevent.
    auto pack = std::make_shared<Pack>(*test::hauntedPack());
    for (std::size_t row = 0; row < pack->monsters.size(); ++row)
        pack->monsters.row(row).attacks.clear();
    pack->rules.attackFood = 0;
    for (std::size_t row = 0; row < pack->traps.size(); ++row)
        pack->traps.row(row).effects.clear();
    const Game deep = test::descended(Game(pack, {.seed = 1}), 24);
    const Game alone = test::altered(deep, [](GameState& state) {
        state.kept.reset();
        state.visits = {state.visits.back()};
    });
    std::array<std::vector<TurnCost>, 2> costs;
    for (int round = 0; round < rounds; ++round) {
        costs[0].push_back(costOfTurns(alone, folder / fmt::format("alone {}.ysave", round)));
        costs[1].push_back(costOfTurns(deep, folder / fmt::format("deep {}.ysave", round)));
    }
    fmt::print("saving a turn of Hack\n");
    for (const char* name = "with 1 level visited"; std::vector<TurnCost> & each : costs) {
        std::ranges::sort(each, {}, &TurnCost::microseconds);
        fmt::print("  {:<36} median {:8.1f} us, {} bytes\n", std::exchange(name, "with 25"),
                   each[rounds / 2].microseconds, each[rounds / 2].bytes);
    }
    std::fflush(stdout);
}

/// The hero walks at random on depth 12 while the chase closes in from both sides.
void measureChase(const fs::path& folder) {
    constexpr int turns = 1500;
    Game game = test::fullChase(1, 12);
    Recorder recorder({uniqueId(), 0, game, {}}, folder / "chase.ysave");
    Random random = Random::stream(1, "walk");
    std::array<std::vector<double>, 2> times;
    std::size_t mostPursuers = 0;
    for (const int end = game.state().turn + turns; game.state().turn < end;) {
        const Command command = test::anyStep(game, random);
        const int before = game.state().turn;
        const Clock::time_point start = Clock::now();
        const Outcome outcome = game.apply(command);
        const Clock::time_point played = Clock::now();
        if (game.state().status != Status::Playing)
            fail("The game ended at turn {}: {}.", game.state().turn, summarize(game).fate);
        recorder.commit(command, game, narrate(game, outcome.events));
        if (game.state().turn == before)
            continue;
        times[0].push_back(std::chrono::duration<double, std::milli>(played - start).count());
        times[1].push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        mostPursuers = std::max(mostPursuers, pursuersOf(game.state()).size());
    }
    fmt::print("a turn of the full chase: up to {} pursuers, and {} monsters on the level by the end\n",
               mostPursuers, game.state().level->monsters.size());
    for (const char* name = "played (target 1 ms)"; std::vector<double> & each : times) {
        std::ranges::sort(each);
        fmt::print("  {:<36} median {:6.3f} ms, 99th percentile {:6.3f} ms\n",
                   std::exchange(name, "played and saved (target 5 ms)"), each[each.size() / 2],
                   each[each.size() * 99 / 100]);
    }
    std::fflush(stdout);
}

} // namespace

/// Given a folder, it keeps the two long games there, and uses them again. Given `turns`, it times only the
/// saving of a turn.
int main(int argc, char** argv) {
    setUpSqlite();
    try {
        const ScratchFolder scratch;
        measureChase(scratch.path());
        measureKeptLevels(scratch.path());
        if (argc > 1 && std::string_view(argv[1]) == "turns")
            return 0;
        const fs::path folder = argc > 1 ? argv[1] : scratch.path();
        if (!identityOf(folder / "short.ysave"))
            record(folder / "short.ysave", shortGame);
        measureGame(folder / "short.ysave");
        measureReplays(folder / "short.ysave", scratch.path() / "recovered.ysave");
        measureList(scratch.path() / "saves");
        if (!identityOf(folder / "long.ysave"))
            compose(folder / "long.ysave", longGame);
        measureGame(folder / "long.ysave");
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
