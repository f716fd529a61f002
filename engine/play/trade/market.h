#pragma once

#include "engine/play/command.h"
#include "engine/play/turn/scene.h"

/// A town's shops: their shelves, their prices, buying and selling. No shop asks less than an item's worth or
/// pays more, so nothing can be sold at a profit.
namespace yendor {

/// Brings every shelf up to a new day or night, so many after the one that it was filled for.
void restock(Scene& scene, int watch, int watchesGone);
/// A bare one for a building that sells nothing.
const ShopShelf& shelfOf(const GameState& state, BuildingId building);

/// What a shop asks for one piece of its stock.
int askingPrice(const Pack& pack, const Creature& hero, const Building& shop, const Item& ware);
/// The most pieces of a line that can be bought at once.
int mostOnOffer(const Pack& pack, const Item& ware, bool staple);
/// What it would pay for one piece of something that the hero carries, going only by what the hero knows of
/// that; 0 if it would not buy it.
int bidFor(const Pack& pack, const GameState& state, const Building& shop, const Item& item);
/// An item with nothing in it that the hero does not know, but for its kind.
Item asKnown(const Pack& pack, Item item);

/// Why a deal cannot be made, as a sentence; empty if it can.
std::string whyNoBuying(const Pack& pack, const GameState& state, const Building& shop,
                        const Command& command);
std::string whyNoSelling(const Pack& pack, const GameState& state, const Building& shop,
                         const Command& command);
void buy(Scene& scene, const Building& shop, const Command& command);
void sell(Scene& scene, const Building& shop, const Command& command);

/// Why the hero cannot pay a price, as a sentence; empty if it can.
std::string whyTooDear(const Creature& hero, std::int64_t price);

} // namespace yendor
