#pragma once

#include "engine/play/turn/scene.h"
#include "engine/world/geography.h"

/// A monster's way from level to level, by stairs and by the gates that lead somewhere for it.
namespace yendor {

/// The first stage of a journey.
struct Hop {
    int depth = 0;       ///< Where it leads.
    bool onward = false; ///< Down the stairs, or through a gate from the end that it starts at.
    std::optional<GateEnd> entrance = {}; ///< Unset for stairs, as is the next.
    GateEnd exit = {};
};

/// Of a way with the fewest levels; nothing if there is none. Of equal ways, an elemental takes that through
/// its own realm, and one that roams gates comes out nearest to the hero.
std::optional<Hop> firstHop(const Scene& scene, const Creature& monster, int from, int to);

/// The hero's level or a kept one; null if the depth has none yet.
const Level* findLevel(const GameState& state, int depth);

/// The stairs that lead one way, or on a level with no stairs the gate that does; nothing if there are none.
std::optional<Point> wayOff(const Pack& pack, const Level& level, bool onward);

/// Where a hop leaves its level, and where it comes onto the next. Nothing for a level that is not there.
std::optional<Point> startOf(const Scene& scene, const Hop& hop, int from);
std::optional<Point> endOf(const Scene& scene, const Hop& hop);

} // namespace yendor
