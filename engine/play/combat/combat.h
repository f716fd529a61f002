#pragma once

#include "engine/play/turn/scene.h"
#include "engine/world/prowess.h"
#include "engine/world/stats.h"

/// Rounds of blows, and what striking or touching a creature sets off.
namespace yendor {

/// One round of an attacker's blows, or of its weapon. The defender can be a segment.
void melee(Scene& scene, Creature& attacker, Creature& defender);
/// One blow outside a round: a missile, or a wand's. `missile` names it in the event. True if it hits.
bool strike(Scene& scene, Creature& attacker, Creature& defender, Dice dice, StatBonus plus,
            const Item& missile = {});
/// Spends whatever was waiting for the attacker's next hit.
void landHit(Scene& scene, Creature& attacker, const Creature& defender, bool inMelee = false);
/// Brings a creature out of its disguise or its hiding place.
void unmask(Scene& scene, Creature& monster);
/// A monster leaves its disguise or hiding place to take a victim by surprise.
void ambush(Scene& scene, Creature& monster, const Creature& victim);
/// The hero has wronged a monster: a peaceful one turns hostile.
void provoke(Scene& scene, Creature& monster);
/// Bare skin meets an item, which may be a corpse that is not safe to touch.
void touchItem(Scene& scene, const Creature& toucher, const Item& item);
/// The action of a monster that has hold of a victim, in place of its blows.
void squeeze(Scene& scene, const Creature& holder, Creature& victim);

} // namespace yendor
