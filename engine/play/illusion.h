#pragma once

#include "engine/world/state.h"

/// What a hallucinating hero sees.
namespace yendor {

/// The row that a hallucinating hero sees in place of the true one; `key` tells one thing from another.
/// It changes each turn, and draws on no stream of the game's.
template <typename Row>
const Row& asItSeems(const GameState& state, const Table<Row>& table, typename Table<Row>::RowId truth,
                     int key) {
    if (!state.hero.has(TraitWord::Hallucinating) || table.empty())
        return table[truth];
    Random random = Random::stream(state.seed, "illusion", {state.turn, key});
    return table.row(static_cast<std::size_t>(random.below(static_cast<int>(table.size()))));
}

} // namespace yendor
