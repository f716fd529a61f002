#pragma once

#include "engine/play/hero_view.h"

/// The lines that answer a player's questions about the game.
namespace yendor {

/// "b) +1 ring mail (worn); c) +1,+1 mace (in hand)".
std::string listItems(const std::vector<PackEntry>& entries);

/// What is in use in the slots of one role, in the order of the slots.
std::vector<PackEntry> itemsInUse(const HeroView& view, SlotRole role);

/// Those items, or a sentence to say that there are none.
std::string describeSlots(const HeroView& view, SlotRole role);

/// An item's own note, then its price if it is unpaid.
std::string noteOf(const PackEntry& entry);

/// What the hero stands on, what lies there, and what is written there.
std::string describeHere(const HeroView& view);
/// The same, but empty where there is nothing.
std::string whatIsHere(const HeroView& view);

/// What the hero knows of any cell.
std::string describePlace(const HeroView& view, Point at);

/// What is worth adding to the name of a cell's terrain: "flowing east", "harmful" or "to the Plane of Air".
std::string remarkOnGround(const HeroView& view, Point at);

/// What the gate underfoot is, and how it is used; empty if there is none that works.
std::string describeGateHere(const HeroView& view);

/// The purse, and any debt.
std::string describeGold(const HeroView& view);

/// Everything that a symbol can stand for on the map.
std::string explainSymbol(const Pack& pack, char32_t symbol);

std::string versionLine(const Pack& pack);

} // namespace yendor
