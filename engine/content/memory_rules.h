#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for the fading map, writing and artifacts.
inline constexpr std::array memoryRules{
    field<&Rules::fadeTurns>("fade_turns")
        .section("Memory and crafts")
        .range(0, limit::amount)
        .help("The turns after which a cell that has not been seen again is forgotten. 0 for never."),
};

} // namespace yendor
