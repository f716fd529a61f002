#pragma once

#include "engine/play/turn/scene.h"

/// The fading of the hero's map, and the charts that outlast it.
namespace yendor {

/// Whether there is any of this to do.
inline bool memoryNeedsKeeping(const Pack& pack, const GameState& state) {
    return pack.rules.fadeTurns > 0 || state.charts || state.hero.has(TraitWord::Charts);
}

/// Once the hero has looked around at the end of a command, which took so many turns. A level that it has
/// been away from catches up all at once.
void keepMemory(Scene& scene, int turns);

/// How near a cell is to being forgotten, as a percentage.
int fadingOf(const Memory& memory, Point cell);

/// A cell has been brought back to mind.
void freshen(Level& level, Point cell);

/// Copies what the hero knows of the level onto an item, and labels that with the place.
void drawChart(Scene& scene, Item& map);

/// Whether anything has been drawn on an item; with `here`, this very level.
bool isCharted(const GameState& state, ItemId item, bool here = false);

/// Whatever was drawn on an item is gone.
void wipeCharts(GameState& state, ItemId item);

} // namespace yendor
