#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for spells that are learned by study.
inline constexpr std::array studyRules{
    field<&Rules::studyTurns>("study_turns")
        .section("Study and mana")
        .range(0, 1000)
        .help("The turns that it takes to learn a spell from a known scroll. 0 if none can be learned so."),
};

} // namespace yendor
