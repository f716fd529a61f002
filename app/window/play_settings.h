#pragma once

#include "editor/setting.h"

/// What the user has chosen about play.
namespace yendor::settings {

inline constexpr Setting<bool> animation{"play/animation", true};
inline constexpr Setting<bool> healthWarning{"guards/health", true};
/// As a percentage of full health.
inline constexpr Setting<int> lowHealth{"guards/lowHealth", 30};
inline constexpr Setting<bool> dropQueuedKeys{"guards/queuedKeys", true};
inline constexpr Setting<bool> askBeforeFatalActs{"guards/fatalActs", true};

} // namespace yendor::settings
