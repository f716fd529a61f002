// What the hero does for itself when nothing is attacking.
#include "engine/bot/delve/tactics.h"

namespace yendor::bot::delve {
namespace {

/// The gold that a point is worth, in deciding what to carry.
constexpr double goldPerPoint = 300;
/// What something unknown is taken to be worth, at first and for each depth.
constexpr double mysteryWorth = 40;
constexpr double mysteryPerDepth = 8;
/// The places in the pack that are kept free for what may turn up.
constexpr int elbowRoom = 1;
/// No room is lit within so many cells of where the last was.
constexpr int lightsApart = 8;

Choice useBoon(const Moment& now) {
    const Means* const means =
        now.best([&](const Means& each) { return now.outfit.wouldHelp(*each.virtue) ? 1 : 0; });
    return means != nullptr ? Choice(now.use(*means, Intent::Improve)) : std::nullopt;
}

Choice identify(const Moment& now) {
    double most = 0;
    for (const Belonging& item : now.outfit.items())
        most = std::max(most, now.outfit.curiosity(item));
    const auto merit = [&](const Means& means) {
        return !means.virtue->gives(Gift::Identify) ? 0 : means.spell ? 3 * most : most > 1 ? 1 : 0;
    };
    const Means* const means = now.best(merit);
    return means != nullptr ? Choice(now.use(*means, Intent::Identify)) : std::nullopt;
}

/// Whether what an unknown item may be could kill the hero outright.
bool mayKill(const Moment& now, const Belonging& item) {
    const auto kills = [&](const Effect& effect) {
        return effect.word == EffectWord::Slay ||
               (effect.word == EffectWord::Damage && effect.amount.highest() >= now.hp);
    };
    const auto isDeadly = [&](const Power& power) {
        return power.delivery == Delivery::Self && std::ranges::any_of(power.effects, kills);
    };
    return std::ranges::any_of(now.pack.items, [&](const ItemKind& kind) {
        return kind.itemClass == item.guise.itemClass && !now.senses.hasDiscovered(kind.id) &&
               std::ranges::any_of(kind.use, isDeadly);
    });
}

Choice experiment(const Moment& now) {
    if (now.isInTown() || !now.stay.foes.empty() || now.hp < now.hero.body.maxHp * 0.9 ||
        now.hero.body.level < 3)
        return std::nullopt;
    for (const Belonging& item : now.outfit.items()) {
        const Use use = now.pack.classes[item.guise.itemClass].use;
        if (item.isPlain() || use == Use::None || now.outfit.wasTried(item.guise.look) || mayKill(now, item))
            continue;
        Decision trial = Moment::with(CommandKind::Use, item.id, Intent::TryItem);
        trial.command.direction = use == Use::Zap ? Direction::North : Direction::None;
        return trial;
    }
    return std::nullopt;
}

Choice discard(const Moment& now) {
    if (now.outfit.load() < now.pack.rules.packLimit - elbowRoom + 1 || now.outfit.items().empty())
        return std::nullopt;
    const auto worth = [&](const Belonging& item) {
        return worthOf(now, item, true) * std::min(item.count, 3);
    };
    const Belonging& least = *std::ranges::min_element(now.outfit.items(), {}, worth);
    Decision drop = Moment::with(CommandKind::Drop, least.id, Intent::Discard);
    drop.command.count = least.count;
    return least.slot ? std::nullopt : Choice(drop);
}

} // namespace

double worthOf(const Moment& now, const Belonging& item, bool held) {
    const double sale =
        !item.isPlain() ? mysteryWorth + mysteryPerDepth * now.senses.deepest()
        : item.cursed || item.plus < 0 || item.spent
            ? 0
            : item.row->worth + 1.0 * item.plus * now.pack.classes[item.guise.itemClass].worthPerPlus;
    // The last piece of a stack may be one too many, and the first is not.
    Belonging first = item;
    first.count = 1;
    const bool stocked =
        held && item.count > 1 && item.isPlain() &&
        item.virtue->gifts.overlaps({Gift::Feed, Gift::Recall, Gift::Teleport, Gift::Blink, Gift::Refuel});
    const double points = std::max(now.outfit.usefulness(now.senses, first, held), stocked ? 3.0 : 0);
    return shareOf(now.pack.rules.bidShare) * sale + goldPerPoint * points;
}

Choice remedy(Moment& now) {
    if (!now.outfit.offers(Gift::Cure))
        return std::nullopt;
    if (now.is(TraitWord::Poisoned) && 2 * now.hp < now.hero.body.maxHp) {
        const Choice cure = now.cure(TraitWord::Poisoned);
        return cure || 5.0 * now.hp > now.hero.body.maxHp ? cure : now.invoke(Gift::Heal, Intent::Heal);
    }
    if (now.mind.tidy)
        return std::nullopt;
    const auto isGrave = [&](ConditionId cured) {
        const Condition& condition = now.pack.conditions[cured];
        return condition.fatal ? now.senses.knowsOf(cured)
                               : condition.lethalAbove > 0 && now.senses.stageOf(cured) > 0;
    };
    const Means* const means = now.best([&](const Means& each) {
        return !std::ranges::any_of(each.virtue->cures, isGrave) ? 0 : each.spell ? 3 : 1;
    });
    return means != nullptr ? Choice(now.use(*means, Intent::Cure)) : std::nullopt;
}

Choice eat(Moment& now) {
    if (!isHungry(now.senses.hunger()))
        return std::nullopt;
    // Small things go first, to free their places.
    const Means* const means = now.best([](const Means& each) {
        return each.virtue->food <= 0 ? 0 : (each.spell ? 10 : 1) + 1.0 / each.virtue->food;
    });
    return means != nullptr ? Choice(now.use(*means, Intent::Eat)) : std::nullopt;
}

Choice tendLight(Moment& now) {
    const Belonging* const lamp = now.mind.tidy ? nullptr : now.outfit.lamp();
    if (lamp != nullptr && lamp->row->refills && 8.0 * lamp->charges < lamp->row->fuel)
        return now.invoke(Gift::Refuel, Intent::Refuel);
    if (!now.outfit.offers(Gift::Light) || now.isInTown() ||
        (now.stay.litAt && stepsBetween(*now.stay.litAt, now.at) < lightsApart) ||
        now.senses.ground().space != Space::Room || now.chart.around(now.here, mark::clear) < 5)
        return std::nullopt;
    bool dark = false;
    for (const Point step : straightSteps) {
        const Point beyond = now.at + step + step;
        dark = dark || (now.chart.has(now.at + step, mark::clear) && now.chart.bounds().contains(beyond) &&
                        !now.chart.has(beyond, mark::known));
    }
    const auto merit = [&](const Means& means) {
        const bool affordable = now.senses.mana() - means.mana >= 0.8 * now.hero.schooling.maxMana;
        return means.virtue->gives(Gift::Light) && (!means.spell || affordable) ? 1 : 0;
    };
    const Means* const means =
        dark && now.stay.foes.empty() && !now.is(TraitWord::Blind) ? now.best(merit) : nullptr;
    if (means == nullptr)
        return std::nullopt;
    now.stay.litAt = now.at;
    return now.use(*means, Intent::Illumine);
}

Choice equip(Moment& now) {
    const Fitting& fitting = now.outfit.fitting();
    if (fitting.gain <= 0)
        return std::nullopt;
    if (!fitting.item)
        return Moment::with(CommandKind::Unequip, now.outfit.inSlot(fitting.slot)->id, Intent::Equip);
    Decision change = Moment::with(CommandKind::Equip, fitting.item, Intent::Equip);
    change.command.slot = fitting.slot;
    return change;
}

Choice recover(Moment& now) {
    if (now.hero.body.traits.overlaps({TraitWord::Blind, TraitWord::Confused}) ||
        (now.is(TraitWord::Hallucinating) && !now.isBeset(8) && !now.isOverdue()))
        return Moment::rest(Intent::Recover);
    const int most = now.hero.body.maxHp;
    const int mostMana =
        now.outfit.means().empty() || !now.outfit.means().front().spell || now.isOverdue() || now.isInTown()
            ? 0
            : now.hero.schooling.maxMana;
    const Hunger hunger = now.senses.hunger();
    const bool mends = hunger != Hunger::Fainting && hunger != Hunger::Weak &&
                       std::ranges::count(now.pack.rules.phases, Phase::Healing) > 0;
    const double bar = now.stay.leaving || now.isImpatient() ? 0.7 : 1;
    bool& resting = now.mind.resting;
    resting = mends && !now.isBeset(8) &&
              (resting ? now.hp < 0.97 * bar * most || now.senses.mana() < 0.9 * bar * mostMana
                       : now.hp < tuning::restBelow * bar * most ||
                             now.senses.mana() < tuning::restManaBelow * bar * mostMana);
    if (!resting)
        return std::nullopt;
    const auto healing = [&](const Means& means) {
        return means.spell && means.virtue->gives(Gift::Heal)
                   ? meanOf(*means.virtue->effect, {now.hero.body.level})
                   : 0;
    };
    const Means* const spell = 2 * now.hp < most ? now.best(healing, 0.1 * most) : nullptr;
    return spell != nullptr ? now.use(*spell, Intent::Heal) : Moment::rest(Intent::Recoup);
}

Choice sortPack(Moment& now) {
    if (now.mind.tidy)
        return std::nullopt;
    for (const auto chore : {useBoon, identify, experiment}) {
        if (Choice choice = chore(now))
            return choice;
    }
    if (!now.stay.mapped && !now.isInTown() && !now.chart.holds(mark::down)) {
        if (Choice map = now.invoke(Gift::Map, Intent::Survey))
            return map;
    }
    const Choice drop = now.isInTown() && !now.stay.shopped ? std::nullopt : discard(now);
    now.mind.tidy = !drop;
    return drop && now.senses.canDrop() ? drop : std::nullopt;
}

} // namespace yendor::bot::delve
