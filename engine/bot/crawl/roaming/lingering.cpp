// Waiting in a safe place for wanderers, and the experience that they bring.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

bool expectsWanderers(const Moment& now) {
    const Quest& quest = now.mind.quest;
    // A ward word keeps a weak hero safe enough, so there is no need to spend food on growing. Where
    // the dead can be eaten, nothing would ever end the wait.
    return !now.knowsWard() && !now.pack.rules.corpseItem &&
           now.pack.levels[now.senses.drawnLevel()].wanderers && !now.pack.rules.wandererChance.never() &&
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

/// Wanderers that lose their way pile up all over a level, so a long stay needs the stairs close by.
bool canCamp(const Moment& now, double meals) {
    const auto isNear = [&](Spot stairs) { return stepsBetween(now.atlas.pointOf(stairs), now.at) <= 1; };
    return expectsWanderers(now) && (now.reserve() > meals || now.pack.rules.starvesAt >= 0) &&
           (std::ranges::any_of(now.atlas.stairs(), isNear) || now.turnsHere() < tuning::campTurns);
}

} // namespace

/// A hero who is weak for the level, but near to growing, does better to wait on the stairs than to explore.
bool trains(const Moment& now) {
    return now.mind.menace > tuning::trainMenace && !now.isHurrying() && !now.atlas.stairs().empty() &&
           now.reserve() > tuning::trainMeals && expectsWanderers(now) &&
           now.turnsHere() < 3 * tuning::trainTurns && turnsToNextLevel(now) < tuning::trainTurns;
}

bool lingers(const Moment& now) {
    if (now.atlas.has(now.here, mark::shelter))
        return canCamp(now, tuning::shelterMeals);
    if (!expectsWanderers(now))
        return false;
    const double spare = now.reserve() - (now.kit.find(Purpose::Scare) != nullptr ? tuning::campMeals : 0) -
                         tuning::lingerMeals -
                         (now.mind.menace > tuning::lingerMenace ? 0 : tuning::earlyMeals);
    return trains(now) || (turnsToNextLevel(now) < spare * tuning::mealTurns &&
                           !(now.mind.meets(Hazard::DrainsLevels) && spare < tuning::drainMeals));
}

/// Beside the stairs, on something that scares monsters, the hero can kill all comers at no risk.
Choice pitchCamp(Moment& now) {
    const Carried* const charm = now.kit.find(Purpose::Scare);
    const auto isNext = [&](Spot stairs) { return now.atlas.canStep(now.at, now.atlas.pointOf(stairs)); };
    if (charm == nullptr || charm->slot || now.mind.menace < tuning::campMenace || now.mind.quest.seeking ||
        !std::ranges::any_of(now.atlas.stairs(), isNext) || !canCamp(now, tuning::shelterMeals + 0.4) ||
        !now.senses.canDrop())
        return std::nullopt;
    return Moment::with(CommandKind::Drop, charm->id, Intent::Shelter);
}

} // namespace yendor::bot::crawl
