#pragma once

#include "engine/play/turn/scene.h"

/// Shops: the bill, and the keeper who presents it. Every unpaid stack has a line of the bill with its id.
namespace yendor {

/// Whether a cell is among the shelves of the level's shop. Its doorway is not.
bool isInShop(const Level& level, Point cell);
/// What an unpaid stack would cost; 0 for any other.
int priceOf(const GameState& state, const Item& item);
/// The whole bill.
int debtOf(const GameState& state);

/// Whether picking up an item puts it on the bill.
bool isForSale(Scene& scene, const Item& item);
/// Prices a stack that the hero has just picked up.
void charge(Scene& scene, const Item& stack);
/// Gives some pieces that were taken from an unpaid stack a line of their own.
void splitDebt(Scene& scene, ItemId stack, const Item& pieces);
/// An unpaid item has come to rest: in the shop it is off the bill, and anywhere else it counts as used up.
void noteSetDown(Scene& scene, Item& item);
/// The hero has dropped something of its own.
void offerForSale(Scene& scene, const Item& item);
/// Call when the hero has moved, or with `leaving` on as it quits the level: a bill left open is theft.
void checkForTheft(Scene& scene, bool leaving = false);

/// Why the hero cannot pay a keeper, or else a toll, as a sentence; empty if it can.
std::string whyNoPaying(const Pack& pack, const GameState& state);
void pay(Scene& scene);

/// The shop that a monster keeps, on this level or another; null if it keeps none.
const Shop* shopOf(const GameState& state, const Creature& monster);
/// The same, to change.
Shop* editShopOf(Scene& scene, const Creature& monster);
void closeShopOf(Scene& scene, const Creature& monster);

} // namespace yendor
