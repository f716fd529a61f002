#include "editor/plan/open_plan.h"

#include "editor/base/qt_text.h"
#include "editor/levels/level_lists.h"
#include "engine/content/edits.h"
#include "engine/draw/gate_edits.h"

#include <fmt/ranges.h>

namespace yendor {

QString titleOf(const Pack& pack, const Stop& stop) {
    if (stop.realm)
        return nameText(capitalized(pack.realms[stop.realm].name));
    return depthsTitle(stop.depths);
}

QString detailOf(const Pack& pack, const Stop& stop) {
    const QString levels = alternativesIn(pack, stop.stretch);
    if (stop.realm) {
        const QString ground =
            levels.isEmpty() ? translated(nameOf(pack.realms[stop.realm].landscape)) : levels;
        return stop.depths.first > 0 ? spanText(stop.depths) + " · " + ground : tr("no depth");
    }
    if (stop.gates.empty())
        return levels.isEmpty() ? tr("generated") : levels;
    const QString gates = tr("gate on %1").arg(toQt(fmt::to_string(fmt::join(stop.gates, ", "))));
    return levels.isEmpty() ? gates : levels + " · " + gates;
}

OpenPlan::OpenPlan(PackDocument& document) : document_(&document) {
    connect(&document, &PackDocument::replaced, this, [this] { selection_ = lastStop_ = {}; });
    connect(&document, &PackDocument::changed, this, &OpenPlan::follow);
    follow();
}

void OpenPlan::follow() {
    pack_ = document_->sharedPack();
    if (std::ranges::count(wayfarersOf(*pack_), wayfarer_) == 0)
        wayfarer_ = {};
    graph_ = gateGraphOf(*pack_, seed_, wayfarer_);
    lastStop_ = placeOf(stop());
    if (!pack_->gates.contains(gate()))
        selection_ = lastStop_;
    Q_EMIT changed();
}

void OpenPlan::setSeed(std::uint64_t seed) {
    seed_ = seed;
    follow();
}

void OpenPlan::setWayfarer(Wayfarer wayfarer) {
    wayfarer_ = wayfarer;
    follow();
}

std::size_t OpenPlan::stop() const {
    const std::optional<std::size_t> found =
        lastStop_.table == TableId::Realms ? graph_.stopOf(RealmId{lastStop_.row}) : std::nullopt;
    return found ? *found : graph_.stopAt(lastStop_.depth).value_or(0);
}

int OpenPlan::depth() const {
    const auto span = std::ranges::find(graph_.spans, gate(), &Span::gate);
    const Stop& there = graph_.stops.at(gate() && span != graph_.spans.end() ? span->to : stop());
    return there.gates.empty() ? there.depths.first : there.gates.front();
}

Place OpenPlan::placeOf(std::size_t stop) const {
    const Stop& there = graph_.stops.at(stop);
    return {.table = there.realm ? TableId::Realms : TableId::Plan,
            .row = there.realm ? there.realm.value : there.stretch.value,
            .depth = there.depths.first};
}

void OpenPlan::select(const Place& place) {
    selection_ = {.table = place.table, .row = place.row, .depth = place.depth};
    if (place.table != TableId::Gates && (place.depth > 0 || graph_.stopOf(RealmId{place.row})))
        lastStop_ = selection_;
    follow();
}

void OpenPlan::selectStop(std::size_t stop) {
    select(placeOf(stop));
}

void OpenPlan::commit(const QString& label, const Place& place, Pack result) {
    document_->commit(label, place, std::move(result));
    select(place);
}

void OpenPlan::addRealm() {
    Pack result = *pack_;
    const RealmId realm = yendor::addRealm(result, graph_.stops.at(stop()));
    commit(tr("new realm"), {TableId::Realms, realm.value}, std::move(result));
}

void OpenPlan::addGate(std::size_t from, std::size_t to) {
    Pack result = *pack_;
    const GateId made = yendor::addGate(result, graph_.stops.at(from), graph_.stops.at(to), wayfarer_);
    commit(tr("new gate"), {TableId::Gates, made.value}, std::move(result));
}

void OpenPlan::reconnect(GateId gate, bool onward, std::size_t stop) {
    Pack result = *pack_;
    yendor::reconnect(result, gate, onward, graph_.stops.at(stop));
    commit(tr("reconnect %1").arg(nameText(pack_->gates[gate].name)), {TableId::Gates, gate.value},
           std::move(result));
}

void OpenPlan::removeSelected() {
    const Place place = selection_;
    if (place.table == TableId::Plan)
        fail("only a realm or a gate can be deleted; the dungeon's length is its last depth, under Dungeon");
    const std::string name = gate() ? pack_->gates[gate()].name : pack_->realms[RealmId{place.row}].name;
    document_->edit(tr("delete %1").arg(nameText(name)), place, [&](Pack& pack) {
        if (place.table == TableId::Gates)
            removeRows(pack, schemaOf(TableId::Gates), {{place.row}});
        else
            removeRealm(pack, RealmId{place.row});
    });
}

} // namespace yendor
