#pragma once

#include "engine/generate/levels.h"

/// Drawn levels as parts of a dungeon.
namespace yendor {

/// The drawn levels that the dungeon plan names, and the vaults that have a chance.
std::vector<const LevelPlan*> levelsInDungeon(const Pack& pack);

/// The terrain of a drawing. Throws Error as mapOf does.
Grid<TerrainId> terrainOf(const Pack& pack, const LevelPlan& plan);
/// Puts out the lights of a drawing whose cell 0,0 is at `origin` of a map.
void darken(Map& map, const LevelPlan& plan, Point origin);
/// Adds the things of such a drawing to a level in the dungeon.
void furnish(const Pack& pack, GameState& state, Level& level, const LevelPlan& plan, Point origin,
             Roller roll);

/// A drawn level as it is met at a depth of the dungeon, with whatever the game needs and it lacks.
Arrival plannedLevel(const Pack& pack, GameState& state, const LevelPlan& plan, int depth, Roller roll);

} // namespace yendor
