#pragma once

#include "engine/bot/bot.h"
#include "engine/store/history.h"

/// Catching the auto-player up with a saved game.
namespace yendor {

/// An auto-player that has watched a saved game, from its start or from the last point at which it was edited
/// or does not replay. If stopped, it has seen only a part. Throws Error.
Bot adviserFor(const History& history, const std::stop_token& stop = {});

} // namespace yendor
