#pragma once

#include "engine/content/values.h"

/// The rows that shape a dungeon. What each member means is said in its column's help (columns_levels.cpp).
namespace yendor {

enum class LevelRole : std::uint8_t { Level, Vault, Scenario };
template <>
inline constexpr auto words<LevelRole> = std::to_array<Word<LevelRole>>({
    {LevelRole::Level, "level", "A whole level, for the dungeon plan."},
    {LevelRole::Vault, "vault", "A fragment that the generator builds into its own levels."},
    {LevelRole::Scenario, "scenario", "A game of its own, listed on the start page."},
});

enum class Goal : std::uint8_t { None, ReachStairs, ReachPlace, Survive, KillAll };
template <>
inline constexpr auto words<Goal> = std::to_array<Word<Goal>>({
    {Goal::None, "none", "The stairs lead on, as on any level."},
    {Goal::ReachStairs, "reach stairs", "Stand on any stairs."},
    {Goal::ReachPlace, "reach a place", "Stand on any of the goal places."},
    {Goal::Survive, "survive", "Stay alive for the goal turns."},
    {Goal::KillAll, "kill all", "Leave no monster on the level."},
});

/// A level drawn by hand.
struct LevelPlan {
    LevelPlanId id;
    std::string name;
    int depth = 1;
    std::string map;
    std::optional<Point> start = Point{};
    std::vector<Point> dark;
    std::vector<Placement> things;
    LevelRole role = LevelRole::Level;
    bool wanderers = true;

    Goal goal = Goal::None;
    int goalTurns = 20;
    std::vector<Point> goalPlaces;
    std::string briefing;

    HeroId hero;
    int heroLevel = 0;
    int heroHitPoints = 0;
    int heroExperience = 0;
    std::vector<StartingStat> heroStats;
    std::vector<ItemSpec> kit;

    Ratio vaultChance;
    Depths vaultDepths;

    bool operator==(const LevelPlan&) const = default;
};

/// A use that the generator can put a room to. The first in the table whose chances come up are built.
struct SpecialRoom {
    SpecialRoomId id;
    std::string name;
    Depths depths;
    Ratio chance;
    int overDepth = 0;
    int mostRooms = 1;
    MonsterId keeper;
    Ratio crowd;
    Ratio crowdPerDepth;
    std::vector<MonsterId> dwellers;
    std::vector<int> dwellerShares;
    std::vector<MonsterId> rareDwellers;
    std::vector<int> rareShares;
    std::vector<int> rareBeyond;
    int goldPerDepth = 0;
    ItemKindId treasure;
    Ratio treasureChance;
    MonsterId remains;
    TerrainId flood;
    bool dark = false;
    Ratio wakes;
    std::string greeting;
    TerrainId ground;
    TerrainId fixture;
    MonsterId master;
    ItemKindId holds;
    Dice items;
    ClassId itemClass;

    bool operator==(const SpecialRoom&) const = default;
};

/// A line of the dungeon plan. Depths that no line covers are generated.
struct Stretch {
    StretchId id;
    std::string name;
    Depths depths;
    std::vector<LevelPlanId> levels;

    bool operator==(const Stretch&) const = default;
};

} // namespace yendor
