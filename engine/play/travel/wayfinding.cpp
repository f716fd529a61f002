#include "engine/play/travel/wayfinding.h"

#include "engine/play/travel/kept_levels.h"

namespace yendor {

namespace {

/// Costs are in parts of a level, so that a preference can break a tie.
constexpr std::int64_t levelCost = 4 * longestMapSide;

/// The best way that has been found to a depth.
struct Waypoint {
    int depth = 0;
    std::int64_t cost = 0;
    std::optional<Hop> first = {};
    bool settled = false;
};

/// Only the two ends of a journey and the depths with gates matter, since stairs join the rest in a line.
class Wayfinder {
public:
    Wayfinder(const Scene& scene, const Creature& monster, int from, int to)
        : scene_(scene), monster_(monster), goal_(to), ends_(allGateEnds(scene.pack, scene.state.seed)),
          found_{{.depth = from}} {}

    std::optional<Hop> run() {
        for (;;) {
            const auto next = std::ranges::min_element(
                found_, {}, [](const Waypoint& each) { return std::pair(each.settled, each.cost); });
            if (next->settled || next->depth == goal_)
                return next->settled ? std::nullopt : next->first;
            next->settled = true;
            leave(Waypoint(*next));
        }
    }

private:
    bool hasStairs(int depth) const {
        const Rules& rules = scene_.rules;
        return depth >= rules.topDepth() && (rules.lastDepth == 0 || depth <= rules.lastDepth) &&
               realmAt(scene_.pack, scene_.state.seed, depth) == nullptr;
    }

    std::int64_t costOf(const Crossing& crossing) const {
        if (crossing.depth == goal_) {
            const GateEnd* const exit = findEnd(*scene_.state.level, crossing.end);
            return levelCost + (exit != nullptr ? stepsBetween(exit->at, scene_.hero.at) : 0);
        }
        const Realm* const realm = realmAt(scene_.pack, scene_.state.seed, crossing.depth);
        const bool isHome = realm != nullptr && std::ranges::count(realm->dwellers, monster_.kind) > 0;
        return isHome ? levelCost : levelCost + 1;
    }

    void offer(const Waypoint& from, int depth, std::int64_t cost, const Hop& hop) {
        const Waypoint way{depth, from.cost + cost, from.first.value_or(hop)};
        if (const auto known = std::ranges::find(found_, depth, &Waypoint::depth); known == found_.end())
            found_.push_back(way);
        else if (way.cost < known->cost)
            *known = way;
    }

    void climb(const Waypoint& from, int depth) {
        const bool down = depth > from.depth;
        if (depth != from.depth && hasStairs(depth))
            offer(from, depth, levelCost * std::abs(depth - from.depth),
                  {.depth = from.depth + (down ? 1 : -1), .onward = down});
    }

    void leave(const Waypoint& from) {
        const bool climbs = hasStairs(from.depth);
        if (climbs)
            climb(from, goal_);
        for (const Crossing& gate : ends_) {
            if (climbs)
                climb(from, gate.depth);
            if (gate.depth != from.depth)
                continue;
            for (const Crossing& way :
                 crossingsFrom(scene_.pack, scene_.state.seed, monster_, from.depth, gate.end))
                offer(from, way.depth, costOf(way), {way.depth, gate.end.onward, gate.end, way.end});
        }
    }

    const Scene& scene_;
    const Creature& monster_;
    int goal_;
    std::vector<Crossing> ends_;
    std::vector<Waypoint> found_;
};

std::optional<Point> placeOf(const Level* level, const GateEnd& end) {
    const GateEnd* const built = level != nullptr ? findEnd(*level, end) : nullptr;
    return built != nullptr ? std::optional(built->at) : std::nullopt;
}

} // namespace

std::optional<Hop> firstHop(const Scene& scene, const Creature& monster, int from, int to) {
    return Wayfinder(scene, monster, from, to).run();
}

const Level* findLevel(const GameState& state, int depth) {
    return depth == state.level->depth ? &*state.level : keptLevelAt(state, depth);
}

std::optional<Point> wayOff(const Pack& pack, const Level& level, bool onward) {
    const Leads other = onward ? Leads::Up : Leads::Down;
    const Grid<TerrainId>& ground = level.map->terrain;
    for (const Terrain& terrain : pack.terrain) {
        if (!terrain.stairs || !terrain.walkable || terrain.leads == other)
            continue;
        if (const auto cell = std::ranges::find(ground.cells(), terrain.id); cell != ground.cells().end()) {
            const auto index = static_cast<int>(cell - ground.cells().begin());
            return Point{index % ground.width(), index / ground.width()};
        }
    }
    const auto gate = std::ranges::find(level.gates, onward, &GateEnd::onward);
    return gate != level.gates.end() ? std::optional(gate->at) : std::nullopt;
}

std::optional<Point> startOf(const Scene& scene, const Hop& hop, int from) {
    const Level* const level = findLevel(scene.state, from);
    if (hop.entrance)
        return placeOf(level, *hop.entrance);
    return level != nullptr ? wayOff(scene.pack, *level, hop.onward) : std::nullopt;
}

std::optional<Point> endOf(const Scene& scene, const Hop& hop) {
    const Level* const level = findLevel(scene.state, hop.depth);
    if (hop.entrance)
        return placeOf(level, hop.exit);
    return level != nullptr ? wayOff(scene.pack, *level, !hop.onward) : std::nullopt;
}

} // namespace yendor
