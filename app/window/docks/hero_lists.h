#pragma once

#include "app/window/docks/row_list.h"
#include "engine/input/orders/trading.h"

/// The lists of spells, equipment and a shop's dealings. A click on a row does what it suggests.
namespace yendor {

/// Those that cannot be cast now are dim.
std::vector<ListRow> spellRows(const HeroView& view);
/// Every slot, filled or not, and then what they come to.
std::vector<ListRow> equipmentRows(const HeroView& view);
/// What the signs in a town stand for.
std::vector<ListRow> signRows(const Pack& pack);
/// Services, wares and bids. Those that a prompt asks for are picked out.
std::vector<ListRow> counterRows(const Counter& counter, const HeroView& view, const Prompt& prompt);

} // namespace yendor
