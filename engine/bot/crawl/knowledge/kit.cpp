#include "engine/bot/crawl/knowledge/kit.h"

#include "engine/bot/crawl/tuning.h"

namespace yendor::bot::crawl {
namespace {

/// What is in use is kept unless something else is this much better.
constexpr double inertia = 1.03;

int nearest(double value) {
    return capped(static_cast<std::int64_t>(value + (value < 0 ? -0.5 : 0.5)));
}

Attack attackWith(Dice dice, const Physique& body, double hit, double damage) {
    Attack attack{nearest(body.bonus.hit + hit), spreadOf(dice, body.level)};
    attack.damage.mean = std::max(attack.damage.mean + body.bonus.damage + damage, attack.damage.mean / 8);
    return attack;
}

Attack unarmedAttack(const Physique& body) {
    Attack attack{body.bonus.hit};
    for (const Power& blow : *body.attacks) {
        if (blow.delivery != Delivery::Blow)
            continue;
        const Spread one = attackWith(blow.damage, body, 0, 0).damage;
        attack.damage.mean += blow.times * one.mean;
        attack.damage.variance += blow.times * one.variance;
    }
    return attack;
}

bool isEdged(const Carried& weapon) {
    return contains(weapon.profile->row->traits, TraitWord::Edged);
}

/// Where it can be picked up again, any spare weapon will do.
bool isForThrowing(const Rules& rules, const ItemKind& kind) {
    const bool spare =
        rules.missilesSurviveHits && !contains(kind.traits, TraitWord::Returns) && kind.thrown.highest() > 2;
    return spare || !kind.bundle.empty() || kind.thrown.highest() >= kind.damage.highest() / 2 + 2;
}

void weighIn(Carried& item, const Spoiler& spoiler, std::span<const Possibility> possible) {
    item.profile = &spoiler[possible.empty() ? ItemKindId{} : possible.front().kind];
    item.certainty = possible.empty() ? 0 : possible.front().chance;
    for (const Possibility& each : possible) {
        for (const Purpose purpose : spoiler[each.kind].purposes)
            item.odds[static_cast<std::size_t>(purpose)] += each.chance;
    }
}

bool transports(const Percept& percept) {
    return percept.target.hero && (percept.kind == EventKind::Teleported || percept.kind == EventKind::Fell ||
                                   percept.kind == EventKind::ConditionBegan);
}

} // namespace

Kit::Note& Kit::noteOn(ItemId item) {
    const auto found = std::ranges::find(notes_, item, &Note::item);
    return found != notes_.end() ? *found : notes_.emplace_back(Note{item});
}

void Kit::observe(const Command& command, std::span<const Percept> percepts) {
    // A tool that should move or quicken its user, and does not, has worn out.
    if (const Carried* const tool = command.kind == CommandKind::Use ? find(command.item) : nullptr;
        tool != nullptr && tool->use == Use::Apply &&
        (tool->is(Purpose::Teleport) || tool->is(Purpose::Haste)) &&
        std::ranges::none_of(percepts, transports))
        noteOn(command.item).spent = true;
    for (const Percept& percept : percepts) {
        if (percept.kind == EventKind::Used && command.direction != Direction::None)
            ++noteOn(command.item).zaps;
        else if (percept.kind == EventKind::Exhausted)
            noteOn(command.item).spent = true;
        else if (percept.kind == EventKind::Enchanted && percept.target.hero)
            ++noteOn(percept.item).enchantments;
        else if (percept.kind == EventKind::Corroded && percept.target.hero)
            --noteOn(percept.item).enchantments;
        if (percept.target.hero &&
            (percept.kind == EventKind::Enchanted || percept.kind == EventKind::Unequipped))
            noteOn(percept.item).loose = true;
        for (const Carried& item :
             percept.kind == EventKind::Uncursed ? items() : std::span<const Carried>()) {
            if (item.slot)
                noteOn(item.id).loose = true;
        }
    }
}

void Kit::appraise(const HeroView& view, const Spoiler& spoiler, const Deductions& deductions,
                   const Physique& body, bool daring) {
    const Pack& pack = view.pack();
    const Senses senses(view);
    senses.items(sensed_);
    items_.clear();
    for (const SensedItem& item : sensed_)
        items_.push_back({item});
    guess(view, spoiler, deductions);

    stocked_ = {};
    wielded_ = suit_ = {};
    meals_ = 0;
    food_ = 0;
    armorAdds_ = pack.rules.armorAdds;
    hasAccessories_ = hasUnknowns_ = false;
    for (Carried& item : items_)
        settle(pack, item);
    load_ = senses.load();
    protection_ = armorAdds_ ? 0 : bonusOf(pack, TraitWord::Protection);
    std::tie(bestWeapon_, melee_) = chooseWeapon(pack, body, false);
    edgesFail_ = spoiler.hasEdgeProof();
    if (edgesFail_)
        std::tie(bluntWeapon_, blunt_) = chooseWeapon(pack, body, true);
    noteSpells(view, spoiler, body.level);
    if (armorAdds_)
        choosePiece(pack);
    else
        chooseArmor(pack, body, daring || stocked_.overlaps({Purpose::Uncurse, Purpose::EnchantArmor}));
    chooseMissiles(pack, body);
}

Carried Kit::sizeUp(const HeroView& view, const Spoiler& spoiler, const Deductions* deductions,
                    const SensedItem& item) const {
    Carried carried{item};
    if (deductions != nullptr)
        weighIn(carried, spoiler, deductions->odds(view, item.guise));
    else
        weighIn(carried, spoiler, std::array{Possibility{item.guise.kind, 1}});
    describe(view.pack(), carried);
    return carried;
}

void Kit::guess(const HeroView& view, const Spoiler& spoiler, const Deductions& deductions) {
    std::vector<LookId> looks;
    for (Carried& item : items_) {
        if (item.guise.kind)
            weighIn(item, spoiler, std::array{Possibility{item.guise.kind, 1}});
        if (item.profile != nullptr)
            continue;
        looks.clear();
        for (const Carried& other : items_) {
            if (other.guise.look && other.guise.itemClass == item.guise.itemClass &&
                std::ranges::count(looks, other.guise.look) == 0)
                looks.push_back(other.guise.look);
        }
        const std::vector<std::vector<Possibility>> odds = deductions.odds(view, item.guise.itemClass, looks);
        for (Carried& other : items_) {
            const auto look = std::ranges::find(looks, other.guise.look);
            if (look != looks.end() && other.profile == nullptr)
                weighIn(other, spoiler, odds[static_cast<std::size_t>(look - looks.begin())]);
        }
    }
}

void Kit::describe(const Pack& pack, Carried& item) const {
    const auto found = std::ranges::find(notes_, item.id, &Note::item);
    const Note note = found != notes_.end() ? *found : Note{};
    item.use = pack.classes[item.guise.itemClass].use;
    item.role = pack.slots[item.profile->slot].role;
    item.loose = note.loose;
    const bool wearsOut =
        item.use == Use::Zap || (item.use == Use::Apply && !item.profile->row->charges.empty());
    item.spent = wearsOut && (note.spent || (item.known && item.charges == 0));
    if (const Dice charges = item.profile->row->charges;
        item.use == Use::Zap && !item.known && note.zaps >= charges.lowest())
        item.charged = 1 - 1.0 / std::max(charges.highest() - note.zaps + 1, 1);
    const double guessed = item.cursed ? std::min(item.profile->plus, -1.0) : item.profile->plus;
    item.likelyPlus =
        item.known ? item.plus : guessed + note.enchantments / (pack.rules.plusAddsDamage ? 1.0 : 2.0);
    item.likelyDamagePlus = item.known ? item.damagePlus : note.enchantments / 2.0;
    if (pack.rules.plusAddsDamage)
        item.likelyDamagePlus = item.likelyPlus;
    if (item.spent || (item.slot && item.cursed && item.use != Use::Zap))
        item.odds = {};
}

void Kit::settle(const Pack& pack, Carried& item) {
    describe(pack, item);
    if (item.slot && pack.slots[item.slot].role == SlotRole::Weapon && !wielded_)
        wielded_ = item.id;
    if (item.slot && pack.slots[item.slot].role == SlotRole::Armor && !suit_)
        suit_ = item.id;
    food_ += item.use == Use::Eat ? item.profile->food * item.count : 0;
    for (const Purpose purpose : item.profile->purposes) {
        if (item.is(purpose))
            stocked_.add(purpose);
    }
    meals_ = capped(std::int64_t{meals_} + (item.is(Purpose::Feed) ? item.count : 0));
    hasAccessories_ = hasAccessories_ || item.isGear(SlotRole::Accessory);
    hasUnknowns_ = hasUnknowns_ || (item.use != Use::None && item.use != Use::Apply && !item.isSure());
}

int Kit::bonusOf(const Pack& pack, TraitWord word) const {
    double total = 0;
    for (const Carried& item : items_) {
        const bool works =
            (item.slot && item.profile->slot) || pack.classes[item.guise.itemClass].worksInPack;
        for (const Trait& trait : item.profile->row->traits)
            total +=
                works && trait.word == word && item.isSure() ? trait.amount.whole() + item.likelyPlus : 0;
    }
    return nearest(total);
}

Attack Kit::attackOf(const Pack& pack, const Physique& body, const Carried& weapon) const {
    const ItemKind& kind = *weapon.profile->row;
    const int accuracy = bonusOf(pack, TraitWord::Accuracy) + kind.toHit;
    Attack attack = attackWith(weapon.profile->melee, body, accuracy + weapon.likelyPlus,
                               bonusOf(pack, TraitWord::Might) + weapon.likelyDamagePlus);
    if (!kind.largeDamage.empty())
        attack.extraOnLarge = spreadOf(kind.largeDamage).mean + spreadOf(kind.largeExtra).mean -
                              spreadOf(weapon.profile->melee).mean;
    return attack;
}

bool Kit::canWield(const Carried& weapon) const {
    const ItemKind& kind = *weapon.profile->row;
    return weapon.isGear(SlotRole::Weapon) && kind.breaksInMelee.never() &&
           (!kind.bars || inSlot(kind.bars) == nullptr);
}

double Kit::meritAgainstBest(const Pack& pack, const Physique& body, const Carried& weapon) const {
    const Carried* const held = worn(SlotRole::Weapon);
    if (!canWield(weapon) || (held != nullptr && held->cursed))
        return 0;
    return attackOf(pack, body, weapon).merit(largeShare_) / std::max(melee_.merit(largeShare_), 0.01);
}

bool Kit::isBestBlunt(const Pack& pack, const Physique& body, const Carried& weapon) const {
    if (!edgesFail_ || !canWield(weapon) || isEdged(weapon) || !weapon.profile->row->bundle.empty())
        return false;
    return (weapon.id && weapon.id == bluntWeapon_) ||
           attackOf(pack, body, weapon).merit(1) > 1.2 * blunt_.merit(1);
}

std::pair<ItemId, Attack> Kit::chooseWeapon(const Pack& pack, const Physique& body, bool blunt) const {
    const Carried* const held = worn(SlotRole::Weapon);
    if (held != nullptr && held->cursed)
        return {held->id, blunt && isEdged(*held) ? Attack{} : attackOf(pack, body, *held)};
    std::pair chosen(ItemId{}, unarmedAttack(body));
    double best = chosen.second.merit();
    for (const Carried& item : items_) {
        if (!canWield(item) || item.cursed || (item.slot && &item != held) || (blunt && isEdged(item)))
            continue;
        const Attack attack = attackOf(pack, body, item);
        if (const double merit = attack.merit(largeShare_) * (&item == held ? inertia : 1); merit > best) {
            best = merit;
            chosen = {item.id, attack};
        }
    }
    return chosen;
}

void Kit::noteSpells(const HeroView& view, const Spoiler& spoiler, int level) {
    spells_.clear();
    for (const Spell& spell : view.pack().spells) {
        const std::optional<SpellTerms> terms = Senses(view).termsOf(spell);
        if (!terms || terms->level > level)
            continue;
        Carried& known = spells_.emplace_back();
        known.profile = &spoiler[spell.id];
        known.spell = spell.id;
        known.mana = terms->mana;
        for (const Purpose purpose : known.profile->purposes)
            known.odds[static_cast<std::size_t>(purpose)] = 1;
    }
}

double Kit::defence(const Pack& pack, const Carried& suit) {
    if (const ItemKind& kind = *suit.profile->row; pack.rules.armorAdds)
        return kind.armor + suit.likelyPlus + tuning::wardWorth * kind.ward +
               (kind.rusts && !suit.rustproof ? 0 : 0.2);
    const bool lasts = suit.rustproof || contains(suit.profile->row->traits, TraitWord::Rustproof);
    return static_cast<double>(pack.rules.armorSign()) * suit.profile->row->armor + suit.likelyPlus +
           (lasts ? 0.3 : 0);
}

void Kit::chooseArmor(const Pack& pack, const Physique& body, bool daring) {
    bestArmor_ = spared_ = {};
    double best = static_cast<double>(pack.rules.armorSign()) * body.bareArmor;
    const Carried* const held = worn(SlotRole::Armor);
    if (held != nullptr && held->cursed) {
        bestArmor_ = held->id;
        return;
    }
    for (const Carried& item : items_) {
        if (!item.isGear(SlotRole::Armor) || item.cursed || (item.slot && &item != held))
            continue;
        const double doubt = item.known || item.loose || daring ? 0 : tuning::curseDread;
        if (const double value = defence(pack, item) + (&item == held ? 0.1 : -doubt); value > best) {
            best = value;
            bestArmor_ = item.id;
        }
    }
}

double Kit::gainInWearing(const Pack& pack, const Carried& piece) const {
    const SlotId slot = piece.profile->slot;
    const auto bars = [&](const Carried& item) {
        return item.slot && (item.profile->row->bars == slot ||
                             (item.cursed && (item.slot == slot || pack.slots[item.slot].covers == slot)));
    };
    if (piece.cursed || std::ranges::any_of(items_, bars))
        return 0;
    const Carried* const old = inSlot(slot);
    return defence(pack, piece) - (old != nullptr ? defence(pack, *old) : 0);
}

/// What goes underneath is put on first.
void Kit::choosePiece(const Pack& pack) {
    bestArmor_ = spared_ = {};
    ward_ = 0;
    bool outermost = false;
    double best = 0;
    for (const Carried& item : items_) {
        if (!item.isGear(SlotRole::Armor))
            continue;
        const bool covers = static_cast<bool>(pack.slots[item.profile->slot].covers);
        if (item.slot == item.profile->slot && !outermost) {
            ward_ = covers ? item.profile->row->ward : std::max(ward_, item.profile->row->ward);
            outermost = covers;
        }
        const double gain = item.slot ? 0 : gainInWearing(pack, item);
        if (const double urge = gain + (covers ? 0 : largestNumber);
            gain > tuning::leastGain && urge > best) {
            best = urge;
            bestArmor_ = item.id;
        }
    }
}

void Kit::spareBestArmor(const Pack& pack) {
    const Carried* const best = find(bestArmor_);
    const Carried* const held = worn(SlotRole::Armor);
    if (armorAdds_ || best == nullptr || (held != nullptr && held->cursed) || !best->known || best->rustproof)
        return;
    // Of two equal suits, the one that is worn is the spare.
    const auto spares = [&](const Carried& item) {
        return &item != best && item.isGear(SlotRole::Armor) && item.known && !item.cursed &&
               (item.loose || item.plus >= 0 || &item == held);
    };
    const Carried* spare = nullptr;
    for (const Carried& item : items_) {
        if (spares(item) && (spare == nullptr || defence(pack, item) > defence(pack, *spare)))
            spare = &item;
    }
    if (const double loss = spare != nullptr ? defence(pack, *best) - defence(pack, *spare) : 0;
        loss > 0.5 && loss < 4) {
        spared_ = best->id;
        bestArmor_ = spare->id;
    }
}

void Kit::chooseMissiles(const Pack& pack, const Physique& body) {
    thrown_ = launched_ = {};
    const Carried* const held = worn(SlotRole::Weapon);
    const auto consider = [](Attack& best, Attack attack, const Carried& missile, ItemId launcher) {
        attack.missile = missile.id;
        attack.launcher = launcher;
        attack.shots = missile.count;
        if (attack.merit() > best.merit())
            best = attack;
    };
    for (const Carried& item : items_) {
        if (!item.isGear(SlotRole::Weapon) || item.slot || item.id == bestWeapon_)
            continue;
        const ItemKind& kind = *item.profile->row;
        if (isForThrowing(pack.rules, kind))
            consider(thrown_,
                     attackWith(kind.thrown, body, item.likelyPlus + kind.thrownToHit, item.likelyDamagePlus),
                     item, {});
        for (const Carried& bow : items_) {
            if (!kind.launcher || bow.guise.kind != kind.launcher || !bow.isGear(SlotRole::Weapon) ||
                (&bow != held && (bow.cursed || bow.slot || (held != nullptr && held->cursed))))
                continue;
            const Attack shot = attackWith(kind.launched, body, item.likelyPlus + bow.likelyPlus,
                                           item.likelyDamagePlus + bow.likelyDamagePlus);
            // A launcher that may be cursed is not worth the risk.
            if (bow.known || &bow == held)
                consider(launched_, shot, item, bow.id);
            if (&bow == held)
                consider(thrown_, shot, item, bow.id);
        }
    }
}

bool Kit::hasBoons() const {
    using enum Purpose;
    constexpr WordSet<Purpose> boons{Strengthen,   Restore, GainLevel, EnchantWeapon, EnchantArmor,
                                     ProtectArmor, Uncurse, Identify,  Map,           Genocide,
                                     Nap,          Light,   Wish,      Recharge};
    return stocked_.overlaps(boons) || !spells_.empty();
}

const Carried* Kit::find(ItemId id) const {
    const auto found = std::ranges::find(items_, id, &Carried::id);
    return found != items_.end() ? &*found : nullptr;
}

const Carried* Kit::search(Purpose purpose) const {
    const auto found = std::ranges::find_if(items_, [&](const Carried& item) { return item.is(purpose); });
    return found != items_.end() ? &*found : nullptr;
}

const Carried* Kit::inSlot(SlotId slot) const {
    const auto found = std::ranges::find(items_, slot, &Carried::slot);
    return found != items_.end() ? &*found : nullptr;
}

} // namespace yendor::bot::crawl
