#pragma once

#include "engine/bot/autoplay.h"

/// Games that the auto-player plays by the thousand, and what can be learnt from them.
namespace yendor::sim {

/// The hero on first coming to a depth.
struct Arrival {
    int depth = 0;
    int level = 0;
    int food = 0; ///< In the stomach and in the pack, where each thing counts as its mean.

    bool operator==(const Arrival&) const = default;
};

/// How a game ended.
struct GameEnding {
    std::uint64_t seed = 0;
    GameEnd outcome = GameEnd::Stopped;
    int depth = 0; ///< The deepest reached.
    int turns = 0;
    int level = 0;
    int score = 0;
    std::string killer = {}; ///< "a troll"; empty unless dead.
    std::string fault = {};  ///< Why it could not go on, as when a level cannot be made. It has then stalled.

    bool operator==(const GameEnding&) const = default;
};

struct GameResult {
    GameEnding ending;
    std::vector<Arrival> arrivals = {};           ///< Ever deeper.
    std::vector<EncounterRecord> encounters = {}; ///< In order of kind.

    bool operator==(const GameResult&) const = default;
};

} // namespace yendor::sim
