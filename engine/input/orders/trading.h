#pragma once

#include "engine/input/orders/order.h"
#include "engine/play/counter.h"

/// Buying and selling at a building's door.
namespace yendor {

/// "12 gold", or "12 gold each".
std::string priceText(const Quote& quote);

/// The stock, by letter. What the hero cannot afford is barred.
std::vector<Choice> wareChoices(const Counter& counter, const HeroView& view);

/// The action that asks for a favour.
Action actionFor(const Favor& favor);

/// These three are `obstacleTo`, `promptFor` and `responseTo` for an order to buy or to sell.
std::string dealObstacle(const Order& order, const HeroView& view);
Prompt dealPrompt(const Order& order, const HeroView& view);
Command dealFor(const Order& order, const HeroView& view);

} // namespace yendor
