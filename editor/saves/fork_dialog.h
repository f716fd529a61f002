#pragma once

#include "engine/content/diff.h"
#include "engine/store/fork.h"

#include <QString>

class QWidget;

namespace yendor {

/// A pack that a game could go on under.
struct PackOffer {
    QString title; ///< "The pack that is open in the editor".
    std::shared_ptr<const Pack> pack;
    bool preferred = false;
};

/// Leaves out the title, the version and the like.
std::vector<Difference> differencesInPlay(const Pack& before, const Pack& after);

/// Asks how to play on from a moment, showing how each pack differs from the game's own. One that does not is
/// left out. `proceed` is given what to change, beyond any edits that `game` has had. What a pack would do
/// to the things in the game gives them away, and is said only if `candid`.
void askHowToFork(QWidget* parent, const Game& game, bool candid, std::vector<PackOffer> packs,
                  const std::function<void(Alteration)>& proceed);

} // namespace yendor
