#include "engine/generate/mazes.h"

#include "engine/generate/masonry.h"

namespace yendor {
namespace {

/// The last cell of a dead end, and the one before it.
struct DeadEnd {
    Point end;
    Point neck;
};

/// Digs depth first from `start`, two cells at a time, and gives the dead ends other than that.
std::vector<DeadEnd> carve(Map& map, Rect box, Point start, TerrainId path, Roller& roll) {
    const RegionId passage = map.add({RegionKind::Passage, false, box});
    const auto dig = [&](Point cell) {
        map.terrain[cell] = path;
        map.regionAt[cell] = passage;
    };
    std::vector<DeadEnd> ends;
    std::optional<Point> neck;
    dig(start);
    for (std::vector<Point> trail{start}; !trail.empty();) {
        const Point from = trail.back();
        const auto isUndug = [&](Point step) {
            return box.contains(from + step + step) && !map.regionAt[from + step + step] ? 1 : 0;
        };
        if (const Point* const step = roll.pickWeighted(straightSteps, isUndug, "maze step")) {
            dig(neck.emplace(from + *step));
            dig(trail.emplace_back(from + *step + *step));
            continue;
        }
        if (neck)
            ends.push_back({from, *neck});
        neck.reset();
        trail.pop_back();
    }
    return ends;
}

} // namespace

Ratio mazeChanceAt(const Rules& rules, int depth) {
    if (rules.mazesFrom == 0 || depth < rules.mazesFrom)
        return {};
    const int steps = std::max(rules.mazesAlwaysFrom - rules.mazesFrom, 0) + 1;
    return {std::min(depth - rules.mazesFrom + 1, steps), steps};
}

Site digMazeLevel(const Pack& pack, Roller roll) {
    const Rules& rules = pack.rules;
    Site site{solidMap(rules)};
    Map& map = site.map;
    map.maze = true;
    Rect box = map.terrain.bounds().grown(-2);
    box.right -= 1 - box.width() % 2;
    box.bottom -= 1 - box.height() % 2;
    if (rules.mazeWallTerrain)
        box.grown(1).forEach([&](Point cell) { map.terrain[cell] = rules.mazeWallTerrain; });

    const Point start{box.left + 2 * roll.below((box.width() + 1) / 2, "maze cell"),
                      box.top + 2 * roll.below((box.height() + 1) / 2, "maze cell")};
    std::vector<DeadEnd> ends = carve(map, box, start, rules.corridorTerrain, roll);
    map.add({RegionKind::Maze, false, box});
    map.terrain[start] = rules.upStairsTerrain.orElse(rules.stairsTerrain);
    site.start = start;

    std::ptrdiff_t wanted =
        rules.boulderItem ? std::ssize(rules.mazePrizes) + roll.dice(rules.mazeBoulders, "boulders") : 0;
    for (; wanted > 0 && !ends.empty(); --wanted) {
        const auto [end, neck] = takeOne(ends, roll, "dead end");
        site.boulders.push_back(neck);
        // Nothing is put behind a boulder, where it would be in the way for good.
        map.regionAt[end] = map.add(
            {.kind = RegionKind::Passage, .bounds = Rect::around(end, 0), .exits = {neck}, .inVault = true});
    }
    return site;
}

} // namespace yendor
