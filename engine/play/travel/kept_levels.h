#pragma once

#include "engine/generate/levels.h"
#include "engine/play/turn/scene.h"

/// The levels that the hero has left, where levels persist. Nothing moves on them.
namespace yendor {

void keepLevel(Scene& scene);

/// Null if none is kept for that depth.
const Level* keptLevelAt(const GameState& state, int depth);

/// Takes a level out of keeping, for the hero to come back to.
std::optional<Arrival> takeKeptLevel(Scene& scene, int depth);

/// Wounds heal, and pets go hungry or wild, for as long as the hero was away.
void catchUp(Scene& scene);

/// A monster's healing over so many turns away from the hero.
void mendFor(const Rules& rules, Creature& monster, int turns);

/// Whether a kind is gone from the game. One that has only been hunted out keeps those that are left.
bool isWipedOut(const Scene& scene, MonsterId kind);

/// Whether one who falls from above can land in a cell.
bool isClearGround(const Pack& pack, const Level& level, Point cell);

/// A monster without its ties to the level that it is leaving.
Creature traveller(const Scene& scene, Creature monster);

/// A monster falls out of the level. It lands on the one below if that is being kept, and is lost if not.
void dropBelow(Scene& scene, Creature& monster);

} // namespace yendor
