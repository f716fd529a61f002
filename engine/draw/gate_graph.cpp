#include "engine/draw/gate_graph.h"

#include "engine/content/level_map.h"
#include "engine/draw/planning.h"
#include "engine/world/geography.h"

#include <set>

namespace yendor {
namespace {

Creature travellerFor(const Pack& pack, Wayfarer wayfarer) {
    Creature traveller;
    traveller.role = wayfarer.isHero() ? HeroId{1} : HeroId{};
    traveller.gained = pack.kindreds[wayfarer.kindred].members;
    if (wayfarer.sort == Wayfarer::Sort::CrownedHero)
        traveller.gained.push_back({TraitWord::CommandsGates});
    if (wayfarer.sort == Wayfarer::Sort::Roamer)
        traveller.gained.push_back({TraitWord::RoamsGates});
    for (const Trait& trait : traveller.gained)
        traveller.traits.add(trait.word);
    return traveller;
}

class Grapher {
public:
    Grapher(const Pack& pack, std::uint64_t seed, Wayfarer wayfarer)
        : pack_(pack), seed_(seed), wayfarer_(wayfarer), traveller_(travellerFor(pack, wayfarer)) {
        for (const Crossing& each : allGateEnds(pack, seed))
            gated_.insert(each.depth);
    }

    GateGraph run() {
        addDungeon();
        addRealms();
        for (Stop& stop : graph_.stops)
            std::ranges::copy_if(gated_, std::back_inserter(stop.gates),
                                 [&](int depth) { return stop.depths.contains(depth); });
        for (const Gate& gate : pack_.gates)
            addSpans(gate);
        if (wayfarer_.sort == Wayfarer::Sort::Roamer)
            addRoaming();
        return std::move(graph_);
    }

private:
    /// The depths at which the plan changes, or a range of gates or placed items begins or ends.
    std::set<int> landmarks() const {
        std::set<int> depths;
        for (const Tier& tier : outlineOf(pack_))
            depths.insert(tier.depths.first);
        const auto mark = [&](Depths range) { depths.insert({range.first, range.last + 1}); };
        for (const Gate& gate : pack_.gates) {
            mark(gate.from);
            mark(gate.to);
        }
        for (const ItemKind& kind : pack_.items)
            mark(kind.placedOn);
        const int last = pack_.rules.lastDepth;
        std::erase_if(depths, [last](int depth) { return depth < 1 || (last > 0 && depth > last); });
        return depths;
    }

    void addDungeon() {
        std::vector<Stop>& stops = graph_.stops;
        for (const int depth : landmarks()) {
            if (!stops.empty()) {
                stops.back().depths.last = depth - 1;
                graph_.spans.push_back({{}, stops.size() - 1, stops.size(), true, true, true});
            }
            const Stretch* const stretch = stretchAt(pack_, depth);
            stops.push_back(
                {{depth, pack_.rules.lastDepth}, {}, stretch != nullptr ? stretch->id : StretchId{}});
        }
        for (Stop& stop : stops) {
            for (const ItemKind& kind : pack_.items) {
                if (kind.placedOn.overlaps(stop.depths) || stop.depths.contains(kind.placedFrom))
                    stop.items.push_back(kind.id);
            }
        }
    }

    void addRealms() {
        std::vector<Stop> realms;
        for (const Realm& realm : pack_.realms) {
            const int depth = depthOfRealm(pack_, seed_, realm.id);
            const Stretch* const stretch = stretchAt(pack_, depth);
            realms.push_back({.depths = {depth, depth},
                              .realm = realm.id,
                              .stretch = stretch != nullptr ? stretch->id : StretchId{},
                              .dealt = std::ranges::count(pack_.realms, realm.depths, &Realm::depths) > 1,
                              .items = itemsPlacedOn(pack_, seed_, depth)});
        }
        std::ranges::sort(realms, {}, [this](const Stop& stop) {
            const Depths range = pack_.realms[stop.realm].depths;
            return std::tuple(range.first, range.last, stop.depths.first == 0, stop.depths.first, stop.realm);
        });
        std::ranges::move(realms, std::back_inserter(graph_.stops));
    }

    /// A way for monsters that finds no gate to use is still drawn, so that it can be mended.
    std::vector<int> depthsOfEnd(const Gate& gate, bool onward) const {
        if (gate.admitsHero())
            return {depthOfEnd(seed_, gate, onward)};
        const Depths range = onward ? gate.from : gate.to;
        std::vector<int> depths;
        std::ranges::copy_if(gated_, std::back_inserter(depths),
                             [range](int depth) { return range.contains(depth); });
        return depths.empty() ? std::vector{range.first} : depths;
    }

    bool isMeantForTraveller(const Gate& gate) const {
        if (wayfarer_.isHero())
            return gate.admitsHero();
        return wayfarer_.sort == Wayfarer::Sort::Monster && gate.travellers != Travellers::Hero &&
               (!gate.kindred || belongsTo(pack_, traveller_, pack_.kindreds[gate.kindred]));
    }

    bool leads(const Gate& gate, bool onward, int from, int to) const {
        const auto goesThere = [&](const GateEnd& end) {
            return end.onward == onward && (end.gate == gate.id || !gate.admitsHero()) &&
                   std::ranges::count(crossingsFrom(pack_, seed_, traveller_, from, end), to,
                                      &Crossing::depth) > 0;
        };
        return isMeantForTraveller(gate) && std::ranges::any_of(gateEndsOn(pack_, seed_, from), goesThere);
    }

    void addSpans(const Gate& gate) {
        for (const int start : depthsOfEnd(gate, true)) {
            for (const int end : depthsOfEnd(gate, false)) {
                const std::optional<std::size_t> from = graph_.stopAt(start);
                const std::optional<std::size_t> to = graph_.stopAt(end);
                if (from && to)
                    graph_.spans.push_back({gate.id, *from, *to, false, leads(gate, true, start, end),
                                            leads(gate, false, end, start)});
            }
        }
    }

    void addRoaming() {
        const std::vector<Stop>& stops = graph_.stops;
        for (std::size_t to = 0; to < stops.size(); ++to) {
            for (std::size_t from = 0; from < to; ++from) {
                if (!stops[from].gates.empty() && !stops[to].gates.empty())
                    graph_.spans.push_back({{}, from, to, false, true, true});
            }
        }
    }

    const Pack& pack_;
    std::uint64_t seed_;
    Wayfarer wayfarer_;
    Creature traveller_;
    std::set<int> gated_;
    GateGraph graph_;
};

} // namespace

std::vector<Wayfarer> wayfarersOf(const Pack& pack) {
    using Sort = Wayfarer::Sort;
    std::vector<Wayfarer> all{{Sort::Hero}, {Sort::CrownedHero}};
    bool plainOnesNamed = false;
    for (const Kindred& kindred : pack.kindreds) {
        if (std::ranges::count(pack.gates, kindred.id, &Gate::kindred) == 0)
            continue;
        all.push_back({Sort::Monster, kindred.id});
        plainOnesNamed = plainOnesNamed || belongsTo(Monster{}, kindred);
    }
    if (!plainOnesNamed)
        all.push_back({Sort::Monster});
    all.push_back({Sort::Roamer});
    return all;
}

std::string titleOf(const Pack& pack, Wayfarer wayfarer) {
    switch (wayfarer.sort) {
    case Wayfarer::Sort::Hero: return "the hero";
    case Wayfarer::Sort::CrownedHero: return "a hero who commands gates";
    case Wayfarer::Sort::Roamer: return "one that roams gates";
    case Wayfarer::Sort::Monster: break;
    }
    return wayfarer.kindred ? "monsters: " + pack.kindreds[wayfarer.kindred].name : "any other monster";
}

/// A realm that has been put among the dungeon's depths takes their place, so the search is from the end.
std::optional<std::size_t> GateGraph::stopAt(int depth) const {
    for (std::size_t stop = stops.size(); stop-- > 0;) {
        if (stops[stop].depths.contains(depth))
            return stop;
    }
    return std::nullopt;
}

std::optional<std::size_t> GateGraph::stopOf(RealmId realm) const {
    const auto found = std::ranges::find(stops, realm, &Stop::realm);
    return realm && found != stops.end() ? std::optional<std::size_t>(found - stops.begin()) : std::nullopt;
}

GateGraph gateGraphOf(const Pack& pack, std::uint64_t seed, Wayfarer wayfarer) {
    return Grapher(pack, seed, wayfarer).run();
}

} // namespace yendor
