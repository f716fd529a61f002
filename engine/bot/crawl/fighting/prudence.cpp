// Rules of thumb for fights that are fought in the open, with a pack full of supplies.
#include "engine/bot/crawl/tactics.h"

#include <cmath>

namespace yendor::bot::crawl {
namespace {

/// A bad round is so many deviations above the mean.
constexpr double badLuck = 3;
/// Below this share of its health, the hero drinks as soon as a worse round than that could kill.
constexpr double lowHealth = 0.3;
constexpr int farthestCharge = 10;
/// What has just been suffered may be suffered again, so much worse.
constexpr double worseAgain = 1.4;

/// A step that leaves the line between the hero and a cell, if there is a safe one.
Choice leaveLine(const Moment& now, Point shooter) {
    Choice aside;
    now.atlas.forEachStep(now.here, [&](Spot spot) {
        const Point cell = now.atlas.pointOf(spot);
        if (!aside && !now.atlas.has(spot, mark::occupied | mark::trap | mark::harmful | mark::shut) &&
            !areInLine(shooter, cell))
            aside = now.step(cell, Intent::Evade);
    });
    return aside;
}

/// What can reach the hero before its next action.
Spread nextRound(const Moment& now, const Threat& threat) {
    Spread round;
    for (const Match& match : threat.matches) {
        const bool reaches = match.steps <= std::ceil(match.speed);
        const bool shoots =
            match.profile->ranged.most > 0 && (match.steps <= 2 || areInLine(match.foe->at, now.at));
        const Spread& damage = reaches ? match.damage : match.profile->ranged;
        // A slow monster's round is as hard as any, when it comes.
        const double whole = reaches ? std::max(1 / std::max(match.speed, 0.1), 1.0) : 1;
        if (reaches || shoots)
            round = {round.mean + whole * damage.mean, round.variance + whole * damage.variance,
                     round.most + damage.most};
    }
    return round;
}

bool isUsable(const Moment& now, const Carried& means) {
    return means.spell ? now.canCast(means) : !means.spent && !means.unpaid && !now.wouldGarble(means);
}

/// The usable item or spell that is highest in `merit(Carried)`, if that is above 0.
template <typename Merit>
const Carried* bestBy(const Moment& now, const Merit& merit) {
    const Carried* best = nullptr;
    double most = 0;
    for (const std::span<const Carried> list : {now.kit.spells(), now.kit.items()}) {
        for (const Carried& means : list) {
            if (const double own = isUsable(now, means) ? merit(means) : 0;
                own > std::exchange(most, std::max(most, own)))
                best = &means;
        }
    }
    return best;
}

double healingOf(const Moment& now, const Carried& means) {
    return means.is(Purpose::Heal) && means.use != Use::Eat ? means.profile->meanAt(now.mind.body.level) : 0;
}

bool makesInvulnerable(const Moment& now, const Carried& means) {
    return means.isSure() &&
           contains(now.pack.conditions[means.profile->boon].traits, TraitWord::Invulnerable);
}

} // namespace

Choice takeNoChances(Moment& now, const Threat& threat) {
    const Spread round = nextRound(now, threat);
    const int maxHp = now.mind.body.maxHp;
    const double bad = now.hp < lowHealth * maxHp
                           ? round.most
                           : std::min(round.mean + badLuck * std::sqrt(round.variance), round.most);
    if (std::max(bad, worseAgain * now.mind.recentWound) < now.hp || now.hp > tuning::restBelow * maxHp ||
        now.is(TraitWord::Invulnerable))
        return std::nullopt;
    const Carried* const healing = bestBy(now, [&](const Carried& means) { return healingOf(now, means); });
    if (healing != nullptr && healingOf(now, *healing) > 1.5 * round.mean)
        return Moment::use(*healing, Intent::Heal);
    if (const Carried* const shield =
            bestBy(now, [&](const Carried& means) { return makesInvulnerable(now, means) ? 1 : 0; }))
        return Moment::use(*shield, Intent::Prepare);
    const auto escapes = [&](const Carried& means) {
        return !means.is(Purpose::Teleport)             ? 0
               : !means.profile->hops                   ? 2
               : threat.nearest == 1 && !isHounded(now) ? 1
                                                        : 0;
    };
    if (const Carried* const escape = threat.risk > tuning::sandwich ? bestBy(now, escapes) : nullptr)
        return Moment::use(*escape, Intent::Teleport);
    return healing != nullptr && healingOf(now, *healing) > round.mean
               ? Choice(Moment::use(*healing, Intent::Heal))
               : std::nullopt;
}

Choice closeIn(Moment& now, const Threat& threat) {
    const Match& match = threat.matches.front();
    const Foe& foe = *match.foe;
    const Spread& ranged = match.profile->ranged;
    if (!foe.perceived || !now.canWalk() ||
        ranged.mean * std::min(match.speed, 1.0) < match.damage.mean / 4 || ranged.most == 0 ||
        (match.steps == 2 && match.speed >= 1))
        return std::nullopt;
    Flood& wave = now.mind.wave;
    wave.run(now.atlas, now.atlas.spotOf(foe.at),
             mark::occupied | mark::trap | mark::wet | mark::harmful | mark::shut,
             [&](Spot, int steps) { return steps <= farthestCharge && wave.steps(now.here) == Flood::far; });
    if (wave.steps(now.here) == Flood::far)
        return areInLine(foe.at, now.at) ? leaveLine(now, foe.at) : std::nullopt;
    const Spot next = wave.stepBack(
        now.atlas, now.here, [&](Spot spot) { return areInLine(foe.at, now.atlas.pointOf(spot)) ? 0 : 1; });
    return now.step(now.atlas.pointOf(next), Intent::Hunt, foe.kind);
}

Choice spareNothing(Moment& now, const Threat& threat) {
    if (threat.risk < tuning::hopeless || threat.nearest > 2)
        return std::nullopt;
    const auto quickens = [](const Carried& means) { return means.is(Purpose::Haste) ? 1 : 0; };
    if (const Carried* const haste =
            now.mind.body.speed <= now.pack.rules.actionCost ? bestBy(now, quickens) : nullptr)
        return Moment::use(*haste, Intent::Prepare);
    const auto helps = [&](const Carried& means) {
        const ConditionId boon = means.profile->boon;
        return means.is(Purpose::Bolster) && boon && !now.senses.knowsOf(boon) &&
                       !makesInvulnerable(now, means)
                   ? 1
                   : 0;
    };
    const Carried* const boon = threat.nearest == 2 ? bestBy(now, helps) : nullptr;
    return boon != nullptr ? Choice(Moment::use(*boon, Intent::Prepare)) : std::nullopt;
}

Choice getOutOfFire(Moment& now) {
    if (!now.livesOnSupplies() || !now.isUnderFire() || !now.mind.threats.empty() || now.mind.recentWound < 1)
        return std::nullopt;
    if (Choice choice = takeNoChances(now, {}))
        return choice;
    // Something that cannot be made out is shooting, so any walk is better than standing still.
    const bool badly = now.hp < tuning::restBelow * now.mind.body.maxHp;
    return badly && !now.atlas.has(now.here, mark::stairs) ? makeHaste(now) : std::nullopt;
}

} // namespace yendor::bot::crawl
