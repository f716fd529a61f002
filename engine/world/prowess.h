#pragma once

#include "engine/world/state.h"

/// What race, role, level and stats make of a hero, with no dice: skill, blows, saves, light and magic.
namespace yendor {

enum class Art : std::uint8_t { Melee, Missiles };

/// Added to hit, as it stands.
int skillOf(const Pack& pack, const Creature& creature, Art art);
/// The role's figure for an art, times the level and 10 more. It brings blows and criticals.
int trainingOf(const Pack& pack, const Creature& creature, Art art);
/// The blows in a round with a weapon of this kind.
int blowsWith(const Pack& pack, const Creature& creature, const ItemKind& weapon);
/// What helps the saving throws that aptitude helps.
int aptitudeOf(const Pack& pack, const Creature& creature);
/// 0 for one whose levels bring the rules' hit points instead.
int hitDieOf(const Pack& pack, const Creature& creature);
/// The hit points that being poisoned costs each turn.
Ratio poisonRateOf(const Pack& pack, const Creature& creature);

/// How many cells round it a creature lights; 0 for none.
int lightOf(const Pack& pack, const Creature& creature);
/// The item in use that burns fuel; null if there is none.
const Item* lampOf(const Pack& pack, const Creature& creature);

int mostManaOf(const Pack& pack, const Creature& creature);

/// What a spell asks of one hero.
struct SpellTerms {
    int level = 0;
    int mana = 0;
    int failure = 0; ///< A percentage, with the mana that the hero has now.
};

/// Nothing if it is not a spell of the hero's role.
std::optional<SpellTerms> termsOf(const Pack& pack, const Creature& hero, const Spell& spell);
/// Nothing if it is neither that nor one that the hero has studied.
std::optional<SpellTerms> termsOf(const Pack& pack, const GameState& state, const Spell& spell);
/// What it would ask, whether or not the hero knows it.
SpellTerms termsIfKnown(const Pack& pack, const Creature& hero, const Spell& spell);

/// The percentage of magic that does nothing to a creature, against this hero.
int magicResistanceOf(const Pack& pack, const Monster& kind, const Creature& hero);

} // namespace yendor
