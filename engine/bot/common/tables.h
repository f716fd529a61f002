#pragma once

#include "engine/content/pack.h"

#include <functional>

/// Reading a pack's tables, as anyone can before a game.
namespace yendor::bot {

/// The chance leaves out saves, and the element is that of the nearest invocation if the effect has none.
using EffectVisitor = std::function<void(const Effect&, double chance, ElementId)>;

/// Visits each effect that can reach the hero, going into recipes. Recipes that invoke one another are
/// followed only so far.
void forEachEffect(const Pack& pack, const Effects& effects, const EffectVisitor& visit);

/// The first that an effect names.
inline const Condition& conditionOf(const Pack& pack, const Effect& effect) {
    return pack.conditions[{effect.subjects.empty() ? 0 : effect.subjects.front()}];
}

/// A row's place in a list that starts with the blank row, and then follows the table.
template <typename Row>
std::size_t placeOf(const Table<Row>& table, typename Table<Row>::RowId id) {
    const std::optional<std::size_t> index = table.indexOf(id);
    return index ? *index + 1 : 0;
}

} // namespace yendor::bot
