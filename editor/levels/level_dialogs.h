#pragma once

#include "editor/levels/open_level.h"

#include <functional>

class QWidget;

/// Each question opens a dialog and returns. Accepting it is one undo step.
namespace yendor {

/// A vault with nothing drawn yet, which has a fair chance from some depth down.
LevelPlan newVault(int depth);

/// Calls `made` once the level is open.
void askForEmptyLevel(QWidget* parent, OpenLevel& level, const std::function<void()>& made);
void askForGeneratedLevel(QWidget* parent, OpenLevel& level, const std::function<void()>& made);
/// Says what the new size would cut off.
void askForSize(QWidget* parent, OpenLevel& level);

} // namespace yendor
