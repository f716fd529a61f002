#pragma once

#include "engine/play/turn/scene.h"

/// The ball and chain of a shackled hero.
namespace yendor {

/// Chains the hero to a ball, or makes that heavier. False if the rules have none.
bool shackle(Scene& scene, int extraWeight);
/// False if the hero was not shackled.
bool unshackle(Scene& scene);
/// The hero is about to step into a cell. True if the ball has to be dragged.
bool dragFetters(Scene& scene, Point to);
/// Brings them to the hero's feet, if they are farther off than the chain allows.
void gatherFetters(Scene& scene);
/// Takes them off the floor of the level that the hero is leaving.
std::vector<Item> liftFetters(Scene& scene);

inline bool isFetter(const GameState& state, const Item& item) {
    return item.id == state.fetters.ball || item.id == state.fetters.chain;
}

} // namespace yendor
