#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for unusual harm, and what wards it off.
inline constexpr std::array harmRules{
    field<&Rules::statueItem>("statue_item")
        .section("Harm and its undoing")
        .help("What a petrified monster becomes."),
    field<&Rules::meatItem>("meat_item").help("What softened rock becomes."),
    field<&Rules::blinkRange>("blink_range").range(1, 20).help("How far one that blinks can go, in cells."),
    field<&Rules::slamDamage>("slam_damage")
        .range(0, limit::amount)
        .help("What it costs to be blown against a wall."),
    field<&Rules::gustChance>("gust_chance")
        .range(0, 1)
        .help("The chance that one who is buffeted goes anywhere, and not to the nearest wall."),
    field<&Rules::eatenBelow>("eaten_below")
        .range(-limit::modifier, limit::modifier)
        .help("Metal that is eaten down past this plus is gone."),
    field<&Rules::absorbedMana>("absorbed_mana")
        .range(1, limit::modifier)
        .help("What an absorbed power is worth, unless it is a spell that costs mana."),
    field<&Rules::imageTurns>("image_turns")
        .range(1, limit::amount)
        .help("One mirror image fades in so many turns."),
    field<&Rules::mostPatches>("most_patches")
        .range(0, 10'000)
        .help("No new patch of terrain is laid on a level that has so many."),
};

} // namespace yendor
