#include "engine/play/monsters/pursuit.h"

#include "engine/play/ground/footing.h"
#include "engine/play/monsters/routes.h"

#include <bit>

namespace yendor {
namespace {

/// More than any squared distance on a map.
constexpr int lastResort = 4 * longestMapSide * longestMapSide;
constexpr Ratio forgetsTrail{1, 8};

Point stepToward(Scene& scene, const Creature& monster, Point aim) {
    // No step ties with the direct one, so the others matter only when it is blocked.
    const Point from = monster.at;
    const Point direct = from + stepAlong(aim - from);
    if (direct == from || canEnter(scene, monster, direct))
        return direct;

    int nearest = distance2(from, aim);
    unsigned promising = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < allSteps.size(); ++i)
        promising |= (distance2(from + allSteps[i], aim) <= nearest ? 1U : 0U) << i;

    Point best = from;
    for (int ties = 1; promising != 0; promising &= promising - 1) {
        const Point cell = from + allSteps[static_cast<std::size_t>(std::countr_zero(promising))];
        const int distance = distance2(cell, aim);
        if (cell == direct || distance > nearest || (distance == nearest && !scene.rules.chaseTiesAtRandom) ||
            !canEnter(scene, monster, cell))
            continue;
        ties = distance < nearest ? 1 : ties + 1;
        nearest = distance;
        if (scene.roll.below(ties, "equal steps") == 0)
            best = cell;
    }
    return best;
}

/// Of the exits of some regions, the first that lies nearest to a target; with none, the target itself.
class NearestExit {
public:
    explicit NearestExit(Point target) : target_(target), best_(target) {}

    void consider(const Map& map, RegionId region) {
        if (!region)
            return;
        for (const Point exit : map[region].exits) {
            if (const int distance = distance2(exit, target_); distance < least_) {
                best_ = exit;
                least_ = distance;
            }
        }
    }
    Point cell() const { return best_; }

private:
    Point target_;
    Point best_;
    int least_ = largestNumber;
};

/// On a freeform map, heading straight serves only across a plain room.
bool needsRoute(const Map& map, const Creature& monster, Point target) {
    if (monster.traits.overlaps({TraitWord::Dumb, TraitWord::Rooted}))
        return false;
    const Region* const room = map.roomAt(monster.at);
    return room == nullptr || room->irregular || !room->bounds.contains(monster.at) ||
           !room->bounds.contains(target);
}

/// The cells that a monster would rather not step back into. Now and then it forgets them.
class Trodden {
public:
    Trodden(Scene& scene, const Creature& monster) : hero_(scene.hero.at) {
        if (!monster.trail.empty() && !scene.roll.chance(forgetsTrail, "retrace steps"))
            trail_ = monster.trail;
    }

    bool holds(Point cell) const { return std::ranges::find(trail_, cell) != trail_.end() && cell != hero_; }

private:
    Point hero_;
    std::span<const Point> trail_;
};

/// The best step by a measure, off the `trodden` cells if it can.
template <typename Cost>
Point greedyStep(Scene& scene, const Creature& monster, const Trodden& trodden, const Cost& cost) {
    return cheapestStep(
        scene, monster.at, cost, [&](Point cell) { return canEnter(scene, monster, cell); },
        [&](Point cell) { return trodden.holds(cell) ? lastResort : 0; });
}

Point greedyChase(Scene& scene, const Creature& monster, Point aim) {
    const Trodden trodden(scene, monster);
    const Point direct = monster.at + stepAlong(aim - monster.at);
    if (scene.terrain(direct).walkable && !trodden.holds(direct) && canEnter(scene, monster, direct))
        return direct;
    return greedyStep(scene, monster, trodden, [&](Point cell) { return distance2(cell, aim); });
}

/// The heading nearest to the aim, then those at 45 degrees to it, then those at 90.
Point directStep(Scene& scene, const Creature& monster, Point aim) {
    const Point way = aim - monster.at;
    const Point ahead = stepAlong({std::abs(way.y) > 2 * std::abs(way.x) ? 0 : way.x,
                                   std::abs(way.x) > 2 * std::abs(way.y) ? 0 : way.y});
    if (way == Point{} || canEnter(scene, monster, monster.at + ahead))
        return monster.at + ahead;
    // It turns first to the side on which the aim lies.
    const Point left{ahead.y, -ahead.x};
    const Point near = left.x * way.x + left.y * way.y >= 0 ? left : -left;
    for (const Point step : {stepAlong(ahead + near), stepAlong(ahead - near), near, -near}) {
        if (canEnter(scene, monster, monster.at + step))
            return monster.at + step;
    }
    return monster.at;
}

} // namespace

Point waypoint(const Scene& scene, const Creature& monster, Point target) {
    const Map& map = scene.map();
    const Point from = monster.at;
    const RegionId own = map.regionAt[from];
    const RegionId goal = map.regionAt[target];
    if (own == goal || monster.has(TraitWord::Dumb))
        return target;
    const bool inDoorway = scene.pack.terrain[map.terrain[from]].space == Space::Doorway;
    if (!scene.rules.corridorsHaveExits && (inDoorway || !own || map[own].kind != RegionKind::Room))
        return target;

    NearestExit nearest(target);
    nearest.consider(map, own);
    if (inDoorway) {
        for (const Point step : straightSteps) {
            const RegionId beside = map.regionAt.at(from + step);
            if (beside == goal)
                return target;
            if (beside != own)
                nearest.consider(map, beside);
        }
    }
    return nearest.cell();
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
    if (findsPaths(scene, monster)) [[unlikely]] {
        if (const std::optional<Point> step = stepOfPath(scene, monster, target))
            return *step;
    }
    if (scene.rules.pursuit == Pursuit::Direct || monster.has(TraitWord::PassesWalls))
        return directStep(scene, monster, target);
    if (scene.map().freeform && scene.rules.allFindRoutes && needsRoute(scene.map(), monster, target)) {
        if (const std::optional<Point> step = stepOfRoute(scene, monster, target))
            return *step;
    }
    if (scene.rules.pursuit == Pursuit::ByRooms)
        return stepToward(scene, monster, waypoint(scene, monster, target));
    if (target == monster.at)
        return target;
    return greedyChase(scene, monster, target == scene.hero.at ? scentOfHero(scene, monster) : target);
}

Point retreat(Scene& scene, const Creature& monster) {
    const Point hero = scene.hero.at;
    return greedyStep(scene, monster, Trodden(scene, monster),
                      [&](Point cell) { return cell == hero ? 2 * lastResort : -distance2(cell, hero); });
}

Point sidle(Scene& scene, const Creature& monster) {
    const Point hero = scene.hero.at;
    return greedyStep(scene, monster, Trodden(scene, monster), [&](Point cell) {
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
    const Point from = monster.at;
    for (auto cell = scent.rbegin(); cell != scent.rend(); ++cell) {
        // One comparison of the column sifts out nearly all.
        if (static_cast<unsigned>(cell->x - from.x + 1) < 3 && adjacent(*cell, from) && *cell != from &&
            canStep(scene.pack, scene.map(), from, *cell))
            return *cell;
    }
    return hero;
}

} // namespace yendor
