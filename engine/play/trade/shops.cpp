#include "engine/play/trade/shops.h"

#include "engine/play/items/belongings.h"
#include "engine/play/monsters/tolls.h"
#include "engine/world/ways.h"

namespace yendor {
namespace {

/// Food that is priced by hunger gains a side of its die for each time that the hero's food goes into this.
constexpr int hungerScale = 2000;

Creature* keeperOf(Scene& scene) {
    return scene.level().shop ? scene.creature(scene.level().shop.keeper) : nullptr;
}

/// Nothing is traded on the keeper's post, where it could be sold and carried straight out again.
bool isOnShelves(const Level& level, Point cell) {
    return isInShop(level, cell) && cell != level.shop.post;
}

int foodOwned(const Scene& scene) {
    std::int64_t total = scene.hero.food;
    for (const Item& item : scene.hero.items)
        total += item.unpaid ? 0 : std::int64_t{scene.pack.items[item.kind].nutrition} * item.count;
    return std::max(capped(total), 1);
}

/// For one piece.
int rollPrice(Scene& scene, const Item& item) {
    const ItemKind& kind = scene.pack.items[item.kind];
    const ItemClass& itemClass = scene.pack.classes[kind.itemClass];
    const Dice dice = kind.price.empty() ? itemClass.price : kind.price;
    const std::int64_t step = kind.priceStep > 0 ? kind.priceStep : itemClass.priceStep;
    switch (itemClass.pricing) {
    case Pricing::ByArmor: {
        const std::int64_t bonus = std::clamp(kind.armor + item.plus, 0, 1000);
        const int base = scene.roll.dice(dice, "price");
        return capped(base + bonus * bonus * scene.roll.between(1, capped(step + bonus), "price"));
    }
    case Pricing::ByHunger:
        return capped(step * scene.roll.between(
                                 1, std::max(dice.highest() + hungerScale / foodOwned(scene), 1), "price"));
    case Pricing::Flat: break;
    }
    return capped(step * scene.roll.dice(dice, "price"));
}

int costOf(const Debt& debt) {
    return capped(std::int64_t{debt.price} * debt.item.count);
}

void writeOff(GameState& state) {
    state.bill.clear();
    for (Item& item : state.hero.items)
        item.unpaid = false;
}

void payKeeper(Scene& scene, Creature& keeper, int amount) {
    scene.hero.gold -= amount;
    keeper.gold = capped(std::int64_t{keeper.gold} + amount);
}

void calm(Scene& scene, Creature& keeper) {
    if (std::exchange(keeper.stance, Stance::Peaceful) == Stance::Hostile)
        scene.tell(EventKind::Calmed, keeper);
}

/// A keeper beside the hero, else the one whose shop they are both in.
const Creature* payee(const GameState& state) {
    const Level& level = *state.level;
    const Creature* found = nullptr;
    for (const Creature& monster : level.monsters) {
        if (adjacent(monster.at, state.hero.at) && shopOf(state, monster) != nullptr)
            return &monster;
        if (monster.id == level.shop.keeper && isInShop(level, monster.at) &&
            level.map->regionAt.at(state.hero.at) == level.shop.room)
            found = &monster;
    }
    return found;
}

bool hasBillFrom(const GameState& state, const Creature& keeper) {
    return !state.bill.empty() && keeper.id == state.level->shop.keeper;
}

/// What has been used up comes first.
void settleBill(Scene& scene, Creature& keeper) {
    std::vector<Debt>& bill = scene.state.bill;
    const auto isUsedUp = [&](const Debt& debt) {
        return findItem(scene.hero.items, debt.item.id) == nullptr;
    };
    while (!bill.empty()) {
        auto line = std::ranges::find_if(bill, isUsedUp);
        line = line == bill.end() ? bill.begin() : line;
        const int markup = keeper.stance == Stance::Hostile ? scene.rules.angryMarkup.of(costOf(*line)) : 0;
        const int cost = capped(std::int64_t{costOf(*line)} + markup);
        const bool affords = cost <= scene.hero.gold;
        scene.tell({.kind = affords ? EventKind::Paid : EventKind::CannotPay,
                    .target = scene.who(scene.hero),
                    .item = line->item,
                    .amount = cost});
        if (!affords)
            return;
        payKeeper(scene, keeper, cost);
        if (Item* const held = findItem(scene.hero.items, line->item.id))
            held->unpaid = false;
        bill.erase(line);
    }
    calm(scene, keeper);
}

void offer(Scene& scene, Creature& keeper, int amount) {
    payKeeper(scene, keeper, amount);
    scene.tell({.kind = EventKind::Offered,
                .actor = scene.who(keeper),
                .target = scene.who(scene.hero),
                .amount = amount});
}

/// A keeper who has followed a thief to another level is back at its post when the hero next comes.
void sendHome(Scene& scene, Creature& keeper) {
    if (!scene.state.kept)
        return;
    for (Shared<Level>& kept : scene.state.kept->edit().levels) {
        if (kept->shop.keeper != keeper.id)
            continue;
        Level& home = kept.edit();
        const std::optional<Point> post = nearestVacant(scene.pack, home, home.shop.post);
        if (!post)
            return;
        scene.tell(EventKind::Vanished, keeper);
        Creature& back = *home.monsters.insert(
            std::ranges::lower_bound(home.monsters, keeper.id, {}, &Creature::id), keeper);
        back.at = *post;
        back.trail.clear();
        keeper.gone = true;
        home.leftAt = nearestVacant(scene.pack, home, home.leftAt).value_or(home.leftAt);
    }
}

void makeAmends(Scene& scene, Creature& keeper, Shop& shop) {
    const int amount = std::min(scene.hero.gold, shop.stolen);
    offer(scene, keeper, amount);
    if (amount < scene.rules.settlingShare.of(shop.stolen)) {
        shop.stolen -= amount;
        scene.tell(EventKind::Dunned, keeper, 0, shop.stolen);
        return;
    }
    shop.stolen = 0;
    shop.pursuing = false;
    keeper.stance = Stance::Peaceful;
    scene.tell(EventKind::Calmed, keeper);
    sendHome(scene, keeper);
}

} // namespace

bool isInShop(const Level& level, Point cell) {
    return level.shop && level.map->regionAt.at(cell) == level.shop.room &&
           (*level.map)[level.shop.room].bounds.contains(cell);
}

int priceOf(const GameState& state, const Item& item) {
    const auto line =
        std::ranges::find_if(state.bill, [&](const Debt& debt) { return debt.item.id == item.id; });
    return line != state.bill.end() ? costOf(*line) : 0;
}

int debtOf(const GameState& state) {
    std::int64_t total = 0;
    for (const Debt& debt : state.bill)
        total += costOf(debt);
    return capped(total);
}

bool isForSale(Scene& scene, const Item& item) {
    return isOnShelves(scene.level(), item.at) && keeperOf(scene) != nullptr &&
           scene.pack.classOf(item.kind).kept != Keeping::Purse && item.id != scene.state.fetters.ball &&
           !isIndestructible(scene.pack, item);
}

void charge(Scene& scene, const Item& stack) {
    const Debt& debt = scene.state.bill.emplace_back(Debt{stack, std::max(rollPrice(scene, stack), 1)});
    scene.tell({.kind = EventKind::Priced,
                .target = scene.who(*keeperOf(scene)),
                .item = stack,
                .amount = costOf(debt)});
}

void splitDebt(Scene& scene, ItemId stack, const Item& pieces) {
    std::vector<Debt>& bill = scene.state.bill;
    const auto line = std::ranges::find_if(bill, [&](const Debt& debt) { return debt.item.id == stack; });
    if (line == bill.end() || line->item.count <= pieces.count)
        return;
    line->item.count -= pieces.count;
    bill.push_back({pieces, line->price});
}

void noteSetDown(Scene& scene, Item& item) {
    item.unpaid = false;
    if (isOnShelves(scene.level(), item.at))
        std::erase_if(scene.state.bill, [&](const Debt& debt) { return debt.item.id == item.id; });
}

void offerForSale(Scene& scene, const Item& item) {
    Creature* const keeper = keeperOf(scene);
    Item lying = item;
    lying.at = scene.hero.at;
    if (!isForSale(scene, lying) || !isInShop(scene.level(), keeper->at))
        return;
    const ClassId wares = scene.map()[scene.level().shop.room].wares;
    if (wares && wares != scene.pack.items[item.kind].itemClass) {
        scene.tell(EventKind::Unwanted, *keeper, item);
        return;
    }
    const Ratio share =
        keeper->stance == Stance::Hostile ? scene.rules.angrySellingShare : scene.rules.sellingShare;
    const int amount =
        std::min(share.of(capped(std::int64_t{rollPrice(scene, item)} * item.count)), keeper->gold);
    keeper->gold -= amount;
    scene.hero.gold = capped(std::int64_t{scene.hero.gold} + amount);
    scene.tell({.kind = EventKind::Sold, .target = scene.who(scene.hero), .item = item, .amount = amount});
    calm(scene, *keeper);
}

void checkForTheft(Scene& scene, bool leaving) {
    Shop& shop = scene.level().shop;
    if (scene.state.bill.empty() || (!leaving && shop && scene.regionAt(scene.hero.at) == shop.room))
        return;
    const int owed = debtOf(scene.state);
    writeOff(scene.state);
    if (!shop)
        return;
    shop.stolen = capped(std::int64_t{shop.stolen} + owed);
    const Ratio pursuit =
        scene.map()[shop.room].wares ? scene.rules.specialPursuit : scene.rules.generalPursuit;
    shop.pursuing = shop.pursuing || scene.roll.chance(pursuit, "keeper gives chase");
    scene.tell(EventKind::Robbed, scene.hero, 0, owed);
    scene.schedule(Scene::causeOf(scene.hero), scene.rules.onTheft, scene.hero);
}

std::string whyNoPaying(const Pack& pack, const GameState& state) {
    const Creature* const keeper = payee(state);
    if (keeper == nullptr) {
        const Creature* const tollKeeper = tollKeeperAtHand(pack, state);
        return tollKeeper != nullptr ? whyNoToll(pack, state, *tollKeeper) : "There is nobody here to pay.";
    }
    if (!hasBillFrom(state, *keeper) && shopOf(state, *keeper)->stolen == 0 &&
        keeper->stance != Stance::Hostile)
        return "You owe nothing here.";
    return state.hero.gold == 0 ? "You have no gold." : "";
}

void pay(Scene& scene) {
    const Creature* const shopkeeper = payee(scene.state);
    if (shopkeeper == nullptr)
        return payToll(scene, *scene.creature(tollKeeperAtHand(scene.pack, scene.state)->id));
    Creature& keeper = *scene.creature(shopkeeper->id);
    Shop& shop = *editShopOf(scene, keeper);
    if (hasBillFrom(scene.state, keeper)) {
        settleBill(scene, keeper);
    } else if (shop.stolen > 0) {
        makeAmends(scene, keeper, shop);
    } else {
        offer(scene, keeper, std::min(scene.hero.gold, scene.rules.appeasement));
        if (scene.roll.chance(scene.rules.appeaseChance, "keeper is appeased"))
            calm(scene, keeper);
    }
}

const Shop* shopOf(const GameState& state, const Creature& monster) {
    if (state.level->shop.keeper == monster.id)
        return &state.level->shop;
    // A keeper always has its purse or its peace, which spares looking through the levels for any other
    // monster.
    if (monster.gold == 0 && !monster.has(TraitWord::Peaceful))
        return nullptr;
    for (const Shared<Level>& kept : keptLevelsOf(state)) {
        if (kept->shop.keeper == monster.id)
            return &kept->shop;
    }
    return nullptr;
}

Shop* editShopOf(Scene& scene, const Creature& monster) {
    if (scene.level().shop.keeper == monster.id)
        return &scene.level().shop;
    if (shopOf(scene.state, monster) == nullptr || !scene.state.kept)
        return nullptr;
    std::vector<Shared<Level>>& levels = scene.state.kept->edit().levels;
    const auto keeps = [&](const Shared<Level>& level) { return level->shop.keeper == monster.id; };
    return &std::ranges::find_if(levels, keeps)->edit().shop;
}

void closeShopOf(Scene& scene, const Creature& monster) {
    if (scene.level().shop.keeper == monster.id)
        writeOff(scene.state);
    if (Shop* const shop = editShopOf(scene, monster))
        *shop = {};
}

} // namespace yendor
