#include "engine/play/pursuit.h"

#include "engine/play/movement.h"

namespace yendor {
namespace {

/// More than any squared distance on a map.
constexpr int lastResort = 4 * longestMapSide * longestMapSide;
constexpr Ratio forgetsTrail{1, 8};

Point stepToward(Scene& scene, const Creature& monster, Point aim) {
    // No step ties with the direct one, so the others matter only when it is blocked.
    const Point direct = monster.at + stepAlong(aim - monster.at);
    if (direct == monster.at || canEnter(scene, monster, direct))
        return direct;
    Point best = monster.at;
    int nearest = distance2(best, aim);
    int ties = 1;
    for (const Point step : allSteps) {
        const Point cell = monster.at + step;
        const int distance = distance2(cell, aim);
        if (distance > nearest || (distance == nearest && !scene.rules.chaseTiesAtRandom) || cell == direct ||
            !canEnter(scene, monster, cell))
            continue;
        ties = distance < nearest ? 1 : ties + 1;
        nearest = distance;
        if (scene.roll.below(ties, "equal steps") == 0)
            best = cell;
    }
    return best;
}

/// On a freeform map, heading straight serves only across a plain room.
bool needsRoute(const Map& map, const Creature& monster, Point target) {
    if (monster.traits.overlaps({TraitWord::Dumb, TraitWord::Rooted}))
        return false;
    const Region* const room = map.roomAt(monster.at);
    return room == nullptr || room->irregular || !room->bounds.contains(monster.at) ||
           !room->bounds.contains(target);
}

/// The best step by a measure, which keeps off the monster's own trail if it usually can.
template <typename Cost>
Point greedyStep(Scene& scene, const Creature& monster, const Cost& cost) {
    const bool mindsTrail = !monster.trail.empty() && !scene.roll.chance(forgetsTrail, "retrace steps");
    const auto withTrail = [&](Point cell) {
        const bool trodden = mindsTrail && cell != scene.hero.at &&
                             std::ranges::find(monster.trail, cell) != monster.trail.end();
        return cost(cell) + (trodden ? lastResort : 0);
    };
    return cheapestStep(monster.at, withTrail, [&](Point cell) { return canEnter(scene, monster, cell); });
}

} // namespace

Point waypoint(const Scene& scene, const Creature& monster, Point target) {
    const Map& map = scene.map();
    const RegionId goal = scene.regionAt(target);
    if (goal == scene.regionAt(monster.at))
        return target;
    const bool inDoorway = scene.terrain(monster.at).space == Space::Doorway;
    const bool inRoom = !inDoorway && map.roomAt(monster.at) != nullptr;
    if (monster.has(TraitWord::Dumb) || (!inRoom && !scene.rules.corridorsHaveExits) ||
        (inDoorway && touches(scene.pack, map, monster.at, goal)))
        return target;

    Point best = target;
    int nearest = largestNumber;
    const auto considerExitsAt = [&](Point cell) {
        const RegionId region = scene.regionAt(cell);
        if (!region)
            return;
        for (const Point exit : map[region].exits) {
            const int distance = distance2(exit, target);
            best = distance < nearest ? exit : best;
            nearest = std::min(nearest, distance);
        }
    };
    considerExitsAt(monster.at);
    if (inDoorway) {
        for (const Point step : straightSteps)
            considerExitsAt(monster.at + step);
    }
    return best;
}

std::optional<Point> stepOfRoute(Scene& scene, const Creature& monster, Point target) {
    Distances& distances = scene.distancesTo(target);
    if (distances.from(monster.at) == Distances::unreachable)
        return std::nullopt;
    const auto remoteness = [&](Point cell) {
        return std::pair(distances.known(cell), distance2(cell, target));
    };
    Point best = monster.at;
    for (const Point step : allSteps) {
        if (const Point cell = monster.at + step;
            remoteness(cell) < remoteness(best) && canEnter(scene, monster, cell))
            best = cell;
    }
    return best;
}

Point chase(Scene& scene, const Creature& monster, Point target) {
    if (scene.map().freeform && needsRoute(scene.map(), monster, target)) {
        if (const std::optional<Point> step = stepOfRoute(scene, monster, target))
            return *step;
    }
    if (scene.rules.pursuit == Pursuit::ByRooms)
        return stepToward(scene, monster, waypoint(scene, monster, target));
    if (target == monster.at)
        return target;
    const Point aim = target == scene.hero.at ? scentOfHero(scene, monster) : target;
    return greedyStep(scene, monster, [&](Point cell) { return distance2(cell, aim); });
}

Point retreat(Scene& scene, const Creature& monster) {
    const Point hero = scene.hero.at;
    return greedyStep(scene, monster,
                      [&](Point cell) { return cell == hero ? 2 * lastResort : -distance2(cell, hero); });
}

Point sidle(Scene& scene, const Creature& monster) {
    const Point hero = scene.hero.at;
    return greedyStep(scene, monster, [&](Point cell) {
        if (cell == hero)
            return 2 * lastResort;
        return areLinedUp(cell, hero) ? largestNumber : distance2(cell, hero);
    });
}

Point scentOfHero(Scene& scene, const Creature& monster) {
    const std::vector<Point>& scent = scene.level().scent;
    const Point hero = scene.hero.at;
    if (!monster.has(TraitWord::Tracks) || stepsBetween(monster.at, hero) > std::ssize(scent) ||
        (scene.map().roomAt(hero) != nullptr && scene.regionAt(hero) == scene.regionAt(monster.at)))
        return hero;
    const auto leads = [&](Point cell) {
        return adjacent(cell, monster.at) && cell != monster.at &&
               canStep(scene.pack, scene.map(), monster.at, cell);
    };
    const auto freshest = std::find_if(scent.rbegin(), scent.rend(), leads);
    return freshest != scent.rend() ? *freshest : hero;
}

} // namespace yendor
