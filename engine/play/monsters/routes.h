#pragma once

#include "engine/play/turn/scene.h"

/// Path-finding: how the intelligent get about. A step is the monster's own cell if it has to wait, and the
/// hero's for an attack.
namespace yendor {

/// Whether a monster finds paths. In a chase, every enemy does.
inline bool findsPaths(const Scene& scene, const Creature& monster) {
    return monster.has(TraitWord::Intelligent) ||
           (isChased(scene.state) && monster.stance == Stance::Hostile);
}

/// The first step of the easiest way to a cell, through doors and round hazards; nothing if there is no way.
std::optional<Point> stepOfPath(Scene& scene, const Creature& monster, Point target);
/// The same toward the place that it has in mind, which is planned a stage at a time.
std::optional<Point> stepOfJourney(Scene& scene, Creature& monster);
/// Toward the place near by that the hero would take longest to reach. Never an attack.
Point stepOfFlight(Scene& scene, const Creature& monster);
/// Whether a monster that finds paths spends its step on opening a door that is merely shut.
bool swingsOpen(Scene& scene, const Creature& monster, Point cell);

} // namespace yendor
