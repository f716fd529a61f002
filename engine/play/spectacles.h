#pragma once

#include "engine/play/game.h"
#include "engine/play/turn/scene.h"

/// What there is to watch in a turn. Nothing here changes the game or draws on its dice.
namespace yendor {

/// Each cell of the straightest line between two, both included.
std::vector<Point> cellsAlong(Point from, Point to);

void showThrown(Scene& scene, const Item& missile, std::vector<Point> path);

/// In the colour of whatever it came from.
void showPower(Scene& scene, SpectacleKind kind, const Cause& cause, const Power& power,
               std::vector<Point> cells);

/// Whether there is anything to see of a ray, a beam or a burst, which the messages do not describe. That of
/// an unknown item would tell what the item is.
bool isPlainToSee(const Scene& scene, const Cause& cause, const Power& power);

/// If the trap is one that shoots, a missile from the wall.
void showShot(Scene& scene, const Cause& cause, const Power& power, Point victim);

/// Adds what the hero saw of a command, blows and kills included, and keeps only the latest few.
void collectSpectacles(std::vector<Spectacle>& kept, const Game& after, const Outcome& outcome);

} // namespace yendor
