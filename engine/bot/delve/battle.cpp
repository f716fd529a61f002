// Fights: whether to have one, how to win it, and how to get out of it.
#include "engine/bot/delve/tactics.h"
#include "engine/play/effects/deliveries.h"

#include <cmath>

namespace yendor::bot::delve {
namespace {

constexpr mark::Set anyStairs = mark::up | mark::down;
/// A monster that is farther off than this is left to come.
constexpr int farthestChase = 12;
constexpr int farthestRetreat = 60;

/// The monsters that are after the hero, and what they add up to.
struct Threat {
    Foe* target = nullptr; ///< The one to kill first.
    Spread loss = {};      ///< In a fight to the end.
    Spread turn = {};      ///< In the next turn.
    double chasing = 0;    ///< The damage for each step of a retreat.
    double ranged = 0;
    double harm = 0;
    double risk = 0;
    int touching = 0;
    int count = 0;
    bool quarry = false;
    bool bystanders = false; ///< A good creature is in sight, which a stray blow or blast could hit.
};

bool isThreat(Moment& now, const Foe& foe) {
    if (!foe.awake || now.view.turn() - foe.seenOn > 2 || foe.stance != Stance::Hostile)
        return false;
    const Match& match = now.mind.matchWith(foe.kind);
    if (adjacent(foe.at, now.at))
        return !match.isHarmless();
    if (now.isInTown() || foe.sacred)
        return false;
    return foe.rooted ? match.ranged.mean > 0 : !match.isHarmless() && foe.chased < tuning::longestChase;
}

/// Higher for one that should be killed sooner; 0 for one that is not to be fought.
double urgencyOf(Moment& now, const Foe& foe) {
    if (foe.sacred || !foe.perceived || (foe.rooted && now.mind.dreads(foe)) ||
        (foe.swings > tuning::longestFight && !now.mind.isQuarry(now.senses, foe.kind)))
        return 0;
    const Match& match = now.mind.matchWith(foe.kind);
    const double pressure =
        (match.melee.mean / now.hero.body.maxHp + match.harm) / match.rounds(healthLeft(foe.wounds));
    const int steps = stepsBetween(foe.at, now.at);
    return steps == 1 ? 1 + pressure : 1.0 / steps;
}

void addTo(Spread& total, const Spread& part, double share = 1) {
    total = {total.mean + share * part.mean, total.variance + share * part.variance,
             total.most + share * part.most};
}

/// An attacker that cannot be seen is judged by the damage that it has done.
void addProwler(const Moment& now, Threat& threat) {
    const double damage = now.stay.prowler.damage;
    addTo(threat.turn, {0.6 * damage, 0.2 * damage * damage, 2 * damage});
    addTo(threat.loss, {3 * damage, 3 * damage * damage, 100 * damage});
    threat.chasing += damage / 4;
    threat.touching += now.view.turn() - now.stay.prowler.struckOn <= 1 ? 1 : 0;
    ++threat.count;
}

Threat weigh(Moment& now) {
    Threat threat;
    double urgency = 0;
    double fought = 0;
    const bool narrow = now.chart.around(now.here, mark::clear) <= 2;
    const bool wading = now.chart.has(now.here, mark::wet);
    const double pace = wading ? std::max(shareOf(now.pack.rules.wadingSpeed), 0.1) : 1;
    for (Foe& foe : now.stay.foes) {
        threat.bystanders = threat.bystanders || (foe.sacred && foe.perceived);
        if (!isThreat(now, foe))
            continue;
        const Match& match = now.mind.matchWith(foe.kind);
        const int steps = stepsBetween(foe.at, now.at);
        const bool reaches = steps == 1 || (!foe.rooted && steps <= match.speed);
        const double rounds =
            foe.rooted && (steps > 1 || now.mind.dreads(foe)) ? 1 : match.rounds(healthLeft(foe.wounds));
        addTo(threat.loss, match.lossOver(std::max(rounds - 0.5, 0.3) + (narrow ? 0 : fought / 2)), 1 / pace);
        addTo(threat.turn, reaches ? match.melee : match.ranged, 1 / pace);
        fought += rounds;
        threat.ranged += match.ranged.mean;
        threat.chasing += match.ranged.mean +
                          (foe.rooted ? 0 : match.melee.mean * std::max(1 / pace - 1 / match.speed, 0.0));
        threat.harm += match.harm * rounds;
        threat.touching += steps == 1 ? 1 : 0;
        threat.quarry = threat.quarry || now.mind.isQuarry(now.senses, foe.kind);
        ++threat.count;
        if (const double urge = urgencyOf(now, foe); urge > std::exchange(urgency, std::max(urgency, urge)))
            threat.target = &foe;
    }
    if (now.isBeset(3))
        addProwler(now, threat);
    threat.risk = riskOf(threat.loss, now.hp);
    return threat;
}

double healingOf(const Moment& now, const Means& means) {
    if (!means.virtue->gives(Gift::Heal))
        return 0;
    return std::min<double>(meanOf(*means.virtue->effect, {now.hero.body.level}),
                            now.hero.body.maxHp - now.hp);
}

/// Acts if the next two turns could be the last.
Choice survive(Moment& now, const Threat& threat) {
    const double nextTurns =
        std::min(1.6 * threat.turn.mean + 2.2 * std::sqrt(threat.turn.variance), 2 * threat.turn.most);
    const bool low = now.hp < 0.3 * now.hero.body.maxHp && threat.risk > tuning::arduousRisk;
    if ((now.hp > nextTurns && !low) ||
        (threat.risk < tuning::arduousRisk && 2 * now.hp > now.hero.body.maxHp))
        return std::nullopt;
    if (Choice stairs = takeStairs(now, anyStairs, Intent::Escape))
        return stairs;
    const auto merit = [&](const Means& means) {
        if (const double healing = healingOf(now, means); healing > 0) {
            const double turnsBought = healing / std::max(threat.turn.mean, 0.5);
            const bool decides = threat.quarry || riskOf(threat.loss, now.hp + healing) < tuning::retreatRisk;
            return turnsBought < 1.2 ? 0 : std::min(turnsBought / 4, 1.0) + (decides ? 2.5 : 0);
        }
        if (means.virtue->gives(Gift::Teleport))
            return 2.4;
        return means.virtue->gives(Gift::Blink) && threat.touching > 0 ? 1.5 : 0;
    };
    const Means* const means = now.best(merit);
    if (means == nullptr)
        return std::nullopt;
    return now.use(*means, means->virtue->gives(Gift::Heal) ? Intent::Heal : Intent::Teleport);
}

bool reaches(const Moment& now, const Means& means, const Foe& foe) {
    const Power* const power = means.virtue->power;
    if (power == nullptr || power->delivery == Delivery::Self || !foe.perceived)
        return false;
    const int steps = stepsBetween(foe.at, now.at);
    if (!wordOf(power->delivery).aimed)
        return power->delivery == Delivery::View || steps <= power->range;
    const bool bounces = power->delivery == Delivery::Bolt || power->delivery == Delivery::Ricochet;
    return !bounces && steps <= (power->delivery == Delivery::Touch ? 1 : rangeOf(*power)) &&
           now.chart.isLinedUp(now.at, foe.at);
}

Choice hinder(Moment& now, const Threat& threat) {
    const Foe* const foe = threat.target;
    if (foe == nullptr || foe->muddled || threat.bystanders || !now.outfit.offers(Gift::Hinder))
        return std::nullopt;
    const auto merit = [&](const Means& means) {
        const Virtue& virtue = *means.virtue;
        if (!virtue.gives(Gift::Hinder) || !reaches(now, means, *foe))
            return 0.0;
        // The hero cannot tell that a monster is slowed already.
        const bool shows = virtue.effect->word != EffectWord::Inflict ||
                           !contains(conditionOf(now.pack, *virtue.effect).traits, TraitWord::Quick);
        return shows ? chanceToWork(now.pack, now.hero, virtue, now.pack.monsters[foe->kind]) : 0;
    };
    const Means* const means = now.best(merit, 0.35);
    return means != nullptr ? Choice(now.use(*means, Intent::Disable, foe)) : std::nullopt;
}

/// Gets out of a fight that is going to go badly.
Choice withdraw(Moment& now, const Threat& threat) {
    const bool ruinous = threat.harm > 20 * tuning::huntHarm;
    if ((threat.risk < tuning::retreatRisk && !ruinous) || threat.quarry)
        return std::nullopt;
    const bool rout = threat.risk > tuning::routRisk;
    now.stay.leaving =
        now.stay.leaving || ruinous || riskOf(threat.loss, now.hero.body.maxHp) > tuning::routRisk;
    if (Choice stairs = takeStairs(now, anyStairs, Intent::Escape))
        return stairs;
    const MonsterId kind = threat.target != nullptr ? threat.target->kind : MonsterId{};
    const bool walks = !now.is(TraitWord::Confused) && !now.is(TraitWord::Blind);
    const mark::Set avoided = forbidden | mark::occupied | mark::shunned | mark::trap |
                              (now.chart.has(now.here, mark::wet) ? 0 : mark::wet);
    const int farthest =
        static_cast<int>(std::min<double>(0.4 * now.hp / (threat.chasing + 0.01), farthestRetreat));
    if (Choice walk =
            walks ? headFor(now, anyStairs, avoided, farthest, {{}, Intent::Run, kind}) : std::nullopt)
        return walk;
    if (!rout && !ruinous)
        return std::nullopt;
    if (threat.turn.mean > 0.06 * now.hp || (ruinous && threat.touching > 0)) {
        if (Choice away = now.invoke(Gift::Teleport, Intent::Teleport))
            return away;
    }
    if (Choice hindrance = hinder(now, threat))
        return hindrance;
    return walks && threat.touching < 2 && threat.chasing < 0.02 * now.hp ? explore(now, avoided, Intent::Run)
                                                                          : std::nullopt;
}

Choice prepare(Moment& now, const Threat& threat) {
    if (threat.risk < tuning::arduousRisk / 10)
        return std::nullopt;
    for (const TraitWord trait : {TraitWord::Confused, TraitWord::Blind, TraitWord::Cowed}) {
        if (Choice cure = now.cure(trait))
            return cure;
    }
    if (threat.risk < tuning::arduousRisk || threat.target == nullptr)
        return std::nullopt;
    const bool near = stepsBetween(threat.target->at, now.at) <= 3;
    const auto merit = [&](const Means& means) {
        const Virtue& virtue = *means.virtue;
        if (!near || !virtue.boon || now.senses.knowsOf(virtue.boon))
            return 0;
        return virtue.gives(Gift::Haste) ? 3 : threat.touching == 0 || threat.quarry ? 1 : 0;
    };
    if (const Means* const means = now.best(merit, 0.5))
        return now.use(*means, Intent::Prepare, threat.target);
    const auto healing = [&](const Means& means) { return healingOf(now, means); };
    const Means* const means =
        threat.touching == 0 && 2 * now.hp < now.hero.body.maxHp
            ? now.best(healing, std::max(2 * threat.turn.mean, 0.1 * now.hero.body.maxHp))
            : nullptr;
    return means != nullptr ? Choice(now.use(*means, Intent::Heal)) : std::nullopt;
}

/// The spell or wand that does most to a foe, if that is more than `least`. Unless `pressed`, it spends no
/// charge, and keeps some mana back.
Choice blast(Moment& now, const Foe& foe, double least, bool pressed) {
    if (!now.outfit.offers(Gift::Blast))
        return std::nullopt;
    const double left = now.mind.matchWith(foe.kind).hp * healthLeft(foe.wounds);
    const int spare = now.senses.mana() - (pressed ? 0 : now.hero.schooling.maxMana / 3);
    const auto merit = [&](const Means& means) {
        if (!means.virtue->gives(Gift::Blast) || (means.spell ? means.mana > spare : !pressed) ||
            !reaches(now, means, foe))
            return 0.0;
        const double damage = blastOn(now.pack, now.hero, *means.virtue, now.pack.monsters[foe.kind]);
        return std::min(damage, 1.5 * left) / (1 + (pressed ? 0.005 : 0.05) * means.mana);
    };
    const Means* const means = now.best(merit, std::max(least, 0.5));
    return means != nullptr ? Choice(now.use(*means, Intent::Blast, &foe)) : std::nullopt;
}

Choice approach(Moment& now, Foe& foe, Intent intent) {
    const Spot goal = now.chart.spotOf(foe.at);
    const bool wades = now.chart.has(now.here, mark::wet) || now.mind.isQuarry(now.senses, foe.kind);
    const mark::Set avoided = forbidden | mark::shunned | mark::trap | (wades ? 0 : mark::wet);
    Spot found = 0;
    now.chart.survey(now.here, avoided, [&](Spot spot, int cost) {
        const bool beside = adjacent(now.chart.pointOf(spot), foe.at) && now.chart.canStep(spot, goal);
        found = beside ? spot : 0;
        return !beside && cost <= farthestChase;
    });
    if (found == 0) {
        // It may be across ground that the hero has yet to see.
        const Point next = now.at + stepAlong(foe.at - now.at);
        if (now.chart.has(next, mark::clear) && !now.chart.has(next, avoided))
            return now.step(next, intent, foe.kind);
        foe.chased += tuning::longestChase / 4;
        return std::nullopt;
    }
    Choice walk = setOut(now, found, {{}, intent, foe.kind}, avoided);
    now.stay.route.steps.clear();
    return walk;
}

bool canStrike(const Moment& now, const Foe& foe) {
    return adjacent(foe.at, now.at) && now.chart.canStep(now.here, now.chart.spotOf(foe.at));
}

Choice fight(Moment& now, const Threat& threat) {
    if (threat.target == nullptr)
        return std::nullopt;
    Foe& foe = *threat.target;
    const Match& match = now.mind.matchWith(foe.kind);
    const bool pressed = threat.risk > tuning::arduousRisk || threat.harm > 2 * tuning::huntHarm;
    const bool strikes = canStrike(now, foe) && !now.is(TraitWord::Cowed);
    const bool trifling = threat.loss.mean < 0.03 * now.hp && threat.harm <= 0 && match.rounds() < 4;
    const double blow = std::min(match.offense, match.hp * healthLeft(foe.wounds));
    if (Choice shot = threat.bystanders || trifling ? std::nullopt
                                                    : blast(now, foe,
                                                            strikes                               ? blow
                                                            : pressed || now.is(TraitWord::Cowed) ? 0
                                                                                                  : blow / 2,
                                                            pressed))
        return shot;
    const bool confused = now.is(TraitWord::Confused);
    const bool swarms = now.stay.leaving && contains(now.pack.monsters[foe.kind].traits, TraitWord::Breeds);
    if (now.is(TraitWord::Cowed) || (confused && threat.bystanders) || (swarms && !pressed))
        return std::nullopt;
    if (strikes)
        return now.step(foe.at, Intent::Fight, foe.kind);
    ++foe.chased;
    if (confused || foe.rooted || (now.stay.leaving && !threat.quarry))
        return std::nullopt;
    // One that has to close in takes the first blow, and a tired hero gains by the wait.
    const bool waits = stepsBetween(foe.at, now.at) == 2 ||
                       now.hp < tuning::restBelow * now.hero.body.maxHp || threat.count > 1;
    if (waits && threat.ranged <= 0 && foe.chased % 8 < 5)
        return Moment::rest(Intent::Ambush, foe.kind);
    return approach(now, foe, Intent::Hunt);
}

/// A blow at a wall takes no time unless something is in it, so walls are tried first.
Choice fightUnseen(Moment& now, const Threat& threat) {
    Prowler& prowler = now.stay.prowler;
    if (now.view.turn() - prowler.struckOn > (prowler.at ? 4 : 1) || now.is(TraitWord::Cowed) ||
        threat.bystanders || now.isInTown())
        return std::nullopt;
    if (prowler.at && adjacent(*prowler.at, now.at) && *prowler.at != now.at)
        return now.step(*std::exchange(prowler.at, std::nullopt), Intent::FightUnseen);
    if (prowler.guesses >= tuning::blindGuesses)
        return std::nullopt;
    while (prowler.probes < std::ssize(allSteps)) {
        const Point cell = now.at + allSteps[static_cast<std::size_t>(prowler.probes++)];
        if (now.chart.has(cell, mark::known) && !now.chart.has(cell, mark::open))
            return now.step(cell, Intent::FightUnseen);
    }
    // A pursuer is most often in the cell that the hero has just left.
    const auto isLikely = [&](Point cell) {
        return cell != now.at && adjacent(cell, now.at) && now.chart.has(cell, mark::clear) &&
               !now.chart.has(cell, mark::occupied | mark::trap | forbidden);
    };
    if (prowler.guesses++ % 2 == 1 && isLikely(now.mind.cameFrom))
        return now.step(now.mind.cameFrom, Intent::FightUnseen);
    for (std::size_t turn = 0; turn < allSteps.size(); ++turn) {
        const Point cell =
            now.at + allSteps[(turn + 3 * static_cast<std::size_t>(now.view.turn())) % allSteps.size()];
        if (isLikely(cell))
            return now.step(cell, Intent::FightUnseen);
    }
    return std::nullopt;
}

bool isWorthHunting(Moment& now, const Foe& foe) {
    if (!foe.perceived || foe.sacred || foe.chased >= tuning::longestChase)
        return false;
    if (now.mind.isQuarry(now.senses, foe.kind))
        return true;
    const Monster& kind = now.pack.monsters[foe.kind];
    const bool pays = 4 * kind.level >= now.hero.body.level || contains(kind.traits, TraitWord::Breeds) ||
                      contains(kind.traits, TraitWord::CarriesGold) ||
                      contains(kind.traits, TraitWord::CarriesObjects);
    return pays && !now.stay.leaving && !now.isOverdue() && !now.isInTown() &&
           foe.swings < tuning::longestFight && !now.mind.dreads(foe) &&
           riskOf(now.mind.matchWith(foe.kind), now.hp) <= tuning::huntRisk;
}

} // namespace

Choice confront(Moment& now) {
    if (now.stay.foes.empty() && !now.isBeset(4))
        return std::nullopt;
    const Threat threat = weigh(now);
    if (threat.count == 0)
        return std::nullopt;
    now.mind.resting = false;
    const bool unseenFirst = threat.target == nullptr || !adjacent(threat.target->at, now.at);
    for (const auto tactic : {survive, withdraw, prepare, unseenFirst ? fightUnseen : fight, fight}) {
        if (Choice choice = tactic(now, threat)) {
            choice->risk = static_cast<int>(std::lround(100 * threat.risk));
            return choice;
        }
    }
    // With no blow to strike, it is better to be walking on than resting or sorting the pack.
    if (now.is(TraitWord::Confused) || now.is(TraitWord::Blind) || threat.turn.mean <= 0)
        return std::nullopt;
    const Choice walk = keepToRoute(now);
    return walk || now.isInTown() ? walk : travel(now);
}

Choice hunt(Moment& now) {
    if (now.is(TraitWord::Cowed))
        return std::nullopt;
    Foe* prey = nullptr;
    bool bystanders = false;
    for (Foe& foe : now.stay.foes) {
        bystanders = bystanders || (foe.sacred && foe.perceived);
        if ((prey == nullptr || stepsBetween(foe.at, now.at) < stepsBetween(prey->at, now.at)) &&
            isWorthHunting(now, foe))
            prey = &foe;
    }
    if (prey == nullptr)
        return std::nullopt;
    if (canStrike(now, *prey))
        return now.step(prey->at, Intent::Hunt, prey->kind);
    ++prey->chased;
    const bool tough = now.mind.matchWith(prey->kind).rounds() > 3;
    const Choice shot = tough && !bystanders
                            ? blast(now, *prey, now.mind.matchWith(prey->kind).offense, false)
                            : std::nullopt;
    return shot ? shot : approach(now, *prey, Intent::Hunt);
}

Decision dislodge(Moment& now, const Foe& foe) {
    const Choice shot =
        now.mind.dreads(foe) ? blast(now, foe, now.mind.matchWith(foe.kind).offense, true) : std::nullopt;
    return shot.value_or(now.step(foe.at, Intent::Fight, foe.kind));
}

} // namespace yendor::bot::delve
