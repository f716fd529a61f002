#pragma once

#include "engine/content/cell_value.h"
#include "engine/lab/contender.h"
#include "engine/play/game.h"

namespace yendor {

/// How a playtest begins. It names rows by id, so it can be staged again after any edit that keeps them.
struct Trial {
    /// A monster is met in the arena. An item is in the hero's hand, with a monster to try it on. A trap lies
    /// one step away. A drawn level is played, and a vault is met in a generated one unless `at` is set. A
    /// spell is known by a hero who can cast it, or else met in a monster that has it, as a type of blow is.
    /// A realm is entered, and a gate stood on, with all that is placed above. Any other row, or none, leaves
    /// an ordinary game.
    Reference subject = {};
    int depth = 1; ///< 0 for the top. The arena and a drawn level have their own.
    Contender contender = {};
    std::uint64_t seed = 0;
    std::optional<Point> at = {}; ///< Where to stand on a drawn level, in place of its start.
};

/// Whether a trial does anything with a row of this table.
bool isTriable(TableId table);

/// The monster in whose arena a row is tried: itself, or the one of lowest level that has it. Unset for a row
/// that is tried some other way, or that no monster has.
MonsterId opponentFor(const Pack& pack, Reference subject);

/// The pack must have no errors. Throws Error if the subject is gone, or the generator cannot meet its rules.
Game stage(const std::shared_ptr<const Pack>& pack, const Trial& trial);

/// "troll in the arena", "arrow in hand on depth 1", "depth 12".
std::string describe(const Pack& pack, const Trial& trial);

} // namespace yendor
