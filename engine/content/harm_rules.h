#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for unusual harm, and what wards it off.
inline constexpr std::array harmRules{
    field<&Rules::statueItem>("statue_item")
        .section("Harm and its undoing")
        .help("What a petrified monster becomes."),
};

} // namespace yendor
