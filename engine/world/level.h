#pragma once

#include "engine/base/shared.h"
#include "engine/world/creature.h"
#include "engine/world/map.h"

/// One level: its map, all that is on it, and what the hero remembers of it.
namespace yendor {

struct Trap {
    TrapKindId kind;
    Point at;
    bool found = false;
    bool once = false; ///< It is gone once it has sprung, and leads into the level's strongroom.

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

/// How far the memory of a cell has faded, in steps from 0.
using Fade = Id<struct Fading, std::uint8_t>;

/// What the hero remembers of a level.
struct Memory {
    Grid<TerrainId> terrain;
    std::vector<Sighting> sightings;
    Grid<Fade> fade = {}; ///< Empty while all is fresh.
    int fadedAt = 0;      ///< The memory clock as that was last brought up to date.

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

/// Words on the floor.
struct Writing {
    Point at;
    std::string text;
    Script script = Script::Dust;

    bool operator==(const Writing&) const = default;
};

/// A level's shop, for as long as it has a keeper.
struct Shop {
    CreatureId keeper;
    RegionId room;
    Point door;
    Point post; ///< The cell inside the door.
    int stolen = 0;
    bool pursuing = false; ///< The keeper is after a thief, and may be on another level.
    int lastDunned = 0;    ///< The turn on which the keeper last asked for payment.

    explicit operator bool() const { return static_cast<bool>(keeper); }
    bool operator==(const Shop&) const = default;
};

/// A cell that a guard has opened, and what it was.
struct Breach {
    Point at;
    TerrainId terrain;

    bool operator==(const Breach&) const = default;
};

/// A guard's dealings with a hero who is in a strongroom.
struct Escort {
    CreatureId guard;
    int waited = 0; ///< Turns that the hero has been inside.
    Point exit;     ///< The corridor that the guard is making for.
    std::vector<Breach> breaches;
    bool done = false; ///< The hero is out, and only the breaches are left to close.

    bool operator==(const Escort&) const = default;
};

/// One end of a gate that the hero can use.
struct GateEnd {
    GateId gate;
    bool onward = false; ///< It is the end that the gate starts from.
    Point at = {};

    /// Wherever each may stand.
    bool isSameAs(const GateEnd& other) const { return gate == other.gate && onward == other.onward; }
    bool operator==(const GateEnd&) const = default;
};

/// A far place that the hero sees by magic.
struct Vantage {
    Point at;
    int until = 0; ///< The turn on which it fades.

    explicit operator bool() const { return until > 0; }
    bool operator==(const Vantage&) const = default;
};

/// Terrain that lies for a time over other terrain. The map shows the patch.
struct Patch {
    Point at;
    TerrainId terrain;
    TerrainId under; ///< What it will leave.
    int until = 0;   ///< The turn on which it goes; 0 for none.
    bool byHero = false;

    bool operator==(const Patch&) const = default;
};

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
    int leftOn = 0;         ///< The turn on which it was left, where the rules let that time count.
    std::vector<Writing> writings = {};
    std::vector<Point> scent = {}; ///< The hero's last steps, oldest first.
    Shop shop = {};
    Escort escort = {};
    int births = 0; ///< Less the monsters that have gone since.

    RealmId realm = {};
    std::vector<GateEnd> gates = {};
    Vantage vantage = {};
    std::vector<Patch> patches = {};
    bool hazardous = false; ///< It may have patches, or terrain with effects.

    Creature* monsterAt(Point cell) { return thingAt(monsters, cell); }
    const Creature* monsterAt(Point cell) const { return thingAt(monsters, cell); }
    /// Null if it is not on this level. One that is gone is still found, until the command ends.
    const Creature* monsterWith(CreatureId id) const {
        const auto found = std::ranges::lower_bound(monsters, id, {}, &Creature::id);
        return found != monsters.end() && found->id == id ? &*found : nullptr;
    }
    /// The oldest, if there is a pile.
    Item* itemAt(Point cell) { return thingAt(items, cell); }
    const Item* itemAt(Point cell) const { return thingAt(items, cell); }
    Trap* trapAt(Point cell) { return thingAt(traps, cell); }
    const Trap* trapAt(Point cell) const { return thingAt(traps, cell); }

    bool operator==(const Level&) const = default;
};

/// Where one end of a gate stands on a level; null if it is not there.
inline const GateEnd* findEnd(const Level& level, const GateEnd& end) {
    const auto found =
        std::ranges::find_if(level.gates, [&](const GateEnd& each) { return each.isSameAs(end); });
    return found != level.gates.end() ? &*found : nullptr;
}

/// An item in a cell that has a trait; null if there is none.
inline const Item* itemWith(const Pack& pack, const Level& level, Point cell, TraitWord trait) {
    for (const Item& item : level.items) {
        if (item.at == cell && contains(pack.items[item.kind].traits, trait))
            return &item;
    }
    return nullptr;
}

/// An empty level of which the hero knows nothing.
inline Level levelOn(Map map, int depth) {
    Memory memory{Grid<TerrainId>(map.terrain.width(), map.terrain.height())};
    return {depth, Shared(std::move(map)), Shared(std::move(memory))};
}

} // namespace yendor
