#include "engine/play/belongings.h"

#include "engine/play/combat.h"
#include "engine/play/course.h"
#include "engine/play/shops.h"
#include "engine/world/burden.h"
#include "engine/world/naming.h"

#include <bitset>

namespace yendor {
namespace {

bool merges(const Pack& pack, const Item& a, const Item& b) {
    if (a.kind != b.kind || a.plus != b.plus || a.damagePlus != b.damagePlus || a.charges != b.charges ||
        a.cursed != b.cursed || a.of != b.of || a.born != b.born || a.unpaid || b.unpaid ||
        a.unseen != b.unseen || a.rustproof != b.rustproof)
        return false;
    if (a.bundle)
        return a.bundle == b.bundle || pack.rules.stacksTakeOnePlace;
    return pack.classOf(a.kind).kept == Keeping::Stacked;
}

int placesFor(const Pack& pack, const Item& item) {
    const Keeping kept = pack.classOf(item.kind).kept;
    if (kept == Keeping::Purse)
        return 0;
    return kept == Keeping::Stacked && !item.bundle && !pack.rules.stacksTakeOnePlace ? item.count : 1;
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
    if (!creature.isHero() || scene.rules.lettersStay)
        return;
    int letter = 0;
    for (Item& item : creature.items)
        item.letter = letter++;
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

} // namespace

int loadOf(const Pack& pack, const Creature& hero) {
    std::int64_t load = 0;
    for (const Item& item : hero.items)
        load += placesFor(pack, item);
    return capped(load);
}

bool hasSecrets(const Pack& pack, const Lore& lore, const Item& item) {
    const ItemClass& itemClass = pack.classOf(item.kind);
    return !lore.knows(item.kind) || (!item.known && (itemClass.pluses > 0 || itemClass.use == Use::Zap));
}

bool isCallable(const Pack& pack, const Lore& lore, const Item& item) {
    return !lore.knows(item.kind) || pack.classOf(item.kind).labelled;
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
    const auto sameBundle = [&](const Item& held) {
        return (item.bundle || pack.rules.stacksTakeOnePlace) && merges(pack, held, item);
    };
    const int places = std::ranges::any_of(creature.items, sameBundle) ? 0 : placesFor(pack, item);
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
        place->count = capped(std::int64_t{place->count} + item.count);
        place->known = place->known || item.known;
        return *place;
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

void destroy(Scene& scene, Creature& creature, ItemId id, EventKind how) {
    if (const Item* const held = findItem(creature.items, id); held->slot && isWorking(scene.pack, *held))
        scene.schedule(causeOf(creature, *held), scene.pack.items[held->kind].onUnequip);
    Item item = takeOut(scene, creature, id, true);
    voidContents(scene, item);
    scene.tell(how, creature, item);
}

void destroyPiece(Scene& scene, Creature& creature, ItemId id, EventKind how) {
    Item piece = takeOut(scene, creature, id, false);
    voidContents(scene, piece);
    scene.tell(how, creature, piece);
}

void voidContents(Scene& scene, Item& container) {
    if (std::erase_if(scene.state.packed, [&](const Item& each) { return each.inside == container.id; }) > 0)
        container.load = 0;
}

bool isFixed(const Pack& pack, const GameState& state, const Item& item) {
    return contains(pack.items[item.kind].traits, TraitWord::Bulky) ||
           contains(pack.items[item.kind].traits, TraitWord::Fixed) || item.id == state.fetters.chain;
}

void pickUp(Scene& scene, Creature& creature) {
    std::vector<ItemId> pile;
    for (const Item& item : scene.level().items) {
        if (item.at == creature.at && !isFixed(scene.pack, scene.state, item))
            pile.push_back(item.id);
    }
    for (std::size_t i = pile.size(); i-- > 0;)
        pickUp(scene, creature, pile[i]);
}

void pickUp(Scene& scene, Creature& creature, ItemId id) {
    const auto lying = std::ranges::find(scene.level().items, id, &Item::id);
    const ItemKind& kind = scene.pack.items[lying->kind];
    if (lying->handled && contains(kind.traits, TraitWord::Crumbles)) {
        scene.tell(EventKind::Crumbled, creature, lift(scene, lying, lying->count));
        return;
    }
    Item wanted = *lying;
    wanted.unpaid = creature.isHero() && isForSale(scene, wanted);
    wanted.count = liftable(scene.pack, creature, wanted);
    if (wanted.count == 0 || !hasRoomFor(scene, creature, wanted) ||
        (wanted.unpaid && std::ssize(scene.state.bill) >= scene.rules.longestBill)) {
        scene.tell(wanted.count == 0 ? EventKind::TooHeavy : EventKind::PackFull, creature, *lying);
        return;
    }
    Item item = lift(scene, lying, wanted.count);
    item.unpaid = wanted.unpaid;
    Item stack = stow(scene, creature, item);
    stack.count = item.count;
    scene.tell(EventKind::PickedUp, creature, stack);
    if (stack.unpaid)
        charge(scene, stack);
    touchItem(scene, creature, stack);
    scene.schedule(causeOf(creature, stack), kind.onPickUp);
}

void place(Scene& scene, Item item, Point cell) {
    item.at = cell;
    item.slot = {};
    item.letter = 0;
    if (const ItemKindId lesser = scene.pack.items[item.kind].revertsTo; lesser && item.handled)
        item.kind = lesser;
    if (item.unpaid)
        noteSetDown(scene, item);
    if (scene.terrain(cell).water && item.id != scene.state.fetters.ball) {
        voidContents(scene, item);
        if (Sight(scene.pack, scene.state).sees(cell))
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
    else
        scene.level().items.push_back(std::move(item));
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
        return false;
    place(scene, std::move(item), scene.roll.pick(cells, "landing place"));
    return true;
}

void spillBelongings(Scene& scene, Creature& monster) {
    if (std::optional<Item> gold = scene.spawn.gold(std::exchange(monster.gold, 0)))
        monster.items.push_back(std::move(*gold));
    for (Item& item : std::exchange(monster.items, {}))
        letFall(scene, std::move(item), monster.at);
}

void putOn(Scene& scene, Creature& creature, Item& item, SlotId slot) {
    item.slot = slot;
    item.known = item.known || scene.pack.slots[slot].revealsItem;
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
    if (scene.state.lore->knows(kind))
        return;
    ItemLore& lore = scene.state.lore.edit().edit(kind);
    lore.known = true;
    lore.nickname.clear();
    if (scene.rules.scorePerDiscovery > 0)
        ++scene.state.deeds.discoveries;
    scene.tell(EventKind::Learned, scene.hero, Item{.kind = kind});
}

} // namespace yendor
