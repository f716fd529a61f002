#pragma once

#include "engine/play/game.h"

namespace yendor {

/// One thing that a player decides to do, with the answer to the question that it raises, if that matters.
struct OpeningMove {
    Command command;
    std::optional<Command> answer = {};

    bool operator==(const OpeningMove&) const = default;
};

/// Every move worth trying in a game that waits for one. Nothing is aimed where there is no monster.
std::vector<OpeningMove> movesWorthTrying(const Game& game);

/// "Zap wand of fire north", "Read scroll of genocide, and answer umber hulk".
std::string describe(const OpeningMove& move, const Game& before);

} // namespace yendor
