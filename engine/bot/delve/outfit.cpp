// What the hero has, and which of it to wear and wield.
#include "engine/bot/delve/outfit.h"

#include "engine/bot/delve/tuning.h"

namespace yendor::bot::delve {
namespace {

/// The points for a weapon that does as much as the best that is carried.
constexpr double weaponPoints = 30;
/// A light with less fuel than this is as good as out.
constexpr int lastFuel = 50;

bool isBonus(const Trait& trait) {
    return wordOf(trait.word).amount == TraitAmount::Bonus;
}

} // namespace

void Outfit::observe(const Command& command, std::span<const Percept> percepts) {
    const Belonging* const used = command.kind == CommandKind::Use ? find(command.item) : nullptr;
    if (used == nullptr)
        return;
    if (std::ranges::count(percepts, EventKind::Exhausted, &Percept::kind) > 0)
        spent_.push_back(used->id);
    if (!used->isPlain() && !wasTried(used->guise.look))
        tried_.push_back(used->guise.look);
}

ItemKindId Outfit::likeliestKind(const HeroView& view, const Deductions& deductions, const Guise& guise) {
    if (guise.kind)
        return guise.kind;
    const auto found = std::ranges::find(guesses_, guise.look, &std::pair<LookId, ItemKindId>::first);
    if (found != guesses_.end())
        return found->second;
    const std::vector<Possibility> odds = deductions.odds(view, guise);
    return guesses_.emplace_back(guise.look, odds.empty() ? ItemKindId{} : odds.front().kind).second;
}

Belonging Outfit::sizeUp(const SensedItem& item) const {
    return {item, &pack().items[item.guise.kind], &(*almanac_)[item.guise.kind]};
}

void Outfit::appraise(const HeroView& view, const Deductions& deductions, MonsterId typical) {
    const Senses senses(view);
    typical_ = typical;
    hero_.body = senses.physique();
    hero_.schooling = senses.schooling();
    hero_.traits = hero_.schooling.traits;
    load_ = senses.load();
    senses.items(sensed_);
    items_.clear();
    const Belonging* weapon = nullptr;
    items_.reserve(sensed_.size());
    for (const SensedItem& sensed : sensed_) {
        Belonging& item = items_.emplace_back(sizeUp(sensed));
        item.row = &pack().items[likeliestKind(view, deductions, item.guise)];
        item.spent = pack().classes[item.guise.itemClass].use == Use::Zap &&
                     ((item.known && item.charges == 0) || std::ranges::count(spent_, item.id) > 0);
        if (!item.slot || !suits(pack(), pack().slots[item.slot], item.row->id))
            continue;
        weapon = pack().slots[item.slot].role == SlotRole::Weapon ? &item : weapon;
        for (Trait trait : pack().items[item.guise.kind].traits) {
            if (isBonus(trait))
                trait.amount.top = capped(trait.amount.top + std::int64_t{item.plus} * trait.amount.bottom);
            hero_.traits.push_back(trait);
        }
    }
    hero_.arm = armOf(senses, weapon);
    listMeans(senses);
    chooseFitting(senses);
}

void Outfit::listMeans(const Senses& senses) {
    means_.clear();
    for (const Spell& spell : pack().spells) {
        const std::optional<SpellTerms> terms =
            hero_.schooling.maxMana > 0 ? senses.termsOf(spell) : std::nullopt;
        const auto isItsBook = [&](const Belonging& item) { return item.guise.kind == spell.book; };
        if (terms && terms->level <= hero_.body.level && terms->mana <= hero_.schooling.maxMana &&
            (!spell.book || std::ranges::any_of(items_, isItsBook)))
            means_.push_back({.virtue = &(*almanac_)[spell.id], .spell = spell.id, .mana = terms->mana});
    }
    for (const Belonging& item : items_) {
        if (item.isPlain() && !item.spent && !item.virtue->gifts.empty() && !item.virtue->gives(Gift::Harm))
            means_.push_back({.virtue = item.virtue, .item = item.id});
    }
    gifts_ = {};
    for (const Means& each : means_)
        gifts_.addAll(each.virtue->gifts);
}

Arm Outfit::armOf(const Senses& senses, const Belonging* weapon) const {
    const Hero& role = pack().heroes[hero_.schooling.role];
    const int level = hero_.body.level;
    Arm arm{.hit = 1.0 * hero_.body.bonus.hit + hero_.bonus(TraitWord::Accuracy),
            .damage = 1.0 * hero_.body.bonus.damage + hero_.bonus(TraitWord::Might)};
    if (weapon != nullptr) {
        const ItemKind& kind = *weapon->row;
        arm.blows = senses.blowsWith(kind);
        arm.dice = spreadOf(kind.damage, level).mean;
        arm.hit += kind.toHit + weapon->plus;
        arm.damage += pack().rules.plusAddsDamage ? weapon->plus : weapon->damagePlus;
        arm.weight = kind.weight;
        arm.kind = weapon->guise.kind;
        return arm;
    }
    for (const Power& blow : *hero_.body.attacks) {
        const int times = blow.delivery == Delivery::Blow ? blow.times : 0;
        arm.blows += times;
        arm.dice += times * spreadOf(blow.damage, level).mean;
    }
    arm.dice /= std::max(arm.blows, 1.0);
    arm.hit += role.unarmedHit;
    arm.damage += role.unarmedPerLevel.of(level);
    return arm;
}

/// What it slays is left out, since the typical kind stands for all.
double Outfit::offenseWith(const Senses& senses, const Belonging* weapon) const {
    Arm arm = armOf(senses, weapon);
    arm.kind = {};
    return offenseOf(pack(), hero_, arm, pack().monsters[typical_]);
}

/// A trait that is no bonus counts for nothing if the hero has it from another slot.
double Outfit::meritOf(const Trait& trait, int plus, SlotId slot) const {
    using enum TraitWord;
    const auto grantsIt = [&](const Belonging& item) {
        return item.slot && item.slot != slot && item.isPlain() &&
               holds(item.row->traits, trait.word, trait.subject);
    };
    if (!isBonus(trait) && trait.word != Appetite && std::ranges::any_of(items_, grantsIt))
        return 0;
    const double amount = trait.amount.whole() + (isBonus(trait) ? plus : 0);
    switch (trait.word) {
    case Quick: return 40 * amount;
    case Protection: return amount;
    case Accuracy:
    case Stealth: return 0.6 * amount;
    case Might:
    case Boosts: return 1.5 * amount;
    case Appetite: return -amount;
    case Immune: return almanac_->isDire({trait.subject}) ? 15 : 4;
    case SeesInvisible: return 8;
    case Resists: return 6;
    case Regenerates:
    case Slays: return 4;
    case Sustains:
    case Searches:
    case Infravision:
    case Anchors: return 1;
    case Aggravates:
    case Teleports: return -30;
    default: return 0;
    }
}

double Outfit::meritAsLight(const Belonging& light) const {
    const ItemKind& kind = *light.row;
    const auto shines = std::ranges::find(kind.traits, TraitWord::Shines, &Trait::word);
    const bool fed = kind.refills && stockOf(Gift::Refuel) > 0;
    if (shines == kind.traits.end() || (kind.fuel > 0 && light.charges < lastFuel && !fed))
        return 0;
    return 10.0 * shines->amount.whole() + (kind.fuel == 0 ? 10 : kind.refills ? 5 : 0);
}

double Outfit::meritOf(const Senses& senses, const Belonging* item, const Slot& slot) const {
    double merit =
        slot.role == SlotRole::Weapon ? weaponPoints * offenseWith(senses, item) / bestOffense_ : 0;
    if (item == nullptr)
        return merit;
    if (slot.role == SlotRole::Armor) {
        const Rules& rules = pack().rules;
        merit +=
            item->plus + (rules.armorAdds ? item->row->armor
                                          : rules.armorSign() * (item->row->armor - hero_.body.bareArmor));
    }
    for (const Trait& trait : pack().items[item->guise.kind].traits)
        merit += meritOf(trait, item->plus, slot.id);
    return merit + meritAsLight(*item);
}

Fitting Outfit::fittingOf(const Senses& senses, const Belonging& item) const {
    const auto clashes = [&](const Slot& slot) {
        return (item.row->bars && inSlot(item.row->bars) != nullptr) ||
               std::ranges::any_of(
                   items_, [&](const Belonging& worn) { return worn.slot && worn.row->bars == slot.id; });
    };
    Fitting best{item.id, {}};
    if (item.cursed || !item.row->bundle.empty())
        return best;
    for (const Slot& slot : pack().slots) {
        if (!suits(pack(), slot, item.row->id))
            continue;
        const Belonging* const old = inSlot(slot.id);
        if ((old != nullptr && (old->cursed || !slot.swaps)) || clashes(slot) ||
            (slot.role == SlotRole::Accessory && !item.isPlain()))
            continue;
        const double gain = meritOf(senses, &item, slot) - meritOf(senses, old, slot);
        if (gain > std::max(best.gain, tuning::leastGain))
            best = {item.id, slot.id, gain};
    }
    return best;
}

void Outfit::chooseFitting(const Senses& senses) {
    bestOffense_ = std::max(offenseWith(senses, nullptr), 0.01);
    for (const Belonging& item : items_)
        bestOffense_ = std::max(bestOffense_, item.row->damage.empty() ? 0 : offenseWith(senses, &item));
    fitting_ = {};
    for (const Belonging& item : items_) {
        Fitting fitting;
        if (!item.slot) {
            fitting = fittingOf(senses, item);
        } else if (const Slot& slot = pack().slots[item.slot]; !item.cursed) {
            fitting = {{}, slot.id, meritOf(senses, nullptr, slot) - meritOf(senses, &item, slot)};
        }
        if (fitting.gain > std::max(fitting_.gain, tuning::leastGain))
            fitting_ = fitting;
    }
}

const Belonging* Outfit::find(ItemId id) const {
    const auto found = std::ranges::find(items_, id, &Belonging::id);
    return found != items_.end() ? &*found : nullptr;
}

const Belonging* Outfit::inSlot(SlotId slot) const {
    const auto found = std::ranges::find(items_, slot, &Belonging::slot);
    return found != items_.end() ? &*found : nullptr;
}

const Belonging* Outfit::lamp() const {
    const auto found =
        std::ranges::find_if(items_, [](const Belonging& item) { return item.slot && item.row->fuel > 0; });
    return found != items_.end() ? &*found : nullptr;
}

} // namespace yendor::bot::delve
