#include "engine/play/travel/gates.h"

#include "engine/play/aims.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/hero_view.h"
#include "engine/play/travel/course.h"

namespace yendor {

namespace {

bool isSafeIn(const Pack& pack, const Creature& hero, const Realm& realm) {
    return realm.hazard.empty() || realm.hazardChance.never() ||
           hasTrait(pack, hero, TraitWord::Immune, realm.element.value);
}

/// The same as far as the hero knows: an item that has not been identified promises nothing.
bool feelsSafeIn(const Pack& pack, const GameState& state, const Realm& realm) {
    Creature asKnown = state.hero;
    std::erase_if(asKnown.items, [&](const Item& item) { return !state.lore->knows(item.kind); });
    return isSafeIn(pack, asKnown, realm);
}

std::vector<Crossing> waysFor(const Pack& pack, const GameState& state, const GateEnd& gate) {
    return crossingsFrom(pack, state.seed, state.hero, state.level->depth, gate);
}

/// A hero who roams gates still sees only where a gate was built to lead.
GateView viewOf(const Pack& pack, const GameState& state, const GateEnd& gate) {
    GateView view{.at = gate.at, .onward = gate.onward};
    if (waysFor(pack, state, gate).empty())
        return view;
    const Gate& row = pack.gates[gate.gate];
    view.leadsTo = depthOfEnd(state.seed, row, !gate.onward);
    view.oneWay = gate.onward && row.oneWay &&
                  !state.hero.traits.overlaps({TraitWord::CommandsGates, TraitWord::RoamsGates});
    if (const Realm* const realm = realmAt(pack, state.seed, view.leadsTo)) {
        view.realm = realm->id;
        view.safe = feelsSafeIn(pack, state, *realm);
    }
    return view;
}

void warnOf(Scene& scene, const Realm& realm) {
    if (!realm.warning.empty())
        scene.tell(EventKind::Imperilled, scene.hero, realm.warning);
}

} // namespace

std::string whyGateIsShut(const Pack& pack, const GameState& state, const GateEnd& gate) {
    if (waysFor(pack, state, gate).empty())
        return "This gate does not open from this side. Not for you, at any rate.";
    if (isHeldFast(pack.rules, state.hero))
        return "You are held fast.";
    if (state.level->goal != Goal::None)
        return fmt::format("The gate is shut until the goal is met. {}.", goalText(pack, state));
    return {};
}

void takeGate(Scene& scene, GateEnd gate) {
    const std::vector<Crossing> ways = waysFor(scene.pack, scene.state, gate);
    const Crossing& way = scene.roll.pick(ways, "gate");
    if (way.depth != scene.level().depth) {
        goThroughGate(scene, gate, way);
        return;
    }
    if (const GateEnd* const exit = findEnd(scene.level(), way.end);
        exit != nullptr && isLandingPlace(scene, exit->at)) {
        scene.tell(EventKind::Teleported, scene.hero);
        relocate(scene, scene.hero, exit->at);
    }
}

void noticeGate(Scene& scene) {
    const GateEnd* const gate = gateUnderHero(scene.state);
    if (gate == nullptr)
        return;
    const GateView view = viewOf(scene.pack, scene.state, *gate);
    if (view.leadsTo == 0) {
        scene.tell(EventKind::GateDead, scene.hero);
        return;
    }
    scene.tell(EventKind::GateSeen, scene.hero,
               placeName(scene.pack, scene.state.seed, view.leadsTo) +
                   (view.oneWay ? ", and no way back" : ""));
    if (!view.safe)
        warnOf(scene, scene.pack.realms[view.realm]);
}

void enterRealm(Scene& scene, bool firstTime) {
    const Realm& realm = scene.pack.realms[scene.level().realm];
    if (firstTime && !realm.greeting.empty())
        scene.tell(EventKind::Briefed, scene.hero, realm.greeting);
    if (!isSafeIn(scene.pack, scene.hero, realm))
        warnOf(scene, realm);
}

void sufferHazard(Scene& scene) {
    const Realm& realm = scene.pack.realms[scene.level().realm];
    if (isSafeIn(scene.pack, scene.hero, realm) || !scene.roll.chance(realm.hazardChance, "hazard"))
        return;
    Cause cause = Scene::causeOf(scene.hero);
    cause.realm = realm.id;
    scene.schedule(cause, realm.hazard, scene.hero);
}

std::string HeroView::placeName() const {
    return yendor::placeName(*pack_, state_->seed, depth());
}

bool HeroView::feelsSafeIn(RealmId realm) const {
    return yendor::feelsSafeIn(*pack_, *state_, pack_->realms[realm]);
}

std::vector<GateView> HeroView::gates() const {
    std::vector<GateView> seen;
    for (const GateEnd& gate : state_->level->gates) {
        if (gate.at == position() || cell(gate.at).terrain)
            seen.push_back(viewOf(*pack_, *state_, gate));
    }
    return seen;
}

} // namespace yendor
