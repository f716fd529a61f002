#include "engine/play/items/item_actions.h"

#include "engine/play/combat/combat.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/effects/deliveries.h"
#include "engine/play/hero/meals.h"
#include "engine/play/hero/recollection.h"
#include "engine/play/hero/steps.h"
#include "engine/play/items/belongings.h"
#include "engine/play/trade/shops.h"
#include "engine/world/burden.h"
#include "engine/world/grouping.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

/// The first of a slot's turns is an action. The rest are whole turns, however fast the hero is.
Ratio slotTime(const Scene& scene, SlotId slot, ItemKindId kind) {
    const Slot& row = scene.pack.slots[slot];
    const int turns = row.turns + (suits(scene.pack, row, kind) ? scene.pack.items[kind].dressTurns : 0);
    return turns == 0 ? noTime : actionAndTurns(scene, turns - 1);
}

/// One piece of what is about to be used up, from the pack or the floor.
Item takeOne(Scene& scene, ItemId id) {
    if (findItem(scene.hero.items, id) != nullptr)
        return takeOut(scene, scene.hero, id, false);
    std::vector<Item>& floor = scene.level().items;
    const auto lying = std::ranges::find(floor, id, &Item::id);
    Item piece = *lying;
    if (lying->count == 1) {
        floor.erase(lying);
    } else {
        --lying->count;
        piece.count = 1;
        piece.id = newId<ItemId>(scene.state);
    }
    return piece;
}

/// What using an item does this time; null for what its kind always does.
const Powers* unusualUse(Scene& scene, const ItemKind& kind) {
    const ItemLore& lore = scene.state.lore->of(kind.id);
    const Appearance& set = scene.pack.appearances[lore.appearance];
    if (!set.oddUse.empty() && lore.look == set.oddLook && scene.roll.chance(set.oddChance, "something odd"))
        return &set.oddUse;
    return scene.hero.has(TraitWord::Confused) && !kind.confusedUse.empty() ? &kind.confusedUse : nullptr;
}

Ratio setOff(Scene& scene, const Item& item, Direction direction, bool down) {
    const Creature& hero = scene.hero;
    const ItemKind& kind = scene.pack.items[item.kind];
    const Use use = scene.pack.classes[kind.itemClass].use;
    scene.tell(EventKind::Used, hero, item);
    const Powers* const unusual = unusualUse(scene, kind);
    const bool odd = unusual != nullptr && unusual != &kind.confusedUse;
    if (!odd && (kind.identifies == Identifies::Always ||
                 (kind.identifies == Identifies::IfLucid && !hero.has(TraitWord::Hallucinating))))
        learnKind(scene, kind.id);
    const int turns = use == Use::Eat ? swallowMeal(scene, item) : kind.useTurns;

    const Powers& powers = unusual != nullptr ? *unusual : kind.use;
    Cause cause = causeOf(hero, item);
    if (down)
        direction = Direction::None;
    else if (use == Use::Zap || (use == Use::Apply && needsDirection(powers)))
        direction = aimed(scene, hero, direction);
    cause.down = down;
    cause.heading = needsDirection(powers, true) ? direction : Direction::None;
    scene.schedule(cause, powers, direction);
    if (!odd)
        scene.schedule({.kind = TaskKind::FinishUse, .cause = cause});
    return kind.freeUse ? noTime : actionAndTurns(scene, turns);
}

/// A charge that is wrested from an empty item is the end of it.
Ratio zap(Scene& scene, Item& wand, const Command& command) {
    if (wand.charges > 0) {
        --wand.charges;
        return setOff(scene, Item(wand), command.direction, command.down);
    }
    if (!scene.roll.chance(scene.rules.wrestChance, "wrest a charge")) {
        scene.tell(EventKind::Exhausted, scene.hero, wand);
        return oneAction;
    }
    const Item spent = wand;
    scene.tell(EventKind::Wrested, scene.hero, spent);
    const Ratio time = setOff(scene, spent, command.direction, command.down);
    destroy(scene, scene.hero, spent.id, EventKind::Destroyed);
    return time;
}

Ratio beginOpening(Scene& scene, const Item& sealed) {
    scene.state.labor = {.kind = LaborKind::Opening,
                         .item = sealed.id,
                         .needed = turnsToOpen(scene, scene.pack.items[sealed.kind])};
    scene.tell(EventKind::BeganOpening, scene.hero, sealed);
    return goOnOpening(scene);
}

/// Uses up one piece, and keeps whatever that leaves.
Ratio consume(Scene& scene, ItemId id, Direction direction) {
    const Item piece = takeOne(scene, id);
    const ItemKind& kind = scene.pack.items[piece.kind];
    const Ratio time = setOff(scene, piece, direction, false);
    if (kind.sealed > 0 && scene.state.lore->of(kind.id).singly)
        learnKind(scene, kind.id);
    if (scene.pack.items.contains(kind.leaves))
        keepOrDrop(scene, scene.spawn.item({.kind = kind.leaves, .known = true}));
    return time;
}

/// Carrying a map is what restores the level; to unfold it only tells whether this is the place.
Ratio unfold(Scene& scene, const Item& map) {
    const bool here = isCharted(scene.state, map.id, true);
    scene.tell({.kind = EventKind::Consulted,
                .target = scene.who(scene.hero),
                .item = map,
                .text = here ? "You are here, and the rest comes back to you." : "It is no help here."});
    return oneAction;
}

/// Of the objects of one line.
Item allOf(const Pack& pack, const std::vector<Item>& pieces) {
    return wholeLine(pack, pieces, pieces.front());
}

void weighContents(Scene& scene, ItemId container) {
    std::int64_t load = 0;
    forEachLine(
        scene.pack, scene.state.packed, [&](const Item& item) { return item.inside == container; },
        [&](const Item& line) { load += weightOf(scene.pack, line); });
    findItem(scene.hero.items, container)->load = capped(load);
}

void setDown(Scene& scene, const std::vector<Item>& pieces) {
    Item all = allOf(scene.pack, pieces);
    all.at = scene.hero.at;
    scene.tell(EventKind::Dropped, scene.hero, all);
    if (!all.unpaid)
        offerForSale(scene, all);
    for (const Item& piece : pieces)
        place(scene, piece, scene.hero.at);
}

} // namespace

bool canPartWith(Scene& scene, Item& held, bool wholeStack) {
    return (!wholeStack && !held.cursed) || takeOff(scene, scene.hero, held);
}

Ratio partingTime(const Scene& scene, const Item& item) {
    const Ratio time = item.slot ? slotTime(scene, item.slot, item.kind) : oneAction;
    return time.top > time.bottom || scene.pack.slots[item.slot].turns > 1 ? time : oneAction;
}

Ratio useItem(Scene& scene, const Command& command) {
    Creature& hero = scene.hero;
    Item* const held = findItem(hero.items, command.item);
    if (held == nullptr)
        return consume(scene, command.item, Direction::None);
    const ItemKind& kind = scene.pack.items[held->kind];
    const Use use = scene.pack.classes[kind.itemClass].use;
    if (hero.hp < kind.hpNeeded && (use != Use::Zap || held->charges > 0)) {
        scene.tell(EventKind::TooWeak, hero, *held);
        return oneAction;
    }
    if (use == Use::Zap)
        return zap(scene, *held, command);
    if (kind.id == scene.rules.mapItem && isCharted(scene.state, held->id))
        return unfold(scene, *held);
    if (use == Use::Apply || (kind.leaves == kind.id && kind.sealed == 0) ||
        isIndestructible(scene.pack, *held))
        return setOff(scene, Item(*held), command.direction, command.down);
    if (!canPartWith(scene, *held, held->count == 1))
        return oneAction;
    return kind.sealed > 0 ? beginOpening(scene, *held) : consume(scene, held->id, command.direction);
}

Ratio goOnOpening(Scene& scene) {
    Labor& labor = scene.state.labor;
    labor.underWay = ++labor.effort < std::min(labor.needed, scene.rules.longestOpening);
    if (labor.underWay)
        return oneAction;
    const Labor done = std::exchange(labor, {});
    if (done.effort >= done.needed)
        return consume(scene, done.item, Direction::None);
    scene.tell(EventKind::GaveUpOpening, scene.hero, *findItem(scene.hero.items, done.item));
    return oneAction;
}

Ratio equip(Scene& scene, Item& item, SlotId wanted) {
    Creature& hero = scene.hero;
    const SlotId slot = wanted ? wanted : slotFor(scene.pack, hero, item.kind);
    const auto old = std::ranges::find(hero.items, slot, &Item::slot);
    if (old != hero.items.end() && !takeOff(scene, hero, *old))
        return oneAction;
    Item& piece = isGrouped(scene.pack, item.kind) && !item.bundle ? separate(scene, hero, item.id) : item;
    putOn(scene, hero, piece, slot);
    return slotTime(scene, slot, piece.kind);
}

Ratio unequip(Scene& scene, Item& item) {
    const SlotId slot = item.slot;
    if (!takeOff(scene, scene.hero, item))
        return oneAction;
    scene.tell(
        {.kind = EventKind::Unequipped, .target = scene.who(scene.hero), .item = item, .row = slot.value});
    return slotTime(scene, slot, item.kind);
}

Ratio exchangeWeapons(Scene& scene) {
    Creature& hero = scene.hero;
    const SlotId hand = std::ranges::find(scene.pack.slots, SlotRole::Weapon, &Slot::role)->id;
    const auto held = std::ranges::find(hero.items, hand, &Item::slot);
    const auto spare = std::ranges::find(hero.items, scene.rules.spareSlot, &Item::slot);
    if (held != hero.items.end() && !takeOff(scene, hero, *held))
        return oneAction;
    if (held != hero.items.end())
        held->slot = scene.rules.spareSlot;
    if (spare != hero.items.end())
        putOn(scene, hero, *spare, hand);
    else
        scene.tell(
            {.kind = EventKind::Unequipped, .target = scene.who(hero), .item = *held, .row = hand.value});
    refresh(scene.pack, hero);
    return oneAction;
}

Ratio drop(Scene& scene, Item& held, int count) {
    const Ratio time = partingTime(scene, held);
    if (count == 0)
        count = held.bundle || scene.rules.stacksTakeOnePlace || isGrouped(scene.pack, held.kind)
                    ? largestNumber
                    : 1;
    if (!canPartWith(scene, held, count >= held.count))
        return oneAction;
    setDown(scene, takeFromLine(scene, scene.hero, held.id, count));
    return time;
}

Ratio dropGold(Scene& scene, int amount) {
    Creature& hero = scene.hero;
    if (const std::optional<Item> gold =
            scene.spawn.gold(amount > 0 ? std::min(amount, hero.gold) : hero.gold)) {
        hero.gold -= gold->count;
        setDown(scene, {*gold});
    }
    return oneAction;
}

Ratio dip(Scene& scene, Item& item, ItemId drink) {
    const ItemKind& liquid = scene.pack.items[findItem(scene.hero.items, drink)->kind];
    const ItemKind& solid = scene.pack.items[item.kind];
    const int most = std::min(liquid.coats, solid.coats);
    if (most == 0 || item.plus >= most || solid.itemClass == liquid.itemClass) {
        scene.tell(EventKind::Wetted, scene.hero, item);
        return oneAction;
    }
    ++item.plus;
    scene.tell(EventKind::Coated, scene.hero, item);
    if (!contains(liquid.traits, TraitWord::Indestructible))
        takeOut(scene, scene.hero, drink, false);
    return oneAction;
}

Ratio stash(Scene& scene, Item& item, ItemId container) {
    const Ratio time = partingTime(scene, item);
    if (!canPartWith(scene, item, true))
        return oneAction;
    std::vector<Item> pieces = takeFromLine(scene, scene.hero, item.id, largestNumber);
    scene.tell(EventKind::Stashed, scene.hero, allOf(scene.pack, pieces));
    for (Item& stored : pieces) {
        stored.inside = container;
        stored.born = stored.of ? scene.state.turn - stored.born : 0;
        scene.state.packed.push_back(std::move(stored));
    }
    weighContents(scene, container);
    return time;
}

Ratio unpack(Scene& scene, ItemId id) {
    std::vector<Item>& packed = scene.state.packed;
    const ItemId container = findItem(packed, id)->inside;
    std::vector<Item> pieces;
    for (const ItemId each : lineOf(scene.pack, packed, *findItem(packed, id))) {
        Item& item = pieces.emplace_back(*findItem(packed, each));
        item.inside = {};
        item.born = item.of ? scene.state.turn - item.born : 0;
    }
    const Item all = allOf(scene.pack, pieces);
    if (!hasRoomFor(scene, scene.hero, all)) {
        scene.tell(EventKind::PackFull, scene.hero, all);
        return noTime;
    }
    Item stack;
    for (const Item& item : pieces) {
        packed.erase(std::ranges::find(packed, item.id, &Item::id));
        stack = stow(scene, scene.hero, item);
    }
    weighContents(scene, container);
    stack.count = all.count;
    scene.tell(EventKind::PickedUp, scene.hero, stack);
    touchItem(scene, scene.hero, stack);
    return oneAction;
}

void nickname(Scene& scene, Item& item, std::string_view text) {
    std::vector<Item>& items = scene.hero.items;
    if (takesLabel(*scene.state.lore, item.kind)) {
        for (const ItemId id : lineOf(scene.pack, items, item))
            (id == item.id ? item : *findItem(items, id)).label = trimmed(text);
    } else {
        scene.state.lore.edit().edit(item.kind).nickname = trimmed(text);
    }
    scene.tell(EventKind::Named, scene.hero, wholeLine(scene.pack, items, item));
}

} // namespace yendor
