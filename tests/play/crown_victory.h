#pragma once

#include "tests/play/record.h"
#include "tests/support/packs.h"

namespace yendor::test {

inline constexpr auto crownVictoryFile = YENDOR_SOURCE_DIR "/tests/play/crown_victory.txt";

/// The Crown of Yendor as anyone would begin it.
inline Game crownGame(std::uint64_t seed) {
    return {builtInPack("crown"), NewGame{.seed = seed}};
}

} // namespace yendor::test
