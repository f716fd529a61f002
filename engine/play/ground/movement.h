#pragma once

#include "engine/play/turn/scene.h"

/// Creatures changing place, and what the hero finds there.
namespace yendor {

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

/// A wake check for everything in view of a cell of a room, which the hero is entering or leaving.
void stirRoom(Scene& scene, Point cell);

/// Rolls for each hidden thing beside the hero. True if any is found.
bool search(Scene& scene);

} // namespace yendor
