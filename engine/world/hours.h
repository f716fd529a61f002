#pragma once

#include "engine/world/state.h"

/// The clock of a game that has a town.
namespace yendor {

inline constexpr int hoursInDay = 24;

/// The town's state; a blank one until the hero has been there.
inline const TownLife& townOf(const GameState& state) {
    static const TownLife unvisited;
    return state.town ? **state.town : unvisited;
}

/// The turns from midnight to an hour.
inline std::int64_t turnsTo(const Rules& rules, int hour) {
    return std::int64_t{rules.dayTurns} * hour / hoursInDay;
}

/// The turns since the midnight before the game began.
inline std::int64_t clockOf(const Rules& rules, const GameState& state) {
    return turnsTo(rules, rules.firstHour) + state.turn + townOf(state).slept;
}

/// Counts dawns and dusks, from 0 for the first night. It is odd by day.
inline int watchOf(const Rules& rules, const GameState& state) {
    const std::int64_t clock = clockOf(rules, state);
    const std::int64_t time = clock % rules.dayTurns;
    return capped(2 * (clock / rules.dayTurns) + (time >= turnsTo(rules, rules.dawnHour) ? 1 : 0) +
                  (time >= turnsTo(rules, rules.duskHour) ? 1 : 0));
}

inline bool isDaylight(const Rules& rules, const GameState& state) {
    return watchOf(rules, state) % 2 == 1;
}

/// Whether a level is the town. Nothing else is at depth 0.
inline bool isTown(const Level& level) {
    return level.depth == 0;
}

} // namespace yendor
