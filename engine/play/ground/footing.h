#pragma once

#include "engine/play/turn/scene.h"

/// Where a creature can step or land.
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
/// The rest of `canEnter`, given the cell's terrain.
bool canEnterTerrain(Scene& scene, const Creature& creature, Point cell, const Terrain& there);
/// Whether a creature could step into a neighbouring cell. A monster's step onto the hero is an attack.
inline bool canEnter(Scene& scene, const Creature& creature, Point cell) {
    // This is the busiest test of a turn, and as often as not the cell is a plain wall.
    const Terrain& there = scene.terrain(cell);
    const bool mayYield = there.walkable || there.opens || there.hides ||
                          creature.has(TraitWord::PassesWalls) || cell == scene.hero.at;
    return mayYield && canEnterTerrain(scene, creature, cell, there);
}
/// Where a stumbling creature goes; it may stay put.
Point randomStep(Scene& scene, const Creature& creature);
/// Up to so many cells on each axis, or farther if there is no room. False if there is none anywhere.
bool teleportNear(Scene& scene, Creature& creature, int range);
/// Moves out of the wall whoever has lost the power to be in it.
void freeTheEmbedded(Scene& scene);

} // namespace yendor
