#pragma once

#include "engine/content/effects.h"
#include "engine/content/rule_words.h"
#include "engine/content/values.h"

namespace yendor {

/// The rules for chained rooms, draws by level, the town, rivers, caves and growths. land_rules.cpp says what
/// each means.
struct LandRules {
    // Chained rooms
    Dice roomDraws = Dice::between(30, 34);
    int unusualDepth = 0;
    Ratio tunnelTurnChance = Ratio::percent(30);
    Ratio tunnelStrayChance{1, 9};
    Ratio tunnelStopChance = Ratio::percent(85);
    TerrainId archwayTerrain;
    Ratio entranceDoorChance = Ratio::percent(24);
    Ratio junctionDoorChance;
    std::vector<TerrainId> doorKinds;
    std::vector<int> doorShares;
    Ratio soleSecretChance{1, 10};
    TerrainId borderTerrain;
    std::vector<TerrainId> veins;
    std::vector<int> veinCounts;
    std::vector<TerrainId> veinTreasures;
    std::vector<int> veinTreasureOdds;
    std::vector<TerrainId> riverKinds;
    Ratio riverChance;
    Dice riverReaches = Dice::of(1, 60);
    int reachLength = 6;
    int riverWidth = 3;
    Dice stairsDown = Dice::exactly(1);
    Dice stairsUp = Dice::exactly(1);
    std::vector<TerrainId> steepStairs;
    TerrainId rubbleTerrain;
    int depthsPerHazard = 3;
    int leastHazard = 2;
    int mostHazard = 10;
    Dice levelMonsters = Dice::between(15, 22);
    Ratio swimmerShare{1, 3};
    Dice roomItems = Dice::of(2, 6);
    Dice looseItems = Dice::between(0, 4);
    Dice goldPiles = Dice::between(0, 4);
    int bossDepth = 0;
    int bossDistance = 20;

    // Draws by level
    Ratio outOfDepthChance;
    std::vector<int> outOfDepthShares;
    ItemDraw itemDraw = ItemDraw::ByClass;
    Ratio anyItemChance;
    Ratio plusPerDepth;
    bool rollsDamagePlus = false;

    // The town
    bool town = false;
    int townWidth = 132;
    int townHeight = 44;
    TerrainId townWallTerrain;
    TerrainId streetTerrain;
    TerrainId lawnTerrain;
    TerrainId treeTerrain;
    TerrainId pondTerrain;
    TerrainId fountainTerrain;
    TerrainId streamTerrain;
    TerrainId bridgeTerrain;
    int dayFolk = 8;
    int nightFolk = 12;
    int waterFolk = 7;
    int dayTurns = 9600;
    int firstHour = 8;
    int dawnHour = 6;
    int duskHour = 18;

    // The town's business
    int stockLines = 24;
    Dice stockFill = Dice::between(8, 14);
    Ratio stockTurnover{1, 2};
    Ratio bidShare{1, 2};
    int racePrices = 10;
    Dice questLevels = Dice::of(1, 3);
    Dice questReward = Dice::between(6, 8);
    Dice questHonor = Dice::between(3, 7);
    int mostQuestHonor = 50;
    int almsHonor = 5;
    int stinginess = 10;
    StatId charmStat;
    Dice reactionRoll = {3, 200, -200, -200};

    // Landscape
    TerrainId gateTerrain;
    TerrainId cornerTerrain;
    Dice riverMonsters;
    Dice tollBridges;
    Ratio shapedRoomChance;
    TerrainId pillarTerrain;
    Ratio caveChance;
    TerrainId caveFloorTerrain;
    TerrainId caveWallTerrain;
    std::vector<TerrainId> growths;
    std::vector<int> growthsFrom;
    std::vector<int> growthsUntil;
    Dice growthPatches = Dice::between(2, 5);
    Dice growthSize = Dice::between(6, 24);
    int mostSpecialRooms = 1;
    bool lateItemsShare = false;

    bool operator==(const LandRules&) const = default;
};

} // namespace yendor
