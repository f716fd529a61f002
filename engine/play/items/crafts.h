#pragma once

#include "engine/play/hero_view.h"
#include "engine/play/turn/scene.h"

/// Recharging, writing, erasing and artifacts: what can be worked on, and the work itself.
namespace yendor {

/// The lines of a creature's pack that one of those effects could be done to.
std::vector<ItemId> workable(const Pack& pack, const Creature& creature, EffectWord craft);
/// Does an effect, with so much as its amount, to one of those.
void workOn(Scene& scene, Creature& creature, ItemId id, EffectWord craft, int amount);
/// "Recharge what?"
std::string_view askingFor(EffectWord craft);

/// What the hero has the blank, the ink and the knowledge to write: a map, and then the rest by name.
std::vector<Inscription> inscriptionsOf(const Pack& pack, const GameState& state);
/// In all that the hero carries.
int inkOf(const Pack& pack, const Creature& hero);
/// Writes one of those.
void inscribe(Scene& scene, ItemKindId kind);

/// Whether an item is a scroll or a map that could be made blank.
bool isWritten(const Pack& pack, const Item& item);
/// Makes it so, wherever it is. Its bearer then needs refreshing.
void makeBlank(Scene& scene, Item& item);

/// An artifact's trait in words; empty for any other item.
std::string virtueText(const Pack& pack, const Item& item);

} // namespace yendor
