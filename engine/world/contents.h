#pragma once

#include "engine/world/state.h"

#include <set>

namespace yendor {

/// What is inside the containers that are with the hero or on that level, outermost first.
inline std::vector<Item> contentsHere(const GameState& state) {
    if (state.packed.empty())
        return {};
    std::set<ItemId> here;
    const auto note = [&](const std::vector<Item>& items) {
        for (const Item& item : items)
            here.insert(item.id);
    };
    note(state.hero.items);
    note(state.level->items);
    for (const Creature& monster : state.level->monsters)
        note(monster.items);
    std::vector<Item> contents;
    for (std::size_t known = 0; std::exchange(known, here.size()) < here.size();) {
        for (const Item& item : state.packed) {
            if (here.contains(item.inside) && here.insert(item.id).second)
                contents.push_back(item);
        }
    }
    return contents;
}

} // namespace yendor
