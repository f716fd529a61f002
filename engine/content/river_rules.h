#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for the rivers and doors of scattered rooms.
inline constexpr std::array riverRules{
    field<&Rules::gateTerrain>("gate_terrain").section("Rivers and doors").help("What a gate is."),
};

} // namespace yendor
