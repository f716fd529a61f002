#pragma once

#include "editor/canvas/map_canvas.h"
#include "engine/input/prompt.h"

/// What play adds to the map: the goal, and the paths of what is being aimed.
namespace yendor {

inline constexpr char32_t goalGlyph = U'⚑';
inline constexpr Color goalColor{0xE8B04B};

/// The level as the hero knows it, with a flag on each place to reach.
MapScene sceneWithGoal(const HeroView& view);
std::vector<Mark> goalMarks(const HeroView& view);

/// Which of the eight directions points most nearly at a cell.
Direction bearing(Point from, Point to);
/// The chosen path; before one is chosen all eight, with the one toward `pointer` picked out. Or the cursor.
std::vector<Mark> aimMarks(const HeroView& view, const Prompt& prompt, std::optional<Point> pointer);

} // namespace yendor
