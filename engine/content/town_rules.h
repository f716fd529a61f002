#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for a town.
inline constexpr std::array townRules{
    field<&Rules::town>("town")
        .section("The town")
        .help("Whether there is a town at depth 0, where the game starts."),
    field<&Rules::townWidth>("town_width").range(40, longestMapSide).help("In cells, with its wall."),
    field<&Rules::townHeight>("town_height").range(22, longestMapSide).help("In cells, with its wall."),
    field<&Rules::townWallTerrain>("town_wall_terrain").help("What is round the town."),
    field<&Rules::streetTerrain>("street_terrain").help("What its streets are paved with."),
    field<&Rules::lawnTerrain>("lawn_terrain").help("The ground between its buildings, if not street."),
    field<&Rules::treeTerrain>("tree_terrain").help("What grows on its lawns, if anything."),
    field<&Rules::pondTerrain>("pond_terrain").help("The water of its ponds and fountains, if it has any."),
    field<&Rules::fountainTerrain>("fountain_terrain").help("What stands in the middle of a fountain."),
    field<&Rules::streamTerrain>("stream_terrain").help("A stream that runs through it from north to south."),
    field<&Rules::bridgeTerrain>("bridge_terrain")
        .help("Where a street crosses that, if not more street. It also bridges the river of scattered "
              "rooms, which have none without it."),
    field<&Rules::dayFolk>("day_folk").range(0, 400).help("The creatures in its streets by day."),
    field<&Rules::nightFolk>("night_folk").range(0, 400).help("The creatures in its streets by night."),
    field<&Rules::waterFolk>("water_folk").range(0, 100).help("The creatures in its water."),
    field<&Rules::dayTurns>("day_turns").range(24, limit::amount).help("The turns in a day and a night."),
    field<&Rules::firstHour>("first_hour").range(0, 23).help("The hour at which a game begins."),
    field<&Rules::dawnHour>("dawn_hour").range(0, 12).help("The town is lit from this hour."),
    field<&Rules::duskHour>("dusk_hour").range(13, 24).help("The town is dark from this hour."),
    field<&Rules::stockLines>("stock_lines")
        .section("The town's business")
        .range(1, 52)
        .help("The most lines that a shop has for sale."),
    field<&Rules::stockFill>("stock_fill")
        .range(0, 52)
        .help("The lines beyond its staples that a shop tries to have after dawn and dusk."),
    field<&Rules::stockTurnover>("stock_turnover").help("The chance that a line goes at dawn or dusk."),
    field<&Rules::bidShare>("bid_share").help("The share of an item's worth that a shop pays for it."),
    field<&Rules::racePrices>("race_prices")
        .range(0, 100)
        .help("The percentage that a keeper takes off for friends, and adds for rivals."),
    field<&Rules::questLevels>("quest_levels")
        .range(1, limit::level)
        .help("How far above the hero's level a quest's monster is, if there is such a one."),
    field<&Rules::questReward>("quest_reward")
        .range(0, limit::modifier)
        .help("A quest pays this times the monster's experience, in gold."),
    field<&Rules::questHonor>("quest_honor").range(0, limit::modifier).help("The reputation that it brings."),
    field<&Rules::mostQuestHonor>("most_quest_honor")
        .range(0, limit::modifier)
        .help("Quests raise reputation no higher than this."),
    field<&Rules::almsHonor>("alms_honor").range(0, limit::modifier).help("The reputation that alms bring."),
    field<&Rules::stinginess>("stinginess")
        .range(0, limit::modifier)
        .help("The reputation lost by walking away from a beggar with the alms in one's purse."),
    field<&Rules::charmStat>("charm_stat").help("The stat that helps a house's reaction."),
    field<&Rules::reactionRoll>("reaction_roll")
        .range(-limit::modifier, limit::modifier)
        .help("With that stat in tenths and twice the reputation, every 50 of this is a point of reaction."),
};

} // namespace yendor
