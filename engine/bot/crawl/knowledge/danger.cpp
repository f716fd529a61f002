#include "engine/bot/crawl/knowledge/danger.h"

#include "engine/bot/crawl/tuning.h"

#include <cmath>

namespace yendor::bot::crawl {
namespace {

constexpr double endless = 1e6;
/// The lasting harm in a turn of helplessness: something else may come by.
constexpr double frozenTurnCost = 0.002;

/// Turns of helplessness for each round, above which the hero may never thaw.
constexpr double lastingFreeze = 0.75;

int depthsBeyond(int depth, int from) {
    return from > 0 ? std::max(depth - from + 1, 0) : 0;
}

double heroHitChance(const Mind& mind, const Match& match, const Attack& attack) {
    return chanceToHit(mind.spoiler->pack().rules.heroHitsMonster, mind.body.level, match.armor,
                       attack.hitBonus);
}

void reckonRounds(const Mind& mind, Match& match, double hpVariance) {
    const Attack& attack = mind.kit.meleeOn(*match.profile);
    const Rules& rules = mind.spoiler->pack().rules;
    const double steady =
        mind.body.traits.has(TraitWord::Confused) ? 1.1 - shareOf(rules.confusedStepChance) : 1;
    const double hit = heroHitChance(mind, match, attack) * std::min(steady, 1.0);
    double blow =
        attack.damage.mean + (match.profile->traits.has(TraitWord::Large) ? attack.extraOnLarge : 0);
    if (!mind.spoiler->isPlain() && match.profile->traits.has(TraitWord::Heals) && hit > 0)
        blow = std::max(blow - 1 / hit, blow / 4);
    if (hit <= 0 || blow <= 0) {
        match.rounds = {endless, endless, endless};
        return;
    }
    const double hits = std::max(match.hp / blow + 0.5, 1.0);
    const double hitsVariance = (hpVariance + (hits - 1) * attack.damage.variance) / (blow * blow);
    match.rounds = {hits / hit, (hits * (1 - hit) + hitsVariance) / (hit * hit), endless};
}

/// The chance that a round which hits is the end of the hero, whatever its hit points.
double baneOf(const Mind& mind, const Match& match) {
    const MonsterProfile& profile = *match.profile;
    double chance = 0;
    for (const Bane& bane : profile.banes) {
        Guard guard;
        guard.save = bane.save;
        if (!mind.resists(bane.element))
            chance +=
                bane.chance * chanceToPass(mind.spoiler->pack(), guard, mind.body.level, mind.kit.ward());
    }
    if (profile.row->fatalHold > 0) {
        const Spread holds{match.rounds.mean * match.speed, match.rounds.variance * match.speed * match.speed,
                           endless};
        chance += riskOf(holds, profile.row->fatalHold) / 4;
    }
    return std::min(chance, 1.0);
}

void reckonDamage(const Mind& mind, Match& match, int grips) {
    const Rules& rules = mind.spoiler->pack().rules;
    const MonsterProfile& profile = *match.profile;
    int armor = mind.body.armor + rules.armorSign() * mind.kit.protection();
    const int absorbed = rules.negativeArmorAbsorbs ? std::max(-armor, 0) : 0;
    armor = absorbed > 0 ? -absorbed / 2 : armor;
    const double hit =
        profile.traits.has(TraitWord::Passive) || (profile.blowElement && mind.resists(profile.blowElement))
            ? 0
        : profile.unerring ? 1
                           : chanceToHit(rules.monsterHitsHero, match.level, armor,
                                         mind.body.alert ? 0 : rules.idleDefenderBonus);
    const double anyHit = profile.blows > 1 ? hit * (2 - hit) : hit;
    Spread damage{hit * profile.damage + profile.ranged.mean,
                  hit * (profile.damageVariance + (1 - hit) * profile.damageSquared) +
                      profile.ranged.variance,
                  std::max(hit > 0 ? profile.mostDamage : 0, profile.ranged.most)};
    damage.mean -=
        hit * std::clamp(absorbed * profile.blows, 0.0, std::max(profile.damage - profile.blows, 0.0));
    damage = {damage.mean + (anyHit * profile.holding.mean + profile.recoil.mean) / 2,
              damage.variance + profile.holding.variance + profile.recoil.variance,
              damage.most + profile.holding.most + profile.recoil.most};
    if (profile.traits.has(TraitWord::Constricts)) {
        damage.mean += grips + anyHit * match.rounds.mean / 2;
        damage.most += grips + 1;
    }
    // A helpless hero is an idle defender.
    const double frozen =
        mind.body.traits.has(TraitWord::Blind)
            ? 0
            : chanceToHit(rules.monsterHitsHero, match.level, armor, rules.idleDefenderBonus) *
                  profile.frozenTurns;
    const double rounds =
        rules.oneAttackATurn
            ? std::min(match.speed, static_cast<double>(rules.actionCost) / std::max(mind.body.speed, 1))
            : match.speed;
    const double actions = rounds / std::max(1 - frozen, 0.05);
    match.damage = {actions * damage.mean, actions * damage.variance, std::ceil(actions) * damage.most};
    const bool rusts = profile.hazards.has(Hazard::Rusts);
    match.harm = (rusts ? 0 : actions * anyHit * profile.lastingHarm) + frozen * frozenTurnCost +
                 anyHit * std::clamp(2 * (frozen - lastingFreeze), 0.0, 1.0);
    match.doom = actions * hit * baneOf(mind, match);
    match.harm += match.doom;
    match.backlash = profile.backlash * std::max(match.rounds.mean - 1, 0.5);
    if (profile.deadlyTouch && !mind.kit.bestWeapon() && !mind.body.traits.has(TraitWord::Gloved))
        match.backlash = 1;
}

Match matchOf(const Mind& mind, MonsterId kind, int depth, const Foe& foe) {
    const Pack& pack = mind.spoiler->pack();
    const Rules& rules = pack.rules;
    Match match{.profile = &(*mind.spoiler)[kind]};
    const Monster& row = *match.profile->row;
    match.level = row.level + depthsBeyond(depth, rules.deepLevelFrom);
    match.armor = row.armor + rules.armorSign() * depthsBeyond(depth, rules.deepArmorFrom);
    const int pace =
        depthsBeyond(depth, rules.deepConditionFrom) > 0 ? pack.conditions[rules.deepCondition].speed : 100;
    match.speed = row.speed * (pace / 100.0) * (foe.pace / 100.0) / std::max(mind.body.speed, 1);

    const Spread hp = spreadOf(row.hitPoints, match.level);
    const double left = healthLeft(foe.wounds);
    match.hp = std::max(hp.mean * left, 1.0);
    reckonRounds(mind, match, hp.variance * left * left);
    reckonDamage(mind, match, foe.grips);
    match.dodged = match.speed <= 0.5 && mind.body.speed == rules.actionCost && !mind.body.gripped &&
                   match.profile->ranged.most == 0 &&
                   !mind.body.traits.overlaps({TraitWord::Confused, TraitWord::Stuck}) &&
                   !match.profile->traits.has(TraitWord::Rooted);
    double steady = foe.muddled ? 1.1 - shareOf(rules.confusedStepChance) : 1;
    for (const Trait& trait : row.traits)
        steady *= trait.word == TraitWord::Erratic ? 1 - shareOf(trait.amount) * 0.8 : 1;
    match.damage.mean *= std::min(steady, 1.0);
    return match;
}

} // namespace

Match matchWith(const Mind& mind, MonsterId kind, int depth) {
    return matchOf(mind, kind, depth, {});
}

Match matchWith(const Mind& mind, const Foe& foe, int depth, Point hero) {
    const bool invisible = foe.isUnseen() && !mind.body.traits.has(TraitWord::Blind);
    Match match = matchOf(mind,
                          foe.kind    ? foe.kind
                          : invisible ? mind.unseenStandIn
                                      : mind.standIn,
                          depth, foe);
    match.foe = &foe;
    match.steps = stepsBetween(foe.at, hero);
    match.touching =
        match.steps == 1 && (foe.isUnseen() || (foe.perceived && mind.atlas.canStrike(hero, foe.at)));
    return match;
}

Match wounded(const Mind& mind, Match match, double damage) {
    const double variance = match.hp * match.hp / 16;
    match.hp = std::max(match.hp - damage, 1.0);
    reckonRounds(mind, match, variance);
    return match;
}

double damageTo(const Mind& mind, const Match& match, const Attack& attack) {
    return heroHitChance(mind, match, attack) * attack.damage.mean;
}

Outlook outlookOf(std::span<const Match> matches, bool narrow) {
    Outlook outlook;
    Spread fought;
    for (const Match& match : matches) {
        const bool queues = narrow && !match.touching;
        fought = {fought.mean + match.rounds.mean, fought.variance + match.rounds.variance};
        const Spread& rounds = queues ? match.rounds : fought;
        // The hero strikes first, and a thief only once.
        double exposed = std::max(rounds.mean - 1, 0.0);
        exposed = match.profile->flees ? std::min(exposed, match.profile->unerring ? 1.0 : 2.0) : exposed;
        const double share = match.dodged && matches.size() == 1 ? tuning::undodged : 1;
        exposed *= share;
        const Spread& damage = match.damage;
        outlook.loss.mean += exposed * damage.mean;
        outlook.loss.variance +=
            exposed * damage.variance + damage.mean * damage.mean * rounds.variance * share * share;
        outlook.loss.most += damage.most > 0 ? endless * endless : 0;
        outlook.harm += std::min(exposed * match.harm + match.backlash, 0.5);
        if (!queues || &match == matches.data()) {
            outlook.roundHarm += match.harm;
            outlook.round.mean += damage.mean;
            outlook.round.variance += damage.variance;
            outlook.round.most += damage.most;
        }
    }
    return outlook;
}

double menaceOf(const Match& match, double hp) {
    const double risk = riskOf(match, hp);
    return match.profile->hazards.has(Hazard::Confuses) ? (risk + riskOf(match, hp / 4)) / 2 : risk;
}

double healingRate(const Mind& mind) {
    const Rules& rules = mind.spoiler->pack().rules;
    if (mind.body.traits.has(TraitWord::Heals))
        return 1;
    if (std::ranges::count(rules.phases, Phase::Healing) == 0)
        return 0;
    const double beyond = static_cast<double>(mind.body.level) - rules.fastHealingLevel;
    if (beyond >= 0)
        return (1 + beyond * rules.fastHealingPerLevel / 2) / std::max(rules.fastHealingInterval, 1);
    return 1 / std::max(rules.healingInterval -
                            static_cast<double>(rules.healingIntervalPerLevel) * mind.body.level,
                        1.0);
}

} // namespace yendor::bot::crawl
