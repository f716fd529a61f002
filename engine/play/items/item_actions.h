#pragma once

#include "engine/play/command.h"
#include "engine/play/turn/scene.h"

/// What the hero does with items. Each carries out a command that was not refused, and returns the time that
/// it took.
namespace yendor {

Ratio useItem(Scene& scene, const Command& command);
/// A further turn of opening something sealed, and the meal once it is open.
Ratio goOnOpening(Scene& scene);
Ratio equip(Scene& scene, Item& item, SlotId wanted);
Ratio unequip(Scene& scene, Item& item);
/// The weapon in hand and the one in the rules' spare slot change places. Either may be missing.
Ratio exchangeWeapons(Scene& scene);
/// So many of a stack; 0 for as many as the rules drop.
Ratio drop(Scene& scene, Item& held, int count);
Ratio dropGold(Scene& scene, int amount);
Ratio dip(Scene& scene, Item& item, ItemId drink);
Ratio stash(Scene& scene, Item& item, ItemId container);
Ratio unpack(Scene& scene, ItemId id);
void nickname(Scene& scene, Item& item, std::string_view text);

/// Frees a stack that is in use, if all of it is going. False if a curse holds it.
bool canPartWith(Scene& scene, Item& held, bool wholeStack);
/// The time to part with an item: longer if it is slow to take off.
Ratio partingTime(const Scene& scene, const Item& item);

// throwing.cpp

Ratio hurl(Scene& scene, Item& held, Direction direction);

} // namespace yendor
