// Trade. The hero goes into a shop only for goods that it knows, needs and may be able to pay for.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

constexpr int longestVisit = 200; ///< In commands.
/// A price is rolled at each pick-up, so a purse with this share of the usual one is worth a few tries.
constexpr double bargain = 0.6;
constexpr double leastWorth = 4;
constexpr int fullPurse = 600;

double usualPrice(const Pack& pack, const Carried& item) {
    const ItemKind& kind = *item.profile->row;
    const ItemClass& itemClass = pack.classes[kind.itemClass];
    const Spread dice = spreadOf(kind.price.empty() ? itemClass.price : kind.price);
    const double step = kind.priceStep > 0 ? kind.priceStep : itemClass.priceStep;
    const double armor = kind.armor;
    switch (itemClass.pricing) {
    case Pricing::ByArmor: return dice.mean + armor * armor * (step + armor) / 2;
    case Pricing::ByHunger: return item.count * step * dice.most;
    case Pricing::Flat: break;
    }
    return item.count * step * dice.mean;
}

bool canAfford(const Moment& now, const Carried& goods) {
    return now.senses.gold() >= bargain * usualPrice(now.pack, goods);
}

/// What it would best sell toward some goods; null if the keeper takes nothing that is worth much less.
const Carried* toSellFor(const Moment& now, const Carried& goods) {
    const ClassId wares = now.mind.stay.wares;
    const Carried* best = nullptr;
    const double most = worthCarrying(now, goods) / 2;
    double least = most / std::max(usualPrice(now.pack, goods), 1.0);
    for (const Carried& item : now.kit.items()) {
        if (item.slot || item.unpaid || item.fetter || item.use == Use::Eat ||
            (wares && wares != item.guise.itemClass))
            continue;
        const double worth = worthCarrying(now, item);
        const double fetches = shareOf(now.pack.rules.sellingShare) * usualPrice(now.pack, item);
        if (worth < most && worth < least * fetches) {
            least = worth / fetches;
            best = &item;
        }
    }
    return now.mind.stay.keeperBuys ? best : nullptr;
}

} // namespace

bool isWorthBuying(const Moment& now, const Carried& goods) {
    return now.mind.stay.shopping < longestVisit && goods.guise.kind && !goods.corpseOf &&
           goods.profile->row->bundle.empty() && worthCarrying(now, goods) >= leastWorth &&
           (canAfford(now, goods) || toSellFor(now, goods) != nullptr);
}

bool savesUp(const Moment& now) {
    return now.senses.gold() < fullPurse && std::ranges::any_of(
                                                now.pack.rooms,
                                                [&](const SpecialRoom& room) {
                                                    return room.keeper &&
                                                           room.depths.contains(now.view.depth() + 1) &&
                                                           now.view.depth() < 3 * room.overDepth;
                                                });
}

Decision buy(const Moment& now, const Carried& goods) {
    if (const Carried* const spare = canAfford(now, goods) ? nullptr : toSellFor(now, goods))
        return Moment::with(CommandKind::Drop, spare->id, Intent::Sell);
    Decision decision = Moment::with(CommandKind::PickUp, goods.id, Intent::Buy);
    decision.object = goods.guise.itemClass;
    return decision;
}

void weighShop(Moment& now) {
    if (!now.atlas.hasShop() || std::exchange(now.mind.shoppedAt, now.mind.revision()) == now.mind.revision())
        return;
    const auto isUnwelcome = [](const Carried& item) {
        return contains(item.profile->row->traits, TraitWord::Unwelcome);
    };
    const auto tempts = [&](const SensedObject& object) {
        return now.atlas.isInShop(object.at) && looksWorthCarrying(now, object);
    };
    now.atlas.openShop(std::ranges::none_of(now.kit.items(), isUnwelcome) &&
                       std::ranges::any_of(now.atlas.loot(), tempts));
}

Choice settleUp(const Moment& now) {
    if (!now.senses.isInDebt())
        return std::nullopt;
    const Decision pay{{CommandKind::Pay}, Intent::Settle};
    const bool canPay = now.senses.gold() > 0 && now.mind.stay.paidWith != now.senses.gold();
    const auto unpaid = std::ranges::find(now.kit.items(), true, &Carried::unpaid);
    const bool returnable =
        unpaid != now.kit.items().end() && now.atlas.isInShop(now.at) && !(unpaid->slot && unpaid->cursed);
    if (returnable && !(canPay && now.view.sheet().debt <= now.senses.gold() && now.isAllowed(pay.command) &&
                        worthCarrying(now, *unpaid) > 0))
        return Moment::with(CommandKind::Drop, unpaid->id, Intent::Settle);
    return canPay ? Choice(pay) : std::nullopt;
}

} // namespace yendor::bot::crawl
