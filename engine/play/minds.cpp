#include "engine/play/minds.h"

#include "engine/play/belongings.h"
#include "engine/play/combat.h"
#include "engine/play/conditions.h"
#include "engine/play/deliveries.h"
#include "engine/play/movement.h"

namespace yendor {
namespace {

bool isGold(const Scene& scene, const Item& item) {
    return scene.pack.classOf(item.kind).kept == Keeping::Purse;
}

/// An unwatched fetcher may go for an item in its room; otherwise it goes for the hero.
void chooseGoal(Scene& scene, Creature& monster) {
    monster.goal = {};
    if (!monster.has(TraitWord::Fetches) || together(scene, monster.at, scene.hero.at) ||
        scene.perceived(monster))
        return;
    const auto claimed = [&](const Item& item) {
        return std::ranges::any_of(scene.level().monsters, [&](const Creature& other) {
            return other.goal == item.id && !other.gone;
        });
    };
    for (const Item& item : scene.level().items) {
        if (together(scene, monster.at, item.at) && !scaresMonsters(scene, item.at) && !claimed(item) &&
            scene.roll.chance(rateOf(scene.pack, monster, TraitWord::Fetches), "fetch")) {
            monster.goal = item.id;
            return;
        }
    }
}

void guardGold(Scene& scene, Creature& monster) {
    const std::vector<Item>& items = scene.level().items;
    const auto gold = std::ranges::find_if(
        items, [&](const Item& item) { return isGold(scene, item) && together(scene, monster.at, item.at); });
    monster.goal = gold != items.end() ? gold->id : ItemId{};
    monster.active = monster.goal || scene.rules.greedyHuntHero;
}

void tryGaze(Scene& scene, Creature& monster) {
    if (monster.gazed || (monster.cancelled && scene.rules.cancellingStopsGaze))
        return;
    for (const Power& power : attacksOf(scene.pack, monster)) {
        if (power.delivery == Delivery::Gaze && meetsGaze(scene, monster, scene.hero, power)) {
            monster.gazed = true;
            scene.schedule({.cause = Scene::causeOf(monster), .power = power});
        }
    }
}

bool inReach(const Scene& scene, const Creature& monster, const Power& power) {
    const Point way = scene.hero.at - monster.at;
    const int range = rangeOf(power);
    if (power.delivery == Delivery::Burst)
        return stepsBetween(monster.at, scene.hero.at) <= range;
    if (power.delivery == Delivery::Level)
        return true;
    const bool linedUp = way.x == 0 || way.y == 0 || std::abs(way.x) == std::abs(way.y);
    return together(scene, monster.at, scene.hero.at) &&
           (power.delivery == Delivery::Self ||
            (linedUp && distance2(monster.at, scene.hero.at) <= range * range));
}

/// A power other than a blow, a touch or a gaze takes a whole action.
bool usePower(Scene& scene, const Creature& monster) {
    constexpr WordSet<Delivery> takesNoAction{Delivery::Blow, Delivery::Touch, Delivery::Gaze};
    for (const Power& power : attacksOf(scene.pack, monster)) {
        if (takesNoAction.has(power.delivery) || monster.cancelled || !inReach(scene, monster, power) ||
            !scene.roll.chance(power.guard.chance, "use a power"))
            continue;
        Task task{.cause = Scene::causeOf(monster),
                  .power = power,
                  .direction = aimed(scene, monster, directionOf(scene.hero.at - monster.at))};
        task.power.guard.chance = always;
        scene.schedule(std::move(task));
        return true;
    }
    return false;
}

/// The target itself, or the way out of the monster's region that lies nearest to it.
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

/// A step of a shortest walk to the target, the straightest if there are several; nothing if there is no way.
/// Behind other monsters it edges sideways, or waits.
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
    return stepToward(scene, monster, waypoint(scene, monster, target));
}

/// What a monster is after, once it has noticed that its goal may be gone. Null for the hero.
const Item* currentGoal(Scene& scene, Creature& monster) {
    if (!monster.goal)
        return nullptr;
    const Item* const goal = findItem(scene.level().items, monster.goal);
    if (goal == nullptr) {
        monster.goal = {};
        monster.active = !monster.has(TraitWord::Greedy) || scene.rules.greedyHuntHero;
    }
    return goal;
}

void walk(Scene& scene, Creature& monster, Point to) {
    const bool changesRoom = scene.regionAt(to) != scene.regionAt(monster.at);
    unmask(scene, monster);
    monster.at = to;
    if (changesRoom && !monster.has(TraitWord::Greedy))
        chooseGoal(scene, monster);
}

void collectGoal(Scene& scene, Creature& monster) {
    const Item* const goal = monster.goal ? findItem(scene.level().items, monster.goal) : nullptr;
    if (goal == nullptr || goal->at != monster.at || (monster.has(TraitWord::Greedy) && isGold(scene, *goal)))
        return;
    if (!monster.has(TraitWord::Levitates))
        pickUp(scene, monster);
    chooseGoal(scene, monster);
}

void raiseAlarm(Scene& scene, const Creature& monster) {
    for (Creature& other : scene.level().monsters) {
        if (!other.active && !other.gone && together(scene, monster.at, other.at))
            rouse(scene, other);
    }
}

void pursue(Scene& scene, Creature& monster) {
    const Item* const goal = currentGoal(scene, monster);
    if (!monster.active || usePower(scene, monster))
        return;
    if (monster.has(TraitWord::Stuck)) {
        wearDown(scene, monster, Ending::Struggles);
        return;
    }
    const Point target = goal != nullptr ? goal->at : scene.hero.at;
    const Point to = stumbles(scene, monster) ? randomStep(scene, monster) : chase(scene, monster, target);
    if (to == scene.hero.at) {
        melee(scene, monster, scene.hero);
        return;
    }
    const auto intoDoorway = [&] {
        return scene.terrain(to).space == Space::Doorway && to == waypoint(scene, monster, target);
    };
    if (to != monster.at && !monster.heldBy && (!monster.has(TraitWord::Rooted) || intoDoorway()))
        walk(scene, monster, to);
    collectGoal(scene, monster);
}

} // namespace

void rouse(Scene& scene, Creature& creature) {
    cureWhere(scene, creature,
              [](const Condition& row, const Affliction&) { return row.endsBy == Ending::Rousing; });
    if (creature.isHero())
        return;
    creature.active = true;
    chooseGoal(scene, creature);
}

void wakeCheck(Scene& scene, Creature& monster) {
    const auto canWake = [&] { return !monster.active && !monster.has(TraitWord::Helpless); };
    const bool slept = canWake();
    const bool unnoticed =
        scene.hero.traits.overlaps({TraitWord::Stealthy, TraitWord::Levitates, TraitWord::Disguised});
    if (canWake() && monster.has(TraitWord::Mean) && !unnoticed)
        monster.active = scene.roll.chance(scene.rules.wakeChance, "wake");
    tryGaze(scene, monster);
    if (canWake() && monster.has(TraitWord::Greedy))
        guardGold(scene, monster);
    if (slept && monster.active)
        scene.tell(EventKind::Woke, monster);
}

void act(Scene& scene, Creature& monster) {
    if (monster.has(TraitWord::Helpless)) {
        wearDown(scene, monster, Ending::LostActions);
        return;
    }
    if (monster.has(TraitWord::Aggravates))
        raiseAlarm(scene, monster);
    pursue(scene, monster);
    if (monster.has(TraitWord::Flies) && !adjacent(monster.at, scene.hero.at) && !scene.hasWork())
        pursue(scene, monster);
}

} // namespace yendor
