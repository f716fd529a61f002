#pragma once

#include "engine/play/turn/scene.h"

/// The hero's steps, and the time that actions take.
namespace yendor {

/// The time that an action takes.
inline constexpr Ratio noTime{0, 1};
inline constexpr Ratio oneAction{1, 1};

/// An action, and then so many whole turns however fast the hero is.
inline Ratio actionAndTurns(const Scene& scene, int turns) {
    const int cost = scene.rules.actionCost;
    return turns == 0 ? oneAction : Ratio{capped(cost + std::int64_t{turns} * scene.hero.speed), cost};
}

/// The hero steps, attacks, pushes or struggles in a direction. Returns the time that it took.
Ratio step(Scene& scene, Direction direction, bool picksUp);

} // namespace yendor
