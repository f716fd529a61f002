#pragma once

#include "engine/content/effects.h"
#include "engine/content/values.h"

namespace yendor {

enum class Phase : std::uint8_t { Wanderers, Hero, Healing, Hunger, Monsters, Timers, Equipment };
template <>
inline constexpr auto words<Phase> = std::to_array<Word<Phase>>({
    {Phase::Wanderers, "wanderers"},
    {Phase::Hero, "hero"},
    {Phase::Healing, "healing"},
    {Phase::Hunger, "hunger"},
    {Phase::Monsters, "monsters"},
    {Phase::Timers, "timers"},
    {Phase::Equipment, "equipment"},
});

enum class ArmorScale : std::uint8_t { Down, Up };
template <>
inline constexpr auto words<ArmorScale> =
    std::to_array<Word<ArmorScale>>({{ArmorScale::Down, "down"}, {ArmorScale::Up, "up"}});

enum class BlowEffects : std::uint8_t { OnceARound, EachHit, FirstBlow };
template <>
inline constexpr auto words<BlowEffects> =
    std::to_array<Word<BlowEffects>>({{BlowEffects::OnceARound, "once a round"},
                                      {BlowEffects::EachHit, "each hit"},
                                      {BlowEffects::FirstBlow, "first blow"}});

enum class BoltTurning : std::uint8_t { OnHero, Alternating };
template <>
inline constexpr auto words<BoltTurning> = std::to_array<Word<BoltTurning>>(
    {{BoltTurning::OnHero, "on the hero"}, {BoltTurning::Alternating, "alternating"}});

enum class Regeneration : std::uint8_t { OnAttack, EachTurn, AsHealing };
template <>
inline constexpr auto words<Regeneration> =
    std::to_array<Word<Regeneration>>({{Regeneration::OnAttack, "on attack"},
                                       {Regeneration::EachTurn, "each turn"},
                                       {Regeneration::AsHealing, "as healing"}});

enum class ItemMemory : std::uint8_t { AllRooms, LitRooms, NoRooms };
template <>
inline constexpr auto words<ItemMemory> =
    std::to_array<Word<ItemMemory>>({{ItemMemory::AllRooms, "all rooms"},
                                     {ItemMemory::LitRooms, "lit rooms"},
                                     {ItemMemory::NoRooms, "no rooms"}});

enum class Diagonals : std::uint8_t { NotPastCorners, NotThroughDoorways };
template <>
inline constexpr auto words<Diagonals> = std::to_array<Word<Diagonals>>({
    {Diagonals::NotPastCorners, "not past corners", "Both cells beside the step must be open."},
    {Diagonals::NotThroughDoorways, "not through doorways", "Neither end of the step may be a doorway."},
});

enum class MonsterDraw : std::uint8_t { ByDepth, ByRank };
template <>
inline constexpr auto words<MonsterDraw> = std::to_array<Word<MonsterDraw>>({
    {MonsterDraw::ByDepth, "by depth", "Among the kinds whose depths hold this one."},
    {MonsterDraw::ByRank, "by rank", "Among the first so many by rank, and more with each depth."},
});

enum class Pursuit : std::uint8_t { ByRooms, Greedy };
template <>
inline constexpr auto words<Pursuit> = std::to_array<Word<Pursuit>>({
    {Pursuit::ByRooms, "by rooms", "From exit to exit."},
    {Pursuit::Greedy, "greedy", "To the neighbouring cell that is nearest to the goal."},
});

enum class RoomLayout : std::uint8_t { Grid, Scattered };
template <>
inline constexpr auto words<RoomLayout> = std::to_array<Word<RoomLayout>>({
    {RoomLayout::Grid, "grid", "One room in each cell of a grid."},
    {RoomLayout::Scattered, "scattered", "Rooms wherever they fit, joined from left to right."},
});

enum class Victory : std::uint8_t { ClimbOut, Descend, Fetch, Slay };
template <>
inline constexpr auto words<Victory> = std::to_array<Word<Victory>>({
    {Victory::ClimbOut, "climb out", "Climb out of the first level, which takes the trait 'ascends'."},
    {Victory::Descend, "leave the last depth", "Take the stairs of the last depth, or meet its goal."},
    {Victory::Fetch, "find an item", "Pick up the victory item."},
    {Victory::Slay, "slay a monster", "Kill the victory monster."},
});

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

    // The course of a game
    int lastDepth = 0;
    Victory victory = Victory::ClimbOut;
    ItemKindId victoryItem;
    MonsterId victoryMonster;
    std::string victoryWords;
    bool levelsPersist = false;

    /// +1 where a higher armour number is better, -1 where a lower one is.
    int armorSign() const { return armorCounts == ArmorScale::Up ? 1 : -1; }
    bool operator==(const Rules&) const = default;
};

} // namespace yendor
