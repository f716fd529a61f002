#pragma once

#include "engine/world/state.h"

/// What a new level must hold if the game is to be won.
namespace yendor {

/// Whether the hero is climbing out, through a depth already plundered.
inline bool isReturning(const GameState& state, int depth) {
    return state.hero.has(TraitWord::Ascends) && depth < state.deepest;
}

/// The same, unless there is a town, to which a hero climbs again and again.
inline bool isPlundered(const Rules& rules, const GameState& state, int depth) {
    return !rules.town && isReturning(state, depth);
}

/// Whether the hero carries an item of a kind, or could go back for one.
bool isAtHand(const GameState& state, ItemKindId kind);

/// Whether a monster of a kind is on a new level or a kept one, or is on its way between them.
bool isAlive(const GameState& state, const Level& level, MonsterId kind);

/// Whether a kind is placed from that depth or above, or is a victory item with no depth of its own and that
/// is the bottom.
bool isDueAt(const Rules& rules, const ItemKind& kind, int depth);
/// The kinds that are due on a level, less those on it or at hand.
std::vector<ItemKindId> missingItems(const Pack& pack, const GameState& state, const Level& level);
/// The victory monster, if this is the bottom and neither it nor a kept level has one.
MonsterId missingMonster(const Pack& pack, const GameState& state, const Level& level);

} // namespace yendor
