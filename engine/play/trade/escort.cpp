#include "engine/play/trade/escort.h"

#include "engine/play/combat/death.h"
#include "engine/play/ground/digging.h"

namespace yendor {
namespace {

constexpr int turnsBetweenOrders = 10;

bool isInStrongroom(const Scene& scene, Point cell) {
    const Region* const room = scene.map().roomAt(cell);
    return room != nullptr && room->sealed && room->bounds.contains(cell);
}

bool isBreach(Scene& scene, Point cell) {
    return thingAt(scene.level().escort.breaches, cell) != nullptr;
}

/// The level at large, as opposed to sealed places, the guard's route, and pockets that digging has left.
class Outside {
public:
    explicit Outside(Scene& scene) : cells_(scene.map().terrain.width(), scene.map().terrain.height()) {
        for (const Point cell : largestPart(scene.pack, scene.map())) {
            const RegionId region = scene.regionAt(cell);
            if (scene.terrain(cell).walkable && !isBreach(scene, cell) &&
                !(region && scene.map()[region].sealed))
                cells_[cell] = 1;
        }
    }

    bool holds(Point cell) const { return cells_.at(cell) != 0; }

private:
    Grid<std::uint8_t> cells_;
};

/// Never a diagonal, which a doorway would bar.
Point stepTo(Point from, Point to) {
    const Point step = stepAlong(to - from);
    return from + (step.x != 0 ? Point{step.x, 0} : step);
}

/// Whether the route to a cell comes out of the rock at a trap or a bulky item, which there is no getting
/// round.
bool endsBadly(Scene& scene, const Outside& outside, Point exit) {
    Point end = scene.hero.at;
    while (end != exit && !outside.holds(end))
        end = stepTo(end, exit);
    return scene.level().trapAt(end) != nullptr || scene.itemWith(end, TraitWord::Bulky) != nullptr;
}

std::optional<Point> nearestCorridor(Scene& scene, const Outside& outside) {
    return nearestCell(scene.map().terrain.bounds(), scene.hero.at, [&](Point cell) {
        return scene.terrain(cell).space == Space::Passage && outside.holds(cell) &&
               !endsBadly(scene, outside, cell);
    });
}

/// A cell that is open already is listed too, so that the list is the whole route.
void breach(Scene& scene, Point cell) {
    const Terrain& terrain = scene.terrain(cell);
    scene.level().escort.breaches.push_back({cell, terrain.id});
    if (!terrain.walkable)
        openCell(scene, cell,
                 terrain.space == Space::Solid || terrain.space == Space::Passage
                     ? scene.rules.corridorTerrain
                     : scene.rules.doorTerrain);
}

/// Closes the route from its start, as far as the first cell that somebody is in. One with items stays open.
void closeBehind(Scene& scene) {
    Level& level = scene.level();
    std::vector<Breach>& route = level.escort.breaches;
    while (!route.empty() && scene.creatureAt(route.front().at) == nullptr) {
        const Breach first = route.front();
        route.erase(route.begin());
        if (level.itemAt(first.at) != nullptr || level.trapAt(first.at) != nullptr ||
            scene.pack.terrain[first.terrain].walkable)
            continue;
        Map& map = level.map.edit();
        map.terrain[first.at] = first.terrain;
        if (!scene.pack.terrain[first.terrain].hides)
            map.regionAt[first.at] = {};
        const Terrain& look = scene.pack.terrain[apparent(scene.pack.terrain[first.terrain])];
        level.memory.edit().terrain[first.at] = look.space == Space::Wall ? look.id : TerrainId{};
        std::erase_if(level.writings, [&](const Writing& writing) { return writing.at == first.at; });
        scene.forgetRoutes();
        scene.noteChange(Change::Everything);
    }
}

void dismissGuard(Scene& scene) {
    Creature* const guard = scene.creature(std::exchange(scene.level().escort.guard, {}));
    if (guard != nullptr && guard->stance == Stance::Peaceful) {
        scene.tell(EventKind::Vanished, *guard);
        banish(scene, *guard);
    }
}

void sendGuard(Scene& scene) {
    const Outside outside(scene);
    const std::optional<Point> exit = nearestCorridor(scene, outside);
    if (!exit || scene.state.lore->of(scene.rules.strongroomGuard).extinct)
        return;
    // The route may begin with cells that were left open before.
    std::vector<Point> route;
    Point wall = scene.hero.at;
    while (scene.terrain(wall).walkable) {
        if (outside.holds(wall))
            return;
        wall = stepTo(wall, *exit);
        if (!isInStrongroom(scene, wall))
            route.push_back(wall);
    }
    for (const Point cell : route)
        breach(scene, cell);
    Creature& guard =
        scene.admit(scene.spawn.monster(scene.rules.strongroomGuard, scene.level().depth, wall));
    guard.stance = Stance::Peaceful;
    guard.active = true;
    Escort& escort = scene.level().escort;
    escort.guard = guard.id;
    escort.exit = *exit;
    scene.tell(EventKind::Summoned, guard);
    scene.tell(EventKind::Challenged, guard);
    scene.state.question = {QuestionKind::Name};
}

/// With no guard to finish it, the route is left open to its end.
void abandonRoute(Scene& scene) {
    Escort& escort = scene.level().escort;
    escort.guard = {};
    escort.done = true;
    if (escort.breaches.empty())
        return;
    const Outside outside(scene);
    for (Point cell = stepTo(escort.breaches.back().at, escort.exit);
         cell != escort.exit && !outside.holds(cell); cell = stepTo(cell, escort.exit))
        breach(scene, cell);
}

/// Whether a hero who is in a strongroom has come back to it by magic, after the way out has closed.
bool isShutIn(Scene& scene) {
    const std::vector<Breach>& route = scene.level().escort.breaches;
    return !route.empty() && !scene.map().roomAt(scene.hero.at)->bounds.grown(1).contains(route.front().at);
}

} // namespace

void watchStrongroom(Scene& scene) {
    Escort& escort = scene.level().escort;
    const Point hero = scene.hero.at;
    const bool inside = isInStrongroom(scene, hero);
    if (escort.guard) {
        const Creature* const guard = scene.creature(escort.guard);
        if (guard == nullptr || guard->stance != Stance::Peaceful || !isBreach(scene, guard->at))
            abandonRoute(scene);
    }
    const bool offRoute = inside ? isShutIn(scene) : !isBreach(scene, hero);
    if (offRoute) {
        dismissGuard(scene);
        closeBehind(scene);
        escort = {.breaches = std::move(escort.breaches), .done = false};
    } else if (!inside) {
        closeBehind(scene);
    } else if (escort.breaches.empty()) {
        escort.waited = capped(escort.waited + 1);
        if (escort.waited % scene.rules.guardInterval == 0)
            sendGuard(scene);
    }
}

void giveName(Scene& scene, std::string_view name) {
    const Creature* const guard = scene.creature(scene.level().escort.guard);
    if (guard == nullptr)
        return;
    const auto matches = [&](std::string_view word) {
        return !trimmed(word).empty() && equalsIgnoringCase(trimmed(word), trimmed(name));
    };
    if (std::ranges::none_of(split(scene.rules.guardPasswords, ','), matches)) {
        scene.tell(scene.hero.gold > 0 ? EventKind::Ordered : EventKind::Beckoned, *guard);
        return;
    }
    scene.tell(EventKind::Excused, *guard);
    dismissGuard(scene);
    closeBehind(scene);
}

void leadOut(Scene& scene, Creature& guard) {
    Escort& escort = scene.level().escort;
    const bool dawdles = scene.hero.gold > 0 || !adjacent(guard.at, scene.hero.at);
    if (dawdles) {
        if (scene.state.turn % turnsBetweenOrders == 0 && !std::exchange(guard.struck, true))
            scene.tell(scene.hero.gold > 0 ? EventKind::Ordered : EventKind::Beckoned, guard);
        return;
    }
    const Point next = stepTo(guard.at, escort.exit);
    if (next == escort.exit || Outside(scene).holds(next)) {
        escort.done = true;
        dismissGuard(scene);
    } else if (scene.creatureAt(next) == nullptr) {
        breach(scene, next);
        scene.put(guard, next);
    }
}

void endEscort(Scene& scene) {
    if (scene.level().escort == Escort{})
        return;
    dismissGuard(scene);
    closeBehind(scene);
    scene.level().escort = {};
}

} // namespace yendor
