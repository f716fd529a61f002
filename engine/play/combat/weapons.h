#pragma once

#include "engine/play/turn/scene.h"
#include "engine/world/prowess.h"
#include "engine/world/stats.h"

/// What an item does when it is swung or thrown.
namespace yendor {

/// What an item's pluses add to a blow: nothing, unless it was made to be a weapon.
StatBonus weaponPlus(const Pack& pack, const Item& item);

/// The dice of a blow with an item against one defender, and what the item adds beyond its pluses.
struct Stroke {
    Dice dice;
    StatBonus bonus;
};
Stroke meleeStroke(Scene& scene, const Item& weapon, const Creature& defender);
Stroke thrownStroke(Scene& scene, const Item& missile, bool launched, const Creature& defender);
/// What a hit's dice are multiplied by, with this weapon or missile, or with none.
Ratio slayingOf(const Pack& pack, const Creature& attacker, const Item* weapon, const Creature& defender);
/// The grade of a hero's critical hit, from 0; nothing for an ordinary one.
std::optional<std::size_t> rollCritical(Scene& scene, const Item* weapon, int toHit, Art art);

} // namespace yendor
