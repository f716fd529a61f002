#include "tests/play/recorder.h"

#include "engine/bot/autoplay.h"
#include "tests/play/record.h"

#include <fstream>

namespace yendor::test {
namespace {

constexpr std::uint64_t lastSeed = 500;

std::optional<Record> winOf(Game game) {
    Bot player(game.sharedPack());
    Record record{game.state().seed, {}};
    const GameEnd end = playOut(game, player, [&](const Game&, const Decision& decision, const Outcome&) {
        record.commands.push_back(decision.command);
        return true;
    });
    return end == GameEnd::Won ? std::optional(std::move(record)) : std::nullopt;
}

} // namespace

int recordShortestWin(Game (*begin)(std::uint64_t seed), const char* path, int winsCompared) try {
    std::optional<Record> best;
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= lastSeed && wins < winsCompared; ++seed) {
        std::optional<Record> record = winOf(begin(seed));
        wins += record ? 1 : 0;
        if (record && (!best || record->commands.size() < best->commands.size()))
            best = std::move(record);
    }
    if (!best)
        fail("the auto-player won on none of the first {} seeds", lastSeed);
    const std::string text = toText(*best);
    if (parseRecord(text) != *best)
        fail("the record of seed {} does not read back as it was played", best->seed);
    if (std::ofstream file(path); !(file << text).flush())
        fail("{} cannot be written", path);
    fmt::print("Won seed {} in {} commands.\n", best->seed, best->commands.size());
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
}

} // namespace yendor::test
