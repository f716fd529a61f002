#pragma once

#include "tests/play/record.h"
#include "tests/support/packs.h"

namespace yendor::test {

inline constexpr auto hackVictoryFile = YENDOR_SOURCE_DIR "/tests/play/hack_victory.txt";

/// Hack as it stands, with its first hero at the highest level.
inline Game veteransGame(std::uint64_t seed) {
    const auto pack = builtInPack("hack");
    return {pack,
            NewGame{.seed = seed, .heroLevel = static_cast<int>(pack->rules.experienceLevels.size()) + 1}};
}

} // namespace yendor::test
