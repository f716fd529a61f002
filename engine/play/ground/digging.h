#pragma once

#include "engine/play/turn/scene.h"

/// Making ways where there were none.
namespace yendor {

/// Whether a cell is shut, and would give way. The edge of the map never does.
bool canBeDug(const Scene& scene, Point cell);

/// Turns a cell into open terrain, which joins the room or the passage beside it.
void openCell(Scene& scene, Point cell, TerrainId terrain);
/// A tunnel that costs up to `budget` in hardness. True if anything gave way.
bool tunnel(Scene& scene, Point from, Direction direction, int budget);
/// The first thing in a line that is not open gives way, unless a creature is nearer. True if it does.
bool melt(Scene& scene, Point from, Direction direction);
/// A hole under a creature, which it falls through. False if the floor cannot have one.
bool digHole(Scene& scene, Creature& digger);

/// The hero starts or resumes slow digging, and does a turn of it. False if there is nothing there to dig.
bool beginHewing(Scene& scene, const Cause& cause);
/// A further turn of it.
void hew(Scene& scene);

} // namespace yendor
