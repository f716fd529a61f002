#pragma once

#include "engine/generate/levels.h"

/// Levels beyond the dungeon, each in a landscape of its own.
namespace yendor {

/// Why the rules leave no room for a realm's landscape, naming them; empty if they do.
std::string whyRealmCannotFit(const Rules& rules, const Realm& realm);

/// A realm in its own landscape, with its gates, dwellers and things. It starts on its first gate. Throws
/// Error if it cannot fit.
Arrival realmLevel(const Pack& pack, GameState& state, const Realm& realm, int depth, Roller terrain,
                   Roller contents);

} // namespace yendor
