#pragma once

#include "engine/lab/duel.h"

/// What a depth is like on average, from levels and fights in the real engine. Every pack meets the same
/// luck. Packs must have no errors. Whatever is stopped returns figures that mean nothing.
namespace yendor {

struct SampleMean {
    double mean = 0;
    double error = 0; ///< Its standard error.

    /// Whether two means are farther apart than luck would put them.
    bool differsFrom(const SampleMean& other) const;
};

struct DepthSurvey {
    SampleMean monsters;
    SampleMean items; ///< Lying or carried, and not gold.
    SampleMean gold;
    SampleMean traps;
    SampleMean heroLevel;
    SampleMean wins; ///< As a share of duels, from 0 to 1.
};

/// A contender of level 0 has the level that is usual at that depth. Throws Error if the pack's generator
/// cannot meet its rules.
DepthSurvey surveyDepth(const std::shared_ptr<const Pack>& pack, int depth, Contender contender,
                        const std::stop_token& stop = {});

/// Duels with the monsters of a depth, each as often as it is met there. There are none if nothing lives
/// there.
DuelTally fightDepth(const std::shared_ptr<const Pack>& pack, int depth, Contender contender,
                     const std::stop_token& stop = {});

/// The first slot that an item is meant for; null if it is not wielded or worn.
const Slot* slotSuiting(const Pack& pack, ItemKindId item);
/// A pack whose hero starts with an item wielded or worn, in place of whatever of the kit was there. Null if
/// no slot suits it.
std::shared_ptr<const Pack> equippedWith(const Pack& pack, HeroId hero, ItemKindId item);

} // namespace yendor
