#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<LandRules>() {
    static constexpr auto columns = describe<LandRules>(
        field<&Rules::roomDraws>("room_draws")
            .section("Chained rooms")
            .range(1, 10'000)
            .help("How many times a plot of the grid is drawn for a room. One that is drawn twice has one "
                  "room."),
        field<&Rules::unusualDepth>("unusual_depth")
            .range(0, deepestDepth)
            .help("The share of unusual rooms grows evenly from none on depth 1 to all here. 0 for none."),
        field<&Rules::tunnelTurnChance>("tunnel_turn_chance")
            .range(0, 1)
            .help("The chance at each step that a tunnel chooses its heading again."),
        field<&Rules::tunnelStrayChance>("tunnel_stray_chance")
            .range(0, 1)
            .help("The chance that it then takes any heading, and not one toward its room."),
        field<&Rules::tunnelStopChance>("tunnel_stop_chance")
            .range(0, 1)
            .help("The chance that a tunnel ends where it meets an older one, once it is well under way."),
        field<&Rules::archwayTerrain>("archway_terrain")
            .help("A room's entrance that has no door. With none, it is the door terrain."),
        field<&Rules::entranceDoorChance>("entrance_door_chance")
            .range(0, 1)
            .help("The share of entrances that have a door."),
        field<&Rules::junctionDoorChance>("junction_door_chance")
            .range(0, 1)
            .help("The share of the narrow cells beside a junction that have one."),
        field<&Rules::doorKinds>("door_kinds")
            .help("What a door can be, if it is not secret. With none, it is the door terrain."),
        field<&Rules::doorShares>("door_shares").range(0, limit::weight).help("The weight of each of those."),
        field<&Rules::soleSecretChance>("sole_secret_chance")
            .range(0, 1)
            .help("The chance that a door stays secret when there is no other way past. No stairs lie beyond "
                  "one."),
        field<&Rules::borderTerrain>("border_terrain")
            .help("The level's outermost cells. With none, they are rock."),
        field<&Rules::veins>("veins").help("The kinds of vein that run through the rock."),
        field<&Rules::veinCounts>("vein_counts").range(0, 100).help("How many there are of each."),
        field<&Rules::veinTreasures>("vein_treasures").help("For each, what a cell with treasure in it is."),
        field<&Rules::veinTreasureOdds>("vein_treasure_odds")
            .range(0, limit::modifier)
            .help("For each, one cell in this has treasure. 0 for none."),
        field<&Rules::riverKinds>("river_kinds")
            .help("Each cell of a river is the one of these whose current leads downstream, or else the "
                  "first."),
        field<&Rules::riverChance>("river_chance").range(0, 1).help("The chance that a level has rivers."),
        field<&Rules::riverReaches>("river_reaches")
            .range(1, 10'000)
            .help("How many reaches they then have in all, if there is room."),
        field<&Rules::reachLength>("reach_length").range(3, 64).help("The cells from one bend to the next."),
        field<&Rules::riverWidth>("river_width")
            .range(1, 9)
            .help("The widest that a river grows. Among chained rooms it is one cell wide at each source."),
        field<&Rules::stairsDown>("stairs_down").range(1, 100).help("How many staircases lead down."),
        field<&Rules::stairsUp>("stairs_up")
            .range(1, 100)
            .help("How many lead up, if the pack has such stairs."),
        field<&Rules::steepStairs>("steep_stairs").help("A level also has one of each of these."),
        field<&Rules::rubbleTerrain>("rubble_terrain").help("What blocks a tunnel here and there."),
        field<&Rules::depthsPerHazard>("depths_per_hazard")
            .range(1, limit::modifier)
            .help("A level's hazard is its depth over this. It has a die of that in traps, and another in "
                  "rubble."),
        field<&Rules::leastHazard>("least_hazard").range(0, 1000).help("The hazard is never below this."),
        field<&Rules::mostHazard>("most_hazard").range(0, 1000).help("Nor is it above this."),
        field<&Rules::levelMonsters>("level_monsters")
            .range(0, 10'000)
            .help("A new level has so many monsters in its rooms, and its hazard more."),
        field<&Rules::swimmerShare>("swimmer_share")
            .range(0, 1)
            .help("Its water has this share of a second such roll."),
        field<&Rules::roomItems>("room_items").range(0, 1000).help("The items in its rooms."),
        field<&Rules::looseItems>("loose_items")
            .range(0, 1000)
            .help("The items that lie in rooms or tunnels."),
        field<&Rules::goldPiles>("gold_piles").range(0, 1000).help("The piles of gold that do."),
        field<&Rules::bossDepth>("boss_depth")
            .range(0, deepestDepth)
            .help("From this depth each generated level has one boss, until the game is won. 0 for never."),
        field<&Rules::bossDistance>("boss_distance")
            .range(0, longestMapSide)
            .help("It starts more than so many cells from the hero, where there is room."),
        field<&Rules::outOfDepthChance>("out_of_depth_chance")
            .section("Draws by level")
            .range(0, 1)
            .help("The chance that a monster drawn by level is one of a level beyond the depth."),
        field<&Rules::outOfDepthShares>("out_of_depth_shares")
            .range(0, limit::weight)
            .help("The weights of 1 level beyond, 2 and so on. A level with no kinds gives way to the next "
                  "below."),
        field<&Rules::itemDraw>("item_draw").help("How a random item is chosen."),
        field<&Rules::anyItemChance>("any_item_chance")
            .range(0, 1)
            .help("The chance that an item drawn by level can be one of any depth."),
        field<&Rules::plusPerDepth>("plus_per_depth")
            .range(0, 10)
            .help("A new item's plus gains up to this much for each depth, if it is above 0 and not a fixed "
                  "number."),
        field<&Rules::rollsDamagePlus>("rolls_damage_plus")
            .help("Whether a new item of a class with two pluses rolls the second like the first."),
        field<&Rules::town>("town")
            .section("The town")
            .help("Whether there is a town at depth 0, where the game starts."),
        field<&Rules::townWidth>("town_width").range(40, longestMapSide).help("In cells, with its wall."),
        field<&Rules::townHeight>("town_height").range(22, longestMapSide).help("In cells, with its wall."),
        field<&Rules::townWallTerrain>("town_wall_terrain").help("What is round the town."),
        field<&Rules::streetTerrain>("street_terrain").help("What its streets are paved with."),
        field<&Rules::lawnTerrain>("lawn_terrain").help("The ground between its buildings, if not street."),
        field<&Rules::treeTerrain>("tree_terrain").help("What grows on its lawns, if anything."),
        field<&Rules::pondTerrain>("pond_terrain")
            .help("The water of its ponds and fountains, if it has any."),
        field<&Rules::fountainTerrain>("fountain_terrain").help("What stands in the middle of a fountain."),
        field<&Rules::streamTerrain>("stream_terrain")
            .help("A stream that runs through it from north to south."),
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
        field<&Rules::questHonor>("quest_honor")
            .range(0, limit::modifier)
            .help("The reputation that it brings."),
        field<&Rules::mostQuestHonor>("most_quest_honor")
            .range(0, limit::modifier)
            .help("Quests raise reputation no higher than this."),
        field<&Rules::almsHonor>("alms_honor")
            .range(0, limit::modifier)
            .help("The reputation that alms bring."),
        field<&Rules::stinginess>("stinginess")
            .range(0, limit::modifier)
            .help("The reputation lost by walking away from a beggar with the alms in one's purse."),
        field<&Rules::charmStat>("charm_stat").help("The stat that helps a house's reaction."),
        field<&Rules::reactionRoll>("reaction_roll")
            .range(-limit::modifier, limit::modifier)
            .help("With that stat in tenths and twice the reputation, every 50 of this is a point of "
                  "reaction."),
        field<&Rules::gateTerrain>("gate_terrain").section("Landscape").help("What a gate is."),
        field<&Rules::cornerTerrain>("corner_terrain")
            .help("Where two walls of a scattered room meet. With none, it is the top wall."),
        field<&Rules::riverMonsters>("river_monsters")
            .range(0, 1000)
            .help("The monsters that live in the river of a level of scattered rooms."),
        field<&Rules::tollBridges>("toll_bridges")
            .range(0, 1000)
            .help("How many of its bridges are kept, where a monster that takes tolls lives at that depth."),
        field<&Rules::shapedRoomChance>("shaped_room_chance")
            .range(0, 1)
            .help("The share of large scattered rooms that are round, angled, crossed or pillared."),
        field<&Rules::pillarTerrain>("pillar_terrain").help("Their pillars. With none, no room has any."),
        field<&Rules::caveChance>("cave_chance")
            .range(0, 1)
            .help("The share of scattered rooms that are caves, with no doors."),
        field<&Rules::caveFloorTerrain>("cave_floor_terrain")
            .help("A cave's floor. With none, it is the floor terrain."),
        field<&Rules::caveWallTerrain>("cave_wall_terrain").help("Its sides. With none, they are rock."),
        field<&Rules::growths>("growths").help("What covers patches of floor, such as grass."),
        field<&Rules::growthsFrom>("growths_from")
            .range(0, deepestDepth)
            .help("The first depth of each growth. Any that is left out is found from the top."),
        field<&Rules::growthsUntil>("growths_until")
            .range(0, deepestDepth)
            .help("The last depth of each growth. Any that is left out is found to the bottom."),
        field<&Rules::growthPatches>("growth_patches")
            .range(0, 1000)
            .help("The patches of growth on a level."),
        field<&Rules::growthSize>("growth_size")
            .range(1, 1000)
            .help("The cells in a patch, if its room has so many."),
        field<&Rules::mostSpecialRooms>("most_special_rooms")
            .range(1, 20)
            .help("How many rows of the rooms table one level can have."),
        field<&Rules::lateItemsShare>("late_items_share")
            .help("Whether an item that is not found yet leaves its weight to all the rest of its class, and "
                  "not "
                  "only to those with a found_from."));
    return columns;
}

} // namespace yendor
