#pragma once

#include "engine/play/command.h"
#include "engine/world/state.h"

/// Checking a command before it is carried out. Nothing here changes the game.
namespace yendor {

/// Why a command cannot be carried out, as a sentence for the player; empty if it can.
std::string whyRefused(const Pack& pack, const GameState& state, const Command& command);

/// A reason for refusing, or none if the thing is allowed.
inline std::string unless(bool allowed, std::string_view reason) {
    return allowed ? std::string() : std::string(reason);
}

} // namespace yendor
