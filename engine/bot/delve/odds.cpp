#include "engine/bot/delve/odds.h"

namespace yendor::bot::delve {
namespace {

constexpr double boundless = 1e9;
/// The share of its hit points that a monster has, on average, over a fight.
constexpr double meanVigor = 0.65;
/// A condition that leaves the hero able to run never costs it more of its rounds than this.
constexpr double mostDistraction = 0.6;
constexpr double mostHelplessness = 0.97;

// What one loss costs, as a share of the hero's prospects.
constexpr double statCost = 0.03;
constexpr double experienceCost = 0.04;
constexpr double gearCost = 0.01;
constexpr double trifleCost = 0.002;
constexpr double summonsCost = 0.02;

/// What a monster's action does to the hero.
struct Toll {
    double damage = 0;
    double squares = 0;
    double most = 0;
    double helpless = 0; ///< Turns, as is the next.
    double distracted = 0;
    double harm = 0;

    void add(const Toll& other, double share) {
        damage += share * other.damage;
        squares += share * other.squares;
        most = std::max(most, other.most);
        helpless += share * other.helpless;
        distracted += share * other.distracted;
        harm += share * other.harm;
    }
};

double hitChance(const Rules& rules, const HitFormula& formula, int die, double bonuses, int armor) {
    const double needed = formula.target - static_cast<double>(formula.armor) * armor;
    const double sides = std::max(rules.bonusesWidenDie ? die + bonuses : die, 1.0);
    const double chance =
        std::clamp((sides + (rules.bonusesWidenDie ? 0 : bonuses) + 1 - needed) / sides, 0.0, 1.0);
    return chance + (1 - chance) * shareOf(rules.luckyHitChance);
}

/// The chance that a saving throw fails, with so much added to it.
double failureOf(const SavingThrow& save, int level, double mettle) {
    if (!save.id)
        return 1;
    const double lowest = save.roll.lowest(level);
    const double failing = save.target - mettle - save.perLevel.of(level) - lowest;
    const double chance = std::clamp(failing / (save.roll.highest(level) - lowest + 1), 0.0, 1.0);
    return chance + (1 - chance) * shareOf(save.fumble);
}

double pastHero(const Pack& pack, const Figure& hero, const Guard& guard) {
    const SavingThrow& save = pack.saves[guard.save];
    return shareOf(guard.chance) *
           failureOf(save, hero.body.level, save.aptitudeHelps ? hero.schooling.aptitude : 0);
}

double pastMonster(const Pack& pack, const Figure& hero, const Guard& guard, const Monster& kind) {
    const auto isIn = [&](const TraitSet& set) {
        return std::ranges::any_of(kind.traits, [&](const Trait& trait) { return set.has(trait.word); });
    };
    if (isIn(guard.unless) || (!guard.only.empty() && !isIn(guard.only)))
        return 0;
    const SavingThrow& save = pack.saves[guard.save];
    const double mettle = (contains(kind.traits, TraitWord::Resolute) ? save.resolve : 0) +
                          (save.contested ? (kind.level - hero.body.level) / 2.0 : 0);
    return shareOf(guard.chance) * failureOf(save, kind.level, mettle);
}

/// The share of an element that gets through to the hero.
double exposureOf(const Pack& pack, const Figure& hero, ElementId element) {
    if (!element)
        return 1;
    if (holds(hero.traits, TraitWord::Immune, element.value) || pack.elements[element].selective)
        return 0;
    const double resisted =
        holds(hero.traits, TraitWord::Resists, element.value) ? shareOf(pack.rules.resistedShare) : 1;
    return pack.elements[element].etches ? resisted / 2 : resisted;
}

Toll tollOfCondition(const Figure& hero, const Condition& condition, double turns) {
    const auto gives = [&](TraitWord trait) { return contains(condition.traits, trait); };
    if (condition.lethalAbove > 0) {
        const double share = turns / condition.lethalAbove;
        const double damage = share * hero.body.maxHp;
        return {.damage = damage, .squares = damage * damage, .most = 2 * damage, .harm = share / 4};
    }
    if (gives(TraitWord::Helpless))
        return {.helpless = turns, .harm = trifleCost};
    if (gives(TraitWord::Poisoned))
        return {.damage = 0.7 * turns};
    if (gives(TraitWord::Confused) || gives(TraitWord::Cowed))
        return {.distracted = turns / 2, .harm = trifleCost};
    return {.distracted = gives(TraitWord::Blind) || gives(TraitWord::Quick) ? turns / 4 : 0,
            .harm = trifleCost};
}

Toll tollOfEffect(const Pack& pack, const Figure& hero, const Effect& effect, const Gauges& gauges) {
    using enum EffectWord;
    const double amount = meanOf(effect, gauges);
    switch (effect.word) {
    case Damage:
    case Strike:
    case DrainLife: return {.damage = amount, .squares = 1.15 * amount * amount, .most = amount};
    case Slay: return {.damage = 1.0 * hero.body.maxHp, .squares = boundless, .most = boundless, .harm = 1};
    case Inflict: return tollOfCondition(hero, conditionOf(pack, effect), amount);
    case Drain: {
        const bool sustained =
            !effect.subjects.empty() && holds(hero.traits, TraitWord::Sustains, effect.subjects.front());
        return {.harm = sustained ? 0 : statCost};
    }
    case DrainLevel:
    case DrainExperience: return {.harm = experienceCost};
    case Disenchant:
    case Etch:
    case Rust:
    case Corrode:
    case StealItem:
    case DrainCharges: return {.harm = gearCost};
    case Summon:
    case Conjure: return {.distracted = 2, .harm = summonsCost};
    case StealGold:
    case Devour:
    case DrainLight:
    case DrainMana:
    case Aggravate: return {.harm = trifleCost};
    default: return {};
    }
}

void addEffects(Toll& toll, const Pack& pack, const Figure& hero, const Effects& effects,
                const Gauges& gauges, double share) {
    for (const Effect& effect : effects) {
        const double exposure = exposureOf(pack, hero, effect.element);
        if (effect.options.overlaps({Option::OnUser, Option::MonstersOnly}) || exposure <= 0)
            continue;
        Toll part = tollOfEffect(pack, hero, effect, gauges);
        part.damage *= exposure;
        part.squares *= exposure * exposure;
        part.most *= exposure;
        toll.add(part, share * pastHero(pack, hero, effect.guard));
    }
}

void addBlow(Toll& toll, const Pack& pack, const Figure& hero, const Monster& kind, const Power& blow,
             double hp) {
    const Rules& rules = pack.rules;
    const HitFormula& formula = rules.monsterHitsHero;
    const BlowKind& type = pack.blows[blow.kind];
    const int armor = type.againstLevel ? rules.armorSign() * hero.body.level : hero.body.armor;
    const double hit = type.sure || blow.options.has(Option::Sure)
                           ? 1
                           : hitChance(rules, formula, blow.kind ? type.aim : formula.die,
                                       static_cast<double>(formula.level) * kind.level, armor);
    const Spread roll = spreadOf(blow.damage, kind.level);
    const double worn = rules.armorSign() * (static_cast<double>(hero.body.armor) - rules.worstArmor);
    const double share = (type.wounds ? exposureOf(pack, hero, type.element) : 0) *
                         (type.softened ? std::clamp(1 - worn / rules.softeningArmor, 0.0, 1.0) : 1);
    const double hits = hit * blow.times * shareOf(blow.guard.chance);
    Toll each{.damage = share * roll.mean,
              .squares = share * share * (roll.variance + (1 - hit) * roll.mean * roll.mean),
              .harm = pack.elements[type.element].etches ? gearCost : 0};
    const Gauges gauges{kind.level, hp, roll.mean};
    addEffects(each, pack, hero, type.effects, gauges, 1);
    addEffects(each, pack, hero, blow.effects, gauges, 1);
    const double most = toll.most + blow.times * (share * roll.most + each.most);
    toll.add(each, hits);
    toll.most = most;
}

/// Of one of its spells, drawn at random.
Toll tollOfSpells(const Pack& pack, const Figure& hero, const Monster& kind, double hp) {
    Toll toll;
    for (const SpellId spell : kind.spells) {
        for (const Power& power : pack.spells[spell].powers) {
            if (power.delivery != Delivery::Self)
                addEffects(toll, pack, hero, power.effects, {kind.level, hp},
                           pastHero(pack, hero, power.guard) / static_cast<double>(kind.spells.size()));
        }
    }
    return toll;
}

double speedOf(const Rules& rules, const Figure& hero, const Monster& kind) {
    if (rules.speedScale == SpeedScale::Steps)
        return static_cast<double>(energyOf(rules, kind.speed - hero.bonus(TraitWord::Quick))) /
               rules.actionCost;
    return static_cast<double>(kind.speed) / std::max(hero.body.speed, 1);
}

/// The share of its actions at hand in which it strikes.
double steadinessOf(const Monster& kind) {
    double steady = contains(kind.traits, TraitWord::Passive) ? 0 : 1;
    for (const Trait& trait : kind.traits)
        steady *= trait.word == TraitWord::Erratic ? 1 - 0.8 * shareOf(trait.amount) : 1;
    return steady;
}

double slayingOf(const Pack& pack, const Arm& arm, const Monster& kind) {
    const Traits& traits = pack.items[arm.kind].traits;
    if (!contains(traits, TraitWord::Slays))
        return 1;
    for (const Kindred& kindred : pack.kindreds) {
        if (holds(traits, TraitWord::Slays, kindred.id.value) && belongsTo(kind, kindred))
            return realOf(kindred.slayTimes);
    }
    return 1;
}

/// What a kind makes of an element, as a multiple of the damage.
double exposureOf(const Pack& pack, const Monster& kind, ElementId element) {
    const Element& row = pack.elements[element];
    const auto isBane = [&](const Trait& bane) { return holds(kind.traits, bane.word, bane.subject); };
    const bool weak =
        holds(kind.traits, TraitWord::HurtBy, element.value) || std::ranges::any_of(row.bane, isBane);
    if (holds(kind.traits, TraitWord::Immune, element.value))
        return 0;
    if (row.selective || weak)
        return !weak ? 0 : row.selective ? 1 : 2;
    const auto isBreath = [&](const Power& power) {
        return power.delivery == Delivery::Breath &&
               std::ranges::count(power.effects, element, &Effect::element) > 0;
    };
    const bool breathes = std::ranges::any_of(
        kind.spells, [&](SpellId spell) { return std::ranges::any_of(pack.spells[spell].powers, isBreath); });
    return breathes ? shareOf(pack.rules.breatherShare) : 1;
}

} // namespace

int Figure::bonus(TraitWord word) const {
    std::int64_t total = 0;
    for (const Trait& trait : traits)
        total += trait.word == word ? trait.amount.whole() : 0;
    return capped(total);
}

Spread Match::lossOver(double rounds) const {
    // How long a fight lasts is itself a matter of luck.
    return {rounds * melee.mean, rounds * (melee.variance + 0.6 * melee.mean * melee.mean), boundless};
}

double offenseOf(const Pack& pack, const Figure& hero, const Arm& arm, const Monster& kind) {
    const Rules& rules = pack.rules;
    const HitFormula& formula = rules.heroHitsMonster;
    const double bonuses =
        static_cast<double>(formula.level) * hero.body.level + formula.bonus * arm.hit + hero.schooling.skill;
    const double dice = arm.dice * slayingOf(pack, arm, kind);
    const double critical =
        rules.criticalOdds > 0
            ? std::clamp((arm.weight + 6 * arm.hit + hero.schooling.training) / rules.criticalOdds, 0.0, 1.0)
            : 0;
    return arm.blows * hitChance(rules, formula, formula.die, bonuses, kind.armor) *
           std::max(dice + critical * 2 * (dice + 5) + arm.damage, dice / 8);
}

Match matchOf(const Pack& pack, const Figure& hero, const Monster& kind) {
    const Spread born = spreadOf(kind.hitPoints, kind.level);
    Match match{.hp = std::max(contains(kind.traits, TraitWord::Hardy) ? born.most : born.mean, 1.0),
                .speed = speedOf(pack.rules, hero, kind)};
    const double odds = std::max(kind.castOdds, 1);
    const double casting = kind.spells.empty() ? 0 : kind.castInverted ? 1 - 1 / odds : 1 / odds;
    const Toll spell = tollOfSpells(pack, hero, kind, meanVigor * match.hp);
    Toll blows;
    Toll afar;
    afar.add(spell, casting * match.speed);
    for (const Power& power : kind.attacks) {
        if (power.delivery == Delivery::Blow)
            addBlow(blows, pack, hero, kind, power, meanVigor * match.hp);
        else if (power.delivery != Delivery::Self)
            addEffects(afar, pack, hero, power.effects, {kind.level, match.hp},
                       pastHero(pack, hero, power.guard) * match.speed);
    }
    Toll near = afar;
    near.add(blows, (1 - casting) * steadinessOf(kind) * match.speed);

    match.burst = casting > 0 ? tollOfSpells(pack, hero, kind, match.hp).most : 0;
    match.ranged = {afar.damage, afar.squares, match.burst};
    match.melee = {near.damage, near.squares, std::max(blows.most, match.burst) * std::max(match.speed, 1.0)};
    match.harm = near.harm;
    const double regained = contains(kind.traits, TraitWord::Regenerates)
                                ? spreadOf(pack.rules.regenerationGain).mean * match.speed
                                : 0;
    match.offense = offenseOf(pack, hero, hero.arm, kind) *
                    (1 - std::min(near.helpless / (0.5 + near.helpless), mostHelplessness)) *
                    (1 - std::min(near.distracted, mostDistraction));
    match.offense = std::max(match.offense - regained, match.offense / 20);
    return match;
}

double chanceToWork(const Pack& pack, const Figure& hero, const Virtue& virtue, const Monster& kind) {
    constexpr double perLevel = 5;
    if (virtue.effect == nullptr ||
        (virtue.effect->word == EffectWord::Lull && contains(kind.traits, TraitWord::Resolute)))
        return 0;
    const int mastery = std::max(hero.body.level + pack.heroes[hero.schooling.role].resistanceOffset, 0);
    const double shrugged = std::clamp(kind.magicResistance - perLevel * mastery, 0.0, 100.0) / 100;
    return (1 - shrugged) * pastMonster(pack, hero, virtue.power->guard, kind) *
           pastMonster(pack, hero, virtue.effect->guard, kind);
}

double blastOn(const Pack& pack, const Figure& hero, const Virtue& virtue, const Monster& kind) {
    if (!virtue.gives(Gift::Blast))
        return 0;
    return meanOf(*virtue.effect, {hero.body.level, 1.0 * hero.body.maxHp}) *
           exposureOf(pack, kind, virtue.effect->element) * chanceToWork(pack, hero, virtue, kind);
}

double riskOf(const Match& match, double hp) {
    return riskOf(match.lossOver(std::max(match.rounds() - 0.5, 0.3)), hp);
}

} // namespace yendor::bot::delve
