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

struct Level {
    int depth = 1;
    Shared<Map> map;
    Shared<Memory> memory;
    std::vector<Creature> monsters; ///< Oldest first, so in order of id.
    std::vector<Item> items;
    std::vector<Trap> traps;

    Creature* monsterAt(Point cell);
    const Creature* monsterAt(Point cell) const;
    Item* itemAt(Point cell);
    const Item* itemAt(Point cell) const;
    Trap* trapAt(Point cell);
    const Trap* trapAt(Point cell) const;

    bool operator==(const Level&) const = default;
};

/// An empty level of which the hero knows nothing.
Level levelOn(Map map, int depth);

} // namespace yendor
