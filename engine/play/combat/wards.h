#pragma once

#include "engine/play/turn/scene.h"

/// Resisting, turning and absorbing the magic of others.
namespace yendor {

inline constexpr TraitSet magicWards{TraitWord::ResistsMagic, TraitWord::TurnsSpells,
                                     TraitWord::AbsorbsSpells};

/// Whether a power is open to those: a spell, a wand, a scroll, or one of a creature's own that is no blow,
/// touch or missile. An element that pierces gets past them.
bool isWardable(const Pack& pack, const Cause& cause, const Power& power);

/// A power has reached a target that has one of them. True if that is the end of it there.
bool wardsOff(Scene& scene, Creature& target, const Cause& cause, const Power& power);

} // namespace yendor
