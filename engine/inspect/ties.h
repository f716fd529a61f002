#pragma once

#include "engine/world/state.h"

namespace yendor {

/// Calls `visit(Level&)` for the hero's level, then for each that is kept.
template <typename Visit>
void editEachLevel(GameState& state, const Visit& visit) {
    visit(state.level.edit());
    if (state.kept) {
        for (Shared<Level>& kept : state.kept->edit().levels)
            visit(kept.edit());
    }
}

/// After things have been taken out of a game or altered from outside, ends whatever depended on them: a tail
/// with no head, a shop with no keeper, fetters with no ball. Containers are weighed again.
void mendTies(const Pack& pack, GameState& state);

} // namespace yendor
