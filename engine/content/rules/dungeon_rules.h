#pragma once

#include "engine/content/effects.h"
#include "engine/content/rule_words.h"
#include "engine/content/values.h"

namespace yendor {

/// The rules for grids of rooms, scattered rooms, mazes, bones and the course of a game. dungeon_rules.cpp
/// says what each means.
struct DungeonRules {
    // The dungeon
    int mapWidth = 80;
    int mapHeight = 24;
    int roomColumns = 3;
    int roomRows = 3;
    Dice missingRooms = Dice::between(0, 3);
    Dice extraLinks = Dice::between(0, 4);
    int darkestDepth = 11;
    Ratio mazeChance;
    Ratio secretDoorChance{1, 5};
    Ratio hiddenCorridorChance;
    Ratio goldChance{1, 2};
    Ratio guardChance = Ratio::percent(80);
    Ratio monsterChance = Ratio::percent(25);
    Ratio treasureRoomChance;
    int treasureSpread = 8;
    int itemTries = 9;
    Ratio itemChance = Ratio::percent(35);
    bool monstersCarryOnReturn = true;
    Ratio trapChancePerDepth{1, 10};
    Ratio trapsPerDepth{1, 4};
    int mostTraps = 10;
    TerrainId rockTerrain;
    TerrainId floorTerrain;
    TerrainId topWallTerrain;
    TerrainId sideWallTerrain;
    TerrainId doorTerrain;
    TerrainId corridorTerrain;
    TerrainId stairsTerrain;
    RoomLayout layout = RoomLayout::Grid;
    TerrainId upStairsTerrain;

    // Scattered rooms
    int mostRooms = 14;
    Dice roomWidth = Dice::between(3, 14);
    Dice roomHeight = Dice::between(3, 6);
    int roomArea = 50;
    int litDepths = 9;
    Ratio darkChance{1, 77};
    Ratio roomItemChance{1, 3};
    Ratio moreItemsChance{1, 5};
    int roomTrapOdds = 8;
    int roomTrapDepths = 6;
    Ratio deadEndChance{1, 35};
    ItemKindId boulderItem;
    Ratio boulderChance{1, 50};
    Ratio nichesPerRoom{1, 2};
    Ratio sealedNicheChance{1, 9};
    ItemKindId sealedNicheItem;

    // Strongrooms
    Ratio strongroomChance;
    int strongroomMostRooms = 10;
    int strongroomGold = 50;
    int strongroomGoldPerDepth = 100;
    Ratio strongroomNicheChance{1, 3};
    TrapKindId strongroomTrap;
    std::string strongroomSign;
    MonsterId strongroomGuard;
    int guardInterval = 50;
    std::string guardPasswords;

    // Maze levels
    int mazesFrom = 0;
    int mazesAlwaysFrom = 0;
    TerrainId mazeWallTerrain;
    Dice mazeItems;
    ClassId mazeClass;
    Dice mazeBoulders;
    MonsterId mazeGuardian;
    Dice mazeMonsters;
    Dice mazeGold;
    Dice mazeTraps;
    std::vector<ItemSpec> mazePrizes;

    // Bones
    MonsterId ghostMonster;
    int bonesDepths = 2;
    Ratio bonesChance{1, 3};
    Ratio bonesCurseChance{4, 5};

    // The course of a game
    int lastDepth = 0;
    Victory victory = Victory::ClimbOut;
    ItemKindId victoryItem;
    MonsterId victoryMonster;
    std::string victoryWords;
    bool levelsPersist = false;
    bool keepsJournal = false;
    std::string manaName = "mana";
    std::string prologue;

    bool operator==(const DungeonRules&) const = default;
};

} // namespace yendor
