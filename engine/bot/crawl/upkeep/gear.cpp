// What to wield, wear and carry.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

/// What is worth keeping an item for, in the order of Purpose.
constexpr auto worthOfPurpose = std::to_array<double>({
    8, 20, 8,  4, 9,  7,  8, 4, 3, 5,  8,  5,  0.5, 12, 15,
    8, 6,  0,  0, 0,  0,  2, 3, 0, 20, 60, 12, 6,   5, // On the user.
    7, 14, 14, 9, 14, 10, 1, 0,                        // On enemies.
});
static_assert(worthOfPurpose.size() == purposeCount);

constexpr double slightAppetite = 0.1;

double immunityMerit(const Moment& now, ElementId element) {
    return now.mind.spoiler->isDeadly(element) ? 6 : 0.6;
}

double meritOfAppetite(const Moment& now, Ratio amount) {
    const double rate = realOf(amount);
    const double reserve = now.reserve();
    if (now.hasWeight() && rate < slightAppetite)
        return -rate;
    return -rate * tuning::appetiteCost * (now.isPressed() && !now.hasWeight() ? 0.3 : 1) *
           (2 / (0.5 + reserve) + (reserve < 0.6 ? 15 : 0));
}

bool meetsInvisible(const Mind& mind) {
    return std::ranges::count(mind.residents, mind.unseenStandIn, &std::pair<MonsterId, double>::first) > 0 &&
           (*mind.spoiler)[mind.unseenStandIn].traits.has(TraitWord::Invisible);
}

double meritOf(const Moment& now, const Carried& item, const Trait& trait) {
    const double bonus = trait.amount.whole() + item.likelyPlus;
    const bool pressed = now.isPressed();
    const bool hurt = now.hp < now.mind.body.maxHp * (item.slot ? 1 : 0.7);
    // A second helping of what the hero has from elsewhere is worth nothing.
    const double once = item.slot || !now.is(trait.word) ? 1 : 0;
    switch (trait.word) {
    case TraitWord::Protection: return bonus;
    case TraitWord::Might: return bonus * 1.1;
    case TraitWord::Accuracy:
    case TraitWord::Boosts: return bonus * 0.7;
    case TraitWord::Heals: return hurt || pressed ? 12 : 0;
    case TraitWord::Regenerates:
        return hurt && now.pack.rules.regenerationTiming == Regeneration::AsHealing ? 25 : 0;
    case TraitWord::Immune:
        return item.slot || !now.mind.resists({trait.subject}) ? immunityMerit(now, {trait.subject}) : 0;
    case TraitWord::Vampiric: return once * 4;
    case TraitWord::Resists:
    case TraitWord::ResistsMagic:
    case TraitWord::TurnsSpells:
    case TraitWord::AbsorbsSpells:
    case TraitWord::RegainsMana:
    case TraitWord::DeepMana:
    case TraitWord::Steadies:
    case TraitWord::ControlsTeleport: return once * 0.5;
    case TraitWord::Stealthy: return once * (pressed ? 8 : 0.5);
    case TraitWord::SeesInvisible: return once * (meetsInvisible(now.mind) ? 3 : 0);
    case TraitWord::Sustains: return once * (now.mind.meets(Hazard::Weakens) ? 1 : 0);
    case TraitWord::Rustproof: return once * (now.mind.meets(Hazard::Rusts) ? 0.5 : 0);
    case TraitWord::Telepathic:
    case TraitWord::Invisible:
    case TraitWord::Scares: return once * 8;
    case TraitWord::Ascends: return priceless;
    case TraitWord::Appetite: return meritOfAppetite(now, trait.amount);
    case TraitWord::Teleports:
    case TraitWord::Conflict:
    case TraitWord::Aggravates:
    case TraitWord::Helpless:
    case TraitWord::Stuck:
    case TraitWord::Rooted:
    case TraitWord::Erratic:
    case TraitWord::Blind:
    case TraitWord::Confused:
    case TraitWord::Levitates:
    case TraitWord::Hallucinating: return -100;
    default: return 0;
    }
}

double meritOfPowers(const Powers& powers) {
    double merit = 0;
    for (const Power& power : powers) {
        for (const Effect& effect : power.effects)
            merit += effect.word == EffectWord::Search ? 0.8 : effect.word == EffectWord::Say ? 0 : -5;
    }
    return merit;
}

/// What a known accessory is worth wearing now, in points of armour.
double meritOf(const Moment& now, const Carried& accessory) {
    const ItemKind& kind = *accessory.profile->row;
    double merit = meritOfPowers(kind.eachTurn) + meritOfPowers(kind.onEquip);
    for (const Trait& trait : kind.traits)
        merit += meritOf(now, accessory, trait);
    return merit;
}

bool suitsSlot(const Slot& slot, const Carried& item) {
    return std::ranges::count(slot.suits, item.guise.itemClass) > 0;
}

/// Puts an item in its slot, or first clears the way. With no item, it only clears the way.
Choice change(const Moment& now, const Carried* old, const Carried* wanted, Intent intent) {
    if (old == wanted || (old != nullptr && old->cursed) || (wanted != nullptr && wanted->slot))
        return std::nullopt;
    const SlotId slot = wanted != nullptr ? wanted->profile->slot : SlotId{};
    if (old != nullptr && (old->slot != slot || !now.pack.slots[slot].swaps))
        return Moment::with(CommandKind::Unequip, old->id, intent);
    if (!slot || (old == nullptr && now.kit.inSlot(slot) != nullptr))
        return std::nullopt;
    Decision decision = Moment::with(CommandKind::Equip, wanted->id, intent);
    decision.command.slot = slot;
    return decision;
}

Choice adorn(Moment& now) {
    const Carried* best = nullptr;
    double bestMerit = 0.2;
    for (const Carried& item : now.kit.items()) {
        if (!item.isGear(SlotRole::Accessory) || !item.isSure() || item.cursed)
            continue;
        const double merit = meritOf(now, item);
        if (item.slot && merit < 0 && now.pack.slots[item.slot].role == SlotRole::Accessory)
            return Moment::with(CommandKind::Unequip, item.id, Intent::Equip);
        if (!item.slot && merit > bestMerit && (item.known || item.profile->plus == 0)) {
            best = &item;
            bestMerit = merit;
        }
    }
    if (best == nullptr)
        return std::nullopt;
    const Carried* worst = nullptr;
    double worstMerit = bestMerit - 0.3;
    for (const Slot& slot : now.pack.slots) {
        if (slot.role != SlotRole::Accessory || !suitsSlot(slot, *best))
            continue;
        const Carried* const worn = now.kit.inSlot(slot.id);
        if (worn == nullptr) {
            Decision decision = Moment::with(CommandKind::Equip, best->id, Intent::Equip);
            decision.command.slot = slot.id;
            return decision;
        }
        if (const double merit = worn->isSure() ? meritOf(now, *worn) : 0;
            merit < worstMerit && !worn->cursed) {
            worst = worn;
            worstMerit = merit;
        }
    }
    return worst != nullptr ? Choice(Moment::with(CommandKind::Unequip, worst->id, Intent::Equip))
                            : std::nullopt;
}

double worthOfGear(const Moment& now, const Carried& item) {
    const Kit& kit = now.kit;
    if (item.id == kit.bestWeapon() || item.id == kit.bestArmor() || item.id == kit.spared())
        return priceless;
    if (item.role == SlotRole::Accessory)
        return !item.isSure()                      ? 4
               : item.profile->row->traits.empty() ? 0.5
                                                   : 6 + std::min(meritOf(now, item), 6.0);
    if (item.role == SlotRole::Armor) {
        const Carried* const best = kit.find(kit.bestArmor());
        return best != nullptr ? 3 + Kit::defence(now.pack, item) - Kit::defence(now.pack, *best) : 0;
    }
    if (item.id == kit.launched().launcher)
        return 5;
    const ItemKind& kind = *item.profile->row;
    const bool shot = std::ranges::any_of(kit.items(), [&](const Carried& bow) {
        return kind.launcher && bow.guise.kind == kind.launcher && bow.known;
    });
    return std::min(spreadOf(shot ? kind.launched : kind.thrown).mean * item.count / 8, 6.0);
}

/// Takes off whatever is in the way of the next piece, outermost first, and then puts that on.
Choice layer(const Moment& now) {
    const Carried* const piece = now.kit.find(now.kit.bestArmor());
    if (piece == nullptr)
        return std::nullopt;
    for (const Carried& item : now.kit.items()) {
        if (item.slot && now.pack.slots[item.slot].covers == piece->profile->slot)
            return Moment::with(CommandKind::Unequip, item.id, Intent::Equip);
    }
    return change(now, now.kit.inSlot(piece->profile->slot), piece, Intent::Equip);
}

} // namespace

double worthOf(const Moment& now, const Carried& item) {
    if (item.slot || item.profile->vital)
        return priceless;
    if (item.spent)
        return -1;
    double worth = item.profile->slot ? worthOfGear(now, item) : 0;
    for (std::size_t purpose = 0; purpose < purposeCount; ++purpose)
        worth += item.odds[purpose] * worthOfPurpose[purpose];
    return item.is(Purpose::Feed) && now.kit.meals() > 6 ? worth / 4 : worth;
}

Choice wield(Moment& now, ItemId weapon, Intent intent) {
    return change(now, now.kit.worn(SlotRole::Weapon), now.kit.find(weapon), intent);
}

Choice dress(Moment& now) {
    if (now.pack.rules.armorAdds)
        return layer(now);
    return change(now, now.kit.worn(SlotRole::Armor), now.kit.find(now.kit.bestArmor()), Intent::Equip);
}

Choice equip(Moment& now) {
    Choice choice;
    if (!now.kit.isArmed() && now.view.turn() >= now.mind.stay.bareUntil)
        choice = wield(now, now.kit.bestWeapon(), Intent::Equip);
    if (!choice && !now.kit.isDressed())
        choice = dress(now);
    return choice || !now.kit.hasAccessories() ? choice : adorn(now);
}

Choice discard(Moment& now) {
    if (now.kit.load() < now.pack.rules.packLimit)
        return std::nullopt;
    const Carried* worst = nullptr;
    double least = priceless;
    for (const Carried& item : now.kit.items()) {
        if (const double worth = worthOf(now, item); worth < least) {
            worst = &item;
            least = worth;
        }
    }
    if (Choice choice = least > 2 ? experiment(now, true) : std::nullopt)
        return choice;
    if (worst == nullptr || !now.senses.canDrop())
        return std::nullopt;
    return Moment::with(CommandKind::Drop, worst->id, Intent::Discard);
}

} // namespace yendor::bot::crawl
