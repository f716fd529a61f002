#pragma once

#include "engine/world/state.h"

/// What a new level must hold if the game is to be won.
namespace yendor {

/// Whether the hero is climbing out, through a depth already plundered.
inline bool isReturning(const GameState& state, int depth) {
    return state.hero.has(TraitWord::Ascends) && depth < state.deepest;
}

/// Whether the hero carries an item of a kind, or could go back for one.
bool isAtHand(const GameState& state, ItemKindId kind);

/// The items placed from this depth, and at the bottom the victory item, less those on the level or at hand.
std::vector<ItemKindId> missingItems(const Pack& pack, const GameState& state, const Level& level);
/// The victory monster, if this is the bottom and neither it nor a kept level has one.
MonsterId missingMonster(const Pack& pack, const GameState& state, const Level& level);

} // namespace yendor
