#pragma once

#include "engine/play/game.h"

namespace yendor {

/// The level that the hero is on as a scenario, with the hero and kit as they are. Its rows are those of the
/// game's pack. A level with no goal of its own gets that of reaching the stairs, if it has any.
LevelPlan scenarioOf(const Game& game);

} // namespace yendor
