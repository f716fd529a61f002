#pragma once

#include "editor/forms/controls.h"

/// The controls for items as they are given out, and for the things on a level.
namespace yendor::form {

QWidget* coordinateBox(const Part<int>& part);
QWidget* editorOf(const Part<std::vector<ItemSpec>>& kit);
/// Every thing of a level, in one list.
QWidget* editorOf(const Part<std::vector<Placement>>& things);
/// The things in one cell, each under a heading. `cell` is asked at each refresh.
QWidget* cellEditor(const Part<std::vector<Placement>>& things, const std::function<Point()>& cell);

} // namespace yendor::form
