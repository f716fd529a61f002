#pragma once

#include "editor/odds/odds.h"
#include "engine/lab/trial.h"

class QWidget;

namespace yendor {

/// Asks for a depth, a hero, a level and a seed, starting from `offered`, whose subject the user can keep or
/// drop. An empty seed leaves the offered one. Nothing if the user cancels.
std::optional<Trial> askForTrial(QWidget* parent, const Pack& pack, const Odds& odds, Trial offered);

} // namespace yendor
