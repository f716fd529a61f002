#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for a town.
inline constexpr std::array townRules{
    field<&Rules::town>("town")
        .section("The town")
        .help("Whether there is a town at depth 0, where the game starts."),
};

} // namespace yendor
