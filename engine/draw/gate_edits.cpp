#include "engine/draw/gate_edits.h"

#include "engine/content/edits.h"
#include "engine/world/geography.h"

namespace yendor {
namespace {

constexpr Color gateColor{0xB994F0};

/// Calls `change(Depths&)` for each range that can name a realm's depth.
template <typename Change>
void changeRanges(Pack& pack, const Change& change) {
    const auto inEach = [&]<typename Row>(Table<Row>& table, Depths Row::* member) {
        for (std::size_t row = 0; row < table.size(); ++row) {
            Depths range = std::as_const(table).row(row).*member;
            change(range);
            if (range != std::as_const(table).row(row).*member)
                table.rowKeepingName(row).*member = range;
        }
    };
    inEach(pack.realms, &Realm::depths);
    inEach(pack.gates, &Gate::from);
    inEach(pack.gates, &Gate::to);
    inEach(pack.items, &ItemKind::placedOn);
    inEach(pack.monsters, &Monster::depths);
    inEach(pack.plan, &Stretch::depths);
}

void provideGateTerrain(Pack& pack) {
    if (pack.terrain.contains(pack.rules.gateTerrain))
        return;
    Terrain gate = std::as_const(pack).terrain[pack.rules.floorTerrain];
    gate.id = {};
    gate.name = freshName(pack, schemaOf(TableId::Terrain), "gate");
    gate.glyph = gate.symbol = U'_';
    while (std::ranges::count(pack.terrain, gate.symbol, &Terrain::symbol) > 0)
        gate.symbol = std::max<char32_t>(gate.symbol + 1, U'Ω');
    gate.color = gateColor;
    gate.space = Space::Either;
    gate.holdsItems = false;
    pack.rules.gateTerrain = pack.terrain.add(std::move(gate)).id;
}

Depths endAt(const Stop& stop) {
    if (stop.depths.first == 0)
        fail("that realm has no depth, so no gate can reach it");
    return {stop.depths.first, std::max(stop.depths.first, stop.depths.last)};
}

void requireTwoPlaces(const Gate& gate) {
    if (gate.from == gate.to && gate.from.first == gate.from.last)
        fail("a gate must lead to another level");
}

GateId append(Pack& pack, Gate gate) {
    provideGateTerrain(pack);
    gate.id = {};
    gate.name = freshName(pack, schemaOf(TableId::Gates), "new gate");
    return pack.gates.add(std::move(gate)).id;
}

/// Makes room for one more depth in a deal. The ways on from its last depth then leave from the new one.
void widenDeal(Pack& pack, Depths deal) {
    const Depths last{deal.last, deal.last};
    const Depths added{deal.last + 1, deal.last + 1};
    changeRanges(pack, [&](Depths& range) {
        range.last += range.last > deal.last || range == deal ? 1 : 0;
        range.first += range.first > deal.last ? 1 : 0;
    });
    Gate link;
    for (const Gate& gate : Table(pack.gates)) {
        if (gate.admitsHero() && gate.from == last) {
            link = gate;
            pack.gates.edit(gate.id).from = added;
        }
    }
    link.from = last;
    link.to = added;
    append(pack, link);
}

/// Takes away the gates at a depth. The first way in leads on to where the first way out did.
void closeDepth(Pack& pack, int depth) {
    const Depths here{depth, depth};
    const Table<Gate> gates = pack.gates;
    const auto in =
        std::ranges::find_if(gates, [&](const Gate& each) { return each.admitsHero() && each.to == here; });
    const auto out =
        std::ranges::find_if(gates, [&](const Gate& each) { return each.admitsHero() && each.from == here; });
    if (in != gates.end() && out != gates.end() && in->from != out->to)
        pack.gates.edit(in->id).to = out->to;
    std::vector<int> loose;
    for (const Gate& gate : pack.gates) {
        if (gate.from == here || gate.to == here)
            loose.push_back(gate.id.value);
    }
    removeRows(pack, schemaOf(TableId::Gates), loose);
}

} // namespace

void settleRealm(Pack& pack, RealmId id) {
    const int depth = std::min(farthestDepth(pack) + 1, deepestDepth);
    pack.realms.edit(id).depths = pack.rules.lastDepth > 0 ? Depths{depth, depth} : Depths{};
}

RealmId addRealm(Pack& pack, const Stop& beyond) {
    if (pack.rules.lastDepth == 0)
        fail("realms lie beyond the dungeon's last depth, so set one first, under Dungeon");
    if (farthestDepth(pack) >= deepestDepth)
        fail("there is no depth beyond {}", deepestDepth);
    const Depths from = endAt(beyond);
    const Depths deal = std::as_const(pack).realms[beyond.realm].depths;
    const RealmId id{addRow(pack, schemaOf(TableId::Realms))};
    settleRealm(pack, id);
    if (beyond.dealt && deal.last > deal.first) {
        widenDeal(pack, deal);
        pack.realms.edit(id).depths = {deal.first, deal.last + 1};
    } else {
        append(pack, {.from = from, .to = std::as_const(pack).realms[id].depths});
    }
    return id;
}

void removeRealm(Pack& pack, RealmId realm) {
    const Depths range = std::as_const(pack).realms[realm].depths;
    removeRows(pack, schemaOf(TableId::Realms), {{realm.value}});
    const auto left = std::ranges::count(pack.realms, range, &Realm::depths);
    // With realms to spare, every depth still gets one.
    if (range.last <= pack.rules.lastDepth || left > range.last - range.first)
        return;
    closeDepth(pack, range.last);
    if (range.last > range.first)
        changeRanges(pack, [range](Depths& each) { each.last -= each == range ? 1 : 0; });
}

GateId addGate(Pack& pack, const Stop& from, const Stop& to, Wayfarer wayfarer) {
    const bool forMonsters = wayfarer.sort == Wayfarer::Sort::Monster;
    const Gate gate{.from = endAt(from),
                    .to = endAt(to),
                    .travellers = forMonsters ? Travellers::Monsters : Travellers::Everyone,
                    .kindred = wayfarer.kindred};
    requireTwoPlaces(gate);
    return append(pack, gate);
}

void reconnect(Pack& pack, GateId id, bool onward, const Stop& stop) {
    Gate gate = std::as_const(pack).gates[id];
    (onward ? gate.from : gate.to) = endAt(stop);
    requireTwoPlaces(gate);
    pack.gates.edit(id) = std::move(gate);
}

} // namespace yendor
