#pragma once

#include "tests/support/packs.h"

namespace yendor::test {

/// Rogue with hobgoblins that end most games within a few levels, which keeps a test of hundreds quick.
inline constexpr const char* fierceHobgoblins = "[monster: hobgoblin]\nlevel = 3\nattacks = hit 3d8\n";

inline std::shared_ptr<const Pack> shortGames(const std::string& changes = {}) {
    return changedPack("rogue-5.3", fierceHobgoblins + changes);
}

} // namespace yendor::test
