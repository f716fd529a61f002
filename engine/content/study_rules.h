#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for mana, spells that are learned by study, and wizardry.
inline constexpr std::array studyRules{
    field<&Rules::studyTurns>("study_turns")
        .section("Study and mana")
        .range(0, 1000)
        .help("The turns that it takes to learn a spell from a known scroll. 0 if none can be learned so."),
    field<&Rules::manaPool>("mana_pool")
        .range(0, limit::modifier)
        .help("The mana that every hero has, whatever its role and stats."),
    field<&Rules::manaPerLevel>("mana_per_level").range(0, 1000).help("So much more comes with each level."),
    field<&Rules::manaShare>("mana_share")
        .range(0, 1)
        .help("A share of the hero's greatest mana that comes back each turn, however hit points do."),
    field<&Rules::scryRadius>("scry_radius")
        .range(0, 100)
        .help("How many cells round the chosen place scrying shows."),
    field<&Rules::wizardLockTerrain>("wizard_lock_terrain").help("What a door becomes when magic locks it."),
};

} // namespace yendor
