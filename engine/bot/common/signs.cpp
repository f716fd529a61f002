#include "engine/bot/common/signs.h"

#include "engine/play/effects/deliveries.h"

namespace yendor::bot {
namespace {

using Sign = Trial::Sign;

/// For a sign that fails only by a fluke: something unseen in the way, a stat at its limit.
constexpr double fluke = 0.01;
constexpr double unseenArrival = 0.05;

/// If one of these gives no sign, it did nothing.
constexpr WordSet<EffectWord> showsIfItWorks{
    EffectWord::Sacrifice,    EffectWord::RaiseLevel, EffectWord::EnchantWeapon, EffectWord::EnchantArmor,
    EffectWord::ProtectArmor, EffectWord::Detect,     EffectWord::DetectMagic,   EffectWord::DetectMonsters,
    EffectWord::Restore,      EffectWord::Say};

std::optional<Sign> signOfEffect(const Effect& effect, bool onHero) {
    const auto sign = [&](EventKind kind, int row = 0) { return Sign{kind, onHero, row}; };
    const int subject = effect.subjects.empty() ? 0 : effect.subjects.front();
    switch (effect.word) {
    case EffectWord::Damage: return sign(EventKind::Hurt, effect.element.value);
    case EffectWord::Strike: return sign(EventKind::Hit);
    case EffectWord::Sacrifice: return sign(EventKind::Sacrificed);
    case EffectWord::Heal: return sign(EventKind::Healed);
    case EffectWord::Inflict: return sign(EventKind::ConditionBegan, subject);
    case EffectWord::Drain: return sign(EventKind::StatLowered, subject);
    case EffectWord::Raise: return sign(EventKind::StatRaised, subject);
    case EffectWord::Restore: return sign(EventKind::StatRestored);
    case EffectWord::DrainLevel: return sign(EventKind::LevelLost);
    case EffectWord::RaiseLevel: return sign(EventKind::LevelGained);
    case EffectWord::DrainLife: return sign(EventKind::LifeDrained);
    case EffectWord::Rust: return sign(EventKind::Rusted);
    case EffectWord::EnchantWeapon: return sign(EventKind::Enchanted, static_cast<int>(SlotRole::Weapon));
    case EffectWord::EnchantArmor: return sign(EventKind::Enchanted, static_cast<int>(SlotRole::Armor));
    case EffectWord::ProtectArmor: return sign(EventKind::Protected);
    case EffectWord::RemoveCurse: return sign(EventKind::Uncursed);
    case EffectWord::Detect:
    case EffectWord::DetectMagic:
    case EffectWord::DetectMonsters: return sign(EventKind::Detected, static_cast<int>(effect.word));
    case EffectWord::Map: return sign(EventKind::Mapped);
    case EffectWord::Light: return sign(EventKind::Lit);
    case EffectWord::Say: return Sign{.kind = EventKind::Said, .text = effect.text};
    case EffectWord::Teleport: return sign(EventKind::Teleported);
    case EffectWord::Vanish: return Sign{EventKind::Teleported, true};
    case EffectWord::Pull: return sign(EventKind::Pulled);
    case EffectWord::Fall: return sign(EventKind::Fell);
    case EffectWord::Summon: return Sign{EventKind::Summoned};
    case EffectWord::Polymorph: return sign(EventKind::Transformed);
    default: return std::nullopt;
    }
}

bool isSure(const Guard& guard) {
    return guard.chance.certain() && !guard.save && guard.unless.empty() && guard.only.empty();
}

/// What follows is a monster's doing.
bool endsUse(const Percept& percept) {
    return (percept.actor.other && percept.kind != EventKind::Transformed) ||
           (percept.kind == EventKind::BoltFired && percept.target.other);
}

} // namespace

Trial::Trial(const HeroView& view, std::span<const Percept> percepts, int paces)
    : pack_(&view.pack()), conditions_(view.sheet().conditions), paces_(paces) {
    const Senses senses(view);
    senses.items(items_);
    traits_ = senses.physique().traits;
    unfinished_ = senses.question() != QuestionKind::None && senses.question() != QuestionKind::Nickname;
    unfinished_ = unfinished_ || view.status() != Status::Playing;
    for (const SensedItem& item : items_)
        noisy_ =
            noisy_ || (item.slot && (item.guise.look || !pack_->items[item.guise.kind].eachTurn.empty()));
    for (const Percept& percept : percepts) {
        if (percept.kind == EventKind::ConditionEnded && percept.target.hero)
            conditions_.push_back({percept.row});
    }

    std::vector<Sign> possible;
    for (const ItemKind& kind : pack_->items) {
        if (kind.itemClass == percepts.front().guise.itemClass)
            std::ranges::copy(accountFor(kind).explained, std::back_inserter(possible));
    }
    for (const Percept& percept : percepts.subspan(1)) {
        if (endsUse(percept))
            break;
        if (const std::optional<Sign> sign = signOf(percept); sign && std::ranges::count(possible, *sign) > 0)
            signs_.push_back(*sign);
    }
}

double Trial::likelihood(const ItemKind& kind) const {
    if (kind.identifies == Identifies::Always ||
        (kind.identifies == Identifies::IfLucid && !traits_.has(TraitWord::Hallucinating)))
        return 0;
    const Account account = accountFor(kind);
    double chance = unfinished_ ? 1 : account.chance;
    for (const Sign& sign : signs_) {
        // Any harm to a monster can end in a kill, and a kill in a new level.
        const bool incidental = noisy_ || sign.kind == EventKind::LevelGained || sign.kind == EventKind::Hurt;
        if (std::ranges::count(account.explained, sign) == 0)
            chance *= incidental ? fluke : 0;
    }
    return chance;
}

std::optional<Sign> Trial::signOf(const Percept& percept) const {
    Sign sign{percept.kind, percept.target.hero, percept.row};
    switch (percept.kind) {
    case EventKind::Said: return Sign{.kind = EventKind::Said, .text = percept.text};
    case EventKind::Missed: sign.kind = EventKind::Hit; break;
    case EventKind::StatSustained: sign.kind = EventKind::StatLowered; break;
    case EventKind::StatRestored: sign.row = 0; break;
    case EventKind::Enchanted: {
        const auto item = std::ranges::find(items_, percept.item, &SensedItem::id);
        if (item == items_.end())
            return std::nullopt;
        sign.row = static_cast<int>(pack_->slots[item->slot].role);
        break;
    }
    default: break;
    }
    return sign;
}

Trial::Account Trial::accountFor(const ItemKind& kind) const {
    Account account;
    for (const Power& power : kind.use) {
        accountForDelivery(power, account);
        accountForEffects(power, account);
    }
    return account;
}

void Trial::expect(const Sign& sign, double chanceOfNone, Account& account) const {
    account.explained.push_back(sign);
    account.chance *= saw(sign) ? 1 : chanceOfNone;
}

void Trial::accountForDelivery(const Power& power, Account& account) const {
    if (power.delivery == Delivery::Bolt || power.delivery == Delivery::Missile) {
        const int element = power.effects.empty() ? 0 : power.effects.front().element.value;
        expect({EventKind::BoltFired, true, element}, power.guard.chance.certain() ? 0 : 1, account);
    } else if (power.delivery == Delivery::Blow) {
        expect({EventKind::Hit}, 1, account);
    }
}

void Trial::accountForEffects(const Power& power, Account& account) const {
    const bool onHero = power.delivery == Delivery::Self;
    const bool inLine = wordOf(power.delivery).aimed && power.delivery != Delivery::Blow && paces_ > 0 &&
                        paces_ <= rangeOf(power) && !traits_.has(TraitWord::Confused);
    const bool arrives = isSure(power.guard) && (onHero || inLine);
    const double blocked = onHero || paces_ == 1 ? 0 : fluke;
    bool failed = false;
    for (const Effect& effect : power.effects) {
        const std::optional<Sign> sign = signOfEffect(effect, onHero);
        const bool applies = effect.link == Link::Always || (effect.link == Link::Else && failed);
        const bool telling = effect.word == EffectWord::Strike || (onHero && showsIfItWorks.has(effect.word));
        if (effect.link == Link::Always)
            failed = telling && sign && !saw(*sign);
        if (!sign)
            continue;
        const bool due = arrives && applies && isSure(effect.guard) && !effect.element;
        expect(*sign, due ? std::max(chanceOfNoSign(effect, onHero), blocked) : 1, account);
        if (power.delivery == Delivery::Bolt)
            account.explained.push_back(*signOfEffect(effect, true));
    }
}

/// Given that the effect reached its target.
double Trial::chanceOfNoSign(const Effect& effect, bool onHero) const {
    switch (effect.word) {
    case EffectWord::Say:
    case EffectWord::Heal:
    case EffectWord::RemoveCurse: return 0;
    case EffectWord::Strike:
    case EffectWord::Teleport:
    case EffectWord::Drain:
    case EffectWord::Raise: return fluke;
    case EffectWord::Map: return onHero ? 0 : 1;
    case EffectWord::Pull: return !onHero && paces_ > 1 ? fluke : 1;
    case EffectWord::Summon: return traits_.has(TraitWord::Blind) ? 1 : unseenArrival;
    case EffectWord::Polymorph:
        return 1 / static_cast<double>(std::max<std::size_t>(pack_->monsters.size(), 1));
    case EffectWord::EnchantWeapon: return onHero && hasGear(SlotRole::Weapon) ? 0 : 1;
    case EffectWord::EnchantArmor:
    case EffectWord::ProtectArmor: return onHero && hasGear(SlotRole::Armor) ? 0 : 1;
    case EffectWord::Inflict: {
        const Condition& condition = pack_->conditions[{effect.subjects.front()}];
        const bool shows = condition.evident && !condition.opposite &&
                           (effect.amount.empty() || effect.amount.lowest() > 0) &&
                           !(onHero && std::ranges::count(conditions_, condition.id) > 0);
        return !shows ? 1 : onHero ? 0 : unseenArrival;
    }
    default: return 1;
    }
}

bool Trial::hasGear(SlotRole role) const {
    return std::ranges::any_of(items_, [&](const SensedItem& item) {
        const Slot& slot = pack_->slots[item.slot];
        return item.slot && slot.role == role && std::ranges::count(slot.suits, item.guise.itemClass) > 0;
    });
}

} // namespace yendor::bot
