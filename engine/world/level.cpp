#include "engine/world/level.h"

namespace yendor {
namespace {

template <typename Things>
auto* thingAt(Things& things, Point cell) {
    const auto found = std::ranges::find_if(things, [&](const auto& thing) {
        if constexpr (requires { thing.gone; })
            return thing.at == cell && !thing.gone;
        else
            return thing.at == cell;
    });
    return found == things.end() ? nullptr : &*found;
}

} // namespace

Level levelOn(Map map, int depth) {
    Memory memory{Grid<TerrainId>(map.terrain.width(), map.terrain.height())};
    return {depth, Shared(std::move(map)), Shared(std::move(memory))};
}

Creature* Level::monsterAt(Point cell) {
    return thingAt(monsters, cell);
}

const Creature* Level::monsterAt(Point cell) const {
    return thingAt(monsters, cell);
}

Item* Level::itemAt(Point cell) {
    return thingAt(items, cell);
}

const Item* Level::itemAt(Point cell) const {
    return thingAt(items, cell);
}

Trap* Level::trapAt(Point cell) {
    return thingAt(traps, cell);
}

const Trap* Level::trapAt(Point cell) const {
    return thingAt(traps, cell);
}

} // namespace yendor
