#include "engine/play/items/belongings.h"

#include "engine/play/combat/combat.h"
#include "engine/play/hero/recollection.h"
#include "engine/play/trade/shops.h"
#include "engine/play/travel/course.h"
#include "engine/world/burden.h"
#include "engine/world/grouping.h"
#include "engine/world/naming.h"

#include <bitset>

namespace yendor {
namespace {

int placesFor(const Pack& pack, const Item& item) {
    const Keeping kept = pack.classOf(item.kind).kept;
    if (kept == Keeping::Purse)
        return 0;
    return kept == Keeping::Stacked && !item.bundle && !pack.rules.stacksTakeOnePlace &&
                   !isGrouped(pack, item.kind)
               ? item.count
               : 1;
}

int lowestFreeLetter(const std::vector<Item>& items) {
    std::bitset<mostLetters> taken;
    for (const Item& item : items)
        taken[static_cast<std::size_t>(item.letter)] = true;
    std::size_t letter = 0;
    while (letter + 1 < taken.size() && taken[letter])
        ++letter;
    return static_cast<int>(letter);
}

void afterChange(Scene& scene, Creature& creature) {
    refresh(scene.pack, creature);
    if (creature.isHero())
        reletter(scene.pack, creature.items);
}

/// Call when an item has left its slot: without gloves, the hands are on the weapon.
void bareHands(Scene& scene, Creature& creature, const Item& removed) {
    const Item* const weapon = equipped(scene.pack, creature, SlotRole::Weapon);
    if (weapon != nullptr && scene.isKind(removed, TraitWord::Gloved))
        touchItem(scene, creature, *weapon);
}

/// How many pieces of a stack a creature can add to its load.
int liftable(const Pack& pack, const Creature& creature, Item stack) {
    if (!creature.isHero() || pack.classOf(stack.kind).kept == Keeping::Purse)
        return stack.count;
    const int spare = spareCapacity(pack, creature);
    int most = 0;
    for (int beyond = stack.count + 1; most + 1 < beyond;) {
        stack.count = most + (beyond - most) / 2;
        (weightOf(pack, stack) <= spare ? most : beyond) = stack.count;
    }
    return most;
}

/// Takes so many pieces of what lies on the floor.
Item lift(Scene& scene, std::vector<Item>::iterator lying, int count) {
    Item item = *lying;
    if (count == item.count) {
        scene.level().items.erase(lying);
    } else {
        lying->count -= count;
        item.count = count;
        item.id = newId<ItemId>(scene.state);
    }
    return item;
}

/// True if what is about to be picked up turns to dust instead.
bool crumbles(Scene& scene, const Creature& creature, ItemId id) {
    const auto lying = std::ranges::find(scene.level().items, id, &Item::id);
    if (!lying->handled || !scene.isKind(*lying, TraitWord::Crumbles) || isIndestructible(scene.pack, *lying))
        return false;
    scene.tell(EventKind::Crumbled, creature, lift(scene, lying, lying->count));
    return true;
}

/// Picks up as much as can be carried of some objects that share a line.
void gather(Scene& scene, Creature& creature, std::span<const ItemId> line) {
    std::vector<Item>& floor = scene.level().items;
    Item all = *findItem(floor, line.front());
    for (const ItemId id : line.subspan(1))
        all.count = capped(std::int64_t{all.count} + findItem(floor, id)->count);
    Item wanted = all;
    wanted.unpaid = creature.isHero() && isForSale(scene, wanted);
    wanted.count = liftable(scene.pack, creature, wanted);
    if (wanted.count == 0 || !hasRoomFor(scene, creature, wanted) ||
        (wanted.unpaid && std::ssize(scene.state.bill) >= scene.rules.longestBill)) {
        scene.tell(wanted.count == 0 ? EventKind::TooHeavy : EventKind::PackFull, creature, all);
        return;
    }
    Item stack;
    for (int left = wanted.count; left > 0; line = line.subspan(1)) {
        const auto lying = std::ranges::find(floor, line.front(), &Item::id);
        Item item = lift(scene, lying, std::min(left, lying->count));
        item.unpaid = wanted.unpaid;
        left -= item.count;
        stack = stow(scene, creature, std::move(item));
    }
    stack.count = wanted.count;
    scene.tell(EventKind::PickedUp, creature, stack);
    if (stack.unpaid)
        charge(scene, stack);
    touchItem(scene, creature, stack);
    scene.schedule(causeOf(creature, stack), scene.pack.items[stack.kind].onPickUp);
}

void overflow(Scene& scene, Item item) {
    scene.tell(EventKind::Overflowed, scene.hero, item);
    letFall(scene, std::move(item), scene.hero.at);
}

bool withstands(Scene& scene, const Creature& creature, ItemId id) {
    const Item& item = *findItem(creature.items, id);
    if (isIndestructible(scene.pack, item))
        scene.tell(EventKind::Withstood, creature, item);
    return isIndestructible(scene.pack, item);
}

/// Water, lava and the like. A patch, such as fire, will pass.
bool isTreacherous(const Terrain& terrain) {
    return terrain.water || (!terrain.effects.empty() && terrain.lasts.empty());
}

/// Sets an item on the nearest safe ground, outside any sealed room if it can. False if there is none at all.
bool beach(Scene& scene, Item item, Point near) {
    std::optional<std::tuple<bool, int, int, int>> best;
    scene.map().terrain.bounds().forEach([&](Point cell) {
        if (isTreacherous(scene.terrain(cell)) || !isBare(scene.pack, scene.level(), cell))
            return;
        const RegionId region = scene.regionAt(cell);
        const std::tuple rank{region && scene.map()[region].sealed, stepsBetween(cell, near), cell.x, cell.y};
        best = std::min(best.value_or(rank), rank);
    });
    if (!best)
        return false;

    item.slot = {};
    item.letter = 0;
    item.unpaid = false;
    scene.admit(std::move(item), {std::get<2>(*best), std::get<3>(*best)});
    scene.noteChange(Change::Objects);
    return true;
}

} // namespace

int loadOf(const Pack& pack, const Creature& hero) {
    std::int64_t load = 0;
    int letter = -1;
    for (const Item& item : hero.items) {
        if (std::exchange(letter, item.letter) != item.letter || !hero.isHero())
            load += placesFor(pack, item);
    }
    return capped(load);
}

bool hasSecrets(const Pack& pack, const Lore& lore, const Item& item) {
    const ItemClass& itemClass = pack.classOf(item.kind);
    return !knowsItem(lore, item) || (!item.known && (itemClass.pluses > 0 || itemClass.use == Use::Zap));
}

bool isCallable(const Pack& pack, const Lore& lore, const Item& item) {
    return item.virtue == 0 && item.kind != pack.rules.mapItem &&
           (!knowsItem(lore, item) || pack.classOf(item.kind).labelled);
}

bool isBare(const Pack& pack, const Level& level, Point cell) {
    const Terrain& terrain = terrainAt(pack, *level.map, cell);
    const Trap* const trap = level.trapAt(cell);
    if (pack.rules.itemsPile)
        return terrain.walkable && (terrain.holdsItems || terrain.water);
    return terrain.walkable && terrain.holdsItems && level.itemAt(cell) == nullptr &&
           (trap == nullptr || !trap->found);
}

SlotId slotFor(const Pack& pack, const Creature& creature, ItemKindId kind) {
    const SlotId empty = freeSlotFor(pack, creature, kind);
    if (suits(pack, pack.slots[empty], kind))
        return empty;
    for (const auto fits : {suits, takes}) {
        for (const Slot& slot : pack.slots) {
            if (fits(pack, slot, kind))
                return slot.id;
        }
    }
    return {};
}

bool hasRoomFor(const Pack& pack, const Creature& creature, const Item& item) {
    if (!creature.isHero() && isIndestructible(pack, item))
        return false;
    const bool joinsLines = creature.isHero() && isGrouped(pack, item.kind);
    const auto sharesPlace = [&](const Item& held) {
        return joinsLines ? collapses(pack, held, item)
                          : (item.bundle || pack.rules.stacksTakeOnePlace) && merges(pack, held, item);
    };
    const int places = std::ranges::any_of(creature.items, sharesPlace) ? 0 : placesFor(pack, item);
    return places == 0 ||
           loadOf(pack, creature) + places <= (creature.isHero() ? pack.rules.packLimit : mostLetters);
}

Item stow(Scene& scene, Creature& creature, Item item) {
    const Pack& pack = scene.pack;
    std::vector<Item>& items = creature.items;
    if (creature.isHero() && (scene.state.deepest > 0 || scene.state.town))
        notePrize(scene, item.kind);
    if (pack.classOf(item.kind).kept == Keeping::Purse) {
        creature.gold = capped(std::int64_t{creature.gold} + item.count);
        return item;
    }
    item.at = {};
    item.handled = item.handled || creature.isHero();
    auto place = std::ranges::find_if(items, [&](const Item& held) { return merges(pack, held, item); });
    if (place != items.end()) {
        absorb(*place, item);
        return *place;
    }
    const auto isFellow = [&](const Item& held) { return creature.isHero() && collapses(pack, held, item); };
    if (const auto last = std::find_if(items.rbegin(), items.rend(), isFellow); last != items.rend()) {
        item.letter = last->letter;
        return *items.insert(last.base(), std::move(item));
    }
    const auto sameClass = [&](const Item& held) {
        return pack.items[held.kind].itemClass == pack.items[item.kind].itemClass;
    };
    const auto lastOfClass = std::find_if(items.rbegin(), items.rend(), sameClass);
    item.letter = creature.isHero() ? lowestFreeLetter(items) : 0;
    place = items.insert(lastOfClass == items.rend() ? items.end() : lastOfClass.base(), std::move(item));
    afterChange(scene, creature);
    return *place;
}

Item takeOut(Scene& scene, Creature& creature, ItemId id, bool wholeStack) {
    return takePieces(scene, creature, id, wholeStack ? largestNumber : 1);
}

Item takePieces(Scene& scene, Creature& creature, ItemId id, int count) {
    const auto held = std::ranges::find(creature.items, id, &Item::id);
    Item taken = *held;
    if (count >= held->count) {
        creature.items.erase(held);
        afterChange(scene, creature);
        if (taken.slot)
            bareHands(scene, creature, taken);
    } else {
        held->count -= count;
        taken.count = count;
        taken.id = newId<ItemId>(scene.state);
        if (taken.unpaid)
            splitDebt(scene, id, taken);
    }
    taken.slot = {};
    taken.letter = 0;
    return taken;
}

std::vector<Item> takeFromLine(Scene& scene, Creature& creature, ItemId id, int count) {
    std::vector<Item> taken;
    for (const ItemId each : lineOf(scene.pack, creature.items, *findItem(creature.items, id))) {
        if (count > 0)
            count -= taken.emplace_back(takePieces(scene, creature, each, count)).count;
    }
    return taken;
}

Item& separate(Scene& scene, Creature& creature, ItemId id) {
    if (const Item& stack = *findItem(creature.items, id); stack.count > 1) {
        Item rest = takePieces(scene, creature, id, stack.count - 1);
        rest.letter = stack.letter;
        creature.items.insert(std::ranges::find(creature.items, id, &Item::id) + 1, std::move(rest));
    }
    return *findItem(creature.items, id);
}

void keepOrDrop(Scene& scene, Item item) {
    if (hasRoomFor(scene, scene.hero, item))
        stow(scene, scene.hero, std::move(item));
    else
        overflow(scene, std::move(item));
}

void handOver(Scene& scene, Creature& creature, Item item) {
    if (hasRoomFor(scene, creature, item))
        stow(scene, creature, std::move(item));
    else
        letFall(scene, std::move(item), creature.at);
}

void tidyPack(Scene& scene) {
    for (Item& item : regroup(scene.pack, scene.hero))
        overflow(scene, std::move(item));
}

void destroy(Scene& scene, Creature& creature, ItemId id, EventKind how) {
    if (withstands(scene, creature, id))
        return;
    if (const Item* const held = findItem(creature.items, id); held->slot && isWorking(scene.pack, *held))
        scene.schedule(causeOf(creature, *held), scene.pack.items[held->kind].onUnequip);
    Item item = takeOut(scene, creature, id, true);
    voidContents(scene, item);
    scene.tell(how, creature, item);
}

void destroyPiece(Scene& scene, Creature& creature, ItemId id, EventKind how) {
    if (withstands(scene, creature, id))
        return;
    Item piece = takeOut(scene, creature, id, false);
    voidContents(scene, piece);
    scene.tell(how, creature, piece);
}

void voidContents(Scene& scene, Item& container) {
    wipeCharts(scene.state, container.id);
    if (std::erase_if(scene.state.packed, [&](const Item& each) { return each.inside == container.id; }) > 0)
        container.load = 0;
}

bool isFixed(const Pack& pack, const GameState& state, const Item& item) {
    return contains(pack.items[item.kind].traits, TraitWord::Bulky) ||
           contains(pack.items[item.kind].traits, TraitWord::Fixed) || item.id == state.fetters.chain;
}

void pickUp(Scene& scene, Creature& creature) {
    std::vector<ItemId> pile;
    const auto isLoose = [&](const Item& item) {
        return item.at == creature.at && !isFixed(scene.pack, scene.state, item);
    };
    forEachLine(scene.pack, scene.level().items, isLoose, [&](const Item& line) { pile.push_back(line.id); });
    for (std::size_t i = pile.size(); i-- > 0;)
        pickUp(scene, creature, pile[i]);
}

void pickUp(Scene& scene, Creature& creature, ItemId id) {
    std::vector<Item>& floor = scene.level().items;
    const Item* const lying = findItem(floor, id);
    if (lying == nullptr) // It has come up already, with the rest of its line.
        return;
    std::vector<ItemId> line = lineOf(scene.pack, floor, *lying);
    std::erase_if(line, [&](ItemId each) { return crumbles(scene, creature, each); });
    // Each ware has its own price, and so its own line.
    if (!line.empty() && creature.isHero() && !isForSale(scene, *findItem(floor, line.front()))) {
        gather(scene, creature, line);
        return;
    }
    for (const ItemId each : line)
        gather(scene, creature, {&each, 1});
}

void place(Scene& scene, Item item, Point cell) {
    item.at = cell;
    item.slot = {};
    item.letter = 0;
    if (const ItemKindId lesser = scene.pack.items[item.kind].revertsTo; lesser && item.handled)
        item.kind = lesser;
    if (item.unpaid)
        noteSetDown(scene, item);
    if (isTreacherous(scene.terrain(cell)) && isIndestructible(scene.pack, item) && beach(scene, item, cell))
        return;
    if (scene.terrain(cell).water && item.id != scene.state.fetters.ball) {
        voidContents(scene, item);
        if (scene.sees(cell))
            scene.say(
                fmt::format("The water closes over {}.", itemPhrase(scene.pack, *scene.state.lore, item)));
        return;
    }
    const bool isGold = scene.pack.classOf(item.kind).kept == Keeping::Purse;
    const auto heap = std::ranges::find_if(scene.level().items, [&](const Item& lying) {
        return lying.at == cell && lying.kind == item.kind &&
               (isGold || (lying.handled == item.handled && merges(scene.pack, lying, item)));
    });
    if (heap != scene.level().items.end())
        heap->count = capped(std::int64_t{heap->count} + item.count);
    else if (scene.rules.itemsPile || scene.level().itemAt(cell) == nullptr)
        scene.admit(std::move(item), cell);
    else
        beach(scene, std::move(item), cell); // Several were set down at once, and a cell holds one.
}

bool letFall(Scene& scene, Item item, Point near) {
    if (scene.rules.itemsPile && isBare(scene.pack, scene.level(), near)) {
        place(scene, std::move(item), near);
        return true;
    }
    std::vector<Point> cells;
    Rect::around(near, 1).forEach([&](Point cell) {
        if (cell != scene.hero.at && isBare(scene.pack, scene.level(), cell))
            cells.push_back(cell);
    });
    if (cells.empty())
        return isIndestructible(scene.pack, item) && beach(scene, std::move(item), near);
    place(scene, std::move(item), scene.roll.pick(cells, "landing place"));
    return true;
}

void spillBelongings(Scene& scene, Creature& monster) {
    if (std::optional<Item> gold = scene.spawn.gold(std::exchange(monster.gold, 0)))
        monster.items.push_back(std::move(*gold));
    for (Item& item : std::exchange(monster.items, {}))
        letFall(scene, std::move(item), monster.at);
}

void relinquish(Scene& scene, Creature& monster) {
    for (std::size_t i = monster.items.size(); i-- > 0;) {
        if (isIndestructible(scene.pack, monster.items[i]))
            letFall(scene, takeOut(scene, monster, monster.items[i].id, true), monster.at);
    }
}

bool bearsIndestructible(const Pack& pack, const Creature& monster) {
    return std::ranges::any_of(monster.items, [&](const Item& item) { return isIndestructible(pack, item); });
}

void putOn(Scene& scene, Creature& creature, Item& item, SlotId slot) {
    item.slot = slot;
    const Slot& row = scene.pack.slots[slot];
    item.known = item.known || (row.revealsItem && creature.isHero() && suits(scene.pack, row, item.kind));
    refresh(scene.pack, creature);
    scene.tell({.kind = EventKind::Equipped, .target = scene.who(creature), .item = item, .row = slot.value});
    touchItem(scene, creature, item);
    if (isWorking(scene.pack, item))
        scene.schedule(causeOf(creature, item), scene.pack.items[item.kind].onEquip);
}

bool takeOff(Scene& scene, Creature& creature, Item& item) {
    if (!item.slot)
        return true;
    if (item.cursed) {
        item.curseKnown = true;
        scene.tell(EventKind::StuckFast, creature, item);
        return false;
    }
    if (isWorking(scene.pack, item))
        scene.schedule(causeOf(creature, item), scene.pack.items[item.kind].onUnequip);
    item.slot = {};
    refresh(scene.pack, creature);
    bareHands(scene, creature, item);
    return true;
}

Cause causeOf(const Creature& user, const Item& item) {
    Cause cause = Scene::causeOf(user);
    cause.item = item.id;
    cause.itemKind = item.kind;
    cause.monster = item.of ? item.of : cause.monster;
    return cause;
}

void learnKind(Scene& scene, ItemKindId kind) {
    if (scene.state.lore->knows(kind) || scene.state.lore->of(kind).known)
        return;
    ItemLore& lore = scene.state.lore.edit().edit(kind);
    lore.known = true;
    lore.nickname.clear();
    if (scene.rules.scorePerDiscovery > 0)
        ++scene.state.deeds.discoveries;
    if (!lore.singly)
        scene.tell(EventKind::Learned, scene.hero, Item{.kind = kind});
}

} // namespace yendor
