#pragma once

#include "engine/play/senses.h"

/// Finds an item that the hero can reach: carried, in a container that is, underfoot, or for sale where the
/// hero stands.
namespace yendor {

std::optional<PackEntry> entryAmong(const std::vector<PackEntry>& entries, ItemId item);
/// The carried container that holds an item; unset if none does.
ItemId containerOf(ItemId item, const HeroView& view);

/// As a list shows it; blank if it is not at hand.
PackEntry thingAtHand(ItemId item, const HeroView& view);
/// The same as figures.
std::optional<SensedItem> itemAtHand(ItemId item, const HeroView& view);

} // namespace yendor
