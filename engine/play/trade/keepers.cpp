#include "engine/play/trade/keepers.h"

#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/pursuit.h"
#include "engine/play/trade/shops.h"

namespace yendor {
namespace {

constexpr int turnsBetweenDuns = 5;
/// In a corridor, so that a thief with no gold is not shut in.
constexpr Ratio givesGround{1, 2};

const Item* unwelcomeItem(const Scene& scene) {
    const auto unwelcome = [&](const Item& item) { return scene.isKind(item, TraitWord::Unwelcome); };
    const auto found = std::ranges::find_if(scene.hero.items, unwelcome);
    return found != scene.hero.items.end() ? &*found : nullptr;
}

void moveTo(Scene& scene, Creature& keeper, Point to) {
    if (to != keeper.at && to != scene.hero.at && !keeper.heldBy && !strains(scene, keeper))
        walk(scene, keeper, to);
}

void headFor(Scene& scene, Creature& keeper, Point target) {
    if (keeper.at != target)
        moveTo(scene, keeper, stepOfRoute(scene, keeper, target).value_or(keeper.at));
}

/// To a cell of the shop beside its post, and out of the line of the door if it can.
void standAside(Scene& scene, Creature& keeper, const Shop& shop) {
    const auto room = [&](Point step) {
        const Point cell = keeper.at + step;
        if (!isInShop(scene.level(), cell) || cell == scene.hero.at || !canEnter(scene, keeper, cell))
            return 0;
        return adjacent(cell, shop.door) ? 100 : 1;
    };
    if (const Point* const step = scene.roll.pickWeighted(allSteps, room, "step aside"))
        moveTo(scene, keeper, keeper.at + *step);
}

void dun(Scene& scene, Creature& keeper) {
    if (!adjacent(keeper.at, scene.hero.at)) {
        headFor(scene, keeper, scene.hero.at);
        return;
    }
    Shop& shop = *editShopOf(scene, keeper);
    if (scene.state.turn - shop.lastDunned >= turnsBetweenDuns) {
        shop.lastDunned = scene.state.turn;
        scene.tell(EventKind::Dunned, keeper, 0, shop.stolen);
    } else if (scene.map().roomAt(scene.hero.at) == nullptr && scene.roll.chance(givesGround, "step aside")) {
        moveTo(scene, keeper, randomStep(scene, keeper));
    }
}

} // namespace

void greetCustomer(Scene& scene) {
    const Shop& shop = scene.level().shop;
    const Creature* const keeper = scene.creature(shop.keeper);
    if (keeper == nullptr || keeper->stance == Stance::Hostile || !isInShop(scene.level(), keeper->at))
        return;
    scene.tell(EventKind::Welcomed, *keeper, scene.map()[shop.room].wares.value);
    if (shop.stolen > 0)
        scene.tell(EventKind::Dunned, *keeper, 0, shop.stolen);
    if (const Item* const item = unwelcomeItem(scene); item != nullptr && scene.hero.at == shop.door)
        scene.tell(EventKind::Barred, *keeper, *item);
}

bool keepShop(Scene& scene, Creature& keeper, const Shop& shop) {
    const Point hero = scene.hero.at;
    const bool atHome = &shop == &scene.level().shop;
    const bool hasCustomer = atHome && scene.regionAt(hero) == shop.room;
    if (keeper.stance == Stance::Hostile &&
        (!atHome || hasCustomer || shop.pursuing || adjacent(keeper.at, hero)))
        return false;
    if (!atHome || (shop.pursuing && !hasCustomer)) {
        dun(scene, keeper);
        return true;
    }
    const bool bars = !scene.state.bill.empty() || keeper.stance == Stance::Hostile ||
                      (!isInShop(scene.level(), hero) && unwelcomeItem(scene) != nullptr);
    if (bars || !adjacent(keeper.at, shop.post) || !isInShop(scene.level(), keeper.at))
        headFor(scene, keeper, shop.post);
    else if (keeper.at == shop.post)
        standAside(scene, keeper, shop);
    return true;
}

void seizePack(Scene& scene) {
    Creature& hero = scene.hero;
    Creature* const keeper =
        isInShop(scene.level(), hero.at) ? scene.creature(scene.level().shop.keeper) : nullptr;
    if (keeper == nullptr || !adjacent(keeper->at, hero.at) || keeper->has(TraitWord::Helpless))
        return;
    scene.tell(EventKind::Seized, *keeper, hero);
    for (std::size_t i = hero.items.size(); i-- > 0;) {
        if (!hero.items[i].slot && hero.items[i].id != scene.state.fetters.ball)
            place(scene, takeOut(scene, hero, hero.items[i].id, true), hero.at);
    }
}

} // namespace yendor
