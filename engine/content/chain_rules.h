#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for levels of chained rooms.
inline constexpr std::array chainRules{
    field<&Rules::bossDepth>("boss_depth")
        .section("Chained rooms")
        .range(0, deepestDepth)
        .help("From this depth each level has one boss, until the game is won. 0 for never."),
};

} // namespace yendor
