// Choosing which sleepers to wake, and how.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

constexpr int nearestPerch = 3;
constexpr int farthestPerch = 10;
constexpr int farthestHunt = 25;
/// A helpless hero cannot use any of the ways out that make other fights safer than they look.
constexpr double freezeCaution = 10;

bool isQuarry(const Moment& now, const Foe& foe) {
    const Rules& rules = now.pack.rules;
    return now.mind.quest.goal == Goal::KillAll ||
           (rules.victory == Victory::Slay && foe.kind && foe.kind == rules.victoryMonster);
}

bool isUnfairGame(const Moment& now, const Foe& foe) {
    const MonsterProfile& profile = (*now.mind.spoiler)[foe.kind];
    return foe.segment || foe.afraid || profile.illOmened || profile.traits.has(TraitWord::Shy) ||
           profile.backlash > 0 || profile.traits.overlaps({TraitWord::Reforms, TraitWord::BluntsEdges}) ||
           (now.knowsWard() && foe.swings > tuning::mostSwings) ||
           now.atlas.has(foe.at, mark::water | mark::wet | mark::shop | mark::dreaded) ||
           punishesBlows(now, foe);
}

double gainFrom(const Moment& now, const Match& match) {
    const Rules& rules = now.pack.rules;
    const int level = now.mind.body.level;
    const std::optional<int> next = experienceFor(rules, level + 1);
    const double span = next ? std::max(*next - experienceFor(rules, level).value_or(0), 1) : largestNumber;
    const Monster& row = *match.profile->row;
    return tuning::levelGain * std::min(row.experience / span, 2.0) + tuning::itemGain * row.carry / 100;
}

double costOf(const Match& match, int hp) {
    const Outlook outlook = outlookOf(std::span(&match, 1), false);
    const bool rusts = match.profile->hazards.has(Hazard::Rusts);
    return tuning::huntingCaution * riskOf(outlook.loss, hp) +
           outlook.harm * (match.profile->hazards.has(Hazard::Freezes) ? freezeCaution : 1) +
           (rusts ? 0.002 : 0);
}

/// The damage done by shooting at a sleeper from so far off, until it is time to change weapons.
double volley(const Moment& now, const Match& match, int paces) {
    const auto with = [&](const Attack& attack, int shots) {
        return std::min(shots, attack.shots) * damageTo(now.mind, match, attack);
    };
    const bool rooted = match.profile->traits.has(TraitWord::Rooted);
    const int steps = rooted                                        ? largestNumber
                      : match.profile->traits.has(TraitWord::Flies) ? paces / 2 + 1
                                                                    : paces;
    return std::max(with(now.kit.launched(), steps - 2), with(now.kit.thrown(), steps - 1));
}

/// The cost of the fight that is left after a volley.
double costAfter(const Moment& now, const Match& match, int paces) {
    const double damage = volley(now, match, paces);
    const double kills = damage / (match.hp + 2);
    const double survives = 1 / (1 + kills * kills * (1 + kills));
    return survives * costOf(wounded(now.mind, match, std::min(damage, match.hp / 2)), now.hp);
}

/// The cell in the sleeper's room with the longest shot at it, of those that the wave has reached.
std::pair<Spot, int> bestPerch(const Moment& now, const Foe& foe) {
    std::pair<Spot, int> best;
    int bestMerit = -Flood::far;
    for (const Point step : allSteps) {
        Point cell = foe.at + step;
        for (int paces = 1; paces <= farthestPerch && now.atlas.has(cell, mark::open);
             ++paces, cell = cell + step) {
            const Spot spot = now.atlas.spotOf(cell);
            const int merit = 4 * paces - now.mind.wave.steps(spot);
            if (now.atlas.has(spot, mark::occupied))
                break;
            if (paces >= nearestPerch && now.mind.wave.steps(spot) != Flood::far && merit > bestMerit) {
                bestMerit = merit;
                best = {spot, paces};
            }
            if (now.atlas.has(spot, mark::door))
                break;
        }
    }
    return best;
}

/// Spreads the wave as far as a monster, past no other.
bool reaches(Moment& now, const Foe& foe, int limit) {
    Flood& wave = now.mind.wave;
    const Spot lair = now.atlas.spotOf(foe.at);
    const auto enters = [&](Spot spot) {
        const mark::Set shunned = adjacent(now.atlas.pointOf(spot), foe.at) ? 0 : mark::guarded;
        return spot == lair ||
               !now.atlas.has(spot, mark::occupied | mark::trap | mark::wet | mark::harmful | shunned);
    };
    wave.reset(now.atlas);
    wave.seed(now.here);
    wave.spread(now.atlas, enters,
                [&](Spot, int steps) { return steps < limit && wave.steps(lair) == Flood::far; });
    return lair != now.here && wave.steps(lair) != Flood::far;
}

Choice stalk(Moment& now, const Match& match, bool must) {
    const Foe& foe = *match.foe;
    const double inMelee = costOf(match, now.hp);
    const bool stirs = match.profile->traits.has(TraitWord::Mean) && foe.perceived && !foe.still &&
                       !now.is(TraitWord::Stealthy) && !match.profile->traits.has(TraitWord::Rooted);
    const double gain =
        must ? largestNumber : gainFrom(now, match) + (stirs ? tuning::wakesAnyway * inMelee : 0);
    const bool armed = now.kit.launched().missile || now.kit.thrown().missile;
    const bool shoots = armed && inMelee > 0.002 && !foe.awake && !(must && now.knowsWard());
    if (gain <= (shoots ? costAfter(now, match, farthestPerch) : inMelee))
        return std::nullopt;

    const Spot lair = now.atlas.spotOf(foe.at);
    const int limit = must               ? Flood::far
                      : now.isHurrying() ? static_cast<int>(tuning::lootSteps)
                                         : farthestHunt;
    if (shoots) {
        now.mind.wave.run(
            now.atlas, now.here, mark::occupied | mark::trap | mark::guarded,
            [&](Spot, int steps) { return steps < std::min(limit, match.steps + 2 * farthestPerch); });
        if (const auto [perch, paces] = bestPerch(now, foe);
            perch != 0 && gain > costAfter(now, match, paces)) {
            now.mind.prey = foe.id;
            now.mind.perch = perch;
            return perch == now.here ? snipe(now)
                                     : setOut(now, perch, {.intent = Intent::TakeAim, .monster = foe.kind});
        }
    }
    if (gain <= inMelee || match.profile->traits.has(TraitWord::Scares) || !reaches(now, foe, limit))
        return std::nullopt;
    return setOut(now, lair, {.intent = Intent::Hunt, .monster = foe.kind});
}

} // namespace

void markFoes(Moment& now) {
    Mind& mind = now.mind;
    const bool company = !mind.foes.friends().empty();
    if (mind.foes.all().empty() && mind.marked.empty() && !company)
        return;
    const auto moves = [](const Foe& foe) { return foe.awake; };
    if (std::exchange(mind.markedAt, mind.foes.revision()) == mind.foes.revision() &&
        std::ranges::none_of(mind.foes.all(), moves) && !company && !std::exchange(mind.markedFriends, false))
        return;
    for (const Spot spot : mind.marked)
        now.atlas.clear(spot, mark::occupied | mark::guarded);
    mind.marked.clear();
    // A pet will soon be elsewhere.
    for (const SensedMonster& other : mind.foes.friends()) {
        if (other.stance == Stance::Peaceful) {
            now.atlas.set(mind.marked.emplace_back(now.atlas.spotOf(other.at)), mark::occupied);
            mind.markedFriends = true;
        }
    }
    for (const Foe& foe : mind.foes.all()) {
        now.atlas.set(mind.marked.emplace_back(now.atlas.spotOf(foe.at)), mark::occupied);
        const TraitSet& traits = (*mind.spoiler)[foe.kind ? foe.kind : mind.standIn].traits;
        if (foe.still || !(foe.awake ? traits.has(TraitWord::Rooted)
                                     : traits.has(TraitWord::Mean) && !now.is(TraitWord::Stealthy)))
            continue;
        for (const Point step : allSteps)
            now.atlas.set(mind.marked.emplace_back(now.atlas.spotOf(foe.at + step)), mark::guarded);
    }
}

Choice snipe(Moment& now) {
    const Foe* const foe =
        now.mind.prey && now.here == now.mind.perch ? now.mind.foes.find(now.mind.prey) : nullptr;
    const bool rooted = foe != nullptr && (*now.mind.spoiler)[foe->kind].traits.has(TraitWord::Rooted);
    if (foe == nullptr || (foe->awake && !(rooted && foe->perceived)) || !now.hasShotAt(*foe) ||
        now.is(TraitWord::Confused))
        return std::nullopt;
    const Attack& thrown = now.kit.thrown();
    const Attack& launched = now.kit.launched();
    const int paces = stepsBetween(now.at, foe->at);
    if (launched.launcher && !thrown.launcher &&
        (paces - 2) * launched.merit() > (paces - 1) * thrown.merit()) {
        if (Choice choice = wield(now, launched.launcher, Intent::TakeAim)) {
            choice->monster = foe->kind;
            return choice;
        }
    }
    return thrown.missile ? Choice(now.shotAt(*foe)) : std::nullopt;
}

Choice dislodge(Moment& now, const Foe& foe) {
    return stalk(now, matchWith(now.mind, foe, now.view.depth(), now.at), true);
}

Choice hunt(Moment& now, bool anything) {
    now.mind.prey = {};
    for (const Foe& foe : now.mind.foes.all()) {
        const bool must = anything || isQuarry(now, foe);
        if (foe.isUnseen() || (!must && isUnfairGame(now, foe)) ||
            (!must &&
             (!foe.kind || (foe.awake && !foe.perceived) || stepsBetween(foe.at, now.at) > farthestHunt ||
              now.mind.quest.up || now.isImpatient() || now.mind.quest.goal != Goal::None)))
            continue;
        if (Choice choice = stalk(now, matchWith(now.mind, foe, now.view.depth(), now.at), must))
            return choice;
    }
    return std::nullopt;
}

} // namespace yendor::bot::crawl
