#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for monsters that hunt the hero from level to level.
inline constexpr std::array chaseRules{
    field<&Rules::gatherCount>("gather_count")
        .section("The chase")
        .range(1, 1000)
        .help("Pursuers above the hero wait at their level's up stairs until there are so many, and then "
              "come down together."),
    field<&Rules::floodInterval>("flood_interval")
        .range(1, limit::modifier)
        .help("At most one pursuer from below comes onto the hero's level in so many turns."),
    field<&Rules::recruitChance>("recruit_chance")
        .range(0, 1)
        .help("The chance each turn of a chase that a new monster joins it, on some level that the hero has "
              "left."),
    field<&Rules::mostPursuers>("most_pursuers")
        .range(1, 10'000)
        .help("No new monster joins a chase that has so many."),
    field<&Rules::reformDebt>("reform_debt")
        .range(0, limit::amount)
        .help("One that re-forms vanishes at least so many hit points short of coming back."),
    field<&Rules::reformGrowth>("reform_growth")
        .range(0, 10)
        .help("Each time, it gains this share of its hit points."),
    field<&Rules::reformLevels>("reform_levels").range(0, limit::level).help("It gains so many levels too."),
    field<&Rules::chaseWords>("chase_words").lines().help("What the hero is told when a chase begins."),
};

} // namespace yendor
