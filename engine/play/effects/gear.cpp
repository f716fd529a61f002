// Effects on what is in particular slots, and on whole classes of what is carried.
#include "engine/play/effects/effects.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/crafts.h"
#include "engine/play/items/fetters.h"

namespace yendor {
namespace {

constexpr Ratio survivesBrittle{1, 3};
constexpr Ratio soakedShare{11, 12};

bool names(const Impact& on, int row) {
    return std::ranges::count(on.effect.subjects, row) > 0;
}

/// What is in a random one of the slots named, if it was made for that; null if none is.
Item* gearIn(const Impact& on) {
    const Pack& pack = on.scene.pack;
    const auto fits = [&](const Item& item) {
        return item.slot && names(on, item.slot.value) && suits(pack, pack.slots[item.slot], item.kind) ? 1
                                                                                                        : 0;
    };
    return on.scene.roll.pickWeighted(on.target.items, fits, "piece of gear");
}

bool survivesImproving(const Impact& on, const Item& item) {
    if (item.plus <= on.effect.bonus)
        return true;
    if (on.has(Option::Risky))
        return on.scene.roll.chance({1, std::max(item.plus, 1)}, "survives");
    return !on.has(Option::Brittle) || on.scene.roll.chance(survivesBrittle, "survives");
}

template <typename Test>
std::vector<ItemId> carried(const Impact& on, const Test& test) {
    std::vector<ItemId> ids;
    for (const Item& item : on.target.items) {
        if (test(item))
            ids.push_back(item.id);
    }
    return ids;
}

} // namespace

template <>
bool takeEffect<EffectWord::Corrode>(const Impact& on) {
    Item* const item = gearIn(on);
    if (item == nullptr || (on.effect.bonus != 0 && item->plus <= on.effect.bonus) ||
        (!on.has(Option::Anything) && !on.scene.pack.items[item->kind].rusts))
        return false;
    const bool proofed = item->rustproof || (on.target.has(TraitWord::Rustproof) &&
                                             on.scene.pack.slots[item->slot].role == SlotRole::Armor);
    // Proofing stops rust and acid, but not the magic of an item that can spoil anything.
    if (proofed && !(on.has(Option::Anything) && on.cause.itemKind)) {
        on.scene.tell(EventKind::Resisted, on.target, *item);
        return false;
    }
    item->plus = std::max(capped(std::int64_t{item->plus} - on.amountOr(1)),
                          on.effect.bonus != 0 ? on.effect.bonus : -largestNumber);
    on.scene.tell(on.has(Option::Anything) ? EventKind::Corroded : EventKind::Rusted, on.target, *item);
    return true;
}

template <>
bool takeEffect<EffectWord::Improve>(const Impact& on) {
    Item* const item = gearIn(on);
    if (item == nullptr)
        return false;
    if (!survivesImproving(on, *item)) {
        destroy(on.scene, on.target, item->id, EventKind::Destroyed);
        return true;
    }
    on.scene.tell(EventKind::Enchanted, on.target, *item);
    item->cursed = item->curseKnown = false;
    if (const ItemKindId better = on.scene.pack.items[item->kind].enchantedInto) {
        item->kind = better;
        refresh(on.scene.pack, on.target);
        on.scene.tell(EventKind::Altered, on.target, *item);
    } else {
        item->plus = capped(std::int64_t{item->plus} + on.amountOr(1));
    }
    return true;
}

template <>
bool takeEffect<EffectWord::Proof>(const Impact& on) {
    Item* const item = gearIn(on);
    if (item == nullptr)
        return false;
    item->rustproof = !on.has(Option::Reversed);
    on.scene.tell(item->rustproof ? EventKind::Protected : EventKind::Unproofed, on.target, *item);
    return true;
}

template <>
bool takeEffect<EffectWord::Destroy>(const Impact& on) {
    const auto isFull = [&](int slot) { return itemIn(on.target, {slot}) != nullptr; };
    const auto slot = std::ranges::find_if(on.effect.subjects, isFull);
    if (slot == on.effect.subjects.end() || isFetter(on.scene.state, *itemIn(on.target, {*slot})))
        return false;
    destroy(on.scene, on.target, itemIn(on.target, {*slot})->id, EventKind::Destroyed);
    return true;
}

template <>
bool takeEffect<EffectWord::Curse>(const Impact& on) {
    bool any = false;
    for (Item& item : on.target.items) {
        item.cursed = item.cursed || item.slot;
        any = any || item.slot;
    }
    if (any)
        on.scene.tell(EventKind::Cursed, on.target);
    return any;
}

template <>
bool takeEffect<EffectWord::Burn>(const Impact& on) {
    const std::vector<ItemId> doomed = carried(on, [&](const Item& item) {
        return names(on, on.scene.pack.items[item.kind].itemClass.value) && !isFetter(on.scene.state, item) &&
               !isIndestructible(on.scene.pack, item);
    });
    for (const ItemId id : doomed)
        destroy(on.scene, on.target, id, EventKind::Burned);
    return !doomed.empty();
}

template <>
bool takeEffect<EffectWord::Soak>(const Impact& on) {
    const ItemKind& blank = on.scene.pack.items[on.subject<ItemKindId>()];
    const bool washesOut = blank.id == on.scene.rules.blankItem;
    const auto runs = [&](const Item& item) {
        return washesOut ? isWritten(on.scene.pack, item)
                         : on.scene.pack.items[item.kind].itemClass == blank.itemClass &&
                               item.kind != blank.id && !isIndestructible(on.scene.pack, item);
    };
    bool any = false;
    for (Item& item : on.target.items) {
        if (!runs(item) || item.slot || !on.scene.roll.chance(soakedShare, "soaked"))
            continue;
        if (washesOut)
            makeBlank(on.scene, item);
        item.kind = blank.id;
        any = true;
    }
    refresh(on.scene.pack, on.target);
    if (any)
        on.scene.tell(EventKind::Soaked, on.target);
    return any;
}

template <>
bool takeEffect<EffectWord::Fumble>(const Impact& on) {
    Scene& scene = on.scene;
    const std::vector<ItemId> slipping = carried(on, [&](const Item& item) {
        const SlotRole role = scene.pack.slots[item.slot].role;
        return item.slot && !item.cursed &&
               (role == SlotRole::Weapon ||
                (role == SlotRole::Accessory && !on.target.has(TraitWord::Gloved)));
    });
    for (const ItemId id : slipping) {
        takeOff(scene, on.target, *findItem(on.target.items, id));
        Item item = takeOut(scene, on.target, id, true);
        scene.tell(EventKind::Fumbled, on.target, item);
        letFall(scene, std::move(item), on.target.at);
    }
    return !slipping.empty();
}

template <>
bool takeEffect<EffectWord::Shackle>(const Impact& on) {
    if (!on.target.isHero())
        return false;
    return on.has(Option::Reversed) ? unshackle(on.scene) : shackle(on.scene, on.amountOr(0));
}

} // namespace yendor
