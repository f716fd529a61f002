#pragma once

#include "engine/play/turn/scene.h"

/// Bodies that take a blow, or give one, in some unusual way.
namespace yendor {

/// Those that are still alive; 1 for a creature without the trait.
int headsOf(const Pack& pack, const Creature& creature);
/// Takes hit points that do not kill from a creature with heads. Only magic brings a lost head back.
void woundHeads(Scene& scene, Creature& victim, int damage);

/// The traits that can change what a hit takes.
inline constexpr TraitSet toughness{TraitWord::Invulnerable, TraitWord::BluntsEdges, TraitWord::Heads};
/// What a hit with this weapon or missile, or with none, takes from a defender that has one of those.
int damageTaken(const Scene& scene, const Creature& defender, const Item* weapon, int damage);
/// Tells why a hit has taken nothing from it.
void explainToughness(Scene& scene, const Creature& defender, const Item* weapon);

/// Whether a creature could be moved to a cell and be none the worse for the ground there.
bool canAlight(Scene& scene, const Creature& creature, Point cell);
/// A creature that blinks is being struck at. True if it is now somewhere else.
bool blinksAway(Scene& scene, Creature& defender);

/// Whether a blow goes to one of a defender's mirror images, which is the end of that.
bool strikesImage(Scene& scene, const Creature& attacker, Creature& defender);
/// Once a turn for a creature with images.
void fadeImages(Scene& scene, Creature& creature);

/// Restores hit points up to the maximum, and those first that time would not. Returns how many.
int mendByMagic(Creature& creature, int points);
/// A vampiric attacker has taken so many hit points in melee.
void leech(Scene& scene, Creature& attacker, const Creature& victim, int taken);

} // namespace yendor
