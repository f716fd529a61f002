#pragma once

#include "engine/content/pack.h"

#include <memory>
#include <stop_token>

namespace yendor {

/// The hero that duels and playtests assume.
struct Contender {
    HeroId hero = {}; ///< The pack's first, if unset.
    int level = 0;    ///< 0 for the hero's starting level.

    bool operator==(const Contender&) const = default;
};

inline constexpr int longestDuel = 200; ///< In rounds; then it is a draw.

/// A hero with the starting kit against one awake monster, melee only.
struct Duel {
    MonsterId monster;
    Contender contender = {};
    int fights = 10'000;
    std::uint64_t seed = 1;
};

struct DuelTally {
    std::int64_t fights = 0;
    std::int64_t heroWins = 0;
    std::int64_t draws = 0;
    std::int64_t heroBlows = 0;
    std::int64_t heroHits = 0;
    std::int64_t monsterBlows = 0;
    std::int64_t monsterHits = 0;

    bool operator==(const DuelTally&) const = default;
};

/// Plays the fights in the real engine. If it is stopped, the tally holds those played so far.
/// The pack must have no errors.
DuelTally fight(const std::shared_ptr<const Pack>& pack, const Duel& duel, const std::stop_token& stop = {});

} // namespace yendor
