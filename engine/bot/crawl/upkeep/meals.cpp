// Eating with care, where meals differ, can choke, and can be had from the dead.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

constexpr double lethal = 1e6;
constexpr int farthestCorpse = 20;
constexpr int longestDelay = 4;
constexpr double famineRelish = 6; ///< Of each point of food, to a hungry hero who has none.

double relishOfCondition(const Moment& now, const Effect& effect) {
    const Condition& condition = conditionOf(now.pack, effect);
    const double turns = effect.amount.empty() ? lethal / 100 : spreadOf(effect.amount).mean;
    if (condition.fatal)
        return -lethal;
    if (now.senses.knowsOf(condition.id) && effect.amount.empty())
        return 0;
    double relish = 0;
    for (const Trait& trait : condition.traits) {
        switch (trait.word) {
        case TraitWord::Immune:
            relish += now.mind.resists({trait.subject})             ? 0
                      : now.mind.spoiler->isDeadly({trait.subject}) ? tuning::lifeRelish
                                                                    : tuning::resistanceRelish;
            break;
        case TraitWord::SecondSight:
        case TraitWord::Telepathic:
        case TraitWord::SeesInvisible: relish += tuning::resistanceRelish / 4; break;
        case TraitWord::Helpless: relish -= 3 * tuning::dazedTurnRelish * turns; break;
        case TraitWord::Blind:
        case TraitWord::Hallucinating:
        case TraitWord::Confused: relish -= tuning::dazedTurnRelish * turns; break;
        case TraitWord::Boosts: relish += tuning::statRelish * std::min(trait.amount.whole(), 0); break;
        case TraitWord::Teleports:
        case TraitWord::Aggravates: relish -= tuning::lifeRelish; break;
        default: break;
        }
    }
    return relish;
}

double relishOfEffect(const Moment& now, const Effect& effect, double nutrition) {
    const Spread amount = spreadOf(effect.amount);
    switch (effect.word) {
    case EffectWord::Slay:
    case EffectWord::Polymorph: return -lethal;
    case EffectWord::DrainLife:
    case EffectWord::Damage:
        return 2 * amount.most >= now.hp ? -lethal : -tuning::hitPointRelish * amount.mean;
    case EffectWord::Drain: return -tuning::statRelish * std::max(amount.mean, 1.0);
    case EffectWord::Raise: return tuning::statRelish;
    case EffectWord::DrainLevel: return -tuning::lifeRelish;
    case EffectWord::RaiseLevel: return tuning::lifeRelish;
    case EffectWord::Aggravate: return -tuning::resistanceRelish;
    case EffectWord::Retch: return -nutrition;
    case EffectWord::Feed: return amount.mean;
    case EffectWord::Inflict: return relishOfCondition(now, effect);
    default: return 0;
    }
}

/// What eating an untainted corpse is worth, in points of food.
double relishOf(const Moment& now, MonsterId kind) {
    const Monster& monster = now.pack.monsters[kind];
    if (!kind || ((*now.mind.spoiler)[kind].deadlyTouch && !now.is(TraitWord::Gloved)))
        return -lethal;
    const double food =
        monster.nutrition * (now.isStarving()                          ? famineRelish
                             : now.senses.hunger() == Hunger::Satiated ? (now.livesOnSupplies() ? 0 : 0.5)
                                                                       : 1);
    if (!now.isStarving() && now.livesOnSupplies() && (*now.mind.spoiler)[kind].traits.has(TraitWord::Fresh))
        return 0;
    double relish = food;
    forEachEffect(now.pack, monster.eaten, [&](const Effect& effect, double chance, ElementId element) {
        if (!now.mind.resists(element))
            relish += chance * relishOfEffect(now, effect, food);
    });
    return relish;
}

bool canChoke(const Moment& now) {
    const int limit = now.pack.rules.chokesAt;
    const bool warned = now.pack.rules.satiatedAbove > 0 && now.pack.rules.satiatedAbove < limit;
    if (limit == 0 || isHungry(now.senses.hunger()))
        return false;
    return !warned ||
           (now.senses.hunger() == Hunger::Satiated && now.mind.fullUntil - now.view.turn() >= limit - 1);
}

bool isFresh(const Moment& now, const Remains& remains, int steps) {
    const Dice& tainted = now.pack.rules.taintedAfter;
    return tainted.empty() || (*now.mind.spoiler)[remains.kind].traits.has(TraitWord::Fresh) ||
           now.view.turn() + steps + 2 < std::int64_t{remains.firstOn} + tainted.lowest();
}

bool cures(const Moment& now, const Carried& item, ConditionId condition) {

    return std::ranges::count(item.profile->cures, condition) > 0 ||
           fleshCures(now.pack, item.corpseOf, condition);
}

/// Failing a known cure, anything unknown of a class that has one.
Choice cureOf(Moment& now, ConditionId condition) {
    Mind& mind = now.mind;
    std::vector<Carried> means(now.kit.spells().begin(), now.kit.spells().end());
    std::ranges::copy(now.kit.items(), std::back_inserter(means));
    now.senses.underfoot(mind.underfoot);
    for (const SensedItem& lying : mind.underfoot)
        means.push_back(now.kit.sizeUp(now.view, *mind.spoiler, &mind.deductions, lying));
    Choice best;
    double most = 0;
    for (const Carried& item : means) {
        double chance = item.isSure() && cures(now, item, condition) ? (item.use == Use::Eat ? 0.9 : 1) : 0;
        for (const Possibility& each :
             item.isSure() ? std::vector<Possibility>() : mind.deductions.odds(now.view, item.guise))
            chance += std::ranges::count((*mind.spoiler)[each.kind].cures, condition) > 0 ? each.chance : 0;
        const Decision decision = Moment::use(item, Intent::Cure);
        if (chance > most && now.isAllowed(decision.command)) {
            most = chance;
            best = decision;
        }
    }
    return best;
}

/// Forgets the remains if there is nothing left of them.
Choice eatUnderfoot(Moment& now, Remains& remains) {
    now.senses.underfoot(now.mind.underfoot);
    const auto corpse = std::ranges::find(now.mind.underfoot, remains.kind, &SensedItem::corpseOf);
    if (corpse != now.mind.underfoot.end()) {
        Decision decision = Moment::with(CommandKind::Use, corpse->id, Intent::Feast);
        if (now.isAllowed(decision.command))
            return decision;
    }
    remains.kind = {};
    return std::nullopt;
}

} // namespace

bool fleshCures(const Pack& pack, MonsterId kind, ConditionId condition) {
    bool curing = false;
    forEachEffect(pack, pack.monsters[kind].eaten, [&](const Effect& effect, double, ElementId) {
        curing = curing || (effect.word == EffectWord::Cure &&
                            std::ranges::count(effect.subjects, condition.value) > 0);
    });
    return curing;
}

bool wouldChoke(const Moment& now, const Command& command) {
    const Carried* const item = command.kind == CommandKind::Use ? now.kit.find(command.item) : nullptr;
    return item != nullptr && item->use == Use::Eat && item->profile->row->sealed == 0 && canChoke(now);
}

Choice remedy(Moment& now) {
    for (const ConditionId condition : now.mind.spoiler->fatalConditions()) {
        // What counts down can wait for the end of a fight, in which it might be caught again.
        const bool canWait = !now.pack.conditions[condition].countdown.empty() && !now.mind.threats.empty() &&
                             now.mind.doomedOn > 0 && now.view.turn() < now.mind.doomedOn + longestDelay;
        if (Choice choice = !canWait && now.senses.knowsOf(condition) ? cureOf(now, condition) : std::nullopt)
            return choice;
    }
    return std::nullopt;
}

/// What is heaviest for its food goes first. What is sealed is opened at leisure, since that takes long.
Choice dine(Moment& now) {
    const Hunger hunger = now.senses.hunger();
    const bool alone = std::ranges::none_of(now.mind.foes.all(), [&](const Foe& foe) {
        return foe.awake && foe.perceived && stepsBetween(foe.at, now.at) <= 2;
    });
    if (hunger == Hunger::Satiated || now.kit.meals() == 0)
        return std::nullopt;
    const Carried* best = nullptr;
    double least = priceless;
    for (const Carried& item : now.kit.items()) {
        const bool sealed = item.profile->row->sealed > 0;
        const bool due = isHungry(hunger) || (now.mind.threats.empty() && sealed) ||
                         (item.is(Purpose::Strengthen) && !canChoke(now));
        if (!due || !item.is(Purpose::Feed) || item.corpseOf || item.unpaid || (sealed && !alone))
            continue;
        const double density =
            (sealed ? priceless / 2 : 0) + item.profile->food * item.count / std::max(item.weight, 1);
        if (density < least) {
            least = density;
            best = &item;
        }
    }
    return best != nullptr ? Choice(Moment::use(*best, Intent::Eat)) : std::nullopt;
}

Choice scavenge(Moment& now) {
    if (now.mind.stay.remains.empty() || now.isAloft() || canChoke(now) ||
        (now.livesOnSupplies() && !now.isStarving() &&
         (isHounded(now) || now.hp < tuning::restHurried * now.mind.body.restedHp)))
        return std::nullopt;
    for (Remains& remains : now.mind.stay.remains) {
        const Point cell = now.atlas.pointOf(remains.spot);
        if (!remains.kind || !isFresh(now, remains, stepsBetween(cell, now.at)) || now.atlas.isInShop(cell) ||
            !now.senses.remembersObjectAt(cell) || relishOf(now, remains.kind) <= stepsBetween(cell, now.at))
            continue;
        if (remains.spot == now.here) {
            if (Choice choice = eatUnderfoot(now, remains))
                return choice;
            continue;
        }
        Flood& wave = now.mind.wave;
        wave.run(now.atlas, now.here, mark::trap | mark::occupied | mark::guarded | mark::wet | mark::harmful,
                 [&](Spot spot, int steps) { return spot != remains.spot && steps < farthestCorpse; });
        if (now.canWalk() && wave.steps(remains.spot) != Flood::far &&
            isFresh(now, remains, wave.steps(remains.spot)))
            return setOut(
                now, remains.spot,
                {.intent = Intent::Fetch, .object = now.pack.items[now.pack.rules.corpseItem].itemClass});
    }
    return std::nullopt;
}

} // namespace yendor::bot::crawl
