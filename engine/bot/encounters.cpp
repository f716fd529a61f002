#include "engine/bot/encounters.h"

namespace yendor {
namespace {

constexpr int wholeHealth = 8;

/// Wounds show in quarters, so each is taken to be in the middle of its quarter.
int eighthsLost(int wounds) {
    return std::max(2 * wounds - 1, 0);
}

int blowsPerRound(const Monster& monster) {
    int blows = 0;
    for (const Power& power : monster.attacks)
        blows += power.delivery == Delivery::Blow ? power.times : 0;
    return std::max(blows, 1);
}

} // namespace

void Encounters::observe(const HeroView& view, std::span<const Percept> percepts) {
    bool struck = false;
    while (!percepts.empty()) {
        const Percept& first = percepts.front();
        std::size_t taken = 1;
        if (first.kind == EventKind::Arrived)
            harmed_.clear();
        else if (first.target.hero && first.actor.kind && (isBlow(first) || first.kind == EventKind::Hurt))
            taken = noteRound(view.pack(), percepts);
        else if (first.kind == EventKind::Killed && first.actor.hero && first.target.kind)
            ++edit(first.target.kind).kills;
        else if (isBlow(first) && first.item && first.target.kind)
            noteShot(view, first.target, percepts);
        struck = struck || (first.actor.hero && first.kind != EventKind::Missed);
        percepts = percepts.subspan(taken);
    }
    if (struck)
        noteHealth(view);
}

/// Returns how many percepts the round took up. A fast monster's second round is counted apart.
std::size_t Encounters::noteRound(const Pack& pack, std::span<const Percept> percepts) {
    const Party& attacker = percepts.front().actor;
    int blowsLeft = blowsPerRound(pack.monsters[attacker.kind]);
    std::int64_t damage = 0;
    std::size_t taken = 0;
    for (const Percept& percept : percepts) {
        if (!percept.target.hero || (percept.actor.other && percept.actor != attacker) ||
            (isBlow(percept) && (!percept.actor.other || --blowsLeft < 0)))
            break;
        if (percept.kind == EventKind::Hit || percept.kind == EventKind::Squeezed ||
            (percept.kind == EventKind::Hurt && percept.actor.other))
            damage += percept.amount;
        ++taken;
    }
    merge({.kind = attacker.kind, .rounds = 1, .damage = damage, .worstRound = capped(damage)});
    return taken;
}

void Encounters::noteShot(const HeroView& view, const Party& target, std::span<const Percept> percepts) {
    Senses(view).monsters(sensed_);
    const auto now = std::ranges::find(sensed_, target.id, &SensedMonster::id);
    const bool killed = std::ranges::any_of(percepts, [&](const Percept& percept) {
        return percept.kind == EventKind::Killed && percept.target.id == target.id;
    });
    if (!killed && now == sensed_.end())
        return;
    const auto before = std::ranges::find(harmed_, target.id, &Harm::id);
    const int lostBefore = before != harmed_.end() ? eighthsLost(before->wounds) : 0;
    const int lostNow = killed ? wholeHealth : eighthsLost(now->wounds);
    merge({.kind = target.kind, .shots = 1, .shotEighths = std::max(lostNow - lostBefore, 0)});
}

void Encounters::noteHealth(const HeroView& view) {
    Senses(view).monsters(sensed_);
    for (const SensedMonster& monster : sensed_) {
        const auto known = std::ranges::find(harmed_, monster.id, &Harm::id);
        if (known != harmed_.end())
            known->wounds = monster.wounds;
        else if (monster.wounds > 0)
            harmed_.push_back({monster.id, monster.wounds});
    }
}

void Encounters::merge(const EncounterRecord& record) {
    EncounterRecord& total = edit(record.kind);
    total.rounds += record.rounds;
    total.damage += record.damage;
    total.worstRound = std::max(total.worstRound, record.worstRound);
    total.kills += record.kills;
    total.shots += record.shots;
    total.shotEighths += record.shotEighths;
}

EncounterRecord& Encounters::edit(MonsterId kind) {
    const auto found = std::ranges::lower_bound(records_, kind, {}, &EncounterRecord::kind);
    return found != records_.end() && found->kind == kind ? *found : *records_.insert(found, {kind});
}

} // namespace yendor
