#pragma once

#include "engine/world/creature.h"

#include <span>

/// Which items share a line of a list, and which become one stack.
///
/// Whether two items share a line follows from what the hero knows of them, and from nothing else. Lists and
/// commands deal in whole lines, so the hero cannot tell how many objects make one up.
namespace yendor {

/// Whether a kind or its class says how it groups. Any other kind stacks as its class is kept.
inline bool isGrouped(const Pack& pack, ItemKindId kind) {
    const ItemKind& row = pack.items[kind];
    const ItemClass& itemClass = pack.classes[row.itemClass];
    return row.collapses != Collapsing::Usual || row.merges != Merging::Usual ||
           itemClass.collapses != Collapsing::Usual || itemClass.merges != Merging::Usual;
}

/// Whether to identify one of a kind tells nothing of the next, as with tins.
bool isKnownSingly(const Pack& pack, ItemKindId kind);

bool merges(const Pack& pack, const Item& a, const Item& b);
/// Whether two items would share a line if they were in one place.
bool collapses(const Pack& pack, const Item& a, const Item& b);
/// Makes one stack of two that merge.
void absorb(Item& stack, const Item& more);

/// Whether two items of a pack, a floor or the containers are one, or are listed as one.
inline bool sharesLine(const Pack& pack, const Item& a, const Item& b) {
    return a.id == b.id ||
           (a.letter == b.letter && a.at == b.at && a.inside == b.inside && collapses(pack, a, b));
}

/// The objects of an item's line: itself, and then the others in order.
std::vector<ItemId> lineOf(const Pack& pack, std::span<const Item> items, const Item& item);
/// An item as its line shows it, with the count of all.
Item wholeLine(const Pack& pack, std::span<const Item> items, const Item& item);

/// Calls `visit(const Item&)` with the whole of each line whose first object is `wanted`.
template <typename Test, typename Visit>
void forEachLine(const Pack& pack, std::span<const Item> items, const Test& wanted, const Visit& visit) {
    for (auto item = items.begin(); item != items.end(); ++item) {
        if (!wanted(*item))
            continue;
        const auto isFellow = [&](const Item& other) { return sharesLine(pack, other, *item); };
        if (!isGrouped(pack, item->kind))
            visit(*item);
        else if (std::none_of(items.begin(), item, isFellow))
            visit(wholeLine(pack, {item, items.end()}, *item));
    }
}

template <typename Visit>
void forEachLine(const Pack& pack, std::span<const Item> items, const Visit& visit) {
    forEachLine(pack, items, [](const Item&) { return true; }, visit);
}

/// Where letters follow the list, gives each line the next.
void reletter(const Pack& pack, std::vector<Item>& items);

/// Splits and joins the lines of the hero's pack, after a change in its items or in what it knows of them.
/// Returns those for which there is no letter left.
std::vector<Item> regroup(const Pack& pack, Creature& hero);

} // namespace yendor
