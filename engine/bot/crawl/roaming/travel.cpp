// Where to go next.
#include "engine/base/random.h"
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

/// What a walk keeps clear of, from the most careful to the least.
constexpr mark::Set wading = mark::trap | mark::occupied | mark::harmful | mark::dreaded;
constexpr std::array<mark::Set, 4> cautions{wading | mark::guarded | mark::shore | mark::wet, wading,
                                            mark::chute | mark::occupied | mark::dreaded, 0};

constexpr int longestLinger = 4000;
/// With nothing else to do, it searches and patrols by turns, for so long each.
constexpr int shift = 400;

Intent intentOf(const Quest& quest) {
    return quest.way == mark::up ? Intent::Climb : quest.way == mark::down ? Intent::Descend : Intent::Cross;
}

Choice leave(Moment& now) {
    if (!now.senses.canTakeStairs(now.mind.quest.ascends()))
        return now.isAloft() ? Choice(Moment::wait(Intent::Recover)) : std::nullopt;
    if (Choice choice = experiment(now, true))
        return choice;
    const bool hurt =
        now.hp < (now.reserve() < tuning::shortMeals ? tuning::restHungry : tuning::restToLeave) *
                     now.mind.body.restedHp &&
        now.turnsHere() < longestLinger && healingRate(now.mind) * 1000 > now.mind.body.maxHp - now.hp;
    if (hurt && !now.knowsWard() && !now.isStarving() && !(now.mind.quest.up && now.view.depth() == 1))
        return Moment::wait(Intent::Rest);
    if (lingers(now))
        return Moment::wait(Intent::Linger);
    return now.takeStairs(intentOf(now.mind.quest));
}

Choice headOut(Moment& now, mark::Set shunned) {
    const Quest& quest = now.mind.quest;
    if (quest.goal == Goal::ReachPlace) {
        const auto isGoal = [&](Spot spot) {
            return spot != now.here && std::ranges::count(now.view.goalPlaces(), now.atlas.pointOf(spot)) > 0;
        };
        const Spot place = nearest(now, shunned, isGoal);
        return place != 0 ? Choice(setOut(now, place, {.intent = Intent::ReachGoal})) : std::nullopt;
    }
    if (!quest.stairsOpen || quest.bound || now.atlas.stairs().empty())
        return std::nullopt;
    if (now.atlas.has(now.here, mark::stairs))
        return leave(now);
    const Spot stairs = nearest(now, shunned, [&](Spot spot) { return now.atlas.has(spot, mark::stairs); });
    const Intent intent = quest.goal != Goal::None ? Intent::ReachGoal : intentOf(quest);
    return stairs != 0 ? Choice(setOut(now, stairs, {.intent = intent})) : std::nullopt;
}

/// Walks to any cell, to meet whatever moves or hides. In the end that takes it onto traps that lead
/// elsewhere.
Choice patrol(Moment& now) {
    Random random = Random::stream(static_cast<std::uint64_t>(now.view.turn()), "patrol");
    Spot chosen = 0;
    int seen = 0;
    const mark::Set shunned = now.turnsHere() > longestLinger ? 0 : mark::trap;
    now.mind.wave.run(now.atlas, now.here, shunned, [&](Spot spot, int steps) {
        chosen = steps > 0 && random.below(++seen) == 0 ? spot : chosen;
        return true;
    });
    return chosen != 0 ? Choice(setOut(now, chosen, {.intent = Intent::Patrol})) : std::nullopt;
}

/// Where the ward word is no defence, a level is stayed on only for food.
bool isOutgunned(const Moment& now) {
    return now.isUnderFire() ||
           (now.reserve() > tuning::shortMeals && now.knowsWard() && now.mind.meets(Hazard::Fires));
}

/// How much more than usual there must be to see, for the hero to stay on a level.
double thriftOf(const Moment& now) {
    return now.atlas.isScattered() ? tuning::scatteredHaste
                                   : 1 + tuning::hungryHaste / (0.5 + now.reserve() * now.reserve());
}

bool isLeaving(Moment& now) {
    return ((now.isHurrying() || now.isImpatient() || isOutgunned(now) || now.view.realm()) &&
            !now.mind.quest.seeking && !(now.mind.quest.scouting && !now.isImpatient())) ||
           trains(now);
}

/// What is worth doing before leaving, and safe.
Choice clearLevel(Moment& now) {
    const mark::Set careful = cautions.front();
    const bool leaving = isLeaving(now);
    Choice choice = hunt(now, false);
    choice = choice ? choice : fetch(now, careful, false);
    choice = choice || !now.mind.quest.seeking ? choice : shove(now, careful, false);
    choice = choice || !leaving ? choice : headOut(now, careful);
    choice = choice || !(now.isStarving() || now.isHurrying()) || !now.atlas.stairs().empty() ? choice
                                                                                              : digDown(now);
    choice = choice || now.isHurrying() ? choice : experiment(now, now.hasWeight());
    choice = choice ? choice : testAtWall(now);
    const double thrift = thriftOf(now);
    const bool optional = !now.mind.quest.seeking && !now.mind.quest.scouting &&
                          now.mind.quest.goal == Goal::None && !now.atlas.stairs().empty() && !leaving;
    choice = choice ? choice : explore(now, careful, optional ? tuning::exploreRate * thrift : 0);
    if (!choice && (optional || now.mind.quest.seeking || now.mind.quest.scouting) && !now.isStarving() &&
        !now.view.realm())
        choice = seekSecrets(now, tuning::searchRate *
                                      (optional || now.mind.quest.scouting
                                           ? thrift * (now.atlas.isScattered() ? tuning::scatteredSearch : 1)
                                           : 1));
    return choice;
}

/// What must be done, at one level of caution. Careful exploring has been tried already.
Choice pressOn(Moment& now, mark::Set shunned) {
    const bool careful = shunned == cautions.front();
    if (!now.mind.quest.seeking) {
        const Choice choice = headOut(now, shunned);
        return choice || careful ? choice : explore(now, shunned);
    }
    Choice choice = fetch(now, shunned, true);
    if (choice || careful)
        return choice;
    choice = explore(now, shunned);
    return choice ? choice : headOut(now, shunned);
}

/// Some other way past a monster that is too hard to kill.
Choice slipPast(Moment& now, const Foe& foe) {
    const Carried* const scroll = now.kit.find(Purpose::Teleport);
    if (now.mind.stay.siege >= tuning::longestSiege && scroll != nullptr && !now.wouldGarble(*scroll))
        return Moment::use(*scroll, Intent::Teleport);
    if (!adjacent(foe.at, now.at) || foe.afraid)
        return std::nullopt;
    return writeWard(now, tuning::wardsToStrike);
}

/// A walk that has a monster in its way becomes an attack on that.
Decision clearingWay(Moment& now, const Decision& decision) {
    const std::vector<Spot>& steps = now.mind.route.steps;
    const auto barred = std::find_if(steps.rbegin(), steps.rend(),
                                     [&](Spot spot) { return now.atlas.has(spot, mark::occupied); });
    const Foe* const foe = barred != steps.rend() ? now.mind.foes.at(now.atlas.pointOf(*barred)) : nullptr;
    if (foe == nullptr || punishesBlows(now, *foe))
        return decision;
    if (Choice choice =
            now.knowsWard() && foe->swings > tuning::mostSwings / 2 ? slipPast(now, *foe) : std::nullopt)
        return *choice;
    return dislodge(now, *foe).value_or(decision);
}

/// With nowhere left to walk to, it makes a way. Likely places are searched first, since that costs no
/// charge.
Choice breakOut(Moment& now) {
    if (Stay& stay = now.mind.stay; now.turnsHere() > stay.unjammedOn + 2 * shift) {
        stay.unjammedOn = now.turnsHere();
        stay.jammed.clear();
    }
    Choice choice = shove(now, cautions.back(), false);
    choice = choice ? choice : forceBoulder(now);
    if (!choice && now.atlas.stairs().empty())
        choice = seekSecrets(now, tuning::searchRate);
    choice = choice ? choice : digDown(now);
    choice = choice ? choice : tunnel(now);
    const bool cutOff = !now.atlas.stairs().empty() || now.turnsHere() > 2 * shift;
    return choice || !cutOff || now.turnsHere() / (shift / 4) % 2 == 0 ? choice
                                                                       : shove(now, cautions.back(), true);
}

Decision lastResorts(Moment& now) {
    if (int& since = now.mind.stay.baffledOn; since == 0)
        since = now.view.turn();
    if (Choice choice = now.mind.spoiler->hasClutter() ? breakOut(now) : std::nullopt)
        return *choice;
    const Carried* const scroll = now.kit.find(Purpose::Teleport);
    if (scroll != nullptr && now.turnsHere() > (now.hasWeight() ? shift : longestLinger) &&
        now.turnsHere() % shift < 5 && now.hp >= scroll->profile->row->hpNeeded)
        return Moment::use(*scroll, Intent::Teleport);
    const bool hunting = now.mind.quest.goal == Goal::KillAll || now.mind.quest.bound;
    const int period = now.turnsHere() / shift;
    Choice choice = hunting || period > 4 ? hunt(now, true) : std::nullopt;
    if (!choice && (hunting ? period % 2 == 1 : period % 4 == 3 && (!now.atlas.isScattered() || period > 8)))
        choice = patrol(now);
    choice = choice ? choice : seekSecrets(now, 0);
    return choice ? *choice : Moment::wait(Intent::Search);
}

} // namespace

Decision setOut(Moment& now, Spot target, const Decision& purpose) {
    Route& route = now.mind.route;
    route.steps.clear();
    // A cell that has been trodden holds no hidden trap.
    const auto merit = [&](Spot spot) {
        return (now.atlas.has(spot, mark::stood) ? 1 : 0) - (now.atlas.has(spot, mark::spurned) ? 2 : 0);
    };
    for (Spot spot = target; spot != now.here; spot = now.mind.wave.stepBack(now.atlas, spot, merit))
        route.steps.push_back(spot);
    route.purpose = purpose;
    route.purpose.command = {CommandKind::Step, directionOf(now.atlas.pointOf(route.steps.back()) - now.at)};
    route.revision = now.mind.revision();
    return route.purpose;
}

Choice keepToRoute(Moment& now) {
    Route& route = now.mind.route;
    if (!route.steps.empty() && route.steps.back() == now.here)
        route.steps.pop_back();
    if (route.steps.empty() || route.revision != now.mind.revision() ||
        (route.purpose.intent == Intent::Rest && !now.mind.resting))
        return std::nullopt;
    const Point next = now.atlas.pointOf(route.steps.back());
    if (!now.atlas.canStep(now.at, next))
        return std::nullopt;
    route.purpose.command.direction = directionOf(next - now.at);
    return route.purpose;
}

Decision travel(Moment& now) {
    Mind& mind = now.mind;
    mind.route.steps.clear();
    if (mind.quest.goal == Goal::Survive)
        return Moment::wait(Intent::HoldOut);
    if (Choice choice = isHounded(now) ? makeHaste(now) : std::nullopt)
        return *choice;
    mind.lingering = now.atlas.has(now.here, mark::shelter) && lingers(now);
    if (mind.lingering)
        return Moment::wait(Intent::Linger);
    if (mind.searchesLeft > 0 && now.here == mind.searchSpot && mind.suspectedAt == now.atlas.revision())
        return Moment::wait(Intent::Search);
    const bool pressing = now.view.turn() < mind.stay.pressingUntil;
    if (mind.doneAt != mind.revision() && !pressing) {
        if (Choice choice = clearLevel(now))
            return *choice;
        mind.doneAt = mind.revision();
    }
    for (const mark::Set shunned : cautions) {
        const Choice choice = shunned != wading || now.atlas.isRough() ? pressOn(now, shunned) : std::nullopt;
        if (choice && !pressing && shunned != cautions.front() && !mind.spoiler->isPlain())
            mind.stay.pressingUntil = now.view.turn() + static_cast<int>(mind.route.steps.size());
        if (choice)
            return clearingWay(now, *choice);
    }
    mind.stay.pressingUntil = 0;
    return clearingWay(now, lastResorts(now));
}

} // namespace yendor::bot::crawl
