#pragma once

#include "engine/play/turn/scene.h"

/// Hunger, and what is done about it.
namespace yendor {

/// Takes from the hero's food counter, with all that follows from that.
void spendFood(Scene& scene, int amount);
void gainFood(Scene& scene, Creature& creature, int amount);

/// The hero eats one piece of food, which has left the pack or the floor. Returns the turns that it takes
/// beyond the first. The item's own use is not part of this.
int swallowMeal(Scene& scene, const Item& food);
/// The turns that it will take the hero to open a sealed item.
int turnsToOpen(Scene& scene, const ItemKind& kind);
/// Corpses that are too old vanish, from the floor and the hero's pack.
void rotCorpses(Scene& scene);

} // namespace yendor
