#include "engine/world/geography.h"

#include "engine/world/naming.h"

#include <numeric>

namespace yendor {

namespace {

/// No more of a range than this is dealt from.
constexpr int widestDeal = 1000;

int widthOf(Depths range) {
    return range.first > 0 ? std::clamp(range.last - range.first + 1, 1, widestDeal) : 0;
}

/// The depths of a range, in the order that one game deals them.
std::vector<int> deal(std::uint64_t seed, std::string_view purpose, Depths range) {
    std::vector<int> depths(static_cast<std::size_t>(widthOf(range)));
    std::iota(depths.begin(), depths.end(), range.first);
    Random random = Random::stream(seed, purpose, {range.first, range.last});
    for (std::size_t left = depths.size(); left > 1; --left)
        std::swap(depths[left - 1], depths[static_cast<std::size_t>(random.below(static_cast<int>(left)))]);
    return depths;
}

/// Calls `visit(row)` for each row that is dealt a depth. With `goesRound`, a range that runs out starts
/// again.
template <typename Row, typename Visit>
void forEachDealt(const Table<Row>& table, Depths Row::* range, std::uint64_t seed, std::string_view purpose,
                  int depth, bool goesRound, const Visit& visit) {
    struct Hand {
        Depths range;
        std::vector<int> depths;
        std::size_t dealt = 0;
    };
    std::vector<Hand> hands;
    for (const Row& row : table) {
        if (!(row.*range).contains(depth))
            continue;
        auto hand = std::ranges::find(hands, row.*range, &Hand::range);
        if (hand == hands.end())
            hand = hands.insert(hand, {row.*range, deal(seed, purpose, row.*range)});
        const std::size_t place = hand->dealt++;
        if ((goesRound || place < hand->depths.size()) && hand->depths[place % hand->depths.size()] == depth)
            visit(row);
    }
}

bool isBuilt(const Gate& gate) {
    return gate.travellers != Travellers::Monsters && gate.from.first > 0 && gate.to.first > 0;
}

bool admits(const Pack& pack, const Gate& gate, const Creature& monster) {
    return gate.travellers != Travellers::Hero &&
           (!gate.kindred || belongsTo(pack, monster, pack.kindreds[gate.kindred]));
}

/// Where the ways that only monsters take come out: at the first gate of each depth that faces them.
void addSideWays(const Pack& pack, std::uint64_t seed, Depths range, bool onward,
                 std::vector<Crossing>& crossings) {
    for (const Gate& gate : pack.gates) {
        const int depth = isBuilt(gate) ? depthOfEnd(seed, gate, onward) : 0;
        if (range.contains(depth) && std::ranges::count(crossings, depth, &Crossing::depth) == 0)
            crossings.push_back({depth, {gate.id, onward}});
    }
}

} // namespace

const Realm* realmAt(const Pack& pack, std::uint64_t seed, int depth) {
    const Realm* found = nullptr;
    forEachDealt(pack.realms, &Realm::depths, seed, "realms", depth, false,
                 [&](const Realm& realm) { found = found != nullptr ? found : &realm; });
    return found;
}

int depthOfRealm(const Pack& pack, std::uint64_t seed, RealmId realm) {
    const Depths range = pack.realms[realm].depths;
    for (int depth = range.first; depth < range.first + widthOf(range); ++depth) {
        if (const Realm* const there = realmAt(pack, seed, depth); there != nullptr && there->id == realm)
            return depth;
    }
    return 0;
}

int farthestDepth(const Pack& pack) {
    int farthest = pack.rules.lastDepth;
    for (const Realm& realm : pack.realms)
        farthest = std::max(farthest, realm.depths.first + widthOf(realm.depths) - 1);
    return pack.rules.lastDepth > 0 ? std::min(farthest, deepestDepth) : 0;
}

std::vector<ItemKindId> itemsPlacedOn(const Pack& pack, std::uint64_t seed, int depth) {
    std::vector<ItemKindId> kinds;
    forEachDealt(pack.items, &ItemKind::placedOn, seed, "placed items", depth, true,
                 [&](const ItemKind& kind) { kinds.push_back(kind.id); });
    return kinds;
}

int depthOfEnd(std::uint64_t seed, const Gate& gate, bool onward) {
    const Depths range = onward ? gate.from : gate.to;
    if (widthOf(range) <= 1)
        return range.first;
    return range.first + Random::stream(seed, "gates", {gate.id.value, onward ? 1 : 0}).below(widthOf(range));
}

std::vector<Crossing> allGateEnds(const Pack& pack, std::uint64_t seed) {
    std::vector<Crossing> ends;
    for (const bool onward : {false, true}) {
        for (const Gate& gate : pack.gates) {
            if (isBuilt(gate))
                ends.push_back({depthOfEnd(seed, gate, onward), {gate.id, onward}});
        }
    }
    return ends;
}

std::vector<GateEnd> gateEndsOn(const Pack& pack, std::uint64_t seed, int depth) {
    std::vector<GateEnd> ends;
    for (const Crossing& each : allGateEnds(pack, seed)) {
        if (each.depth == depth)
            ends.push_back(each.end);
    }
    return ends;
}

std::vector<Crossing> crossingsFrom(const Pack& pack, std::uint64_t seed, const Creature& traveller,
                                    int depth, const GateEnd& end) {
    std::vector<Crossing> crossings;
    if (traveller.has(TraitWord::RoamsGates)) {
        crossings = allGateEnds(pack, seed);
        std::erase_if(crossings, [&](const Crossing& each) { return each.end.isSameAs(end); });
        return crossings;
    }
    const Gate& own = pack.gates[end.gate];
    const bool passes = traveller.isHero()
                            ? end.onward || !own.oneWay || traveller.has(TraitWord::CommandsGates)
                            : admits(pack, own, traveller);
    if (passes && isBuilt(own))
        crossings.push_back({depthOfEnd(seed, own, !end.onward), {own.id, !end.onward}});
    for (const Gate& way : pack.gates) {
        if (!traveller.isHero() && way.travellers == Travellers::Monsters &&
            (end.onward ? way.from : way.to).contains(depth) && admits(pack, way, traveller))
            addSideWays(pack, seed, end.onward ? way.to : way.from, !end.onward, crossings);
    }
    return crossings;
}

std::string placeName(const Pack& pack, std::uint64_t seed, int depth) {
    const Realm* const realm = realmAt(pack, seed, depth);
    return realm != nullptr ? realm->name : depthName(depth);
}

std::string inPlace(const Pack& pack, std::uint64_t seed, int depth) {
    const Realm* const realm = realmAt(pack, seed, depth);
    return realm != nullptr ? "in " + realm->name : onDepth(depth);
}

} // namespace yendor
