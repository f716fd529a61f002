#pragma once

#include "engine/world/state.h"

/// The way in to making a level, whether it is drawn or random.
namespace yendor {

/// The fewest items in a treasure room, and the fewest by which its guards outnumber them.
inline constexpr int leastTreasure = 2;

/// A level as the hero finds it.
struct Arrival {
    Level level;
    Point start;
};

/// Whether there is no way farther down from a depth.
inline bool isBottom(const Rules& rules, int depth) {
    return rules.lastDepth > 0 && depth >= rules.lastDepth;
}

/// Whether a depth lies past the bottom, and past every realm.
bool isBeyondAll(const Pack& pack, int depth);

/// A new level for a depth, drawn or random as the dungeon plan has it. Its terrain depends only on the pack,
/// the seed, the depth and the number of the visit, which this counts. Throws Error if the pack's rules
/// cannot be met.
Arrival generateLevel(const Pack& pack, GameState& state, int depth);
/// The same, but random whatever the plan says. It is sure to hold `vault`, if that is set, and then starts
/// outside its entrance; Error is thrown if that cannot fit.
Arrival randomLevel(const Pack& pack, GameState& state, int depth, LevelPlanId vault = {});

/// The terrain and rooms of a drawing. Throws Error, naming the place, for a symbol that no terrain has.
Map mapOf(const Pack& pack, const LevelPlan& plan);
/// A drawn level just as it was drawn, at its own depth. The hero arrives as near as can be to `at`, if that
/// is given. The plan must have no errors. Throws Error if it has nowhere to stand.
Arrival buildLevel(const Pack& pack, GameState& state, const LevelPlan& plan, std::optional<Point> at = {});

} // namespace yendor
