#pragma once

#include "engine/play/command.h"
#include "engine/play/scene.h"

namespace yendor {

/// Why a command cannot be carried out, as a sentence for the player; empty if it can.
std::string whyRefused(const Pack& pack, const GameState& state, const Command& command);

/// Carries out a command that was not refused, leaving its consequences scheduled.
void perform(Scene& scene, const Command& command);

} // namespace yendor
