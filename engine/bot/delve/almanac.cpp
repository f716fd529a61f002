#include "engine/bot/delve/almanac.h"

#include "engine/bot/common/arithmetic.h"
#include "engine/play/effects/deliveries.h"

namespace yendor::bot::delve {
namespace {

/// A jump of more cells than this leaves a monster behind for good.
constexpr int longestBlink = 15;
/// The level at which an amount that grows is sorted.
constexpr int middlingLevel = 15;

bool recalls(const Condition& condition) {
    return std::ranges::count(condition.onEnd, EffectWord::Return, &Effect::word) > 0;
}

int quicknessOf(const Condition& condition) {
    const auto quick = std::ranges::find(condition.traits, TraitWord::Quick, &Trait::word);
    return quick != condition.traits.end() ? quick->amount.whole() : condition.speed - 100;
}

bool gives(const Condition& condition, const TraitSet& any) {
    return std::ranges::any_of(condition.traits, [&](const Trait& trait) { return any.has(trait.word); });
}

bool hinders(const Condition& condition) {
    using enum TraitWord;
    return quicknessOf(condition) < 0 || gives(condition, {Helpless, Confused, Blind, Stuck});
}

std::optional<Gift> giftOfSuffering(const Condition& condition) {
    using enum TraitWord;
    if (recalls(condition))
        return Gift::Recall;
    if (hinders(condition) || gives(condition, {Poisoned, Hallucinating, Cowed}) || condition.fatal)
        return Gift::Harm;
    if (quicknessOf(condition) > 0)
        return Gift::Haste;
    return gives(condition, {Skill, Protection, Might, Accuracy, Slays}) ? std::optional(Gift::Embolden)
                                                                         : std::nullopt;
}

std::optional<Gift> giftToSelf(const Pack& pack, const Effect& effect) {
    using enum EffectWord;
    switch (effect.word) {
    case Heal: return Gift::Heal;
    case Cure:
    case Ease: return Gift::Cure;
    case Teleport:
        return effect.amount.empty() || meanOf(effect, {middlingLevel}) > longestBlink ? Gift::Teleport
                                                                                       : Gift::Blink;
    case Inflict: return giftOfSuffering(conditionOf(pack, effect));
    case Return: return Gift::Recall;
    case Feed: return Gift::Feed;
    case Refuel: return Gift::Refuel;
    case Light: return Gift::Light;
    case Map: return Gift::Map;
    case Identify: return Gift::Identify;
    case RemoveCurse: return Gift::Uncurse;
    case Restore: return Gift::Restore;
    case Improve:
    case EnchantWeapon:
    case EnchantArmor: return Gift::Enchant;
    case Raise:
    case RaiseLevel:
    case Toughen:
    case GainExperience: return Gift::Improve;
    case Damage:
    case Drain:
    case DrainLevel:
    case DrainExperience:
    case Slay:
    case Summon:
    case Conjure:
    case Aggravate:
    case Curse: return Gift::Harm;
    default: return std::nullopt;
    }
}

std::optional<Gift> giftToEnemy(const Pack& pack, const Effect& effect) {
    switch (effect.word) {
    case EffectWord::Damage: return Gift::Blast;
    case EffectWord::Lull:
    case EffectWord::Teleport: return Gift::Hinder;
    case EffectWord::Inflict: return hinders(conditionOf(pack, effect)) ? Gift::Hinder : Gift::Harm;
    case EffectWord::Heal:
    case EffectWord::Wake: return Gift::Harm;
    default: return std::nullopt;
    }
}

void noteGift(Gift gift, const Power& power, const Effect& effect, Virtue& virtue) {
    using enum Gift;
    constexpr WordSet<Gift> measured{Heal, Blast, Hinder, Restore, Enchant};
    // Only the first of those counts, since there is the one effect to judge it by.
    if (measured.has(gift) && virtue.effect != nullptr)
        return;
    virtue.gifts.add(gift);
    if (measured.has(gift)) {
        virtue.power = &power;
        virtue.effect = &effect;
    } else if (gift == Cure) {
        for (const int condition : effect.subjects)
            virtue.cures.push_back({condition});
    } else if ((gift == Haste || gift == Embolden) && !effect.subjects.empty()) {
        virtue.boon = {effect.subjects.front()};
    } else if (gift == Feed) {
        virtue.food = capped(virtue.food + static_cast<std::int64_t>(meanOf(effect, {})));
    }
}

Virtue virtueOf(const Pack& pack, const Powers& powers, int nutrition) {
    Virtue virtue{.gifts = {}, .food = nutrition, .aimed = needsDirection(powers)};
    if (nutrition > 0)
        virtue.gifts.add(Gift::Feed);
    for (const Power& power : powers) {
        for (const Effect& effect : power.effects) {
            if (const std::optional<Gift> gift =
                    power.delivery == Delivery::Self ? giftToSelf(pack, effect) : giftToEnemy(pack, effect))
                noteGift(*gift, power, effect, virtue);
        }
    }
    return virtue;
}

} // namespace

double meanOf(const Effect& effect, const Gauges& gauges) {

    double mean = spreadOf(effect.amount, gauges.level).mean;
    for (const Term& term : effect.terms) {
        const double gauge = term.gauge == Gauge::Level       ? gauges.level
                             : term.gauge == Gauge::HitPoints ? gauges.hp
                             : term.gauge == Gauge::Roll      ? gauges.roll
                                                              : 0;
        mean += realOf(term.share) * (term.die.never() ? gauge : (realOf(term.die) * gauge + 1) / 2);
    }
    return mean;
}

bool holds(const Traits& traits, TraitWord word, int subject) {
    return std::ranges::any_of(
        traits, [&](const Trait& trait) { return trait.word == word && trait.subject == subject; });
}

Almanac::Almanac(std::shared_ptr<const Pack> pack) : pack_(std::move(pack)), items_(1), spells_(1) {
    for (const ItemKind& kind : pack_->items) {
        const bool usable = pack_->classOf(kind.id).use != Use::None;
        items_.push_back(usable ? virtueOf(*pack_, kind.use, kind.nutrition) : Virtue{});
    }
    for (const Spell& spell : pack_->spells) {
        spells_.push_back(virtueOf(*pack_, spell.powers, 0));
        for (const Power& power : spell.powers)
            noteDire(power.effects);
    }
    for (const BlowKind& blow : pack_->blows)
        noteDire(blow.effects);
    for (const Condition& condition : pack_->conditions)
        recalling_ = recalls(condition) ? condition.id : recalling_;
}

void Almanac::noteDire(const Effects& effects) {
    for (const Effect& effect : effects) {
        const Condition& condition = conditionOf(*pack_, effect);
        if (effect.word == EffectWord::Inflict && effect.element && !isDire(effect.element) &&
            (contains(condition.traits, TraitWord::Helpless) || condition.lethalAbove > 0))
            dire_.push_back(effect.element);
    }
}

} // namespace yendor::bot::delve
