#pragma once

#include "engine/play/command.h"
#include "engine/play/event.h"

#include <memory>

namespace yendor {

inline constexpr std::string_view defaultHeroName = "Rodney";

struct NewGame {
    std::uint64_t seed = 0;
    std::string heroName = std::string(defaultHeroName);
    HeroId hero = {};             ///< The pack's first, if unset.
    LevelPlanId level = {};       ///< A drawn level to start on.
    int depth = 0;                ///< Where to start, without one; 0 for the top.
    int heroLevel = 0;            ///< 0 for the hero's own.
    std::optional<Point> at = {}; ///< Where to stand on the drawn level, in place of its start.
    LevelPlanId vault = {};       ///< Without a drawn level: a vault to start outside, on a generated one.
    RaceId race = {};             ///< The pack's first, if unset.
    int rerolls = 0;              ///< How many times the player has thrown the hero's dice again.
};

} // namespace yendor
