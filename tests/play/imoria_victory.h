#pragma once

#include "tests/play/record.h"
#include "tests/support/packs.h"

namespace yendor::test {

inline constexpr auto imoriaVictoryFile = YENDOR_SOURCE_DIR "/tests/play/imoria_victory.txt";

/// Imoria as it stands, begun in the town by a hero whose every figure is set here.
inline Game championsGame(std::uint64_t seed) {
    static const auto pack = changedPack("imoria", R"([hero: champion]
level = 40
hit_points = 6000
armor = 0
speed = 120
food = 7500
fight = 10
save = 100
stats = strength 118, intelligence 18, wisdom 18, dexterity 118, constitution 118, charisma 18
attacks = hit 1d1 x2
traits = ascends, sees invisible, immune paralysis, immune fear, immune stone, quick 1, shines 2, protection 80
kit = longsword +60 known equipped; food ration x20 known; gold piece x2000
)");
    return {pack, NewGame{.seed = seed, .hero = pack->heroes.row(pack->heroes.size() - 1).id}};
}

/// The same, for one who has been almost to the bottom before, and can be recalled there.
inline Game championsReturn(std::uint64_t seed) {
    constexpr int depthsToGo = 3;
    const Game fresh = championsGame(seed);
    GameState state = fresh.state();
    state.deepest = fresh.pack().rules.bossDepth - depthsToGo;
    return {fresh.sharedPack(), std::move(state)};
}

} // namespace yendor::test
