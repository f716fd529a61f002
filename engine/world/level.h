#pragma once

#include "engine/base/shared.h"
#include "engine/world/creature.h"
#include "engine/world/map.h"

namespace yendor {

struct Trap {
    TrapKindId kind;
    Point at;
    bool found = false;

    bool operator==(const Trap&) const = default;
};

/// Something that the hero saw or detected in a cell: an item, a feature, a monster, or just magic.
struct Sighting {
    Point at;
    Pose looks;
    CreatureId creature; ///< Set for a glimpse of a monster, which lasts until the hero next acts.
    MonsterId monster;

    bool operator==(const Sighting&) const = default;
};

/// What the hero remembers of a level.
struct Memory {
    Grid<TerrainId> terrain;
    std::vector<Sighting> sightings;

    bool operator==(const Memory&) const = default;
};

/// What is in a cell, of a list of things; null if none is.
template <typename Things>
auto thingAt(Things& things, Point cell) -> decltype(things.data()) {
    for (auto& thing : things) {
        if (thing.at != cell)
            continue;
        if constexpr (requires { thing.gone; }) {
            if (thing.gone)
                continue;
        }
        return &thing;
    }
    return nullptr;
}

struct Level {
    int depth = 1;
    Shared<Map> map;
    Shared<Memory> memory;
    std::vector<Creature> monsters; ///< Oldest first, so in order of id.
    std::vector<Item> items;
    std::vector<Trap> traps;
    LevelPlanId plan;       ///< Unset if it was generated.
    Goal goal = Goal::None; ///< Its plan's, for as long as that holds the hero here.
    int goalSince = 0;      ///< The turn on which the goal was set.
    Point leftAt;           ///< Where the hero last stood, while it is kept for a return.

    Creature* monsterAt(Point cell) { return thingAt(monsters, cell); }
    const Creature* monsterAt(Point cell) const { return thingAt(monsters, cell); }
    Item* itemAt(Point cell) { return thingAt(items, cell); }
    const Item* itemAt(Point cell) const { return thingAt(items, cell); }
    Trap* trapAt(Point cell) { return thingAt(traps, cell); }
    const Trap* trapAt(Point cell) const { return thingAt(traps, cell); }

    bool operator==(const Level&) const = default;
};

/// An empty level of which the hero knows nothing.
inline Level levelOn(Map map, int depth) {
    Memory memory{Grid<TerrainId>(map.terrain.width(), map.terrain.height())};
    return {depth, Shared(std::move(map)), Shared(std::move(memory))};
}

} // namespace yendor
