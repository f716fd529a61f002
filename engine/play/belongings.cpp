#include "engine/play/belongings.h"

#include "engine/play/course.h"

#include <bitset>

namespace yendor {
namespace {

bool merges(const Pack& pack, const Item& a, const Item& b) {
    if (a.kind != b.kind || a.plus != b.plus || a.damagePlus != b.damagePlus || a.charges != b.charges ||
        a.cursed != b.cursed)
        return false;
    return a.bundle ? a.bundle == b.bundle : pack.classOf(a.kind).kept == Keeping::Stacked;
}

int placesFor(const Pack& pack, const Item& item) {
    const Keeping kept = pack.classOf(item.kind).kept;
    return kept == Keeping::Purse ? 0 : kept == Keeping::Stacked && !item.bundle ? item.count : 1;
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

bool hasRoomFor(const Scene& scene, const Creature& creature, const Item& item) {
    const Pack& pack = scene.pack;
    const auto sameBundle = [&](const Item& held) { return item.bundle && merges(pack, held, item); };
    const int places = std::ranges::any_of(creature.items, sameBundle) ? 0 : placesFor(pack, item);
    return places == 0 ||
           loadOf(pack, creature) + places <= (creature.isHero() ? scene.rules.packLimit : mostLetters);
}

Item stow(Scene& scene, Creature& creature, Item item) {
    const Pack& pack = scene.pack;
    std::vector<Item>& items = creature.items;
    if (creature.isHero() && scene.state.deepest > 0)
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
    const auto held = std::ranges::find(creature.items, id, &Item::id);
    Item taken = *held;
    if (wholeStack || held->count == 1) {
        creature.items.erase(held);
        afterChange(scene, creature);
    } else {
        --held->count;
        taken.count = 1;
        taken.id = newId<ItemId>(scene.state);
    }
    taken.slot = {};
    taken.letter = 0;
    return taken;
}

void pickUp(Scene& scene, Creature& creature) {
    std::vector<Item>& floor = scene.level().items;
    const auto lying = std::ranges::find(floor, creature.at, &Item::at);
    if (lying == floor.end())
        return;
    const ItemKind& kind = scene.pack.items[lying->kind];
    const bool crumbles = lying->handled && contains(kind.traits, TraitWord::Crumbles);
    if (!crumbles && !hasRoomFor(scene, creature, *lying)) {
        scene.tell(EventKind::PackFull, creature, *lying);
        return;
    }
    const Item item = std::move(*lying);
    floor.erase(lying);
    if (crumbles) {
        scene.tell(EventKind::Crumbled, creature, item);
        return;
    }
    Item stack = stow(scene, creature, item);
    stack.count = item.count;
    scene.tell(EventKind::PickedUp, creature, stack);
    scene.schedule(causeOf(creature, stack), kind.onPickUp);
}

bool letFall(Scene& scene, Item item, Point near) {
    std::vector<Point> cells;
    Rect::around(near, 1).forEach([&](Point cell) {
        if (cell != scene.hero.at && isBare(scene.pack, scene.level(), cell))
            cells.push_back(cell);
    });
    if (cells.empty())
        return false;
    item.at = scene.roll.pick(cells, "landing place");
    item.slot = {};
    scene.level().items.push_back(std::move(item));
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
    return true;
}

Cause causeOf(const Creature& user, const Item& item) {
    Cause cause = Scene::causeOf(user);
    cause.item = item.id;
    cause.itemKind = item.kind;
    return cause;
}

void learnKind(Scene& scene, ItemKindId kind) {
    if (scene.state.lore->knows(kind))
        return;
    ItemLore& lore = scene.state.lore.edit().edit(kind);
    lore.known = true;
    lore.nickname.clear();
    scene.tell(EventKind::Learned, scene.hero, Item{.kind = kind});
}

} // namespace yendor
