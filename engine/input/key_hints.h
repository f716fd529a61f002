#pragma once

#include "engine/input/keymap.h"
#include "engine/play/narrator.h"

/// A pack's prose names keys by their actions, so that it is right whatever the player has bound.
namespace yendor {

/// The action that a placeholder names without its braces: "explore", or "step northwest".
std::optional<Meaning> meaningCalled(std::string_view name);

/// Turns each `{explore}` into `[x]`. An action with no key is given by its entry in the menus, and braces
/// round anything else stay as they are.
std::string withKeys(std::string_view text, const Keymap& keymap);
/// These two do so in briefings, the prologue and the words for a winner.
std::vector<Message> narrate(const Game& game, std::span<const Event> events, const Keymap& keymap);
std::vector<Message> greeting(const Game& game, const Keymap& keymap);

} // namespace yendor
