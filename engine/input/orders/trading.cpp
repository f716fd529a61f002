#include "engine/input/orders/trading.h"

namespace yendor {

std::string priceText(const Quote& quote) {
    return fmt::format("{} gold{}", quote.price, quote.count > 1 && !quote.staple ? " each" : "");
}

std::vector<Choice> wareChoices(const Counter& counter, const HeroView& view) {
    const int gold = view.sheet().gold;
    std::vector<Choice> choices;
    choices.reserve(counter.stock.size());
    for (const auto& [entry, quote] : counter.stock)
        choices.push_back({entry.letter, entry.name, entry.glyph, entry.color, priceText(quote), quote.item,
                           quote.price > gold});
    return withDistinctKeys(std::move(choices));
}

Action actionFor(const Favor& favor) {
    if (favor.command == CommandKind::Lodge)
        return Action::Lodge;
    return favor.command == CommandKind::Quest ? Action::Quest : Action::Give;
}

std::string dealObstacle(const Order& order, const HeroView& view) {
    const std::optional<Counter> counter = view.counter();
    if (!counter)
        return "Stand in a shop's doorway to trade.";
    if (order.action == Action::Buy)
        return counter->stock.empty() ? "Nothing is for sale here." : "";
    return counter->bids.empty() ? "You have nothing that is wanted here." : "";
}

Prompt dealPrompt(const Order& order, const HeroView& view) {
    if (order.choice || order.item)
        return {};
    const Counter counter = view.counter().value_or(Counter{});
    if (order.action == Action::Buy) {
        return {.kind = PromptKind::Choice,
                .text = "Buy what?",
                .choices = wareChoices(counter, view),
                .counts = true,
                .deals = true};
    }
    Prompt prompt{.kind = PromptKind::Item, .text = "Sell what?", .counts = true, .deals = true};
    for (const CounterLine& bid : counter.bids)
        prompt.items.push_back(bid.quote.item);
    return prompt;
}

Command dealFor(const Order& order, const HeroView& view) {
    const int count = order.amount == 0 && order.count > 1 ? order.count : order.amount;
    if (order.action == Action::Sell)
        return {.kind = CommandKind::Sell, .item = order.item, .count = count};
    const Counter counter = view.counter().value_or(Counter{});
    return {.kind = CommandKind::Buy,
            .item = counter.stock.at(order.choice.value_or(0)).quote.item,
            .count = count};
}

} // namespace yendor
