#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for monsters with wits, trades and errands.
inline constexpr std::array mindRules{
    field<&Rules::onTheft>("on_theft")
        .section("Wits and mischief")
        .help("What happens to a hero who robs a shop."),
};

} // namespace yendor
