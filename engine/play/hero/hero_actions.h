#pragma once

#include "engine/play/command.h"
#include "engine/play/turn/scene.h"

/// From a command to the rule that carries it out.
namespace yendor {

/// Carries out a command that was not refused, leaving its consequences scheduled.
void perform(Scene& scene, const Command& command);

} // namespace yendor
