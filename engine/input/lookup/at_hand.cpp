#include "engine/input/lookup/at_hand.h"

#include "engine/play/counter.h"

namespace yendor {

std::optional<PackEntry> entryAmong(const std::vector<PackEntry>& entries, ItemId item) {
    const auto entry = std::ranges::find(entries, item, &PackEntry::id);
    return entry == entries.end() ? std::nullopt : std::optional(*entry);
}

ItemId containerOf(ItemId item, const HeroView& view) {
    for (const PackEntry& box : view.inventory()) {
        if (box.container && entryAmong(view.contents(box.id), item))
            return box.id;
    }
    return {};
}

PackEntry thingAtHand(ItemId item, const HeroView& view) {
    for (const std::vector<PackEntry>& entries :
         {view.inventory(), view.underfoot(), view.contents(containerOf(item, view))}) {
        if (const std::optional<PackEntry> entry = entryAmong(entries, item))
            return *entry;
    }
    const Counter counter = view.counter().value_or(Counter{});
    const auto isIt = [&](const CounterLine& line) { return line.quote.item == item; };
    const auto ware = std::ranges::find_if(counter.stock, isIt);
    return ware == counter.stock.end() ? PackEntry{} : ware->entry;
}

std::optional<SensedItem> itemAtHand(ItemId item, const HeroView& view) {
    const Pack& pack = view.pack();
    std::vector<SensedItem> items;
    for (const auto list : {&Senses::items, &Senses::underfoot}) {
        (Senses(view).*list)(items);
        if (const auto found = std::ranges::find(items, item, &SensedItem::id); found != items.end())
            return *found;
    }
    const Trade trade = view.trade().value_or(Trade{});
    if (const auto ware = std::ranges::find(trade.stock, item, &Quote::item); ware != trade.stock.end())
        return SensedItem{.id = item,
                          .guise = {pack.items[ware->kind].itemClass, ware->kind},
                          .known = true,
                          .plus = ware->plus,
                          .damagePlus = ware->damagePlus,
                          .charges = ware->charges,
                          .weight = pack.rules.carryingStat ? pack.items[ware->kind].weight : 0};
    if (const std::optional<PackEntry> entry = entryAmong(view.contents(containerOf(item, view)), item))
        return SensedItem{.guise = {entry->itemClass, entry->kind}, .weight = entry->weight};
    return std::nullopt;
}

} // namespace yendor
