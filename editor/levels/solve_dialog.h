#pragma once

#include "engine/content/pack.h"

class QWidget;

namespace yendor {

/// Searches a level for its best opening on other threads, and shows it. Closing the dialog stops the search.
/// Throws Error if the pack cannot be played.
void showSolution(QWidget* parent, const std::shared_ptr<const Pack>& pack, LevelPlanId level);

} // namespace yendor
