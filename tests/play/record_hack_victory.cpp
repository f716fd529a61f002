// Has the auto-player play the veteran's game on seed after seed, and writes down the shortest of its first
// wins.
#include "engine/bot/autoplay.h"
#include "tests/play/hack_victory.h"

#include <fstream>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr std::uint64_t lastSeed = 500;
constexpr int winsCompared = 5;

std::optional<Record> winOf(std::uint64_t seed) {
    Game game = veteransGame(seed);
    Bot player(game.sharedPack());
    Record record{seed, {}};
    const GameEnd end = playOut(game, player, [&](const Game&, const Decision& decision, const Outcome&) {
        record.commands.push_back(decision.command);
        return true;
    });
    return end == GameEnd::Won ? std::optional(std::move(record)) : std::nullopt;
}

} // namespace

int main() try {
    std::optional<Record> best;
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= lastSeed && wins < winsCompared; ++seed) {
        std::optional<Record> record = winOf(seed);
        wins += record ? 1 : 0;
        if (record && (!best || record->commands.size() < best->commands.size()))
            best = std::move(record);
    }
    if (!best)
        fail("the veteran won on none of the first {} seeds", lastSeed);
    const std::string text = toText(*best);
    if (parseRecord(text) != *best)
        fail("the record of seed {} does not read back as it was played", best->seed);
    if (std::ofstream file(hackVictoryFile); !(file << text).flush())
        fail("{} cannot be written", hackVictoryFile);
    fmt::print("Won seed {} in {} commands.\n", best->seed, best->commands.size());
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
}
