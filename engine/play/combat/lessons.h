#pragma once

#include "engine/play/effects/effects.h"

/// What those who learn make of an attack that fails. A lesson lasts until the target loses what protected
/// it.
namespace yendor {

/// An attack has failed against a trait of its target. Does nothing unless the attacker learns.
void learnWard(Scene& scene, const Creature& attacker, const Creature& target, TraitWord ward,
               int subject = 0);
/// An effect whose user learns has done nothing, perhaps because of a protection.
void learnFromFailure(const Impact& on);

bool knowsBetter(Scene& scene, const Creature& attacker, const Creature& target, const Power& power,
                 const Cause& cause);

/// Whether an attacker has learned that a power of its own, or of a spell, is no use against a target.
inline bool hasDropped(Scene& scene, const Creature& attacker, const Creature& target, const Power& power,
                       SpellId spell = {}) {
    return attacker.has(TraitWord::Learns) && knowsBetter(scene, attacker, target, power, {.spell = spell});
}

} // namespace yendor
