#pragma once

#include "engine/lab/sim/statistics.h"
#include "engine/play/game.h"

#include <functional>
#include <stop_token>

namespace yendor {

inline constexpr int openingMoves = 5;

struct SolveOptions {
    int effort = 1;         ///< Multiplies the games that the search plays.
    int trials = 2000;      ///< Games on unseen dice, from which the chances come.
    std::uint64_t seed = 1; ///< From which all the dice come.
    unsigned jobs = 0;      ///< 0 for every core. The answer does not depend on it.
};

struct Opening {
    std::vector<std::string> moves;    ///< Fewer than five if no game lasts that long.
    std::vector<std::string> commands; ///< The same, as a save records them.
    int trials = 0;
    int successes = 0;         ///< Playing those moves, and then as the auto-player does.
    int unaidedSuccesses = 0;  ///< The auto-player's from the start, on the same dice.
    std::int64_t searched = 0; ///< The games that the search played, on other dice.

    sim::Estimate chance() const { return sim::shareOf(successes, trials); }
    sim::Estimate unaidedChance() const { return sim::shareOf(unaidedSuccesses, trials); }
    bool operator==(const Opening&) const = default;
};

/// "62.5% (60.4% to 64.6%)".
std::string chanceText(const sim::Estimate& chance);

/// Searches a drawn level of a pack with no errors for the opening that most often leads to its goal, or with
/// none, off the level alive. `progress` is told the share done, on the caller's thread.
/// Nothing if it was stopped. Throws Error if the level cannot be started on.
std::optional<Opening> solve(const std::shared_ptr<const Pack>& pack, LevelPlanId level,
                             const SolveOptions& options = {}, const std::stop_token& stop = {},
                             const std::function<void(double)>& progress = {});

} // namespace yendor
