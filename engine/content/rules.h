#pragma once

#include "engine/content/effects.h"
#include "engine/content/rule_words.h"
#include "engine/content/values.h"

namespace yendor {

/// Every number and choice that is not part of some row. What each means is said once, in columns_rules.cpp.
/// A pack that lacks a rule gets its default, so a new rule's default must keep the old behaviour.
struct Rules {
    // The turn
    std::vector<Phase> phases{Phase::Wanderers, Phase::Hero,   Phase::Healing,  Phase::Hunger,
                              Phase::Monsters,  Phase::Timers, Phase::Equipment};
    int actionCost = 100;
    bool freeActionsTickWanderers = false;
    bool choresTakeTime = false;
    int longestHelplessness = 500;
    bool oneAttackATurn = false;
    Diagonals diagonals = Diagonals::NotPastCorners;
    int prayerTurns = 3;

    // Combat
    HitFormula heroHitsMonster;
    HitFormula monsterHitsHero;
    HitFormula monsterHitsMonster;
    int idleDefenderBonus = 0;
    bool heroStartsActive = false;
    ArmorScale armorCounts = ArmorScale::Down;
    int armorShownFrom = 0;
    int worstArmor = 9;
    bool protectionStacks = true;
    BlowEffects blowEffects = BlowEffects::OnceARound;
    BoltTurning boltTurning = BoltTurning::Alternating;
    bool boltsReachHeroInDoorway = false;
    bool raysPassDisguises = false;
    bool cancellingStopsGaze = true;
    Ratio confusedStepChance = Ratio::percent(80);
    Ratio confusedAimChance = Ratio::percent(20);
    int dazedDefenderBonus = 0;
    int sleeperBonus = 0;
    int helplessBonus = 0;
    int fleeingBonus = 0;
    int unseenPenalty = 0;
    int snaredHeroPenalty = 0;
    int snaredMonsterPenalty = 0;
    StatId luckStat;
    bool armorAdds = false;
    bool negativeArmorAbsorbs = false;
    int heroLeastDamage = 0;
    bool plusAddsDamage = false;
    int improvisedWeight = 0;
    bool brawlsAreSimple = false;
    Ratio strikeBackChance;
    bool gripsAreSingle = false;
    int throwRange = 0;
    bool missilesPassDoorways = false;
    bool missilesSurviveHits = false;
    Ratio splashAim{1, 15};
    Ratio splashChance{1, 3};
    SaveId catchSave;
    int ricochetCost = 2;

    // Growth and healing
    std::vector<int> experienceLevels;
    Dice levelHitPoints = Dice::of(1, 10);
    int healingInterval = 21;
    int healingIntervalPerLevel = 2;
    int fastHealingLevel = 8;
    int fastHealingInterval = 3;
    int fastHealingPerLevel = 1;
    int levelRerollBelow = 0;
    bool fightingStopsHealing = true;
    int monsterHealingInterval = 0;

    // Hunger
    int stomachSize = 2000;
    int hungryBelow = 300;
    int weakBelow = 150;
    Effects whenStarving;
    int starvesAt = 0;
    int starvesPerLevel = 0;
    int satiatedAbove = 0;
    int chokesAt = 0;
    int slowMealsAbove = 0;
    int attackFood = 0;
    ConditionId weakCondition;
    ConditionId faintCondition;
    int faintTurns = 10;
    Ratio spoilChance;
    Effects whenSpoilt;
    int leastOpening = 10;
    int longestOpening = 50;

    // Monsters
    int monsterShares = 0;
    std::vector<int> bonusDivisors;
    std::vector<int> bonusMultipliers;
    int deepLevelFrom = 0;
    int deepArmorFrom = 0;
    int deepExperience = 0;
    int deepConditionFrom = 0;
    ConditionId deepCondition;
    Ratio wakeChance{2, 3};
    bool blindEntryWakes = false;
    bool corridorsHaveExits = true;
    bool chaseTiesAtRandom = true;
    bool erraticStepsAlwaysMove = false;
    Ratio shakeOffChance{1, 20};
    bool greedyHuntHero = true;
    Ratio regenerationChance;
    Regeneration regenerationTiming = Regeneration::OnAttack;
    Dice wandererWait = Dice::exactly(70);
    int wandererInterval = 4;
    Ratio wandererChance{1, 6};
    MonsterDraw monsterDraw = MonsterDraw::ByDepth;
    int rankDepths = 24;
    int rankBase = 7;
    int rankRedraw = 12;
    int shapeshiftRank = 14;
    int extinctAfter = 0;
    bool monstersStartAwake = false;
    Ratio wakeInViewChance;
    Pursuit pursuit = Pursuit::ByRooms;
    int trailLength = 0;
    int scentLength = 0;
    ConditionId fearCondition;
    Ratio fleeChance;
    Ratio calmChance;
    bool monstersSpringTraps = false;
    Ratio trapLore{3, 4};
    Ratio monsterEscapeChance{1, 40};
    Dice segmentTurns = Dice::between(3, 17);
    int segmentHitPoints = 3;
    Ratio severChance{9, 20};
    Ratio splitChance{1, 3};
    int mostSegmented = 31;
    Effects onMurder;
    int giftLuck = 5;
    int unknownGiftLuck = 1;
    int warningRange = 10;

    // Items and score
    int packLimit = 22;
    bool lettersStay = false;
    bool alwaysAskNickname = false;
    bool cursesShowWithKind = false;
    int famineLevels = 3;
    ClassId famineClass;
    ItemKindId goldItem;
    Dice goldPile = Dice::between(2, 51);
    int goldPerDepth = 10;
    Ratio goldLostOnDeath = Ratio::percent(10);
    bool worthCanBeNegative = false;
    bool worthGivesExperience = false;
    bool itemsPile = false;
    bool stacksTakeOnePlace = false;
    bool itemBeforeDirection = false;
    Ratio wrestChance;
    Dice goldTimes;
    ItemKindId ballItem;
    ItemKindId chainItem;
    int dragTurns = 2;
    int willLevel = 0;
    int adeptLevel = 6;
    int willStrength = 6;
    int willFood = 100;
    Effects onEscapingWater;
    std::string rumors;
    bool canEscape = false;
    bool scoreCountsGains = false;
    int scorePerExperience = 0;
    int scorePerDiscovery = 0;
    int scorePerDepth = 0;
    int deepScoreBeyond = 20;
    int deepScore = 0;
    int deepScoreDepths = 10;
    int winnerMultiple = 1;

    // Sight
    ItemMemory itemsRememberedIn = ItemMemory::AllRooms;
    bool cornersHide = false;
    Ratio trapFindChance{1, 2};
    Ratio muddledTrapFindChance{1, 5};
    bool namingTrapsShowsObjects = false;
    bool runsCanFollowBends = false;
    char32_t magicGlyph = U'$';
    bool darkFloorRemembered = false;
    bool searchByTouch = false;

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

    // Weight
    StatId carryingStat;
    int capacityPerPoint = 5;
    int percentilePoints = 20;
    int mostCapacity = 120;
    int goldPerWeight = 1000;
    int stairsNeedSpare = 5;
    Dice tumbleDamage = Dice::of(1, 3);
    int nimbleSpare = 40;
    int loadPerPenalty = 20;

    // Corpses
    ItemKindId corpseItem;
    int foodPerWeight = 10;
    int foodPerTurn = 100;
    Dice taintedAfter;
    Effects whenTainted;
    int corpsesLast = 0;

    // Pets
    int petFed = 1000;
    int petTurnsPerFood = 5;
    int petStarvesAfter = 500;
    ConditionId petHungerCondition;
    int petDiesAfter = 750;
    int petWildAfter = 250;
    int petCarryPerLevel = 10;
    int petDaring = 2;
    int petFreshness = 50;
    int growthPerLevel = 0;

    // Shops
    int generalShopShare = 50;
    Dice shopPurse = Dice::between(1030, 4000);
    int longestBill = 200;
    Ratio sellingShare{1, 2};
    Ratio angrySellingShare{1, 3};
    Ratio angryMarkup{1, 3};
    int appeasement = 1000;
    Ratio appeaseChance{2, 3};
    Ratio generalPursuit{1, 3};
    Ratio specialPursuit{2, 3};
    Ratio settlingShare{1, 2};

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

    // Digging and writing
    Dice digEffort = Dice::between(10, 14);
    int wallEffort = 100;
    int pitEffort = 50;
    TrapKindId pitTrap;
    int holeEffort = 250;
    TrapKindId holeTrap;
    Dice dustWear = Dice::of(1, 5);
    int hardWear = 50;
    int dullestPlus = -3;
    std::string wardWord;
    Effects whenWarded;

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

    // Pace and notice
    SpeedScale speedScale = SpeedScale::Rate;
    bool restHelps = false;
    ConditionId searchCondition;
    int digestion = 1;
    Vision sight = Vision::Rooms;
    int sightRange = 20;
    int stealthDie = 10;
    int noise = 75;
    int wandererDistance = 0;
    Ratio strayChance;
    bool erraticChancesStack = false;
    bool confusionIsTotal = false;
    int castRange = 18;
    int wardOdds = 0;

    // Crowds and water
    int mostMonsters = 500;
    bool crowdsThin = false;
    int breedOdds = 7;
    int mostBirths = 75;
    Ratio wadingSpeed{1, 1};
    int waterSight = 0;
    Dice strandingDamage = Dice::of(1, 32);
    int currentInterval = 4;

    // Prowess
    bool bonusesWidenDie = false;
    Ratio luckyHitChance;
    int softeningArmor = 200;
    bool livesAtZero = false;
    StatId wieldingStat;
    int criticalOdds = 0;
    std::vector<int> criticalSteps;
    std::vector<int> criticalTimes;
    Ratio resistedShare{1, 3};
    Ratio breatherShare{1, 1};
    Dice regenerationGain = Dice::exactly(1);
    SlotId spareSlot;
    Ratio objectShare{1, 2};
    bool genocideIsLocal = false;

    // Recovery and magic
    Ratio healingShare;
    Ratio healingBase;
    Ratio manaBase;
    int famishedBelow = 0;
    bool experienceByLevel = false;
    bool surplusIsHalved = false;
    std::vector<int> castingSteps;
    std::vector<int> manaHalves;
    StatId saveStat;
    ConditionId overcastCondition;
    Effects whenOvercast;

    // Reputation and glory
    Dice firstReputation;
    int wrathAt = 0;
    bool winnersPlayOn = false;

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

    // The course of a game
    int lastDepth = 0;
    Victory victory = Victory::ClimbOut;
    ItemKindId victoryItem;
    MonsterId victoryMonster;
    std::string victoryWords;
    bool levelsPersist = false;
    bool keepsJournal = false;
    std::string prologue;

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

    // Wits and mischief
    Effects onTheft;
    bool allFindRoutes = true;
    Ratio retreatShare{1, 4};
    Ratio lairMending{1, 20};
    Ratio itemUseChance{1, 3};
    int wandMastery = 5;
    int tollLasts = 500;
    Ratio retinueShare{1, 3};
    int wildcardReach = 3;
    Traits wildcardTraits;
    Dice wildcardDraws = Dice::exactly(2);
    Ratio wildcardChange;
    ItemKindId letterItem;
    std::string letters;

    // Harm and its undoing
    ItemKindId statueItem;
    ItemKindId meatItem;
    int blinkRange = 3;
    Dice slamDamage = Dice::of(2, 4);
    Ratio gustChance{1, 3};
    int eatenBelow = -2;
    int absorbedMana = 5;
    int imageTurns = 50;
    int mostPatches = 500;

    // Study and mana
    int studyTurns = 0;
    std::string manaName = "mana";
    int manaPool = 0;
    int manaPerLevel = 0;
    Ratio manaShare;
    int scryRadius = 6;
    TerrainId wizardLockTerrain;

    // Memory and crafts
    int fadeTurns = 0;
    ItemKindId blankItem;
    ItemKindId mapItem;
    ClassId writtenClass;
    ItemKindId inkItem;
    int mapInk = 1;
    int scrollInk = 3;
    std::string artifactNames;
    Traits artifactTraits;

    // The chase
    int gatherCount = 8;
    int floodInterval = 3;
    Ratio recruitChance;
    int mostPursuers = 400;
    int reformDebt = 50;
    Ratio reformGrowth{1, 4};
    int reformLevels = 2;
    std::string chaseWords;

    /// The shallowest depth: 0 for a town.
    int topDepth() const { return town ? 0 : 1; }
    /// The speed of a monster that acts once a turn.
    int usualSpeed() const { return speedScale == SpeedScale::Steps ? 1 : actionCost; }
    /// +1 where a higher armour number is better, -1 where a lower one is.
    int armorSign() const { return armorCounts == ArmorScale::Up ? 1 : -1; }
    bool operator==(const Rules&) const = default;
};

} // namespace yendor
