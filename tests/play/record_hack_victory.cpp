// Has the auto-player play the veteran's game on seed after seed, and writes down its first win.
#include "engine/bot/autoplay.h"
#include "tests/play/hack_victory.h"

#include <fstream>

using namespace yendor;
using namespace yendor::test;

int main() try {
    constexpr std::uint64_t lastSeed = 200;
    for (std::uint64_t seed = 1; seed <= lastSeed; ++seed) {
        Game game = veteransGame(seed);
        Bot player(game.sharedPack());
        Record record{seed, {}};
        const GameEnd end = playOut(game, player, [&](const Game&, const Decision& decision, const Outcome&) {
            record.commands.push_back(decision.command);
            return true;
        });
        if (end != GameEnd::Won)
            continue;
        if (std::ofstream file(hackVictoryFile); !(file << toText(record)).flush())
            fail("{} cannot be written", hackVictoryFile);
        fmt::print("Won seed {} in {} turns and {} commands.\n", seed, game.state().turn,
                   record.commands.size());
        return 0;
    }
    fail("the veteran won on none of the first {} seeds", lastSeed);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
}
