#pragma once

#include "engine/world/creature.h"

/// What things weigh, and how much a creature can carry.
namespace yendor {

/// Of the whole stack, with anything inside it.
int weightOf(const Pack& pack, const Item& item);
/// Everything that a creature carries, gold included.
int burdenOf(const Pack& pack, const Creature& creature);
/// The carrying stat as it counts toward capacity.
int brawnOf(const Pack& pack, const Creature& creature);
int capacityOf(const Pack& pack, const Creature& creature);

/// Capacity less burden: negative for one who is overloaded, and boundless where nothing weighs anything.
inline int spareCapacity(const Pack& pack, const Creature& creature) {
    return pack.rules.carryingStat ? capacityOf(pack, creature) - burdenOf(pack, creature) : largestNumber;
}

} // namespace yendor
