#pragma once

#include "app/window/docks/row_list.h"
#include "editor/canvas/map_canvas.h"
#include "engine/bot/deductions.h"
#include "engine/input/prompt.h"
#include "engine/input/recall/recall.h"

/// What the docks and the map's labels say, worked out from what the hero knows.

namespace yendor {

inline constexpr char32_t goalGlyph = U'⚑';
inline constexpr Color goalColor{0xE8B04B};

ListRow headingRow(const QString& text);

/// An Item prompt picks out those that will do. An unknown item that is most likely one kind says so. In a
/// game with a list of equipment, what is in use comes first.
std::vector<ListRow> packRows(const HeroView& view, const Prompt& prompt, const Deductions& deductions);
/// What lies and is written in the hero's cell, under a heading. A click on a thing is the key to pick up.
void addUnderfootRows(std::vector<ListRow>& rows, const HeroView& view, const Prompt& prompt);
/// Each unknown item in the pack, with all that it can still be.
std::vector<ListRow> oddsRows(const HeroView& view, const Deductions& deductions);
/// Hostile monsters, others, then things, each nearest first; then gates.
/// One that has been seen to hit hard enough to kill the hero within two rounds says so.
std::vector<ListRow> inViewRows(const HeroView& view, const Recall& recall);
/// By class: what is known, what is tried or nicknamed, and what is left.
std::vector<ListRow> discoveryRows(const HeroView& view, const Deductions& deductions);
std::vector<ListRow> choiceRows(const Prompt& prompt);

/// Which of the eight directions points most nearly at a cell.
Direction bearing(Point from, Point to);
/// The chosen path; before one is chosen all eight, with the one toward `pointer` picked out. Or the cursor.
std::vector<Mark> aimMarks(const HeroView& view, const Prompt& prompt, std::optional<Point> pointer);

/// A drawn level's name as a heading: one short line.
QString levelTitle(std::string_view name);
/// "Depth 5", or "Town".
QString depthTitle(int depth);
/// "Solved in 12 turns".
QString solvedText(int turns);
/// The level as the hero knows it, with a flag on each place to reach.
MapScene sceneWithGoal(const HeroView& view);
std::vector<Mark> goalMarks(const HeroView& view);

} // namespace yendor
