#pragma once

#include "engine/play/turn/scene.h"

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

bool hasRoomFor(const Pack& pack, const Creature& creature, const Item& item);
inline bool hasRoomFor(const Scene& scene, const Creature& creature, const Item& item) {
    return hasRoomFor(scene.pack, creature, item);
}
/// Adds an item to a pack or a purse that has room for it. Returns it as it now is, stack and letter.
Item stow(Scene& scene, Creature& creature, Item item);
/// Takes one piece, or the whole stack, out of a pack.
Item takeOut(Scene& scene, Creature& creature, ItemId id, bool wholeStack);

/// Takes so many pieces of a stack out of a pack.
Item takePieces(Scene& scene, Creature& creature, ItemId id, int count);
/// The same for an item's whole line, beginning with that item.
std::vector<Item> takeFromLine(Scene& scene, Creature& creature, ItemId id, int count);
/// Makes a carried stack one piece, with the rest as a new stack beside it.
Item& separate(Scene& scene, Creature& creature, ItemId id);
/// Puts something new in the hero's pack, or at its feet if there is no room.
void keepOrDrop(Scene& scene, Item item);
/// The same for any creature, with nothing said.
void handOver(Scene& scene, Creature& creature, Item item);
/// Brings the lines of the hero's pack up to date. Any that has no letter falls out.
void tidyPack(Scene& scene);
/// Destroys a carried stack with anything inside it, and says so with an event of this kind.
/// One that is indestructible stays.
void destroy(Scene& scene, Creature& creature, ItemId id, EventKind how);
/// The same for one piece of a stack that is not in use.
void destroyPiece(Scene& scene, Creature& creature, ItemId id, EventKind how);
/// Forgets what a container holds or a map shows, as it ceases to be.
void voidContents(Scene& scene, Item& container);

/// Whether an item stays on the floor whoever tries to lift it: a bulky one, or a hero's chain.
bool isFixed(const Pack& pack, const GameState& state, const Item& item);
/// Picks up what lies under a creature, as much as it can.
void pickUp(Scene& scene, Creature& creature);
/// The same for one line of what lies there.
void pickUp(Scene& scene, Creature& creature, ItemId id);
/// Puts an item on the floor of a cell that can hold it. Water swallows it. One that is indestructible
/// comes to rest on safe ground.
void place(Scene& scene, Item item, Point cell);
/// Lets an item fall on a bare cell at or beside a place. False if it is lost for want of one, which
/// nothing indestructible is.
bool letFall(Scene& scene, Item item, Point near);
/// Lets everything that a dead monster had fall where it stood.
void spillBelongings(Scene& scene, Creature& monster);
/// A monster that is about to lose all that it carries lets go of whatever is indestructible.
void relinquish(Scene& scene, Creature& monster);
/// Whether a monster has any such thing. It then stays on its level, and outlasts its kind there.
bool bearsIndestructible(const Pack& pack, const Creature& monster);

void putOn(Scene& scene, Creature& creature, Item& item, SlotId slot);
/// Takes an item out of its slot, if it is in one. False if a curse holds it there.
bool takeOff(Scene& scene, Creature& creature, Item& item);

Cause causeOf(const Creature& user, const Item& item);
/// The hero learns what a kind of item is.
void learnKind(Scene& scene, ItemKindId kind);

} // namespace yendor
