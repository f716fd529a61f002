#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<DungeonRules>() {
    static constexpr auto columns = describe<DungeonRules>(
        field<&Rules::mapWidth>("map_width")
            .section("The dungeon")
            .range(8, longestMapSide)
            .help("In cells."),
        field<&Rules::mapHeight>("map_height")
            .range(8, longestMapSide)
            .help("In cells. The top and bottom rows stay empty."),
        field<&Rules::roomColumns>("room_columns").range(1, 64).help("Rooms across."),
        field<&Rules::roomRows>("room_rows").range(1, 64).help("Rooms down."),
        field<&Rules::missingRooms>("missing_rooms")
            .range(0, 4096)
            .help("Rooms that are only a junction of corridors."),
        field<&Rules::extraLinks>("extra_links")
            .range(0, 4096)
            .help("Tries at a corridor beyond those that join every room."),
        field<&Rules::darkestDepth>("darkest_depth")
            .range(0, deepestDepth)
            .help("Darkness grows evenly from none on depth 1 to every room here. 0 for no darkness."),
        field<&Rules::mazeChance>("maze_chance").range(0, 1).help("The share of dark rooms that are mazes."),
        field<&Rules::secretDoorChance>("secret_door_chance")
            .range(0, 1)
            .help("The share of doors that are secret, at full darkness."),
        field<&Rules::hiddenCorridorChance>("hidden_corridor_chance")
            .range(0, 1)
            .help("The share of corridor cells that are hidden, at full darkness."),
        field<&Rules::goldChance>("gold_chance").range(0, 1).help("The chance that a room has gold."),
        field<&Rules::guardChance>("guard_chance")
            .range(0, 1)
            .help("The chance that a room with gold has a monster."),
        field<&Rules::monsterChance>("monster_chance")
            .range(0, 1)
            .help("The chance that any other room has one."),
        field<&Rules::treasureRoomChance>("treasure_room_chance")
            .range(0, 1)
            .help("The chance that a level has a treasure room, or party room, full of items and monsters."),
        field<&Rules::treasureSpread>("treasure_spread")
            .range(1, 1000)
            .help("It holds 2 items, and fewer than this many more."),
        field<&Rules::itemTries>("item_tries").range(0, 1000).help("Tries at an item on each level."),
        field<&Rules::itemChance>("item_chance").range(0, 1).help("The chance of each try."),
        field<&Rules::monstersCarryOnReturn>("monsters_carry_on_return")
            .help("Whether monsters hold items on the way back up."),
        field<&Rules::trapChancePerDepth>("trap_chance_per_depth")
            .range(0, 1)
            .help("The chance that a level has traps, for each depth."),
        field<&Rules::trapsPerDepth>("traps_per_depth")
            .range(0, 100)
            .help("It then has from 1 to this times the depth."),
        field<&Rules::mostTraps>("most_traps").range(0, 1000).help("But never more than this."),
        field<&Rules::rockTerrain>("rock_terrain").help("What fills a generated level."),
        field<&Rules::floorTerrain>("floor_terrain").help("Its rooms' floor."),
        field<&Rules::topWallTerrain>("top_wall_terrain").help("Their top and bottom walls."),
        field<&Rules::sideWallTerrain>("side_wall_terrain").help("Their side walls."),
        field<&Rules::doorTerrain>("door_terrain")
            .help("Their doors. A secret one is the terrain that looks like the wall and hides this."),
        field<&Rules::corridorTerrain>("corridor_terrain")
            .help("Its corridors. A hidden one looks like rock and hides this."),
        field<&Rules::stairsTerrain>("stairs_terrain").help("Its stairs."),
        field<&Rules::layout>("layout").help(
            "How rooms are placed. Of the rules above, scattered rooms use the map's size, the terrain, the "
            "gold "
            "pile, and the chances of secrets, gold and monsters, at any depth; and of those for chained "
            "rooms, "
            "the kinds of door, and the kinds, chance and width of rivers. Chained rooms use the map's size, "
            "its grid, darkness, the terrain, the chance of secret doors at any depth, and the width and "
            "height of scattered rooms."),
        field<&Rules::upStairsTerrain>("up_stairs_terrain")
            .help("If set, every level has these as well, and the hero comes down onto them."),
        field<&Rules::mostRooms>("most_rooms")
            .section("Scattered rooms")
            .range(1, 200)
            .help("The most rooms on a level."),
        field<&Rules::roomWidth>("room_width").range(1, longestMapSide).help("Inside its walls."),
        field<&Rules::roomHeight>("room_height").range(1, longestMapSide).help("Likewise."),
        field<&Rules::roomArea>("room_area")
            .range(1, limit::modifier)
            .help("The most that one less than each of those can multiply to."),
        field<&Rules::litDepths>("lit_depths")
            .range(0, deepestDepth)
            .help("A scattered room can be lit only if a die of the depth shows at most this."),
        field<&Rules::darkChance>("dark_chance")
            .range(0, 1)
            .help("The chance that a scattered room which could be lit is dark."),
        field<&Rules::roomItemChance>("room_item_chance")
            .range(0, 1)
            .help("The chance that a room has an item."),
        field<&Rules::moreItemsChance>("more_items_chance")
            .range(0, 1)
            .help("The chance of each further one."),
        field<&Rules::roomTrapOdds>("room_trap_odds")
            .range(0, limit::modifier)
            .help("A room gets traps while a chance of one in this comes up. 0 for none."),
        field<&Rules::roomTrapDepths>("room_trap_depths")
            .range(1, limit::modifier)
            .help("Those odds shorten by 1 for so many depths."),
        field<&Rules::deadEndChance>("dead_end_chance")
            .range(0, 1)
            .help("The chance at each step that an extra corridor stops short."),
        field<&Rules::boulderItem>("boulder_item").help("The bulky item that lies in corridors and mazes."),
        field<&Rules::boulderChance>("boulder_chance")
            .range(0, 1)
            .help("The chance of one in each cell of an extra corridor."),
        field<&Rules::nichesPerRoom>("niches_per_room")
            .range(0, 10)
            .help("A level has up to one niche, and so many more for each room."),
        field<&Rules::sealedNicheChance>("sealed_niche_chance")
            .range(0, 1)
            .help("The share of niches with no door."),
        field<&Rules::sealedNicheItem>("sealed_niche_item").help("What lies in a niche with no door."),
        field<&Rules::strongroomChance>("strongroom_chance")
            .section("Strongrooms")
            .range(0, 1)
            .help("The chance that a level of scattered rooms has a strongroom: sealed, and full of gold."),
        field<&Rules::strongroomMostRooms>("strongroom_most_rooms")
            .range(0, 1000)
            .help("A level with more rooms than this has no strongroom."),
        field<&Rules::strongroomGold>("strongroom_gold")
            .range(0, limit::amount)
            .help("The gold in each cell of a strongroom, at any depth."),
        field<&Rules::strongroomGoldPerDepth>("strongroom_gold_per_depth")
            .range(0, limit::modifier)
            .help("Each cell of a strongroom also has a die of this times the depth."),
        field<&Rules::strongroomNicheChance>("strongroom_niche_chance")
            .range(0, 1)
            .help("The chance that a hidden niche leads into a strongroom."),
        field<&Rules::strongroomTrap>("strongroom_trap").help("The trap in that niche. It works once."),
        field<&Rules::strongroomSign>("strongroom_sign")
            .help("The words worn on the floor outside that niche."),
        field<&Rules::strongroomGuard>("strongroom_guard").help("Who comes to see the hero out."),
        field<&Rules::guardInterval>("guard_interval")
            .range(1, limit::modifier)
            .help("The turns inside between the guard's visits."),
        field<&Rules::guardPasswords>("guard_passwords")
            .help("Names, parted by commas, that send the guard away."),
        field<&Rules::mazesFrom>("mazes_from")
            .section("Maze levels")
            .range(0, deepestDepth)
            .help("The first depth at which a whole level can be a maze, with no way down. 0 for never."),
        field<&Rules::mazesAlwaysFrom>("mazes_always_from")
            .range(0, deepestDepth)
            .help("The chance grows evenly until it is certain here."),
        field<&Rules::mazeWallTerrain>("maze_wall_terrain").help("Its walls."),
        field<&Rules::mazeItems>("maze_items").range(0, 1000).help("The items in it."),
        field<&Rules::mazeClass>("maze_class").help("Half of them are of this class."),
        field<&Rules::mazeBoulders>("maze_boulders").range(0, 1000).help("Its boulders."),
        field<&Rules::mazeGuardian>("maze_guardian").help("A monster that is always there."),
        field<&Rules::mazeMonsters>("maze_monsters").range(0, 1000).help("Its other monsters."),
        field<&Rules::mazeGold>("maze_gold").range(0, 1000).help("Its piles of gold."),
        field<&Rules::mazeTraps>("maze_traps").range(0, 1000).help("Its traps."),
        field<&Rules::mazePrizes>("maze_prizes").help("Each lies under a boulder of its own."),
        field<&Rules::ghostMonster>("ghost_monster")
            .section("Bones")
            .help("What haunts the level on which an earlier hero died. With none, no bones are kept."),
        field<&Rules::bonesDepths>("bones_depths")
            .range(1, limit::modifier)
            .help("A death leaves bones except for one chance in 1 + the depth over this."),
        field<&Rules::bonesChance>("bones_chance")
            .range(0, 1)
            .help("The chance that a new depth uses the bones kept for it."),
        field<&Rules::bonesCurseChance>("bones_curse_chance")
            .range(0, 1)
            .help("The share of the dead hero's things that are cursed."),
        field<&Rules::lastDepth>("last_depth")
            .zeroIs("no bottom")
            .section("The course of a game")
            .range(0, deepestDepth)
            .help("The bottom of the dungeon. 0 for none."),
        field<&Rules::victory>("victory").help("How the game is won."),
        field<&Rules::victoryItem>("victory_item")
            .help("What must be found, if that wins; or what the hero is told to climb out with."),
        field<&Rules::victoryMonster>("victory_monster").help("What must be slain, if that wins."),
        field<&Rules::victoryWords>("victory_words").lines().help("What a winner is told."),
        field<&Rules::levelsPersist>("levels_persist")
            .help("Whether a level stays as the hero left it. Otherwise each visit finds a new one."),
        field<&Rules::keepsJournal>("keeps_journal")
            .help("Whether the hero notes the monsters, things, gates and letters that it comes across."),
        field<&Rules::manaName>("mana_name").help("What the player's pool for casting is called."),
        field<&Rules::prologue>("prologue")
            .lines()
            .help("What the player is told as a game begins at the top."));
    return columns;
}

} // namespace yendor
