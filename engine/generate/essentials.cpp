#include "engine/generate/essentials.h"

#include "engine/generate/levels.h"

namespace yendor {
namespace {

bool holds(const std::vector<Item>& items, ItemKindId kind) {
    return std::ranges::count(items, kind, &Item::kind) > 0;
}

bool holds(const Level& level, ItemKindId kind) {
    return holds(level.items, kind) ||
           std::ranges::any_of(level.monsters, [&](const Creature& each) { return holds(each.items, kind); });
}

bool holds(const Level& level, MonsterId kind) {
    return std::ranges::count(level.monsters, kind, &Creature::kind) > 0;
}

template <typename Kind>
bool isKept(const GameState& state, Kind kind) {
    return std::ranges::any_of(keptLevelsOf(state),
                               [&](const Shared<Level>& each) { return holds(*each, kind); });
}

} // namespace

bool isAtHand(const GameState& state, ItemKindId kind) {
    return holds(state.hero.items, kind) || isKept(state, kind);
}

bool isAlive(const GameState& state, const Level& level, MonsterId kind) {
    return holds(level, kind) || isKept(state, kind) ||
           std::ranges::any_of(pursuersOf(state),
                               [&](const Pursuer& each) { return each.monster.kind == kind; });
}

bool isDueAt(const Rules& rules, const ItemKind& kind, int depth) {
    return (kind.placedFrom > 0 && depth >= kind.placedFrom) ||
           (rules.victory == Victory::Fetch && kind.id == rules.victoryItem && kind.placedOn.first == 0 &&
            isBottom(rules, depth));
}

std::vector<ItemKindId> missingItems(const Pack& pack, const GameState& state, const Level& level) {
    std::vector<ItemKindId> missing;
    for (const ItemKind& kind : pack.items) {
        if (isDueAt(pack.rules, kind, level.depth) && !holds(level, kind.id) && !isAtHand(state, kind.id))
            missing.push_back(kind.id);
    }
    return missing;
}

MonsterId missingMonster(const Pack& pack, const GameState& state, const Level& level) {
    const MonsterId kind = pack.rules.victoryMonster;
    const bool due = pack.rules.victory == Victory::Slay && isBottom(pack.rules, level.depth);
    return due && !isAlive(state, level, kind) ? kind : MonsterId{};
}

} // namespace yendor
