#pragma once

#include "engine/play/game.h"

namespace yendor::test {

/// A game that looks the same to its hero, and differs in all that the hero cannot know: the dice, the kinds
/// behind the looks, unknown pluses, curses and charges, the stomach, and whatever is out of sight.
Game twinOf(const Game& game, Random& random);

} // namespace yendor::test
