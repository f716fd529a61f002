#include "engine/play/counter.h"

#include "engine/play/trade/houses.h"
#include "engine/play/trade/market.h"
#include "engine/play/trade/quests.h"
#include "engine/play/trade/town.h"
#include "engine/world/hours.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

constexpr int minutesInHour = 60;

Quote quoteFor(const Item& item, int count, int price, bool staple = false) {
    return {item.id, item.kind, count, price, item.plus, item.damagePlus, item.charges, staple};
}

std::vector<Quote> stockOf(const Pack& pack, const GameState& state, const Building& shop) {
    const ShopShelf& shelf = shelfOf(state, shop.id);
    std::vector<Quote> stock;
    for (const bool staple : {true, false}) {
        for (const Item& ware : staple ? shelf.staples : shelf.wares)
            stock.push_back(quoteFor(ware, mostOnOffer(pack, ware, staple),
                                     askingPrice(pack, state.hero, shop, ware), staple));
    }
    // Staples stay in their author's order, and the rest go by class and price.
    const auto wares = std::span(stock).subspan(shelf.staples.size());
    std::ranges::sort(wares, {}, [&](const Quote& quote) {
        return std::tuple(pack.items[quote.kind].itemClass, quote.price, quote.item);
    });
    return stock;
}

std::string favorText(const Pack& pack, const GameState& state, const Building& building,
                      CommandKind command) {
    if (command == CommandKind::Lodge)
        return "Take supper and a room until dawn";
    if (command == CommandKind::Donate)
        return building.service == Service::House ? "Give alms" : "Make an offering";
    if (const Bounty& bounty = townOf(state).bounty; bounty.earned)
        return fmt::format("Claim the bounty of {} gold", bounty.reward);
    const std::string open = bountyText(pack, state);
    return open.empty() ? "Ask for a quest" : open;
}

} // namespace

std::string toText(TimeOfDay time) {
    return fmt::format("Day {}, {:02}:{:02}", time.day, time.hour, time.minute);
}

std::optional<TimeOfDay> HeroView::timeOfDay() const {
    const Rules& rules = pack_->rules;
    if (!rules.town)
        return std::nullopt;
    const std::int64_t clock = clockOf(rules, *state_);
    const int minutes = capped(clock % rules.dayTurns * hoursInDay * minutesInHour / rules.dayTurns);
    return TimeOfDay{capped(clock / rules.dayTurns + 1), minutes / minutesInHour, minutes % minutesInHour,
                     isDaylight(rules, *state_)};
}

std::optional<Trade> HeroView::trade() const {
    const Building* const building = status() == Status::Playing ? buildingHere(*pack_, *state_) : nullptr;
    if (building == nullptr)
        return std::nullopt;
    Trade trade{building->id, stockOf(*pack_, *state_, *building)};
    for (const Item& item : state_->hero.items) {
        const int bid = bidFor(*pack_, *state_, *building, item);
        if (bid == 0)
            continue;
        Quote& quote = trade.bids.emplace_back(quoteFor(asKnown(*pack_, item), item.count, bid));
        quote.kind = state_->lore->knows(item.kind) ? item.kind : ItemKindId{};
    }
    if (building->service == Service::Inn)
        trade.favors.push_back({CommandKind::Lodge, building->fee});
    if (building->service == Service::Quests)
        trade.favors.push_back({CommandKind::Quest});
    if (takesAlms(*state_, *building))
        trade.favors.push_back({CommandKind::Donate, building->alms});
    if (building->service == Service::House && trade.favors.empty() && trade.stock.empty() &&
        trade.bids.empty())
        return std::nullopt;
    return trade;
}

std::optional<Counter> HeroView::counter() const {
    const std::optional<Trade> business = trade();
    if (!business)
        return std::nullopt;
    const Building& building = pack_->buildings[business->building];
    Counter counter{building.id, capitalized(building.name), building.keeper};
    if (building.race && !building.keeper.empty())
        counter.keeper += " the " + pack_->races[building.race].name;

    const ShopShelf& shelf = shelfOf(*state_, building.id);
    for (const Quote& quote : business->stock) {
        const Item& ware = *findItem(quote.staple ? shelf.staples : shelf.wares, quote.item);
        PackEntry entry = entryOf(ware);
        entry.kind = ware.kind;
        entry.letter = ware.letter >= 0 && ware.letter < mostLetters ? letterOf(ware) : 0;
        entry.name = trueItemName(*pack_, *state_->lore, ware);
        entry.nickname.clear();
        counter.stock.push_back({std::move(entry), quote});
    }
    for (const Quote& quote : business->bids) {
        const Item& item = *findItem(state_->hero.items, quote.item);
        counter.bids.emplace_back(CounterLine{entryOf(item), quote}).entry.letter = letterOf(item);
    }
    for (const Favor& favor : business->favors)
        counter.services.push_back({favor, favorText(*pack_, *state_, building, favor.command)});
    return counter;
}

Bounty HeroView::bounty() const {
    return townOf(*state_).bounty;
}

std::string HeroView::errand() const {
    return bountyText(*pack_, *state_);
}

} // namespace yendor
