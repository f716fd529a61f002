#include "engine/bot/crawl/knowledge/itinerary.h"

namespace yendor::bot::crawl {
namespace {

/// A protection that has been looked for so often on a depth is done without.
constexpr int mostSweeps = 2;
constexpr int firstPatience = 150;
constexpr int surePatience = 3000;
/// No more of a range than this is looked through.
constexpr int widestRange = 100;

bool holds(const Kit& kit, ItemKindId kind) {
    return std::ranges::any_of(kit.items(),
                               [&](const Carried& item) { return item.profile->row->id == kind; });
}

/// The part of a range that stairs lead to, which may be none.
Depths inDungeon(const Rules& rules, Depths range) {
    const int farthest = range.first + widestRange;
    const int last = range.endless() ? range.first : std::min(range.last, farthest);
    return {range.first, rules.lastDepth > 0 ? std::min(last, rules.lastDepth) : last};
}

/// Where the hero's first gate out of the dungeon can be.
Depths gateRange(const Pack& pack) {
    for (const Gate& gate : pack.gates) {
        const Depths range = inDungeon(pack.rules, gate.from);
        if (gate.travellers != Travellers::Monsters && range.first > 0 && range.first <= range.last &&
            pack.rules.lastDepth > 0 && gate.to.first > pack.rules.lastDepth)
            return range;
    }
    return {0, -1};
}

} // namespace

Itinerary::Note Itinerary::noteOn(int depth) const {
    const auto found = notes_.find(depth);
    return found != notes_.end() ? found->second : Note{};
}

Itinerary::Stop Itinerary::nextItem(const Spoiler& spoiler, const Kit& kit) const {
    const Pack& pack = spoiler.pack();
    Stop best;
    std::pair least(largestNumber, 0);
    for (const ItemKindId kind : spoiler.placed()) {
        const Depths& placedOn = pack.items[kind].placedOn;
        const Depths range = holds(kit, kind) ? Depths{0, -1} : inDungeon(pack.rules, placedOn);
        const bool fills =
            std::ranges::count(pack.items, placedOn, &ItemKind::placedOn) > range.last - range.first;
        for (int depth = range.first; depth <= range.last; ++depth) {
            const Note note = noteOn(depth);
            const bool isOpen = spoiler[kind].prize || (!note.emptied && note.itemSweeps < mostSweeps);
            if (const std::pair cost(note.itemSweeps, depth); isOpen && cost < least) {
                least = cost;
                best = {.depth = depth, .sure = fills};
            }
        }
    }
    return best;
}

Itinerary::Stop Itinerary::gateStop(const Pack& pack, int depth) const {
    if (gateDepth_ > 0)
        return {gateDepth_, true, true};
    const Depths range = gateRange(pack);
    Stop best;
    std::pair least(largestNumber, 0);
    for (int each = range.first; each <= range.last; ++each) {
        if (const std::pair cost(noteOn(each).gateSweeps, std::abs(each - depth)); cost < least) {
            least = cost;
            best = {each, true, range.first == range.last};
        }
    }
    return best;
}

Itinerary::Stop Itinerary::next(const Spoiler& spoiler, const Kit& kit, int depth) const {
    const Stop item = nextItem(spoiler, kit);
    return item.depth > 0 ? item : gateStop(spoiler.pack(), depth);
}

bool Itinerary::mayHaveGate(const Pack& pack, int depth) const {
    return gateDepth_ == 0 && gateRange(pack).contains(depth);
}

int Itinerary::patienceAt(const Stop& stop) const {
    const Note note = noteOn(stop.depth);
    const int round = std::min(1 + (stop.forGate ? note.gateSweeps : note.itemSweeps), widestRange);
    return stop.sure ? surePatience : firstPatience * round * round;
}

void Itinerary::assume(const Spoiler& spoiler, const Kit& kit) {
    for (const ItemKindId kind : spoiler.placed()) {
        int depth = spoiler.pack().items[kind].placedOn.first;
        while (noteOn(depth).emptied)
            ++depth;
        if (holds(kit, kind))
            noteFind(depth);
    }
}

void Itinerary::noteFailure(const Stop& stop) {
    Note& note = notes_[stop.depth];
    ++(stop.forGate ? note.gateSweeps : note.itemSweeps);
}

} // namespace yendor::bot::crawl
