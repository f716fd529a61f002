#pragma once

#include "engine/play/scene.h"
#include "engine/world/stats.h"

namespace yendor {

/// Whether an effect or a delivery gets past its guard.
bool getsPast(Scene& scene, const Guard& guard, const Creature& target);

/// What an item's pluses add to a blow: nothing, unless it was made to be a weapon.
StatBonus weaponPlus(const Pack& pack, const Item& item);

/// One round of an attacker's blows, or of its weapon.
void melee(Scene& scene, Creature& attacker, Creature& defender);
/// One blow outside a round: a missile, or a wand's. `missile` names it in the event. True if it hits.
bool strike(Scene& scene, Creature& attacker, Creature& defender, Dice dice, StatBonus plus,
            const Item& missile = {});
/// Spends whatever was waiting for the attacker's next hit.
void landHit(Scene& scene, Creature& attacker, const Creature& defender);
void unmask(Scene& scene, Creature& monster);

/// Takes hit points, and kills at 0.
void wound(Scene& scene, Creature& victim, int damage, const Cause& cause);
/// `how` overrides the cause as the hero's killer.
void kill(Scene& scene, Creature& victim, const Cause& cause, std::string_view how = {});
/// Takes a monster off the level, with no reward and nothing left behind.
void banish(Scene& scene, Creature& monster);
/// Breaks any grip that a creature has or is in. False if there was none.
bool breakGrips(Scene& scene, Creature& creature);
/// A kind's grip starts again from nothing.
void loosenGrip(Scene& scene, MonsterId kind);

void gainExperience(Scene& scene, Creature& creature, int points);
/// The next level and its hit points, unannounced.
void growLevel(Scene& scene, Creature& creature);
void gainLevel(Scene& scene, Creature& creature);

} // namespace yendor
