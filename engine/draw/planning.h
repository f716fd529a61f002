#pragma once

#include "engine/content/pack.h"

/// The dungeon plan as its designer sees and changes it.
namespace yendor {

/// A run of depths that are alike.
struct Tier {
    Depths depths;
    StretchId stretch;             ///< Unset where the plan says nothing.
    std::vector<ItemKindId> items; ///< Those that lie on every level from here down, and not above.

    bool operator==(const Tier&) const = default;
};

/// Every depth of the dungeon once, from the top.
std::vector<Tier> outlineOf(const Pack& pack);

/// Gives some depths a line of the plan of their own, taking them from any lines that had them.
StretchId planDepths(Pack& pack, Depths depths, std::vector<LevelPlanId> levels);

/// Appends a level, under a name like its own that no other has.
LevelPlanId addLevel(Pack& pack, LevelPlan level);

} // namespace yendor
