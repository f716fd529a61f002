#pragma once

#include "engine/generate/site.h"

/// Levels that are one whole maze.
namespace yendor {

/// The chance that a generated level is one whole maze.
Ratio mazeChanceAt(const Rules& rules, int depth);

/// Such a level. Each of its boulders stands one cell short of a dead end, so that it cuts nothing off and
/// can always be pushed from its place.
Site digMazeLevel(const Pack& pack, Roller roll);

} // namespace yendor
