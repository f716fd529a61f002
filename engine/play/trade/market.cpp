#include "engine/play/trade/market.h"

#include "engine/play/items/belongings.h"
#include "engine/play/items/fetters.h"
#include "engine/play/summary.h"
#include "engine/play/trade/town.h"
#include "engine/world/burden.h"
#include "engine/world/hours.h"
#include "engine/world/naming.h"
#include "engine/world/stats.h"

namespace yendor {
namespace {

constexpr int mostStaples = 99;
constexpr int triesForALine = 4;
/// After so many dawns and dusks, nothing of the old stock is left.
constexpr int longestShelfLife = 8;

bool stacks(const Pack& pack, const Item& item) {
    return item.bundle || pack.classOf(item.kind).kept == Keeping::Stacked;
}

bool isAlike(const Item& a, const Item& b) {
    return a.kind == b.kind && a.plus == b.plus && a.damagePlus == b.damagePlus && a.charges == b.charges &&
           a.of == b.of && a.rustproof == b.rustproof;
}

/// Of one piece. What burns down for good is worth the share that is left.
int valueOf(const Pack& pack, Item item) {
    static const Lore allKnown;
    const ItemKind& kind = pack.items[item.kind];
    item.count = 1;
    item.known = true;
    const int worth = kind.worth > 0 ? std::max(worthOf(pack, allKnown, item), 0) : 0;
    const int full = kind.fuel > 0 && !kind.refills ? kind.charges.highest() : 0;
    return item.charges < full ? capped(std::int64_t{worth} * item.charges / full) : worth;
}

/// What is not identified is taken for the cheapest thing that it could be and still be worth having.
int leastWorthIn(const Pack& pack, ClassId itemClass) {
    int least = 0;
    for (const ItemKind& kind : pack.items) {
        if (kind.itemClass == itemClass && kind.worth > 0 && (least == 0 || kind.worth < least))
            least = kind.worth;
    }
    return least;
}

/// The percentage that a keeper's opinion of the hero adds to prices.
int dislikeOf(const Pack& pack, const Creature& hero, const Building& shop) {
    const Race& race = pack.races[shop.race];
    int dislike = statBonusOf(pack, hero, &Bonus::prices);
    if (shop.race && (shop.race == hero.race || std::ranges::count(race.friends, hero.race) > 0))
        dislike -= pack.rules.racePrices;
    else if (std::ranges::count(race.rivals, hero.race) > 0)
        dislike += pack.rules.racePrices;
    return dislike;
}

bool dealsIn(const Pack& pack, const Lore& lore, const Building& shop, ItemKindId kind) {
    const auto lists = [&](const std::vector<ItemSpec>& specs) {
        return std::ranges::count(specs, kind, &ItemSpec::kind) > 0;
    };
    return std::ranges::count(shop.buys, pack.items[kind].itemClass) > 0 ||
           (lore.knows(kind) && (lists(shop.staples) || lists(shop.wares)));
}

int linesOn(const ShopShelf& shelf) {
    return static_cast<int>(shelf.staples.size() + shelf.wares.size());
}

/// A line keeps its letter until the stock turns over, so that a key pressed twice never buys something else.
int freeLetterOn(const ShopShelf& shelf) {
    auto letter = static_cast<int>(shelf.staples.size());
    while (std::ranges::count(shelf.wares, letter, &Item::letter) > 0)
        ++letter;
    return letter;
}

void reletter(ShopShelf& shelf) {
    int letter = 0;
    for (std::vector<Item>* const lines : {&shelf.staples, &shelf.wares}) {
        for (Item& line : *lines)
            line.letter = letter++;
    }
}

/// Adds to the stock, unless it is rubbish or a staple. The oldest line makes way on a full shelf.
void shelve(const Pack& pack, ShopShelf& shelf, Item item) {
    const auto alike = [&](const Item& other) { return isAlike(item, other); };
    if (item.cursed || item.plus < 0 || item.damagePlus < 0 || valueOf(pack, item) == 0 ||
        std::ranges::any_of(shelf.staples, alike))
        return;
    if (const auto line = std::ranges::find_if(shelf.wares, alike); line != shelf.wares.end()) {
        line->count = capped(std::int64_t{line->count} + item.count);
        return;
    }
    item.known = true;
    item.label.clear();
    item.letter = freeLetterOn(shelf);
    shelf.wares.push_back(std::move(item));
    if (linesOn(shelf) > pack.rules.stockLines)
        shelf.wares.erase(shelf.wares.begin());
}

/// Nothing of which a game has only so many is ever made for a shop.
std::optional<Item> makeWare(const Pack& pack, Spawner& spawn, Roller& roll, const ItemSpec& spec) {
    std::optional<Item> ware = spec.anyOf ? spawn.randomItem(spec.anyOf) : spawn.item(spec);
    if (!ware || !pack.items.contains(ware->kind) || pack.items[ware->kind].mostPerGame > 0 ||
        pack.classOf(ware->kind).kept == Keeping::Purse)
        return std::nullopt;
    if (spec.anyOf && !ware->bundle)
        ware->count = std::max(roll.dice(spec.count, "item count"), 1);
    ware->known = true;
    return ware;
}

void fillShelf(const Pack& pack, GameState& state, Roller roll, const Building& shop, ShopShelf& shelf) {
    Spawner spawn(pack, state, roll);
    spawn.atDepth(shop.stockDepth);
    shelf.staples.clear();
    for (const ItemSpec& spec : shop.staples) {
        std::optional<Item> sample = makeWare(pack, spawn, roll, spec);
        if (sample && linesOn(shelf) < pack.rules.stockLines)
            shelf.staples.emplace_back(std::move(*sample)).count = 1;
    }
    const int wanted = shop.wares.empty() ? 0 : roll.dice(pack.rules.stockFill, "lines of stock");
    for (int tries = triesForALine * wanted; tries > 0 && std::ssize(shelf.wares) < wanted; --tries) {
        const ItemSpec& spec = roll.pick(shop.wares, "ware");
        std::optional<Item> ware =
            roll.chance(spec.chance, "ware") ? makeWare(pack, spawn, roll, spec) : std::nullopt;
        const auto alike = [&](const Item& other) { return isAlike(*ware, other); };
        if (ware && std::ranges::none_of(shelf.wares, alike))
            shelve(pack, shelf, std::move(*ware));
    }
}

ShopShelf& editShelf(GameState& state, BuildingId building) {
    std::vector<ShopShelf>& shelves = editPart(state.town).shelves;
    const auto found = std::ranges::find(shelves, building, &ShopShelf::building);
    return found != shelves.end() ? *found : shelves.emplace_back(ShopShelf{building});
}

int piecesIn(const Command& command) {
    return std::max(command.count, 1);
}

/// A deal tells the hero what its item is, and needs no words of its own for that.
void recognize(Scene& scene, ItemKindId kind) {
    if (scene.state.lore->knows(kind))
        return;
    ItemLore& lore = scene.state.lore.edit().edit(kind);
    lore.known = true;
    lore.nickname.clear();
}

} // namespace

void restock(Scene& scene, int watch, int watchesGone) {
    GameState& state = scene.state;
    // Making stock neither teaches the hero anything, nor counts against what the dungeon gives.
    const Shared<Lore> lore = state.lore;
    const int levelsWithoutFood = state.levelsWithoutFood;
    for (const Building& shop : scene.pack.buildings) {
        if (shop.staples.empty() && shop.wares.empty() && shop.buys.empty())
            continue;
        Random random = Random::stream(state.seed, "stock", {watch, shop.id.value});
        Roller roll(random);
        ShopShelf& shelf = editShelf(state, shop.id);
        for (int left = std::min(watchesGone, longestShelfLife); left > 0; --left)
            std::erase_if(shelf.wares,
                          [&](const Item&) { return roll.chance(scene.rules.stockTurnover, "sold"); });
        fillShelf(scene.pack, state, roll, shop, shelf);
        reletter(shelf);
    }
    state.lore = lore;
    state.levelsWithoutFood = levelsWithoutFood;
}

const ShopShelf& shelfOf(const GameState& state, BuildingId building) {
    static const ShopShelf bare;
    const std::vector<ShopShelf>& shelves = townOf(state).shelves;
    const auto found = std::ranges::find(shelves, building, &ShopShelf::building);
    return found != shelves.end() ? *found : bare;
}

int askingPrice(const Pack& pack, const Creature& hero, const Building& shop, const Item& ware) {
    const std::int64_t percent = 100 + std::max(shop.markup + dislikeOf(pack, hero, shop), 0);
    return std::max(capped((valueOf(pack, ware) * percent + 99) / 100), 1);
}

int mostOnOffer(const Pack& pack, const Item& ware, bool staple) {
    if (!stacks(pack, ware))
        return 1;
    return staple ? mostStaples : ware.count;
}

Item asKnown(const Pack& pack, Item item) {
    if (!item.known) {
        item.plus = item.damagePlus = 0;
        item.charges = pack.items[item.kind].fuel > 0 ? item.charges : 0;
    }
    return item;
}

int bidFor(const Pack& pack, const GameState& state, const Building& shop, const Item& item) {
    const Lore& lore = *state.lore;
    if (item.slot || item.unpaid || item.load > 0 || isFetter(state, item) || isIndestructible(pack, item) ||
        curseIsKnown(pack, lore, item) || !dealsIn(pack, lore, shop, item.kind))
        return 0;
    const int value = lore.knows(item.kind) ? valueOf(pack, asKnown(pack, item))
                                            : leastWorthIn(pack, pack.items[item.kind].itemClass);
    const int percent = std::max(100 + dislikeOf(pack, state.hero, shop), 1);
    const int bid =
        std::min(std::max(capped(std::int64_t{pack.rules.bidShare.of(value)} * 100 / percent), 1), value);
    return shop.purse > 0 ? std::min(bid, shop.purse) : bid;
}

std::string whyTooDear(const Creature& hero, std::int64_t price) {
    return price > hero.gold ? fmt::format("That costs {} gold, and you have {}.", price, hero.gold) : "";
}

std::string whyNoBuying(const Pack& pack, const GameState& state, const Building& shop,
                        const Command& command) {
    const ShopShelf& shelf = shelfOf(state, shop.id);
    const Item* const staple = findItem(shelf.staples, command.item);
    const Item* const line = staple != nullptr ? staple : findItem(shelf.wares, command.item);
    if (line == nullptr)
        return "That is not for sale here.";
    Item wanted = *line;
    wanted.count = piecesIn(command);
    if (const int most = mostOnOffer(pack, *line, staple != nullptr); wanted.count > most)
        return fmt::format("You can buy only {} of those at once.", most);
    if (!hasRoomFor(pack, state.hero, wanted))
        return "Your pack has no room for that.";
    if (weightOf(pack, wanted) > spareCapacity(pack, state.hero))
        return "You could not carry that.";
    return whyTooDear(state.hero, std::int64_t{askingPrice(pack, state.hero, shop, wanted)} * wanted.count);
}

std::string whyNoSelling(const Pack& pack, const GameState& state, const Building& shop,
                         const Command& command) {
    const Item* const item = findItem(state.hero.items, command.item);
    if (item == nullptr)
        return "You do not have that.";
    if (piecesIn(command) > item->count)
        return fmt::format("You have only {} of those.", item->count);
    if (!dealsIn(pack, *state.lore, shop, item->kind))
        return "They do not deal in such things here.";
    if (item->slot)
        return "You cannot sell what you are using.";
    return bidFor(pack, state, shop, *item) > 0 ? "" : "They will give you nothing for that.";
}

void buy(Scene& scene, const Building& shop, const Command& command) {
    ShopShelf& shelf = editShelf(scene.state, shop.id);
    Item* const ware = findItem(shelf.wares, command.item);
    Item item = ware != nullptr ? *ware : *findItem(shelf.staples, command.item);
    item.id = newId<ItemId>(scene.state);
    item.count = piecesIn(command);
    item.letter = 0;
    if (ware != nullptr) {
        ware->count -= item.count;
        std::erase_if(shelf.wares, [](const Item& line) { return line.count == 0; });
    }
    const int price = askingPrice(scene.pack, scene.hero, shop, item) * item.count;
    scene.hero.gold -= price;
    recognize(scene, item.kind);
    const Item stack = stow(scene, scene.hero, item);
    scene.tell({.kind = EventKind::Bought,
                .target = scene.who(scene.hero),
                .item = item,
                .amount = price,
                .text = toUtf8(letterOf(stack))});
}

void sell(Scene& scene, const Building& shop, const Command& command) {
    Item& held = *findItem(scene.hero.items, command.item);
    const int price = capped(std::int64_t{bidFor(scene.pack, scene.state, shop, held)} * piecesIn(command));
    held.known = true;
    recognize(scene, held.kind);
    Item item = takePieces(scene, scene.hero, command.item, piecesIn(command));
    scene.hero.gold = capped(std::int64_t{scene.hero.gold} + price);
    scene.tell({.kind = EventKind::Sold, .target = scene.who(scene.hero), .item = item, .amount = price});
    shelve(scene.pack, editShelf(scene.state, shop.id), std::move(item));
}

} // namespace yendor
