#pragma once

#include "engine/play/scene.h"

/// Creatures changing place, and what the hero finds there.
namespace yendor {

/// Whether two cells are in one room or passage, and no part of an irregular room comes between them.
/// Where sight goes by lines, whether there is a clear one between them.
bool together(const Scene& scene, Point a, Point b);
/// Whether a monster with these traits will step into a terrain, as far as water goes.
bool suitsElement(const TraitSet& traits, const Terrain& terrain);
/// Whether a terrain's harm is of an element, and there for good. No monster that it harms steps into it.
inline bool isLastingHazard(const Terrain& terrain) {
    return terrain.element && !terrain.effects.empty() && terrain.lasts.empty();
}
bool scaresMonsters(Scene& scene, Point cell);
/// Whether a monster dare not step into a cell, or strike into it, for what lies or is written there.
bool isWarded(Scene& scene, const Creature& monster, Point cell);
/// Whether a creature could be put in a cell from afar, and stand there.
bool isLandingPlace(Scene& scene, Point cell);
/// A random one of the nearest such cells to a point; nothing if there is none close by.
std::optional<Point> landingNear(Scene& scene, Point centre);
/// Whether a creature could step into a neighbouring cell. A monster's step onto the hero is an attack.
bool canEnter(Scene& scene, const Creature& creature, Point cell);
/// Where a stumbling creature goes; it may stay put.
Point randomStep(Scene& scene, const Creature& creature);

/// The hero's step into an open cell: traps spring, and an item is picked up if that is wanted.
void stepInto(Scene& scene, Point cell, bool picksUp);
/// A monster's step into a cell that it can enter. That can add a monster to the level, or remove this one.
void walk(Scene& scene, Creature& monster, Point to);
/// A creature that is in water, and is not at home there or floating over it, drowns or escapes.
void checkFooting(Scene& scene, Creature& creature);
/// Why the hero cannot teleport at will, as a sentence; empty if it can.
std::string whyNoTeleport(const Pack& pack, const Creature& hero);
/// Tells the hero what lies underfoot, but for its own ball and chain.
void noticeFloor(Scene& scene);
/// The hero has come to a level, perhaps into a special room or onto some words.
void noticeArrival(Scene& scene, bool byStairs);
/// Moves a creature to a vacant cell by magic, which breaks any grip.
void relocate(Scene& scene, Creature& creature, Point cell);
/// To a random room. True if that is not the one it was in.
bool teleport(Scene& scene, Creature& creature);

/// Up to so many cells on each axis, or farther if there is no room. False if there is none anywhere.
bool teleportNear(Scene& scene, Creature& creature, int range);
/// Moves out of the wall whoever has lost the power to be in it.
void freeTheEmbedded(Scene& scene);
/// A wake check for everything in view of a cell of a room, which the hero is entering or leaving.
void stirRoom(Scene& scene, Point cell);

/// Rolls for each hidden thing beside the hero. True if any is found.
bool search(Scene& scene);

} // namespace yendor
