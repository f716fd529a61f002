#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for levels of chained rooms, and for drawing monsters and items by level.
inline constexpr std::array chainRules{
    field<&Rules::roomDraws>("room_draws")
        .section("Chained rooms")
        .range(1, 10'000)
        .help("How many times a plot of the grid is drawn for a room. One that is drawn twice has one room."),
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
        .help(
            "The chance that a door stays secret when there is no other way past. No stairs lie beyond one."),
    field<&Rules::borderTerrain>("border_terrain")
        .help("The level's outermost cells. With none, they are rock."),
    field<&Rules::veins>("veins").help("The kinds of vein that run through the rock."),
    field<&Rules::veinCounts>("vein_counts").range(0, 100).help("How many there are of each."),
    field<&Rules::veinTreasures>("vein_treasures").help("For each, what a cell with treasure in it is."),
    field<&Rules::veinTreasureOdds>("vein_treasure_odds")
        .range(0, limit::modifier)
        .help("For each, one cell in this has treasure. 0 for none."),
    field<&Rules::riverKinds>("river_kinds")
        .help("Each cell of a river is the one of these whose current leads downstream, or else the first."),
    field<&Rules::riverChance>("river_chance").range(0, 1).help("The chance that a level has rivers."),
    field<&Rules::riverReaches>("river_reaches")
        .range(1, 10'000)
        .help("How many reaches they then have in all, if there is room."),
    field<&Rules::reachLength>("reach_length").range(3, 64).help("The cells from one bend to the next."),
    field<&Rules::riverWidth>("river_width")
        .range(1, 9)
        .help("The widest that a river grows. Among chained rooms it is one cell wide at each source."),
    field<&Rules::stairsDown>("stairs_down").range(1, 100).help("How many staircases lead down."),
    field<&Rules::stairsUp>("stairs_up").range(1, 100).help("How many lead up, if the pack has such stairs."),
    field<&Rules::steepStairs>("steep_stairs").help("A level also has one of each of these."),
    field<&Rules::rubbleTerrain>("rubble_terrain").help("What blocks a tunnel here and there."),
    field<&Rules::depthsPerHazard>("depths_per_hazard")
        .range(1, limit::modifier)
        .help(
            "A level's hazard is its depth over this. It has a die of that in traps, and another in rubble."),
    field<&Rules::leastHazard>("least_hazard").range(0, 1000).help("The hazard is never below this."),
    field<&Rules::mostHazard>("most_hazard").range(0, 1000).help("Nor is it above this."),
    field<&Rules::levelMonsters>("level_monsters")
        .range(0, 10'000)
        .help("A new level has so many monsters in its rooms, and its hazard more."),
    field<&Rules::swimmerShare>("swimmer_share")
        .range(0, 1)
        .help("Its water has this share of a second such roll."),
    field<&Rules::roomItems>("room_items").range(0, 1000).help("The items in its rooms."),
    field<&Rules::looseItems>("loose_items").range(0, 1000).help("The items that lie in rooms or tunnels."),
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
        .help(
            "The weights of 1 level beyond, 2 and so on. A level with no kinds gives way to the next below."),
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
};

} // namespace yendor
