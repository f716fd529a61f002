#pragma once

#include "engine/play/turn/scene.h"

/// Spells, as the hero and monsters cast them.
namespace yendor {

/// Why the hero cannot cast a spell, as a sentence; empty if it can try.
std::string whyNoCasting(const Pack& pack, const GameState& state, SpellId id);
void cast(Scene& scene, SpellId id, Direction direction);
/// Why the hero cannot learn a spell from something that it carries, as a sentence; empty if it can.
std::string whyNoStudy(const Pack& pack, const GameState& state, const Item& item);
/// Returns the time that it took.
Ratio study(Scene& scene, Item& item);
/// Tells of the spells that the hero's new level brings.
void noteNewSpells(Scene& scene);
/// Gives a hostile monster its chance. True if it spends its action on a spell.
bool castsAtHero(Scene& scene, const Creature& monster);

} // namespace yendor
