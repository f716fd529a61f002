#pragma once

#include "engine/play/turn/scene.h"

/// What an element does beyond its dice: weaknesses, resistances, and harm to gear.
namespace yendor {

/// An element's damage as one creature takes it.
struct Exposure {
    ElementId element;
    int damage = 0;
    ItemId etched = {}; ///< The piece of armour that bore part of it.
};

Exposure expose(Scene& scene, const Creature& target, ElementId element, int points);
/// What follows for the armour and the pack of one who has been exposed.
void spoilGear(Scene& scene, Creature& target, const Exposure& exposure);
/// Eats at a random piece of worn armour. False if none takes it or turns it.
bool etch(Scene& scene, Creature& target);
/// Whether anything can destroy an item.
bool canPerish(const Scene& scene, const Item& item);

/// What a burst does to the items and the door in one of its cells. Returns the items that are lost.
std::vector<Item> raze(Scene& scene, ElementId element, Point cell);
/// Whether a monster's magic resistance stops a power, which it is told.
bool shrugsOff(Scene& scene, const Creature& target, const Cause& cause, const Power& power);

} // namespace yendor
