#pragma once

#include "engine/play/game.h"

namespace yendor {

struct Repacked {
    Game game;
    std::vector<std::string> notes; ///< Sentences on what became of the things in it.
};

/// A game as it would go on under another pack, which must have no errors. Rows pair as in `diffPacks`;
/// docs/saves.md says what becomes of things whose rows changed or went. The notes give away hidden state.
/// Throws Error if the hero would have nowhere to stand.
Repacked repack(const Game& game, std::shared_ptr<const Pack> pack);

} // namespace yendor
