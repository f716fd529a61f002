#pragma once

#include "engine/check/level_check.h"

/// The walk behind `accessOf`, for the checks of a level.
namespace yendor {

/// A part of a drawing that the hero cannot reach.
struct Pocket {
    Point first;
    int cells = 0;
};

/// The parts that `access` has as cut off, largest first.
std::vector<Pocket> pocketsOf(const Pack& pack, const LevelPlan& plan, const Symbols& symbols,
                              Grid<Access> access);

/// Whether a drawn thing blocks its cell.
inline bool isBulky(const Pack& pack, const Placement& thing) {
    return contains(pack.items[thing.item.kind].traits, TraitWord::Bulky);
}

} // namespace yendor
