#include "editor/tables/row_order.h"

#include "engine/base/text.h"

#include <numeric>

namespace yendor {
namespace {

using Magnitude = std::optional<double>;

double meanOf(Dice dice, const Pack& pack, const CellAt& cell) {
    const Column* const column = dice.perLevel ? cell.table.column("level") : nullptr;
    const int level = column != nullptr ? std::get<int>(cell.table.value(pack, cell.row, *column)) : 1;
    return std::midpoint<double>(dice.lowest(level), dice.highest(level));
}

Magnitude meanOf(const Powers& powers, const Pack& pack, const CellAt& cell) {
    Magnitude total;
    for (const Power& power : powers) {
        if (power.delivery == Delivery::Blow)
            total = total.value_or(0) + power.times * meanOf(power.damage, pack, cell);
    }
    return total;
}

/// Lower case, with each run of digits led by its length, so that "troll 9" comes before "troll 10".
std::string collated(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::string key;
    for (std::size_t start = 0; (start = text.find_first_of(digits)) != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_not_of(digits, start), text.size());
        key += text.substr(0, start);
        key += digits[std::min(end - start, digits.size() - 1)];
        key += text.substr(start, end - start);
        text.remove_prefix(end);
    }
    return lowered(key += text);
}

} // namespace

Magnitude magnitudeOf(const Pack& pack, const CellAt& cell) {
    return std::visit(
        Overloaded{
            [](int number) -> Magnitude { return number; },
            [](bool set) -> Magnitude { return set ? 1 : 0; },
            [](Ratio ratio) -> Magnitude { return static_cast<double>(ratio.top) / ratio.bottom; },
            [](Depths depths) { return depths.first > 0 ? Magnitude(depths.first) : std::nullopt; },
            [&](Dice dice) { return dice.empty() ? std::nullopt : Magnitude(meanOf(dice, pack, cell)); },
            [&](const Powers& powers) { return meanOf(powers, pack, cell); },
            [](const auto& /*sizeless*/) { return Magnitude(); },
        },
        cell.table.value(pack, cell.row, cell.column));
}

SortKey sortKeyOf(const Pack& pack, const CellAt& cell) {
    if (const Magnitude number = magnitudeOf(pack, cell))
        return {number};
    return {std::nullopt, collated(cell.table.cell(pack, cell.row, cell.column))};
}

std::vector<std::size_t> sortedOrder(const std::vector<SortKey>& keys, bool descending) {
    const auto rank = [](const SortKey& key) { return key.number ? 0 : key.text.empty() ? 2 : 1; };
    std::vector<std::size_t> order(keys.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, [&](std::size_t first, std::size_t second) {
        const SortKey& a = keys[first];
        const SortKey& b = keys[second];
        if (rank(a) != rank(b))
            return rank(a) < rank(b);
        const std::partial_ordering relation = a.number ? *a.number <=> *b.number : a.text <=> b.text;
        return std::is_eq(relation) ? first < second : std::is_lt(relation) != descending;
    });
    return order;
}

} // namespace yendor
