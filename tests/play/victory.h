#pragma once

#include "engine/play/game.h"
#include "tests/support/packs.h"

namespace yendor::test {

inline constexpr auto victoryKeysFile = YENDOR_SOURCE_DIR "/tests/play/victory.keys";

/// The game that victory.keys wins: Rogue 5.3 as it stands, but for a strong and well-stocked hero.
inline Game championsGame() {
    constexpr auto champion = R"(
        [hero 1]
        level = 15
        hit_points = 2000
        kit = food ration x12; plate mail +14 known equipped; two handed sword +10 +20 known equipped
    )";
    return {changedPack("rogue-5.3", champion), NewGame{.seed = 1984}};
}

} // namespace yendor::test
