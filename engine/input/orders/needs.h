#pragma once

#include "engine/input/orders/order.h"

/// What each action wants of the hero's things. Both an order's prompts and its command follow from this.
namespace yendor {

/// What an action that takes an item wants of it. With no use and no role, anything carried will do.
struct ItemNeed {
    Action action;
    std::string_view verb;
    CommandKind command;
    Use use = Use::None;
    std::optional<SlotRole> role = std::nullopt;
};

/// The answers to what to do with a container.
inline constexpr std::size_t putIn = 0;
inline constexpr std::size_t takeFrom = 1;

/// Whether prompts leave out what the game would refuse. With a pack's bare keys they do not, since a script
/// counts on each question being asked.
bool sparesRefusals(const HeroView& view);

/// Null for an action that takes no item.
const ItemNeed* itemNeedOf(Action action);
bool serves(const PackEntry& entry, const ItemNeed& need, const Pack& pack);
/// Whether it is known to be made for throwing or shooting.
bool isMissile(const PackEntry& entry, const Pack& pack);
std::vector<ItemId> candidates(const ItemNeed& need, const HeroView& view);
/// What an action accepts in place of an item.
std::vector<Choice> standIns(Action action, const HeroView& view);
/// The order's item, if it is carried or is a meal underfoot; otherwise blank.
PackEntry chosenItem(const Order& order, const HeroView& view);
/// What the order's item can be dipped in.
std::vector<ItemId> drinksFor(const Order& order, const HeroView& view);
/// The carried tool that digs, one in hand first; unset if there is none.
ItemId diggingTool(const HeroView& view);
std::vector<PackEntry> mealsUnderfoot(const HeroView& view);
/// What an order for several things picks from; empty for any other.
std::vector<Choice> pickable(const Order& order, const HeroView& view);

std::optional<SlotRole> roleEmptiedBy(Action action);
/// The slots that an order could fill or empty. Filled ones are offered only if none is free. One unset slot
/// leaves it to the game.
std::vector<SlotId> slotsFor(const Order& order, const HeroView& view);

std::vector<Preference> offeredPreferences(const HeroView& view);
std::string describePreference(Preference preference, bool on);
/// The classes that the hero carries something of.
std::vector<ClassId> carriedClasses(const HeroView& view);

} // namespace yendor
