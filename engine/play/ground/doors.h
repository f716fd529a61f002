#pragma once

#include "engine/play/turn/scene.h"

/// Ways that open and shut.
namespace yendor {

/// Changes a cell into terrain that belongs to the same region.
void alterTerrain(Scene& scene, Point cell, TerrainId terrain);
/// Whether the hero can try to open a terrain, as far as it can tell.
inline bool isShutWay(const Terrain& terrain) {
    return !terrain.walkable && terrain.opens && !terrain.hides;
}
/// Whether the rules let a shut way be tried from a neighbouring cell.
inline bool canReachDoor(const Rules& rules, Point from, Point door) {
    return from.x == door.x || from.y == door.y || rules.diagonals == Diagonals::Free;
}
/// One try by the hero at opening, picking, forcing or clearing.
void tryToOpen(Scene& scene, Point cell);
/// Why an Open or a Close command cannot be carried out, as a sentence; empty if it can.
std::string whyNoOpening(const Pack& pack, const GameState& state, Direction direction);
std::string whyNoClosing(const Pack& pack, const GameState& state, Direction direction);
void closeDoor(Scene& scene, Point cell);

/// Whether a monster has any hope of getting through a shut door.
bool mayPassDoor(const Pack& pack, const Creature& monster, const Terrain& door);
/// One try at that. The door changes only if the hero is watching.
bool passDoor(Scene& scene, const Creature& monster, Point cell);

} // namespace yendor
