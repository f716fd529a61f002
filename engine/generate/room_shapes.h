#pragma once

#include "engine/base/random.h"
#include "engine/generate/corridors.h"
#include "engine/world/map.h"

namespace yendor {

/// With the rules' chances, makes a finished room a cave, or gives it another outline or pillars. `box`
/// includes its walls. Every way in still leads in, and a cave keeps off what the surveyor bars. True if the
/// room has changed, and then the map's regions are out of date.
bool reshapeRoom(const Pack& pack, Map& map, Rect box, const Surveyor& surveyor, Roller& roll);

} // namespace yendor
