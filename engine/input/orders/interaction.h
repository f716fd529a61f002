#pragma once

#include "engine/input/orders/order.h"

/// The keys whose meaning depends on where the hero stands.
namespace yendor {

struct Interaction {
    Action action = Action::Search;
    std::string label; ///< "Go down the stairs".
};

/// What Interact would do: take the stairs or the gate, pick up, do the building's business, pay, or else
/// search for a turn.
Interaction interactionHere(const HeroView& view);

/// The order that one comes to here. Interact becomes what it would do. Travel to the stairs that are
/// underfoot takes them, and travel to an enemy beside the hero attacks it. Where the keys have their
/// comforts, going up or down away from the stairs is travel to them.
Order inContext(Order order, const HeroView& view);

} // namespace yendor
