// Where to go next.
#include "engine/base/random.h"
#include "engine/bot/tactics.h"

namespace yendor::bot {
namespace {

/// What a walk keeps clear of, from the most careful to the least.
constexpr std::array<mark::Set, 3> cautions{mark::trap | mark::guarded | mark::occupied,
                                            mark::chute | mark::occupied, 0};

constexpr int longestLinger = 4000;
/// With nothing else to do, it searches and patrols by turns, for so long each.
constexpr int shift = 400;

template <typename Test>
Spot nearest(Moment& now, mark::Set shunned, const Test& wanted) {
    Spot found = 0;
    now.mind.wave.run(now.atlas, now.here, shunned, [&](Spot spot, int) {
        found = wanted(spot) ? spot : 0;
        return found == 0;
    });
    return found;
}

/// How many steps out of the way an object is worth; 0 if none.
int appealOf(const Moment& now, const SensedObject& object) {
    const ItemProfile& profile = (*now.mind.spoiler)[object.guise.kind];
    const bool gold = now.pack.classes[object.guise.itemClass].kept == Keeping::Purse;
    if (now.is(TraitWord::Levitates) || (!gold && now.kit.load() >= now.pack.rules.packLimit))
        return 0;
    if (profile.prize && !now.mind.quest.up)
        return Flood::far;
    if (gold && !now.isHurrying())
        return static_cast<int>(tuning::goldSteps) * std::min(1 + now.kit.meals(), 4);
    if (!now.isHurrying() || (profile.serves(Purpose::Feed) && now.kit.meals() == 0))
        return Flood::far;
    if (!object.guise.itemClass)
        return now.atlas.stairs().empty() || now.mind.quest.seeking ? Flood::far : 0;
    if (gold || now.mind.quest.goal != Goal::None ||
        (object.guise.kind && profile.purposes.empty() && !profile.slot))
        return 0;
    return static_cast<int>(profile.slot && object.guise.kind ? tuning::lootSteps / 3 : tuning::lootSteps);
}

Choice fetch(Moment& now, mark::Set shunned, bool prizeOnly) {
    int farthest = 0;
    const auto appeal = [&](const SensedObject& object) {
        return prizeOnly && !(*now.mind.spoiler)[object.guise.kind].prize ? 0 : appealOf(now, object);
    };
    for (const SensedObject& object : now.atlas.loot()) {
        const int steps = now.atlas.has(object.at, shunned) ? 0 : appeal(object);
        farthest = std::max(farthest, steps >= stepsBetween(now.at, object.at) ? steps : 0);
    }
    if (farthest == 0)
        return std::nullopt;
    const SensedObject* found = nullptr;
    now.mind.wave.run(now.atlas, now.here, shunned, [&](Spot spot, int steps) {
        if (now.atlas.has(spot, mark::loot)) {
            const SensedObject& object =
                *std::ranges::find(now.atlas.loot(), now.atlas.pointOf(spot), &SensedObject::at);
            found = appeal(object) >= std::max(steps, 1) ? &object : nullptr;
        }
        return found == nullptr && steps <= farthest;
    });
    if (found == nullptr)
        return std::nullopt;
    // Only a step onto it picks it up.
    const Spot target = found->at != now.at
                            ? now.atlas.spotOf(found->at)
                            : nearest(now, shunned, [&](Spot spot) { return spot != now.here; });
    return target != 0
               ? Choice(setOut(now, target, {.intent = Intent::Fetch, .object = found->guise.itemClass}))
               : std::nullopt;
}

bool expectsWanderers(const Moment& now) {
    const Quest& quest = now.mind.quest;
    return now.pack.levels[now.senses.drawnLevel()].wanderers && !now.pack.rules.wandererChance.never() &&
           !quest.up && quest.goal == Goal::None && now.turnsHere() < tuning::lingerTurns;
}

/// How long the wanderers of this depth would take to bring the next experience level.
double turnsToNextLevel(const Moment& now) {
    const Rules& rules = now.pack.rules;
    const std::optional<int> next = experienceFor(rules, now.mind.body.level + 1);
    if (!next || now.mind.bounty <= 0)
        return largestNumber;
    const double interval =
        spreadOf(rules.wandererWait).mean + rules.wandererInterval / shareOf(rules.wandererChance);
    return (*next - now.mind.body.experience) / now.mind.bounty * interval;
}

/// A hero who is weak for the level, but near to growing, does better to wait on the stairs than to explore.
bool trains(const Moment& now) {
    return now.mind.menace > tuning::trainMenace && !now.isHurrying() && !now.atlas.stairs().empty() &&
           now.reserve() > tuning::trainMeals && expectsWanderers(now) &&
           now.turnsHere() < 3 * tuning::trainTurns && turnsToNextLevel(now) < tuning::trainTurns;
}

/// Wanderers that lose their way pile up all over a level, so a long stay needs the stairs close by.
bool canCamp(const Moment& now, double meals) {
    const auto isNear = [&](Spot stairs) { return stepsBetween(now.atlas.pointOf(stairs), now.at) <= 1; };
    return expectsWanderers(now) && (now.reserve() > meals || now.pack.rules.starvesAt >= 0) &&
           (std::ranges::any_of(now.atlas.stairs(), isNear) || now.turnsHere() < tuning::campTurns);
}

bool lingers(const Moment& now) {
    if (now.atlas.has(now.here, mark::shelter))
        return canCamp(now, tuning::shelterMeals);
    if (!expectsWanderers(now))
        return false;
    const double spare = now.reserve() - tuning::lingerMeals -
                         (now.mind.menace > tuning::lingerMenace ? 0 : tuning::earlyMeals);
    return trains(now) || (turnsToNextLevel(now) < spare * tuning::mealTurns &&
                           !(now.mind.meets(Hazard::DrainsLevels) && spare < tuning::drainMeals));
}

Choice leave(Moment& now) {
    if (!now.senses.canTakeStairs(now.mind.quest.up))
        return now.is(TraitWord::Levitates) ? Choice(Moment::wait(Intent::Recover)) : std::nullopt;
    if (Choice choice = experiment(now, true))
        return choice;
    const bool hurt =
        now.hp < (now.reserve() < tuning::shortMeals ? tuning::restHungry : tuning::restToLeave) *
                     now.mind.body.maxHp &&
        now.turnsHere() < longestLinger && healingRate(now.mind) * 1000 > now.mind.body.maxHp - now.hp;
    if (hurt && !now.isStarving() && !(now.mind.quest.up && now.view.depth() == 1))
        return Moment::wait(Intent::Rest);
    if (lingers(now))
        return Moment::wait(Intent::Linger);
    return now.takeStairs(now.mind.quest.up ? Intent::Climb : Intent::Descend);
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
    const Intent intent = quest.goal != Goal::None ? Intent::ReachGoal
                          : quest.up               ? Intent::Climb
                                                   : Intent::Descend;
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

/// What is worth doing before leaving, and safe.
Choice clearLevel(Moment& now) {
    const mark::Set careful = cautions.front();
    const bool leaving = (now.isHurrying() && !now.mind.quest.seeking) || trains(now);
    Choice choice = hunt(now, false);
    choice = choice ? choice : fetch(now, careful, false);
    choice = choice || !leaving ? choice : headOut(now, careful);
    choice = choice || now.isHurrying() ? choice : experiment(now, false);
    choice = choice ? choice : testAtWall(now);
    const double thrift = 1 + tuning::hungryHaste / (0.5 + now.reserve() * now.reserve());
    const bool optional = !now.mind.quest.seeking && now.mind.quest.goal == Goal::None &&
                          !now.atlas.stairs().empty() && !leaving;
    choice = choice ? choice : explore(now, careful, optional ? tuning::exploreRate * thrift : 0);
    if (!choice && (optional || now.mind.quest.seeking) && !now.isStarving())
        choice = seekSecrets(now, tuning::searchRate * (optional ? thrift : 1));
    return choice;
}

/// A walk that has a monster in its way becomes an attack on that.
Decision clearingWay(Moment& now, const Decision& decision) {
    const std::vector<Spot>& steps = now.mind.route.steps;
    const auto barred = std::find_if(steps.rbegin(), steps.rend(),
                                     [&](Spot spot) { return now.atlas.has(spot, mark::occupied); });
    const Foe* const foe = barred != steps.rend() ? now.mind.foes.at(now.atlas.pointOf(*barred)) : nullptr;
    return foe != nullptr ? dislodge(now, *foe).value_or(decision) : decision;
}

Decision lastResorts(Moment& now) {
    const Carried* const scroll = now.kit.find(Purpose::Teleport);
    if (scroll != nullptr && now.turnsHere() > longestLinger && now.turnsHere() % shift < 5 &&
        now.hp >= scroll->profile->row->hpNeeded)
        return Moment::use(*scroll, Intent::Teleport);
    const bool hunting = now.mind.quest.goal == Goal::KillAll || now.mind.quest.bound;
    const int period = now.turnsHere() / shift;
    Choice choice = hunting || period > 4 ? hunt(now, true) : std::nullopt;
    if (!choice && (hunting ? period % 2 == 1 : period % 4 == 3))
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

/// Beside the stairs, on something that scares monsters, the hero can kill all comers at no risk.
Choice pitchCamp(Moment& now) {
    const Carried* const charm = now.kit.find(Purpose::Scare);
    const auto isNext = [&](Spot stairs) { return now.atlas.canStep(now.at, now.atlas.pointOf(stairs)); };
    if (charm == nullptr || charm->slot || now.mind.menace < tuning::campMenace || now.mind.quest.seeking ||
        !std::ranges::any_of(now.atlas.stairs(), isNext) || !canCamp(now, tuning::shelterMeals + 1) ||
        !now.senses.canDrop())
        return std::nullopt;
    return Moment::with(CommandKind::Drop, charm->id, Intent::Shelter);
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
    mind.lingering = now.atlas.has(now.here, mark::shelter) && lingers(now);
    if (mind.lingering)
        return Moment::wait(Intent::Linger);
    if (mind.searchesLeft > 0 && now.here == mind.searchSpot && mind.suspectedAt == now.atlas.revision())
        return Moment::wait(Intent::Search);
    if (mind.doneAt != mind.revision()) {
        if (Choice choice = clearLevel(now))
            return *choice;
        mind.doneAt = mind.revision();
    }
    for (const mark::Set shunned : cautions) {
        Choice choice = mind.quest.seeking ? fetch(now, shunned, true) : std::nullopt;
        const bool careful = shunned == cautions.front();
        choice = choice || careful || !mind.quest.seeking ? choice : explore(now, shunned);
        choice = choice || (careful && mind.quest.seeking) ? choice : headOut(now, shunned);
        choice = choice || careful ? choice : explore(now, shunned);
        if (choice)
            return clearingWay(now, *choice);
    }
    return clearingWay(now, lastResorts(now));
}

} // namespace yendor::bot
