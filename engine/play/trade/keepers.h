#pragma once

#include "engine/play/turn/scene.h"

/// What the keeper of a shop does.
namespace yendor {

/// The hero has come into the shop's doorway or room from elsewhere.
void greetCustomer(Scene& scene);
/// One action of a keeper. False if it is free to fight like any other monster.
bool keepShop(Scene& scene, Creature& keeper, const Shop& shop);
/// A keeper within reach takes all that a hero who is falling out of the shop has not got on.
void seizePack(Scene& scene);

} // namespace yendor
