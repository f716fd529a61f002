#pragma once

#include "engine/generate/trails.h"
#include "engine/world/ways.h"
#include "tests/generate/hack_levels.h"

/// Levels of the crown pack, and walks on them.
namespace yendor::test {

inline std::shared_ptr<const Pack> crown(const std::string& changes = {}) {
    return changes.empty() ? builtInPack("crown") : changedPack("crown", changes);
}

/// Where the crown's free steps lead over terrain that passes a test. This is not the generator's own flood,
/// which it checks.
template <typename Test>
Mask walkOver(const Pack& pack, const Map& map, Point from, const Test& crosses) {
    Mask reached(map.terrain.width(), map.terrain.height());
    reached[from] = 1;
    for (std::vector<Point> open{from}; !open.empty();) {
        const Point cell = open.back();
        open.pop_back();
        for (const Point step : allSteps) {
            const Point next = cell + step;
            if (reached.contains(next) && reached[next] == 0 &&
                isPassable(pack, terrainAt(pack, map, next)) && crosses(terrainAt(pack, map, next), next))
                reached[open.emplace_back(next)] = 1;
        }
    }
    return reached;
}

/// With no search, no wading and no harm.
inline Mask plainWalk(const Pack& pack, const Map& map, Point from) {
    return walkOver(pack, map, from, [](const Terrain& each, Point) {
        return !each.hides && !each.wet && each.effects.empty() && each.fastening != Fastening::Heaped;
    });
}

inline std::vector<Point> cellsOf(const Pack& pack, const Map& map, std::string_view terrain) {
    std::vector<Point> cells;
    map.terrain.bounds().forEach([&](Point cell) {
        if (terrainAt(pack, map, cell).name == terrain)
            cells.push_back(cell);
    });
    return cells;
}

/// What is wrong with a new level as part of a game; empty if nothing is.
inline std::string unsoundnessOf(const Pack& pack, int seed, int depth) {
    GameState state;
    state.seed = static_cast<std::uint64_t>(seed);
    const Arrival arrival = generateLevel(pack, state, depth);
    return unsoundnessOf(pack, std::move(state), arrival);
}

} // namespace yendor::test

/// Fails with the seed and depth unless a fault is empty.
#define VERIFY_NO_FAULT(fault, seed, depth)                                                                  \
    if (const std::string found = (fault); !found.empty())                                                   \
    QFAIL(fmt::format("seed {}, depth {}: {}", seed, depth, found).c_str())
