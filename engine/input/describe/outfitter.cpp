#include "engine/input/describe/outfitter.h"

#include "engine/input/lookup/at_hand.h"
#include "engine/play/combat/weapons.h"
#include "engine/play/counter.h"

#include <cmath>

namespace yendor {
namespace {

constexpr double negligible = 0.05;

Tone toneOf(double gain) {
    return gain > negligible ? Tone::Good : gain < -negligible ? Tone::Bad : Tone::Plain;
}

/// What is thrown, shot or shot with is not meant for a fight hand to hand.
bool isForShooting(const Pack& pack, const ItemKind& kind) {
    return (!kind.bundle.empty() && kind.thrown.highest() >= kind.damage.highest()) || kind.launcher ||
           std::ranges::count(pack.items, kind.id, &ItemKind::launcher) > 0;
}

/// What an item's traits of one word come to, with its plus.
int bonusFrom(const Pack& pack, const SensedItem& item, TraitWord word) {
    std::int64_t total = 0;
    for (const Trait& trait : pack.items[item.guise.kind].traits)
        total += trait.word == word ? trait.amount.whole() + (word == TraitWord::Shines ? 0 : item.plus) : 0;
    return capped(total);
}

int radiusOf(const Pack& pack, const SensedItem& item) {
    const bool spent = pack.items[item.guise.kind].fuel > 0 && item.id && item.charges == 0;
    return spent ? 0 : bonusFrom(pack, item, TraitWord::Shines);
}

bool shines(const Pack& pack, const SensedItem& item) {
    return contains(pack.items[item.guise.kind].traits, TraitWord::Shines);
}

int shownArmor(const Rules& rules, int armor) {
    return rules.armorShownFrom != 0 ? rules.armorShownFrom - armor : armor;
}

std::string damageLine(const Punch& punch) {
    const std::string span = spanText(punch.least, punch.most);
    if (punch.blows > 1)
        return fmt::format("Damage {} a blow, {} blows: {} a round on average.", span, punch.blows,
                           tenths(punch.inRound()));
    return fmt::format("Damage {}, on average {}.", span, tenths(punch.average()));
}

} // namespace

std::string tenths(double number) {
    const std::int64_t parts = std::llround(std::abs(number) * 10);
    return parts % 10 == 0 ? std::to_string(parts / 10) : fmt::format("{}.{}", parts / 10, parts % 10);
}

std::string spanText(int least, int most) {
    return least == most ? std::to_string(most) : fmt::format("{}–{}", least, most);
}

Outfitter::Outfitter(const HeroView& view)
    : view_(&view), pack_(&view.pack()), senses_(view), body_(senses_.physique()) {
    senses_.items(carried_);
}

const Slot* Outfitter::slotFor(const SensedItem& item) const {
    if (const Slot& own = pack_->slots[item.slot];
        item.slot && own.id != pack_->rules.spareSlot && suits(*pack_, own, item.guise.kind))
        return &own;
    const Slot* first = nullptr;
    for (const Slot& slot : pack_->slots) {
        if (!item.guise.kind || slot.id == pack_->rules.spareSlot || !suits(*pack_, slot, item.guise.kind))
            continue;
        if (inUse(slot) == nullptr)
            return &slot;
        first = first != nullptr ? first : &slot;
    }
    return first;
}

const SensedItem* Outfitter::inUse(const Slot& slot) const {
    const auto found = std::ranges::find(carried_, slot.id, &SensedItem::slot);
    return found != carried_.end() ? &*found : nullptr;
}

bool Outfitter::isSure(const SensedItem& item) const {
    return item.guise.kind && (item.known || pack_->classes[item.guise.itemClass].pluses == 0);
}

Punch Outfitter::punchOf(const SensedItem& item, Dice dice) const {
    const StatBonus plus =
        weaponPlus(*pack_, {.kind = item.guise.kind, .plus = item.plus, .damagePlus = item.damagePlus});
    const auto dealt = [&](int roll) {
        return std::max(capped(std::int64_t{roll} + plus.damage + body_.bonus.damage),
                        pack_->rules.heroLeastDamage);
    };
    return {.least = dealt(dice.lowest(body_.level)),
            .most = dealt(dice.highest(body_.level)),
            .toHit = capped(std::int64_t{plus.hit} + pack_->items[item.guise.kind].toHit),
            .sure = isSure(item)};
}

Punch Outfitter::inMelee(const SensedItem& item) const {
    const ItemKind& kind = pack_->items[item.guise.kind];
    Dice dice = kind.damage;
    for (const Power& attack : pack_->monsters[kind.damageFrom].attacks)
        dice = attack.delivery == Delivery::Blow ? attack.damage : dice;
    Punch punch = punchOf(item, dice);
    punch.blows = senses_.blowsWith(kind);
    return punch;
}

Punch Outfitter::inHand() const {
    for (const SensedItem& item : carried_) {
        if (item.slot && pack_->slots[item.slot].role == SlotRole::Weapon)
            return inMelee(item);
    }
    const Hero& role = pack_->heroes[senses_.schooling().role];
    const int training = role.unarmedPerLevel.of(body_.level);
    std::int64_t least = 0;
    std::int64_t most = 0;
    int blows = 0;
    for (const Power& attack : *body_.attacks) {
        if (attack.delivery != Delivery::Blow)
            continue;
        const Punch one = punchOf({}, attack.damage);
        least += std::int64_t{attack.times} * (one.least + training);
        most += std::int64_t{attack.times} * (one.most + training);
        blows += attack.times;
    }
    blows = std::max(blows, 1);
    return {capped(least / blows), capped(most / blows), blows, role.unarmedHit};
}

int Outfitter::armorWith(const SensedItem& item, const SensedItem* replaced) const {
    const int sign = pack_->rules.armorSign();
    if (!pack_->rules.armorAdds)
        return capped(std::int64_t{pack_->items[item.guise.kind].armor} + sign * item.plus);
    const auto worth = [&](const SensedItem& piece) {
        return std::int64_t{pack_->items[piece.guise.kind].armor} + piece.plus +
               bonusFrom(*pack_, piece, TraitWord::Protection);
    };
    return capped(body_.armor + sign * (worth(item) - (replaced != nullptr ? worth(*replaced) : 0)));
}

std::optional<Outfitter::Gain> Outfitter::gainOf(const SensedItem& item) const {
    const Slot* const slot = slotFor(item);
    if (slot == nullptr || item.slot == slot->id)
        return std::nullopt;
    const SensedItem* const rival = inUse(*slot);
    const bool sure = isSure(item) && (rival == nullptr || isSure(*rival));
    switch (slot->role) {
    case SlotRole::Weapon:
        if (isForShooting(*pack_, pack_->items[item.guise.kind]))
            return std::nullopt;
        return Gain{inMelee(item).inRound() - inHand().inRound(), sure};
    case SlotRole::Armor:
        // Where one suit is all, the sheet shows what that is worth.
        return Gain{pack_->rules.armorSign() * (static_cast<double>(armorWith(item, rival)) - body_.armor),
                    pack_->rules.armorAdds ? sure : isSure(item)};
    case SlotRole::Accessory: break;
    }
    if (shines(*pack_, item) && (rival == nullptr || shines(*pack_, *rival)))
        return Gain{
            static_cast<double>(radiusOf(*pack_, item) - (rival != nullptr ? radiusOf(*pack_, *rival) : 0))};
    for (const SensedItem& worn : carried_) {
        if (rival != nullptr && worn.slot && worn.guise == item.guise && worn.known && item.known &&
            worn.plus != item.plus)
            return Gain{static_cast<double>(item.plus) - worn.plus};
    }
    return std::nullopt;
}

TonedLine Outfitter::markOf(const SensedItem& item) const {
    const std::optional<Gain> gain = gainOf(item);
    if (!gain || (gain->sure && toneOf(gain->amount) == Tone::Plain))
        return {};
    const Tone tone = toneOf(gain->amount);
    const std::string_view arrow = tone == Tone::Good ? "▲" : tone == Tone::Bad ? "▼" : "±";
    return {fmt::format("{} {}{}", arrow, tenths(gain->amount), gain->sure ? "" : "?"), tone};
}

TonedLine Outfitter::markOf(ItemId item) const {
    const std::optional<SensedItem> found = itemAtHand(item, *view_);
    return found ? markOf(*found) : TonedLine{};
}

void Outfitter::addWeapon(Details& details, const SensedItem& item) const {
    const ItemKind& kind = pack_->items[item.guise.kind];
    const Punch punch = inMelee(item);
    const std::optional<Gain> gain = gainOf(item);
    if (isForShooting(*pack_, kind)) {
        addShots(details, item);
        details.push_back(
            {fmt::format("Hand to hand it does {}.", spanText(punch.least, punch.most)), Tone::Faint});
    } else {
        details.push_back({damageLine(punch)});
    }
    const Punch held = inHand();
    if (gain) {
        const Tone tone = toneOf(gain->amount);
        const std::string change = tenths(gain->amount);
        const std::string now = tenths(held.inRound());
        details.push_back(
            {tone == Tone::Good  ? fmt::format("▲ {} more a round than your {} now.", change, now)
             : tone == Tone::Bad ? fmt::format("▼ {} less a round than your {} now.", change, now)
                                 : "As much a round as you do now.",
             tone});
    }
    if (gain && punch.toHit != held.toHit)
        details.push_back({fmt::format("To hit {:+}, against {:+} now.", punch.toHit, held.toHit),
                           toneOf(punch.toHit - held.toHit)});
    else if (punch.toHit != 0)
        details.push_back({fmt::format("To hit {:+}.", punch.toHit)});
    if (kind.bundle.empty() && !(kind.largeDamage.empty() && kind.largeExtra.empty())) {
        const Punch large = punchOf(item, kind.largeDamage.empty() ? kind.damage : kind.largeDamage);
        details.push_back(
            {fmt::format("Against the large it does {}.", spanText(large.least + kind.largeExtra.lowest(),
                                                                   large.most + kind.largeExtra.highest())),
             Tone::Faint});
    }
    if (!isForShooting(*pack_, kind) &&
        (!kind.bundle.empty() || kind.thrown.highest() >= kind.damage.highest()))
        addShots(details, item);
}

void Outfitter::addShots(Details& details, const SensedItem& item) const {
    const ItemKind& kind = pack_->items[item.guise.kind];
    const auto shot = [&](const SensedItem& missile, const SensedItem* launcher) {
        SensedItem both = missile;
        if (launcher != nullptr && !pack_->rules.plusAddsDamage)
            both.damagePlus = capped(std::int64_t{both.damagePlus} + launcher->damagePlus);
        const Punch punch = punchOf(both, pack_->items[missile.guise.kind].launched);
        return spanText(punch.least, punch.most);
    };
    const auto carried = [&](ItemKindId wanted) {
        const auto found =
            std::ranges::find(carried_, wanted, [](const SensedItem& each) { return each.guise.kind; });
        return found != carried_.end() ? &*found : nullptr;
    };
    if (kind.launcher) {
        const SensedItem* const launcher = carried(kind.launcher);
        details.push_back(
            {fmt::format("It does {} from the {}.", shot(item, launcher), pack_->items[kind.launcher].name)});
        if (launcher == nullptr)
            details.push_back({"You carry nothing that shoots it.", Tone::Notable});
    }
    bool launches = false;
    for (const ItemKind& missile : pack_->items) {
        if (missile.launcher != kind.id || !senses_.hasDiscovered(missile.id))
            continue;
        launches = true;
        const SensedItem* const own = carried(missile.id);
        const std::string span =
            shot(own != nullptr ? *own : SensedItem{.guise = {.kind = missile.id}}, &item);
        details.push_back({own != nullptr ? fmt::format("It shoots your {} for {}.", missile.name, span)
                                          : fmt::format("It would shoot the {} for {}, but you carry none.",
                                                        missile.name, span)});
    }
    if (const Punch thrown = punchOf(item, kind.thrown); !launches && !kind.thrown.empty())
        details.push_back({fmt::format("Thrown, it does {}.", spanText(thrown.least, thrown.most))});
}

void Outfitter::addArmor(Details& details, const SensedItem& item, const Slot& slot) const {
    const Rules& rules = pack_->rules;
    const int now = shownArmor(rules, body_.armor);
    if (const std::optional<Gain> gain = gainOf(item)) {
        const int after = shownArmor(rules, armorWith(item, inUse(slot)));
        const Tone tone = toneOf(gain->amount);
        const std::string change = tenths(gain->amount);
        details.push_back(
            {tone == Tone::Good  ? fmt::format("▲ {} better: armour {} in place of {}.", change, after, now)
             : tone == Tone::Bad ? fmt::format("▼ {} worse: armour {} in place of {}.", change, after, now)
                                 : fmt::format("It would leave your armour at {}.", now),
             tone});
    } else if (rules.armorAdds) {
        details.push_back({fmt::format("Without it your armour would be {} in place of {}.",
                                       shownArmor(rules, armorWith({}, &item)), now)});
    } else {
        details.push_back({fmt::format("It gives you armour {}, against {} with none.", now,
                                       shownArmor(rules, body_.bareArmor))});
    }
    if ((rules.armorSign() < 0) == (rules.armorShownFrom == 0))
        details.push_back({"A lower armour number is better.", Tone::Faint});
}

void Outfitter::addAccessory(Details& details, const SensedItem& item, const Slot& slot) const {
    const SensedItem* const rival = inUse(slot);
    const std::optional<Gain> gain = gainOf(item);
    const Tone tone = toneOf(gain.value_or(Gain{}).amount);
    if (shines(*pack_, item) && gain) {
        details.push_back({fmt::format("It lights a radius of {}, against {} now.", radiusOf(*pack_, item),
                                       rival != nullptr ? radiusOf(*pack_, *rival) : 0),
                           tone});
    } else if (shines(*pack_, item)) {
        details.push_back({fmt::format("It lights a radius of {}.", radiusOf(*pack_, item))});
    } else if (gain) {
        details.push_back({tone == Tone::Good
                               ? fmt::format("▲ {} better than the one you wear.", tenths(gain->amount))
                               : fmt::format("▼ {} worse than the one you wear.", tenths(gain->amount)),
                           tone});
    } else if (rival == nullptr) {
        details.push_back({fmt::format("You have a place free for it: {}.", slot.name), Tone::Faint});
    } else if (rival->id != item.id) {
        details.push_back({"It would take the place of something that you wear.", Tone::Faint});
    }
}

Details Outfitter::compare(const SensedItem& item) const {
    Details details;
    const Slot* const slot = slotFor(item);
    if (slot == nullptr)
        return details;
    switch (slot->role) {
    case SlotRole::Weapon: addWeapon(details, item); break;
    case SlotRole::Armor: addArmor(details, item, *slot); break;
    case SlotRole::Accessory: addAccessory(details, item, *slot); break;
    }
    const SensedItem* const rival = inUse(*slot);
    const bool replaces = rival != nullptr && rival->id != item.id && slot->role != SlotRole::Accessory;
    if (!isSure(item))
        details.push_back({"Its enchantment is unknown, and is counted as none.", Tone::Faint});
    else if (!gainOf(item).value_or(Gain{}).sure)
        details.push_back({"The enchantment of what you use now is unknown.", Tone::Faint});
    if (replaces && rival->cursed)
        details.push_back({"What you use now is cursed, and will not come off.", Tone::Bad});
    return details;
}

} // namespace yendor
