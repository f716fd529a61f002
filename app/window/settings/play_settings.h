#pragma once

#include "editor/base/setting.h"

#include <algorithm>

/// What the user has chosen about play.
namespace yendor::settings {

inline constexpr Setting<bool> animation{"play/animation", true};
inline constexpr Setting<bool> gathering{"play/gathering", true};
inline constexpr Setting<bool> classicLook{"play/classic", false};
/// The map's size, in steps from 0, which fits the whole of it, to Viewport::mostZoomSteps. At
/// `automaticZoom` the canvas frames what is known.
inline constexpr int automaticZoom = -100;
inline constexpr Setting<int> mapZoom{"play/zoom", automaticZoom};
inline constexpr Setting<bool> healthWarning{"guards/health", true};
/// As a percentage of full health.
inline constexpr Setting<int> lowHealth{"guards/lowHealth", 30};
inline constexpr int leastLowHealth = 5;
inline constexpr int mostLowHealth = 90;
/// That setting, within its range.
inline int lowHealthLevel() {
    return std::clamp(lowHealth.get(), leastLowHealth, mostLowHealth);
}

inline constexpr Setting<bool> dropQueuedKeys{"guards/queuedKeys", true};
inline constexpr Setting<bool> askBeforeFatalActs{"guards/fatalActs", true};

} // namespace yendor::settings
