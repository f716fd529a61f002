#pragma once

#include "engine/world/state.h"

namespace yendor {

/// After things have been taken out of a game or altered from outside, ends whatever depended on them: a tail
/// with no head, a shop with no keeper, fetters with no ball. Containers are weighed again.
void mendTies(const Pack& pack, GameState& state);

} // namespace yendor
