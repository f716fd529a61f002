#pragma once

#include "engine/lab/contender.h"

#include <memory>
#include <stop_token>

namespace yendor {

inline constexpr int longestDuel = 200; ///< In the hero's actions, used or lost; then it is a draw.

/// A hero against one awake monster. The hero only closes in and strikes, or waits for a fear to pass.
/// One that re-forms is beaten when it is first made to vanish.
struct Duel {
    MonsterId monster;
    Contender contender = {};
    int fights = 10'000;
    std::uint64_t seed = 1;

    auto operator<=>(const Duel&) const = default;
};

/// Blows and hits are those between the two, not those of or at anything summoned.
struct DuelTally {
    std::int64_t fights = 0;
    std::int64_t heroWins = 0;
    std::int64_t draws = 0;
    std::int64_t heroBlows = 0;
    std::int64_t heroHits = 0;
    std::int64_t monsterBlows = 0;
    std::int64_t monsterHits = 0;

    /// So many fights as a share of all, from 0 to 1.
    double shareOf(std::int64_t some) const {
        return fights > 0 ? static_cast<double>(some) / static_cast<double>(fights) : 0;
    }
    DuelTally& operator+=(const DuelTally& other);
    bool operator==(const DuelTally&) const = default;
};

/// Plays the fights in the real engine, on so many threads or on every core; the tally is the same. Each
/// fight has luck of its own, so two packs meet the same luck. If it is stopped, the tally holds those played
/// so far. The pack must have no errors, and must have the monster.
DuelTally fight(const std::shared_ptr<const Pack>& pack, const Duel& duel, const std::stop_token& stop = {},
                unsigned threads = 0);

} // namespace yendor
