#include "engine/world/grouping.h"

#include <bitset>

namespace yendor {
namespace {

constexpr int noLetter = -1;

Collapsing collapsingOf(const Pack& pack, ItemKindId kind) {
    const Collapsing own = pack.items[kind].collapses;
    const Collapsing rule = own != Collapsing::Usual ? own : pack.classOf(kind).collapses;
    return rule != Collapsing::Usual ? rule : Collapsing::Never;
}

Merging mergingOf(const Pack& pack, ItemKindId kind) {
    const ItemKind& row = pack.items[kind];
    const ItemClass& itemClass = pack.classes[row.itemClass];
    if (const Merging rule = row.merges != Merging::Usual ? row.merges : itemClass.merges;
        rule != Merging::Usual)
        return rule;
    return itemClass.kept == Keeping::Stacked || !row.bundle.empty() ? Merging::WhenIdentical
                                                                     : Merging::Never;
}

/// Whether the hero knows all that could set an item apart from another with its look. Only the class says
/// what could, since the kind may be a secret.
bool isPlain(const Pack& pack, const Item& item) {
    const ItemClass& itemClass = pack.classOf(item.kind);
    return item.known || (itemClass.pluses == 0 && itemClass.quality.empty() && itemClass.use != Use::Zap &&
                          !isKnownSingly(pack, item.kind));
}

bool haveSameFigures(const Item& a, const Item& b) {
    return a.plus == b.plus && a.damagePlus == b.damagePlus && a.charges == b.charges;
}

bool haveSameNature(const Item& a, const Item& b) {
    return haveSameFigures(a, b) && a.cursed == b.cursed && a.born == b.born && a.unseen == b.unseen;
}

/// Whether nothing that shows on any item, identified or not, sets two apart.
bool haveSameMarks(const Item& a, const Item& b) {
    const auto isUnique = [](const Item& item) { return item.unpaid || item.virtue != 0 || item.load > 0; };
    const auto showsCurse = [](const Item& item) { return item.cursed && (item.curseKnown || item.known); };
    return !isUnique(a) && !isUnique(b) && a.of == b.of && a.rustproof == b.rustproof &&
           showsCurse(a) == showsCurse(b) && a.label == b.label;
}

/// Of two of one kind.
bool areKnownToMatch(const Pack& pack, const Item& a, const Item& b) {
    const ItemKind& kind = pack.items[a.kind];
    const bool showsFigures = pack.classOf(a.kind).pluses > 0 || pack.classOf(a.kind).use == Use::Zap ||
                              kind.fuel > 0 || kind.id == pack.rules.inkItem;
    return isPlain(pack, a) && isPlain(pack, b) && (!showsFigures || haveSameFigures(a, b));
}

bool areAlikeUnknown(const Pack& pack, const Item& a, const Item& b) {
    const auto blendsIn = [&](const Item& item) {
        return collapsingOf(pack, item.kind) >= Collapsing::WhenUnknown && !isPlain(pack, item);
    };
    const ItemKind& first = pack.items[a.kind];
    const ItemKind& second = pack.items[b.kind];
    return first.itemClass == second.itemClass &&
           (a.kind == b.kind || (!first.look.empty() && first.look == second.look)) && blendsIn(a) &&
           blendsIn(b);
}

bool stacksAsKept(const Pack& pack, const Item& a, const Item& b) {
    if (!haveSameNature(a, b) || a.of != b.of || a.unpaid || b.unpaid || a.rustproof != b.rustproof ||
        a.virtue != 0 || b.virtue != 0)
        return false;
    if (a.bundle)
        return a.bundle == b.bundle || pack.rules.stacksTakeOnePlace;
    return pack.classOf(a.kind).kept == Keeping::Stacked;
}

/// A line keeps its letter unless something in use, or an earlier line, has the same one.
void dealLetters(std::vector<std::vector<Item>>& lines) {
    std::bitset<mostLetters> taken;
    for (const bool inUse : {true, false}) {
        for (std::vector<Item>& line : lines) {
            int& letter = line.front().letter;
            if (static_cast<bool>(line.front().slot) != inUse)
                continue;
            if (letter < 0 || letter >= mostLetters || taken[static_cast<std::size_t>(letter)])
                letter = noLetter;
            else
                taken[static_cast<std::size_t>(letter)] = true;
        }
    }
    std::size_t next = 0;
    for (std::vector<Item>& line : lines) {
        while (next < taken.size() && taken[next])
            ++next;
        if (line.front().letter == noLetter && next < taken.size())
            line.front().letter = static_cast<int>(next++);
    }
}

void addToLines(const Pack& pack, std::vector<std::vector<Item>>& lines, Item item) {
    const auto line = std::ranges::find_if(
        lines, [&](const std::vector<Item>& each) { return collapses(pack, each.front(), item); });
    if (line == lines.end()) {
        lines.emplace_back().push_back(std::move(item));
        return;
    }
    const auto stack =
        std::ranges::find_if(*line, [&](const Item& each) { return merges(pack, each, item); });
    if (stack == line->end()) {
        line->push_back(std::move(item));
        return;
    }
    if (item.slot)
        std::swap(*stack, item);
    absorb(*stack, item);
}

/// Whether each line is in one piece, has a letter to itself, and holds no two stacks that should be one.
bool isInOrder(const Pack& pack, std::span<const Item> items) {
    std::bitset<mostLetters> taken;
    for (auto item = items.begin(); item != items.end(); ++item) {
        const auto letter = static_cast<std::size_t>(item->letter);
        const bool continues = item != items.begin() && (item - 1)->letter == item->letter;
        if (letter >= taken.size() || (continues ? !collapses(pack, *(item - 1), *item) : taken[letter]))
            return false;
        taken[letter] = true;
        const auto belongsWith = [&](const Item& earlier) {
            return earlier.letter == item->letter ? merges(pack, earlier, *item)
                                                  : collapses(pack, earlier, *item);
        };
        if (isGrouped(pack, item->kind) && std::any_of(items.begin(), item, belongsWith))
            return false;
    }
    return true;
}

} // namespace

bool isKnownSingly(const Pack& pack, ItemKindId kind) {
    return !pack.items[kind].look.empty() && isGrouped(pack, kind) &&
           (collapsingOf(pack, kind) != Collapsing::Never || mergingOf(pack, kind) != Merging::Never);
}

bool merges(const Pack& pack, const Item& a, const Item& b) {
    if (a.kind != b.kind)
        return false;
    if (!isGrouped(pack, a.kind))
        return stacksAsKept(pack, a, b);
    // A hand holds a whole bundle of missiles, but only one of anything else.
    if (((a.slot || b.slot) && (!a.bundle || (a.slot && b.slot))) || !haveSameMarks(a, b))
        return false;
    switch (mergingOf(pack, a.kind)) {
    case Merging::Always: return !isKnownSingly(pack, a.kind) || (a.known && b.known);
    case Merging::WhenIdentical: return areKnownToMatch(pack, a, b) && haveSameNature(a, b);
    default: return false;
    }
}

bool collapses(const Pack& pack, const Item& a, const Item& b) {
    if ((a.kind != b.kind && (a.known || b.known)) || (a.kind == b.kind && !isGrouped(pack, a.kind)))
        return false;
    if (a.slot || b.slot)
        return merges(pack, a, b);
    if (areAlikeUnknown(pack, a, b))
        return haveSameMarks(a, b);
    if (a.kind != b.kind || !haveSameMarks(a, b))
        return false;
    const Collapsing collapsing = collapsingOf(pack, a.kind);
    const Merging merging = mergingOf(pack, a.kind);
    if (collapsing == Collapsing::Always || merging == Merging::Always)
        return !isKnownSingly(pack, a.kind) || (a.known && b.known);
    return (collapsing != Collapsing::Never || merging != Merging::Never) && areKnownToMatch(pack, a, b);
}

void absorb(Item& stack, const Item& more) {
    stack.count = capped(std::int64_t{stack.count} + more.count);
    stack.known = stack.known || more.known;
}

std::vector<ItemId> lineOf(const Pack& pack, std::span<const Item> items, const Item& item) {
    std::vector<ItemId> line{item.id};
    for (const Item& other : items) {
        if (other.id != item.id && sharesLine(pack, item, other))
            line.push_back(other.id);
    }
    return line;
}

Item wholeLine(const Pack& pack, std::span<const Item> items, const Item& item) {
    Item whole = item;
    for (const Item& other : items) {
        if (other.id == item.id || !sharesLine(pack, item, other))
            continue;
        whole.count = capped(std::int64_t{whole.count} + other.count);
        whole.known = whole.known && other.known && haveSameFigures(item, other);
    }
    return whole;
}

void reletter(const Pack& pack, std::vector<Item>& items) {
    if (pack.rules.lettersStay)
        return;
    int letter = 0;
    for (auto item = items.begin(); item != items.end(); ++item) {
        letter += item == items.begin() || collapses(pack, *(item - 1), *item) ? 0 : 1;
        item->letter = std::min(letter, mostLetters - 1);
    }
}

std::vector<Item> regroup(const Pack& pack, Creature& hero) {
    if (isInOrder(pack, hero.items))
        return {};
    std::vector<std::vector<Item>> lines;
    for (Item& item : std::exchange(hero.items, {}))
        addToLines(pack, lines, std::move(item));
    dealLetters(lines);

    std::vector<Item> excess;
    for (std::vector<Item>& line : lines) {
        const int letter = line.front().letter;
        for (Item& item : line) {
            item.letter = std::max(letter, 0);
            (letter == noLetter ? excess : hero.items).push_back(std::move(item));
        }
    }
    reletter(pack, hero.items);
    refresh(pack, hero);
    return excess;
}

} // namespace yendor
