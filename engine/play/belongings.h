#pragma once

#include "engine/play/scene.h"

/// Items changing hands and places.
namespace yendor {

/// The places that the hero's pack uses.
int loadOf(const Pack& pack, const Creature& hero);
/// Whether identifying an item would tell the hero anything.
bool hasSecrets(const Pack& pack, const Lore& lore, const Item& item);
/// Whether the hero can nickname an item's kind, or label the item.
bool isCallable(const Pack& pack, const Lore& lore, const Item& item);
/// Whether an item can be put down in a cell.
bool isBare(const Pack& pack, const Level& level, Point cell);
/// The slot that an Equip command means: the first empty one that suits the item, else any that does.
SlotId slotFor(const Pack& pack, const Creature& creature, ItemKindId kind);

bool hasRoomFor(const Scene& scene, const Creature& creature, const Item& item);
/// Adds an item to a pack or a purse that has room for it. Returns it as it now is, stack and letter.
Item stow(Scene& scene, Creature& creature, Item item);
/// Takes one piece, or the whole stack, out of a pack.
Item takeOut(Scene& scene, Creature& creature, ItemId id, bool wholeStack);

/// Picks up what lies under a creature, if it can.
void pickUp(Scene& scene, Creature& creature);
/// Lets an item fall on a bare cell at or beside a place. False if it is lost for want of one.
bool letFall(Scene& scene, Item item, Point near);
/// Lets everything that a dead monster had fall where it stood.
void spillBelongings(Scene& scene, Creature& monster);

void putOn(Scene& scene, Creature& creature, Item& item, SlotId slot);
/// Takes an item out of its slot, if it is in one. False if a curse holds it there.
bool takeOff(Scene& scene, Creature& creature, Item& item);

Cause causeOf(const Creature& user, const Item& item);
/// The hero learns what a kind of item is.
void learnKind(Scene& scene, ItemKindId kind);

} // namespace yendor
