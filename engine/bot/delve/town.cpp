// The town: when to go there, and what to sell and buy.
#include "engine/bot/delve/tactics.h"

namespace yendor::bot::delve {
namespace {

/// Until it has seen every shop, it buys only what gives at least so many points for each gold piece.
constexpr double bargain = 0.3;
/// It would sooner keep its gold than get fewer points than this for the whole of it.
constexpr double leastPoints = 6;
constexpr int longestVisit = 2500;

struct Purchase {
    Spot door = 0;
    Quote quote = {};
    double value = 0; ///< In points for each gold piece.
};

Choice sell(const Moment& now, const Trade& trade) {
    for (const Quote& bid : trade.bids) {
        const Belonging* const item = now.outfit.find(bid.item);
        if (item == nullptr || now.outfit.usefulness(now.senses, *item, true) > 0)
            continue;
        // What may be precious waits to be identified, if the hero can afford that.
        if (now.outfit.curiosity(*item) > 1 && now.senses.gold() > 2 * bid.price + 100 && !now.stay.shopped &&
            now.outfit.load() < now.pack.rules.packLimit - 1)
            continue;
        Decision sale = Moment::with(CommandKind::Sell, item->id, Intent::Sell);
        sale.command.count = item->row->bundle.empty() ? 1 : bid.count;
        return sale;
    }
    return std::nullopt;
}

bool hasRoomFor(const Moment& now, ItemKindId kind) {
    const auto joins = [&](const Belonging& item) {
        return item.guise.kind == kind && now.pack.classOf(kind).kept == Keeping::Stacked;
    };
    return now.outfit.load() < now.pack.rules.packLimit - 1 || std::ranges::any_of(now.outfit.items(), joins);
}

/// The best value in all the shops that it has seen. What is at this door is worth a little more, for the
/// walk that it saves.
Purchase bestPurchase(const Moment& now, double least) {
    Purchase best{.value = least};
    for (const Stall& stall : now.stay.stalls) {
        for (const Quote& quote : stall.stock) {
            if (quote.price > now.senses.gold() || !hasRoomFor(now, quote.kind))
                continue;
            const Belonging ware =
                now.outfit.sizeUp({.id = quote.item,
                                   .guise = {now.pack.items[quote.kind].itemClass, quote.kind, {}},
                                   .slot = {},
                                   .known = true,
                                   .plus = quote.plus,
                                   .damagePlus = quote.damagePlus,
                                   .charges = quote.charges});
            const double value = now.outfit.usefulness(now.senses, ware, false) / (quote.price + 10) *
                                 (stall.door == now.here ? 3 : 1);
            if (value > best.value)
                best = {stall.door, quote, value};
        }
    }
    return best;
}

void noteStall(Moment& now, std::vector<Quote> stock) {
    const auto stall = std::ranges::find(now.stay.stalls, now.here, &Stall::door);
    if (stall != now.stay.stalls.end())
        stall->stock = std::move(stock);
    else
        now.stay.stalls.push_back({now.here, std::move(stock)});
    now.chart.clear(now.here, mark::counter);
}

Choice buy(Moment& now, const Purchase& purchase) {
    if (purchase.door == 0)
        return std::nullopt;
    if (purchase.door == now.here) {
        const Decision deal{.command = {.kind = CommandKind::Buy, .item = purchase.quote.item},
                            .intent = Intent::Buy,
                            .object = now.pack.items[purchase.quote.kind].itemClass};
        return now.isAllowed(deal.command) ? Choice(deal) : std::nullopt;
    }
    now.chart.set(purchase.door, mark::counter);
    return headFor(now, mark::counter, forbidden, anywhere, {{}, Intent::Shop});
}

bool needsTown(const Moment& now) {
    const int away = now.view.turn() - now.mind.shoppedOn;
    const bool hungry = now.outfit.foodTurns() < tuning::shortTurns && !now.outfit.offers(Gift::Feed);
    if (away < tuning::turnsBetweenTrips / 8)
        return false;
    if (hungry || now.outfit.lightTurns() < tuning::shortTurns)
        return true;
    const bool defenceless = now.outfit.stockOf(Gift::Teleport) + now.outfit.stockOf(Gift::Blink) < 2;
    if (away < tuning::turnsBetweenTrips / (defenceless ? 2 : 1) || now.isOverdue())
        return false;
    double wealth = now.senses.gold() - now.mind.goldKept / 2.0;
    for (const Belonging& item : now.outfit.items()) {
        if (item.isPlain() && now.outfit.usefulness(now.senses, item, true) <= 0)
            wealth += worthOf(now, item, true) * item.count;
    }

    return wealth > (defenceless ? 1 : 2) * (200 + 25.0 * now.view.depth());
}

} // namespace

Choice shop(Moment& now) {
    if (!now.isInTown() || now.stay.shopped)
        return std::nullopt;
    if (std::optional<Trade> trade = now.view.trade()) {
        noteStall(now, std::move(trade->stock));
        if (Choice sale = sell(now, *trade))
            return sale;
        if (const Purchase first = bestPurchase(now, 3 * bargain); first.door == now.here) {
            if (Choice deal = buy(now, first))
                return deal;
        }
    }
    now.chart.clear(now.here, mark::counter);
    if (now.view.turn() - now.stay.arrivedOn < longestVisit) {
        if (Choice walk = headFor(now, mark::counter, mark::house, anywhere, {{}, Intent::Shop}))
            return walk;
        if (Choice deal = buy(now, bestPurchase(now, leastPoints / (now.senses.gold() + 1000))))
            return deal;
    }
    now.stay.shopped = true;
    now.mind.tidy = false;
    now.mind.shoppedOn = now.view.turn();
    now.mind.goldKept = now.senses.gold();
    return std::nullopt;
}

Choice recall(Moment& now) {
    if (!now.pack.rules.town)
        return std::nullopt;
    if (now.isRecalling())
        return now.isBeset(8) ? std::nullopt : Choice(Moment::rest(Intent::Recall));
    if (now.isInTown())
        return now.senses.deepest() >= tuning::recallDepth ? now.invoke(Gift::Recall, Intent::Recall)
                                                           : std::nullopt;
    // Looking over the pack is dear, and nothing changes quickly.
    if (now.view.turn() < now.stay.ponderedUntil)
        return std::nullopt;
    now.stay.ponderedUntil = now.view.turn() + 100;
    if (!needsTown(now))
        return std::nullopt;
    if (now.view.depth() >= tuning::recallDepth - 1) {
        if (Choice home = now.invoke(Gift::Recall, Intent::Recall))
            return home;
    }
    now.stay.homeward = now.view.depth() <= 2 * tuning::recallDepth && !now.isOverdue();
    return std::nullopt;
}

} // namespace yendor::bot::delve
