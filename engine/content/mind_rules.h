#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for monsters with wits, trades and errands.
inline constexpr std::array mindRules{
    field<&Rules::onTheft>("on_theft")
        .section("Wits and mischief")
        .help("What happens to a hero who robs a shop."),
    field<&Rules::allFindRoutes>("all_find_routes")
        .help("Whether every monster finds its way on a map that is not a plain grid of rooms, and not only "
              "the intelligent."),
    field<&Rules::retreatShare>("retreat_share")
        .range(0, 1)
        .help("A monster with the wit to do so breaks off a fight at this share of its hit points."),
    field<&Rules::lairMending>("lair_mending")
        .range(0, 1)
        .help("The share of its hit points that a monster regains with each action in its lair."),
    field<&Rules::itemUseChance>("item_use_chance")
        .range(0, 1)
        .help("The chance that an intelligent monster zaps a wand, on each action that it could."),
    field<&Rules::wandMastery>("wand_mastery")
        .range(0, limit::amount)
        .help("It can work a wand that does up to so much harm, on average, for each of its levels."),
    field<&Rules::tollLasts>("toll_lasts")
        .range(1, limit::amount)
        .help("The turns for which a toll is good."),
    field<&Rules::retinueShare>("retinue_share")
        .range(0, 10)
        .help("How many of each kind that accompanies a swarm come with it, as a share of its number."),
    field<&Rules::wildcardReach>("wildcard_reach")
        .range(0, limit::level)
        .help("A wildcard borrows the attacks of a kind within so many levels of its own."),
    field<&Rules::wildcardTraits>("wildcard_traits").help("The traits that a wildcard draws from."),
    field<&Rules::wildcardDraws>("wildcard_draws").range(0, 32).help("How many of those it draws."),
    field<&Rules::wildcardChange>("wildcard_change")
        .range(0, 1)
        .help("The chance that it spends an action in sight of the hero on drawing everything afresh."),
    field<&Rules::letterItem>("letter_item").help("What a letter is."),
    field<&Rules::letters>("letters").lines().help(
        "What letters say, one to a line. None comes twice until all have been read. <gp> becomes the "
        "hero's name."),
};

} // namespace yendor
