// Effects on what a creature wears and carries.
#include "engine/play/effects/effects.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/fetters.h"

namespace yendor {
namespace {

/// What is in use in a role, if it was made for it.
Item* gear(const Impact& on, SlotRole role) {
    Item* const item = equipped(on.scene.pack, on.target, role);
    return item != nullptr && suits(on.scene.pack, on.scene.pack.slots[item->slot], item->kind) ? item
                                                                                                : nullptr;
}

void enchant(const Impact& on, Item& item, int& plus) {
    plus = capped(plus + 1);
    item.cursed = item.curseKnown = false;
    on.scene.tell(EventKind::Enchanted, on.target, item);
}

void tellTheft(const Impact& on, EventKind kind, const Item& item, int amount) {
    on.scene.tell({kind, on.scene.who(*on.user), on.scene.who(on.target), item, 0, amount});
}

int randomShare(const Impact& on) {
    constexpr std::int64_t mostTimes = 100;
    const int threshold = on.amount();
    const int gold = on.target.gold;
    return gold < threshold ? gold
                            : on.scene.roll.between(
                                  1, std::max(std::min(gold, capped(mostTimes * threshold)), 1), "theft");
}

int goldWanted(const Impact& on) {
    if (on.has(Option::Percent))
        return std::max(Ratio::percent(std::min(on.amount(), 100)).of(on.target.gold), 1);
    return on.has(Option::RandomShare) ? randomShare(on)
                                       : on.scene.spawn.goldAmount(on.amount(), on.scene.level().depth);
}

int temptation(const Impact& on, const Item& item) {
    constexpr int inUse = 5;
    const Pack& pack = on.scene.pack;
    if (isFetter(on.scene.state, item) || isIndestructible(pack, item))
        return 0;
    if (on.has(Option::FromPack))
        return item.slot || item.load > 0 ? 0 : 1;
    if (on.has(Option::Anything))
        return item.slot && pack.slots[item.slot].role != SlotRole::Weapon ? inUse : 1;
    const bool worn = item.slot && pack.slots[item.slot].role == SlotRole::Accessory;
    return isMagic(pack, item) && (!item.slot || (worn && on.has(Option::WornToo))) ? 1 : 0;
}

} // namespace

template <>
bool takeEffect<EffectWord::Rust>(const Impact& on) {
    const Rules& rules = on.scene.rules;
    Item* const suit = gear(on, SlotRole::Armor);
    if (suit == nullptr || rules.armorSign() * (wornArmor(on.scene.pack, on.target) - rules.worstArmor) <= 0)
        return false;
    if (suit->rustproof || on.target.has(TraitWord::Rustproof)) {
        on.scene.tell(EventKind::Resisted, on.target, *suit);
        return false;
    }
    --suit->plus;
    on.scene.tell(EventKind::Rusted, on.target, *suit);
    return true;
}

template <>
bool takeEffect<EffectWord::EnchantWeapon>(const Impact& on) {
    Item* const weapon = gear(on, SlotRole::Weapon);
    if (weapon == nullptr)
        return false;
    const bool toHit = on.scene.roll.chance(Ratio::percent(on.effect.bonus), "enchant to hit");
    enchant(on, *weapon, toHit ? weapon->plus : weapon->damagePlus);
    return true;
}

template <>
bool takeEffect<EffectWord::EnchantArmor>(const Impact& on) {
    Item* const suit = gear(on, SlotRole::Armor);
    if (suit != nullptr)
        enchant(on, *suit, suit->plus);
    return suit != nullptr;
}

template <>
bool takeEffect<EffectWord::ProtectArmor>(const Impact& on) {
    Item* const suit = gear(on, SlotRole::Armor);
    if (suit == nullptr)
        return false;
    suit->rustproof = true;
    on.scene.tell(EventKind::Protected, on.target, *suit);
    return true;
}

template <>
bool takeEffect<EffectWord::RemoveCurse>(const Impact& on) {
    bool lifted = false;
    for (Item& item : on.target.items) {
        if (item.slot && item.cursed) {
            item.cursed = item.curseKnown = false;
            lifted = true;
        }
    }
    on.scene.tell(EventKind::Uncursed, on.target);
    return lifted;
}

template <>
bool takeEffect<EffectWord::SpendCharge>(const Impact& on) {
    Item* const item = on.user != nullptr ? findItem(on.user->items, on.cause.item) : nullptr;
    if (item == nullptr || item->charges == 0)
        return false;
    --item->charges;
    return true;
}

template <>
bool takeEffect<EffectWord::StealGold>(const Impact& on) {
    if (!on.onAnother())
        return false;
    const int taken = std::min(goldWanted(on), on.target.gold);
    if (taken == 0)
        return false;
    on.target.gold -= taken;
    if (!on.has(Option::ForGood))
        on.user->gold = capped(std::int64_t{on.user->gold} + taken);
    tellTheft(on, EventKind::GoldStolen, {}, taken);
    return true;
}

template <>
bool takeEffect<EffectWord::StealItem>(const Impact& on) {
    Scene& scene = on.scene;
    const auto tempts = [&](const Item& item) { return temptation(on, item); };
    const Item* const chosen =
        on.onAnother() ? scene.roll.pickWeighted(on.target.items, tempts, "theft") : nullptr;
    if (chosen == nullptr)
        return false;
    Item loot = takeOut(scene, on.target, chosen->id, on.has(Option::Anything));
    loot.unpaid = false;
    tellTheft(on, EventKind::Stolen, loot, 0);
    if (on.has(Option::ForGood))
        voidContents(scene, loot);
    else
        handOver(scene, *on.user, std::move(loot));
    return true;
}

template <>
bool takeEffect<EffectWord::DropGold>(const Impact& on) {
    Scene& scene = on.scene;
    const int depth = scene.level().depth;
    if ((on.has(Option::RoomsOnly) && scene.map().roomAt(on.cause.origin) == nullptr) ||
        (on.has(Option::DeepestOnly) && depth < scene.state.deepest))
        return false;
    std::optional<Item> gold = scene.spawn.gold(scene.spawn.goldAmount(on.amount(), depth));
    return gold && letFall(scene, std::move(*gold), on.cause.origin);
}

template <>
bool takeEffect<EffectWord::DropItem>(const Impact& on) {
    return letFall(on.scene, on.scene.spawn.item({.kind = on.subject<ItemKindId>()}), on.cause.origin);
}

} // namespace yendor
