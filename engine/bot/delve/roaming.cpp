// Where to walk: to loot, to the unknown, to a secret door or to the stairs.
#include "engine/bot/delve/tactics.h"
#include "engine/generate/levels.h"

namespace yendor::bot::delve {
namespace {

/// How much farther than the nearest unknown ground it looks for some that shows more.
constexpr int detour = 5;
constexpr int farthestLoot = 60;
constexpr int farthestLootInHaste = 8;
/// What is worth less gold than this, and so much more for each depth, is left to lie.
constexpr double leastLoot = 5;
constexpr double leastLootPerDepth = 2;
constexpr int searchesAtOnce = 6;

bool isWanted(const Moment& now, const SensedObject& object) {
    if (!object.guise.kind)
        return true;
    const ItemKind& kind = now.pack.items[object.guise.kind];
    if (now.pack.classOf(kind.id).kept == Keeping::Purse)
        return true;
    const Belonging item = now.outfit.sizeUp(
        {.id = {}, .guise = object.guise, .slot = {}, .charges = kind.fuel > 0 ? kind.charges.lowest() : 0});
    return !contains(kind.traits, TraitWord::Fixed) &&
           worthOf(now, item, false) >= leastLoot + leastLootPerDepth * now.view.depth();
}

Choice fetch(Moment& now, int farthest) {
    std::vector<SensedObject> objects;
    now.senses.objects(objects, [&](Point cell) {
        return stepsBetween(cell, now.at) <= farthest && cell != now.at && now.chart.has(cell, mark::open) &&
               !now.chart.has(cell, mark::spurned | mark::shunned);
    });
    std::erase_if(objects, [&](const SensedObject& object) {
        const bool wanted = now.chart.has(object.at, mark::loot) || isWanted(now, object);
        now.chart.set(now.chart.spotOf(object.at), wanted ? mark::loot : mark::spurned);
        return !wanted;
    });
    if (objects.empty())
        return std::nullopt;
    const mark::Set avoided = forbidden | mark::shunned;
    auto found = objects.end();
    now.chart.survey(now.here, avoided, [&](Spot spot, int cost) {
        if (now.chart.has(spot, mark::loot))
            found = std::ranges::find(objects, now.chart.pointOf(spot), &SensedObject::at);
        return found == objects.end() && cost <= farthest;
    });
    if (found != objects.end())
        return setOut(now, now.chart.spotOf(found->at),
                      {.command = {}, .intent = Intent::Fetch, .object = found->guise.itemClass}, avoided);
    for (const SensedObject& object : objects)
        now.chart.set(now.chart.spotOf(object.at), farthest >= farthestLoot ? mark::spurned : 0);
    return std::nullopt;
}

/// Dead ends are searched first and most, and then every wall.
Choice seekSecrets(Moment& now) {
    const auto burdenOf = [&](Spot spot, int cost) {
        const int open = now.chart.around(spot, mark::open);
        const int rounds = now.chart.searches(spot) / searchesAtOnce;
        return open == 8 ? anywhere : cost + (open <= 1 ? 60 * rounds : 150 + 400 * rounds);
    };
    Spot best = 0;
    int least = anywhere;
    now.chart.survey(now.here, forbidden, [&](Spot spot, int cost) {
        if (const int burden = burdenOf(spot, cost); burden < std::exchange(least, std::min(least, burden)))
            best = spot;
        return cost < least;
    });
    if (best == now.here || now.chart.searches(now.here) % searchesAtOnce != 0)
        return Decision{{CommandKind::Search}, Intent::Search};
    return best != 0 ? setOut(now, best, {{}, Intent::Search}, forbidden) : std::nullopt;
}

/// Whether what wins the game may be on this level.
bool isQuesting(const Moment& now) {
    const Rules& rules = now.pack.rules;
    return now.senses.goal() != Goal::None || (rules.bossDepth > 0 && now.view.depth() >= rules.bossDepth) ||
           (isBottom(rules, now.view.depth()) && rules.victory != Victory::Descend);
}

/// The stairs that it would take.
mark::Set waysOf(const Moment& now) {
    if (now.stay.homeward)
        return mark::up;
    if (now.isInTown() || now.isImpatient() || now.stay.ready)
        return now.stay.leaving && now.view.depth() > 1 && !now.isImpatient() ? mark::up | mark::down
                                                                              : mark::down;
    return now.view.depth() > 1 ? mark::up : mark::down;
}

Choice leave(Moment& now, mark::Set ways, mark::Set avoided, bool anyFlight) {
    if (!now.chart.holds(ways))
        return std::nullopt;
    const Intent intent = ways == mark::up ? Intent::Climb : Intent::Descend;
    const auto serves = [&](Spot spot) {
        return now.chart.has(spot, ways) && (anyFlight || !now.chart.has(spot, mark::steep));
    };
    if (serves(now.here))
        return takeStairs(now, ways, intent);
    Spot found = 0;
    now.chart.survey(now.here, avoided,
                     [&](Spot spot, int) { return (found = serves(spot) ? spot : 0) == 0; });
    return found != 0 ? setOut(now, found, {{}, intent}, avoided) : std::nullopt;
}

Choice reachGoal(Moment& now) {
    const std::span<const Point> places = now.view.goalPlaces();
    Spot found = 0;
    if (!places.empty()) {
        now.chart.survey(now.here, forbidden, [&](Spot spot, int) {
            return (found = std::ranges::count(places, now.chart.pointOf(spot)) > 0 ? spot : 0) == 0;
        });
    }
    return found != 0 ? setOut(now, found, {{}, Intent::ReachGoal}, forbidden) : std::nullopt;
}

/// When the plain ways have failed: past what it has shunned, by any stairs, or through a secret door.
Choice forceWay(Moment& now, mark::Set ways) {
    if (Choice walk = leave(now, ways, forbidden | mark::shunned, true))
        return walk;
    if (Choice walk = now.isInTown() ? std::nullopt
                                     : leave(now, mark::up | mark::down, forbidden | mark::shunned, true))
        return walk;
    for (const mark::Set avoided : {forbidden, mark::house}) {
        if (Choice walk = leave(now, ways, avoided, true))
            return walk;
        if (Choice walk = explore(now, avoided, Intent::Explore))
            return walk;
    }
    return seekSecrets(now);
}

Decision stepOn(Moment& now) {
    const Route& route = now.stay.route;
    const Point next = now.chart.pointOf(route.steps.back());
    const auto foe = std::ranges::find_if(now.stay.foes,
                                          [&](const Foe& each) { return each.perceived && each.at == next; });
    if (foe == now.stay.foes.end()) {
        Decision decision = route.purpose;
        decision.command = now.step(next, decision.intent).command;
        return decision;
    }
    if (!foe->sacred)
        return dislodge(now, *foe);
    now.stay.route.steps.clear();
    return Moment::rest(Intent::Wait, foe->kind);
}

} // namespace

Choice setOut(Moment& now, Spot target, const Decision& purpose, mark::Set avoided) {
    Route& route = now.stay.route;
    now.chart.trace(target, route.steps);
    route.purpose = purpose;
    route.avoided = avoided;
    return route.steps.empty() ? std::nullopt : Choice(stepOn(now));
}

Choice headFor(Moment& now, mark::Set wanted, mark::Set avoided, int farthest, const Decision& purpose) {
    if (!now.chart.holds(wanted))
        return std::nullopt;
    Spot found = 0;
    now.chart.survey(now.here, avoided, [&](Spot spot, int cost) {
        found = cost <= farthest && now.chart.has(spot, wanted) ? spot : 0;
        return found == 0 && cost <= farthest;
    });
    return found != 0 ? setOut(now, found, purpose, avoided) : std::nullopt;
}

Choice explore(Moment& now, mark::Set avoided, Intent intent, mark::Set dull) {
    constexpr double mostNovelty = 5;
    // With no light, what is beside the hero is learnt by walking into it.
    for (const Point step :
         now.chart.novelty(now.here) > 0 ? std::span(allSteps) : std::span<const Point>()) {
        if (const Point cell = now.at + step; now.chart.bounds().contains(cell) &&
                                              !now.chart.has(cell, mark::known | avoided) &&
                                              now.chart.canStep(now.here, now.chart.spotOf(cell)))
            return now.step(cell, intent);
    }
    Spot best = 0;
    double rate = 0;
    int farthest = anywhere;
    now.chart.survey(now.here, avoided, [&](Spot spot, int cost) {
        if (const double own =
                spot == now.here || now.chart.has(spot, dull) ? 0 : now.chart.novelty(spot) / (cost + 2.0);
            own > rate) {
            rate = own;
            best = spot;
            farthest = std::min(farthest, cost + detour);
        }
        return cost <= farthest && mostNovelty > rate * (cost + 2);
    });
    return best != 0 ? setOut(now, best, {{}, intent}, avoided) : std::nullopt;
}

Choice takeStairs(const Moment& now, mark::Set ways, Intent intent) {
    for (const bool up : {true, false}) {
        const mark::Set way = up ? mark::up : mark::down;
        // With no town above, the first flight up leads out of the game.
        if ((ways & way) != 0 && now.chart.has(now.here, way) &&
            (!up || now.view.depth() > now.pack.rules.topDepth()) && now.senses.canTakeStairs(up))
            return Decision{{up ? CommandKind::Ascend : CommandKind::Descend}, intent};
    }
    return std::nullopt;
}

Choice keepToRoute(Moment& now) {
    Route& route = now.stay.route;
    if (!route.steps.empty() && route.steps.back() == now.here)
        route.steps.pop_back();
    if (route.steps.empty())
        return std::nullopt;
    const Spot next = route.steps.back();
    const bool stale = route.purpose.intent == Intent::Run || (route.purpose.intent == Intent::Explore &&
                                                               now.chart.novelty(route.steps.front()) == 0);
    if (stale || !adjacent(now.chart.pointOf(next), now.at) || !now.chart.has(next, mark::open) ||
        now.chart.has(next, route.avoided | mark::occupied) || !now.chart.canStep(now.here, next)) {
        route.steps.clear();
        return std::nullopt;
    }
    return stepOn(now);
}

Choice travel(Moment& now) {
    Stay& stay = now.stay;
    if (Choice walk = reachGoal(now))
        return walk;
    const int turns = now.view.turn() - stay.arrivedOn;
    const bool questing = isQuesting(now) && !now.isImpatient();
    const bool hurrying = stay.leaving || stay.homeward || now.isImpatient() || now.isInTown() ||
                          (stay.bored && !questing) || turns > (questing ? 3 : 1) * tuning::longestStay;
    if (Choice walk = stay.leaving ? std::nullopt : fetch(now, hurrying ? farthestLootInHaste : farthestLoot))
        return walk;
    const mark::Set avoided = forbidden | mark::shunned;
    const mark::Set ways =
        stay.leaving && turns > tuning::longestStay / 4 && !now.isImpatient() && !now.isInTown()
            ? mark::up | mark::down
            : waysOf(now);
    const bool anyFlight = stay.plunges || stay.homeward;
    if (Choice walk = hurrying ? leave(now, ways, avoided, anyFlight) : std::nullopt)
        return walk;
    if (Choice walk = stay.explored ? std::nullopt : explore(now, avoided, Intent::Explore, mark::wet))
        return walk;
    // Water is explored only for want of any other way on.
    stay.explored = true;
    if (Choice walk = leave(now, ways, avoided, anyFlight))
        return walk;
    const Choice walk = explore(now, avoided, Intent::Explore);
    return walk ? walk : forceWay(now, ways);
}

} // namespace yendor::bot::delve
