#pragma once

#include "engine/input/orders/order.h"

/// Choosing a spell, and what has to be asked before it is cast.
namespace yendor {

/// The hero's spells, in the order of HeroView::spells, so that each keeps its letter for good.
/// A note gives the cost and the odds, or the level of one that is not known yet.
std::vector<Choice> spellChoices(const HeroView& view);

/// Blank until the order has chosen one.
SpellEntry chosenSpell(const Order& order, const HeroView& view);

/// As `obstacleTo`, for an order to cast.
std::string castingObstacle(const Order& order, const HeroView& view);
/// And for one to study.
std::string studyObstacle(const Order& order, const HeroView& view);

/// Of kind None for any other order, or once the spell is chosen.
Prompt spellPrompt(const Order& order, const HeroView& view);

} // namespace yendor
