#pragma once

#include "engine/play/command.h"
#include "engine/play/turn/scene.h"

/// Checking and acting on the answer to a question.
namespace yendor {

/// Why an answer to the open question will not do, as a sentence; empty if it will.
std::string whyBadAnswer(const Pack& pack, const GameState& state, const Command& command);
void answer(Scene& scene, const Command& command);

/// Why a text cannot be a name, as a sentence; empty if it can.
std::string whyBadName(const std::string& text);
/// Whether a kind of monster can be wiped out.
bool isMortalKind(const Pack& pack, const Lore& lore, MonsterId kind);

} // namespace yendor
