#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules that vary a level: gates, bridges, shapes of room, caves and growths.
inline constexpr std::array riverRules{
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
    field<&Rules::growthPatches>("growth_patches").range(0, 1000).help("The patches of growth on a level."),
    field<&Rules::growthSize>("growth_size")
        .range(1, 1000)
        .help("The cells in a patch, if its room has so many."),
    field<&Rules::mostSpecialRooms>("most_special_rooms")
        .range(1, 20)
        .help("How many rows of the rooms table one level can have."),
    field<&Rules::lateItemsShare>("late_items_share")
        .help("Whether an item that is not found yet leaves its weight to all the rest of its class, and not "
              "only to those with a found_from."),
};

} // namespace yendor
