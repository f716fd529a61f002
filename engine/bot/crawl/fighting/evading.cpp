// Where not to stand: in the line of a monster with a ray, or within reach of a deadly round.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

constexpr int freshTurns = 4;
constexpr int longestCaution = 8; ///< Turns of waiting for a monster that does not come.

bool isAlert(const Foe& foe) {
    return foe.awake && (foe.perceived || foe.age < freshTurns);
}

bool isInLine(const Moment& now, Point cell) {
    return std::ranges::any_of(now.mind.foes.all(), [&](const Foe& foe) {
        const MonsterProfile& profile = (*now.mind.spoiler)[foe.kind];
        return isAlert(foe) && fires(now, profile) && stepsBetween(foe.at, cell) <= profile.rayRange &&
               now.atlas.isLinedUp(foe.at, cell);
    });
}

/// How many monsters could strike at a cell in the coming turn.
int assailantsOf(const Moment& now, Point cell) {
    return static_cast<int>(std::ranges::count_if(now.mind.foes.all(), [&](const Foe& foe) {
        const MonsterProfile& profile = (*now.mind.spoiler)[foe.kind];
        return isAlert(foe) && !foe.afraid && !profile.traits.has(TraitWord::Passive) &&
               stepsBetween(foe.at, cell) <= (profile.row->speed > now.pack.rules.actionCost ? 2 : 1);
    }));
}

/// Whether a step to a cell could be the hero's last, for all that is known.
bool isRash(const Moment& now, Point cell) {
    double worst = 0;
    for (const Foe& foe : now.mind.foes.all()) {
        if (!foe.perceived || !foe.awake || foe.idle > longestCaution || stepsBetween(foe.at, cell) > 2)
            continue;
        const Match match = matchWith(now.mind, foe, now.view.depth(), cell);
        if (match.steps > (match.speed > 1 ? 2 : 1))
            continue;
        if (match.doom > tuning::dreadedDoom)
            return true;
        worst += foe.afraid ? 0 : match.damage.most;
    }
    return worst * tuning::rashRound >= now.hp && now.mind.stay.siege < tuning::longestSiege;
}

} // namespace

bool fires(const Moment& now, const MonsterProfile& profile) {
    return profile.rayRange > 0 && !now.mind.resists(profile.rayElement);
}

Decision wary(const Moment& now, Decision decision) {
    if (!now.knowsWard() || now.mind.foes.all().empty())
        return decision;
    const CommandKind kind = decision.command.kind;
    const Point ahead = now.at + stepOf(decision.command.direction);
    const Point meant = isStep(decision.command) && !now.atlas.has(ahead, mark::occupied) ? ahead : now.at;
    const bool vital = kind == CommandKind::Ascend || kind == CommandKind::Descend ||
                       (kind == CommandKind::Use && decision.intent != Intent::Feast);
    if (vital || !now.canWalk())
        return decision;
    if (!isInLine(now, meant)) {
        const bool holds = meant != now.at && isRash(now, meant) && !isInLine(now, now.at);
        return holds ? writeWard(now, 1).value_or(Moment::wait(Intent::Ambush)) : decision;
    }
    int least = largestNumber;
    now.atlas.forEachStep(now.here, [&](Spot spot) {
        const Point cell = now.atlas.pointOf(spot);
        if (now.atlas.has(spot, mark::occupied | mark::trap) || now.mind.foes.friendAt(cell) != nullptr ||
            isInLine(now, cell) || assailantsOf(now, cell) > 0)
            return;
        if (const int cost = distance2(cell, meant); cost < std::exchange(least, std::min(least, cost)))
            decision = now.step(cell, Intent::Evade);
    });
    return decision;
}

} // namespace yendor::bot::crawl
