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

enum class BlowEffects : std::uint8_t { OnceARound, EachHit };
template <>
inline constexpr auto words<BlowEffects> = std::to_array<Word<BlowEffects>>(
    {{BlowEffects::OnceARound, "once a round"}, {BlowEffects::EachHit, "each hit"}});

enum class BoltTurning : std::uint8_t { OnHero, Alternating };
template <>
inline constexpr auto words<BoltTurning> = std::to_array<Word<BoltTurning>>(
    {{BoltTurning::OnHero, "on the hero"}, {BoltTurning::Alternating, "alternating"}});

enum class Regeneration : std::uint8_t { OnAttack, EachTurn };
template <>
inline constexpr auto words<Regeneration> = std::to_array<Word<Regeneration>>(
    {{Regeneration::OnAttack, "on attack"}, {Regeneration::EachTurn, "each turn"}});

enum class ItemMemory : std::uint8_t { AllRooms, LitRooms, NoRooms };
template <>
inline constexpr auto words<ItemMemory> =
    std::to_array<Word<ItemMemory>>({{ItemMemory::AllRooms, "all rooms"},
                                     {ItemMemory::LitRooms, "lit rooms"},
                                     {ItemMemory::NoRooms, "no rooms"}});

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

    // Growth and healing
    std::vector<int> experienceLevels;
    Dice levelHitPoints = Dice::of(1, 10);
    int healingInterval = 21;
    int healingIntervalPerLevel = 2;
    int fastHealingLevel = 8;
    int fastHealingInterval = 3;
    int fastHealingPerLevel = 1;

    // Hunger
    int stomachSize = 2000;
    int hungryBelow = 300;
    int weakBelow = 150;
    Effects whenStarving;
    int starvesAt = 0;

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

    // Sight
    ItemMemory itemsRememberedIn = ItemMemory::AllRooms;
    bool cornersHide = false;
    Ratio trapFindChance{1, 2};
    Ratio muddledTrapFindChance{1, 5};
    bool namingTrapsShowsObjects = false;
    bool runsCanFollowBends = false;
    char32_t magicGlyph = U'$';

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
