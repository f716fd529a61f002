#pragma once

#include "engine/inspect/dossier.h"

#include <functional>

/// Changes to a game that no command could make. Each gives a sound game that can be played on, or throws
/// Error with only the cause. Keys are those of a dossier of everything.
namespace yendor {

Game withFact(const Game& game, SubjectKey key, std::string_view fact, std::string_view text);
/// Takes away a monster or a pursuer with all that it carries, an item, a trap, a writing or a line of the
/// bill.
Game without(const Game& game, SubjectKey key);

/// Gives the game, and the new thing's key.
using Addition = std::pair<Game, SubjectKey>;

/// On the free cell nearest to a place.
Addition withMonster(const Game& game, MonsterId kind, Point near);
/// Likewise, or with no place, in the hero's pack.
Addition withItem(const Game& game, const ItemSpec& spec, std::optional<Point> near);

} // namespace yendor
