#include "engine/input/recall/onlooker.h"

#include "engine/input/describe/outfitter.h"
#include "engine/input/lookup/places.h"
#include "engine/input/recall/telltales.h"
#include "engine/world/naming.h"

#include <cmath>

namespace yendor {
namespace {

/// Beyond this, the oldest acquaintance is forgotten.
constexpr std::size_t mostFoes = 4096;
/// How many turns of watching it takes to be sure of how a monster moves.
constexpr int turnsToJudge = 3;

NoteKey habitKey(TraitWord trait) {
    return {Note::Habit, std::string(nameOf(trait))};
}

bool isCasting(const Percept& percept) {
    return percept.kind == EventKind::Cast || percept.kind == EventKind::BoltFired;
}

/// Nobody, once the hero has done something of its own or the ground has.
Party culpritAfter(const Percept& percept, const Party& before) {
    if (percept.actor.other)
        return percept.actor;
    // What is struck may strike back by its touch.
    if (isCasting(percept) || (percept.actor.hero && percept.target.other))
        return percept.target.other ? percept.target : Party{};
    return percept.kind == EventKind::TrapSprang || percept.kind == EventKind::Used ? Party{} : before;
}

} // namespace

Onlooker::Onlooker(const HeroView& view, Recall known, const Acquaintances& acquaintances)
    : recall_(std::move(known)) {
    for (const auto& [id, stage] : acquaintances)
        foes_[id].stage = stage;
    lookAround(view);
}

void Onlooker::lookAfresh(const HeroView& view) {
    for (auto& [id, foe] : foes_)
        foe.damage.reset();
    monsters_.clear();
    lookAround(view);
}

void Onlooker::observe(const HeroView& view, std::span<const Percept> percepts, std::string_view killer) {
    const Pack& pack = view.pack();
    Bout bout;
    for (const Percept& percept : percepts) {
        // A thief may come and go within the one turn.
        advance(view, percept.actor, Acquaintance::Met);
        advance(view, percept.target, Acquaintance::Met);
        bout.culprit = culpritAfter(percept, bout.culprit);
        noteAttack(view, percept, bout);
        noteWound(view, percept, bout);
        noteSigns(pack, percept, bout.culprit);
    }
    noteRounds(view, bout);
    if (const int gain = bout.slain.size() == 1 ? Senses(view).experience() - experience_ : 0; gain > 0)
        note(pack, bout.slain.front(), {Note::Experience}, gain);
    if (const Monster& kind = pack.monsters[bout.culprit.kind];
        kind.id && view.status() == Status::Dead &&
        killer == withArticle(withHeroName(kind.name, view.sheet().name), kind.naming) &&
        !std::exchange(mourned_, true))
        note(pack, kind.id, {Note::HeroesKilled});
    lookAround(view);
}

void Onlooker::note(const Pack& pack, MonsterId kind, const NoteKey& key, int value) {
    constexpr WordSet<Note> claims{Note::Inflicts, Note::Casts, Note::Immune, Note::Habit};
    // One monster's wand, or a coincidence, says nothing of its kind.
    if (!kind || (claims.has(key.note) &&
                  (recall_.of(kind).contains(key) || basisOf(pack, pack.monsters[kind], key) == 0)))
        return;
    if (recall_.note(kind, key, value))
        news_.notes.note(kind, key, value);
}

void Onlooker::advance(const HeroView& view, const Party& monster, Acquaintance stage) {
    if (!monster.kind)
        return;
    Foe& foe = foes_[monster.id];
    if (foe.stage >= stage)
        return;
    const Acquaintance before = std::exchange(foe.stage, stage);
    news_.acquaintances[monster.id] = stage;
    const Pack& pack = view.pack();
    if (before == Acquaintance::None) {
        note(pack, monster.kind, {Note::Met});
        note(pack, monster.kind, {Note::Shallowest}, view.depth());
        note(pack, monster.kind, {Note::Deepest}, view.depth());
    }
    if (before < Acquaintance::Fought && stage >= Acquaintance::Fought)
        note(pack, monster.kind, {Note::Fought});
    if (stage == Acquaintance::Killed)
        note(pack, monster.kind, {Note::Killed});
}

void Onlooker::noteAttack(const HeroView& view, const Percept& percept, Bout& bout) {
    constexpr WordSet<EventKind> wounding{EventKind::Hit, EventKind::Hurt, EventKind::Squeezed,
                                          EventKind::Slammed};
    const Party& culprit = bout.culprit;
    if (!culprit.kind)
        return;
    if (isCasting(percept)) {
        bout.onslaughts.try_emplace(culprit.id, Onslaught{culprit.kind}).first->second.casting = true;
        if (percept.kind == EventKind::Cast)
            note(view.pack(), culprit.kind, {Note::Casts, {}, percept.row});
    }
    // Whatever has no author is the culprit's only if it is part of a hold or a gust.
    const bool authored =
        percept.actor.other || percept.kind == EventKind::Squeezed || percept.kind == EventKind::Slammed;
    if (!percept.target.hero || !authored || !(isBlow(percept) || wounding.has(percept.kind)))
        return;
    advance(view, culprit, Acquaintance::Fought);
    Onslaught& onslaught = bout.onslaughts.try_emplace(culprit.id, Onslaught{culprit.kind}).first->second;
    if (isBlow(percept)) {
        ++onslaught.blows;
        onslaught.casting = false;
    }
    int& total = onslaught.casting ? onslaught.fromAfar : onslaught.inMelee;
    total = capped(std::int64_t{total} + percept.amount);
    if (percept.kind == EventKind::Hit && percept.amount > 0) {
        note(view.pack(), culprit.kind, {Note::WorstBlow}, percept.amount);
        note(view.pack(), culprit.kind, {Note::WorstMelee}, percept.amount);
    }
}

/// The hero is never told what its blows do, and so reckons each at its average.
void Onlooker::noteWound(const HeroView& view, const Percept& percept, Bout& bout) {
    constexpr WordSet<EventKind> harming{EventKind::Hit, EventKind::Hurt, EventKind::Transformed,
                                         EventKind::Glanced};
    const Party& victim = percept.target;
    if (percept.kind == EventKind::Killed && percept.actor.hero)
        bout.slain.push_back(victim.kind);
    if (!victim.kind)
        return;
    if (percept.actor.hero && (isBlow(percept) || percept.kind == EventKind::Hurt))
        advance(view, victim, Acquaintance::Fought);
    std::optional<double>& damage = foes_[victim.id].damage;
    if (damage && percept.kind == EventKind::Hit && percept.actor.hero && !percept.item)
        *damage += Outfitter(view).inHand().average();
    else if (harming.has(percept.kind))
        damage.reset();
    if (percept.kind != EventKind::Killed || !percept.actor.hero)
        return;
    if (const int total = capped(std::llround(damage.value_or(0))); total > 0) {
        note(view.pack(), victim.kind, {Note::LeastToKill}, total);
        note(view.pack(), victim.kind, {Note::MostToKill}, total);
    }
    advance(view, victim, Acquaintance::Killed);
}

void Onlooker::noteSigns(const Pack& pack, const Percept& percept, const Party& culprit) {
    if (isBlow(percept))
        return;
    for (const HarmSign& harm : harmSigns()) {
        const bool befalls = percept.target.hero || harm.causedBy.has(EffectWord::Summon);
        if (befalls && harm.shownBy.has(percept.kind))
            note(pack, culprit.kind, {Note::Inflicts, std::string(harm.name), harm.table ? percept.row : 0});
    }
    for (const HabitSign& habit : habitSigns()) {
        if (!habit.shownBy.has(percept.kind))
            continue;
        note(pack, percept.actor.kind, habitKey(habit.trait));
        note(pack, percept.target.kind, habitKey(habit.trait));
    }
    if (percept.kind == EventKind::Unharmed && percept.row != 0)
        note(pack, percept.target.kind, {Note::Immune, {}, percept.row});
}

/// A command that took several turns gives only their average.
void Onlooker::noteRounds(const HeroView& view, const Bout& bout) {
    const int turns = std::max(view.turn() - turn_, 1);
    for (const auto& [id, onslaught] : bout.onslaughts) {
        for (const auto& [figure, total] :
             {std::pair(Note::Blows, onslaught.blows), std::pair(Note::WorstMelee, onslaught.inMelee),
              std::pair(Note::WorstSpell, onslaught.fromAfar)}) {
            if (total > 0)
                note(view.pack(), onslaught.kind, {figure}, (total - 1) / turns + 1);
        }
    }
}

void Onlooker::noteWays(const HeroView& view, const SensedMonster& before, const SensedMonster& now) {
    const Pack& pack = view.pack();
    Foe& foe = foes_[now.id];
    if (now.wounds < before.wounds)
        note(pack, now.kind, habitKey(TraitWord::Regenerates));
    if (const Terrain& ground = knownTerrain(now.at, view); ground.id && !ground.walkable)
        note(pack, now.kind, habitKey(TraitWord::PassesWalls));
    if (view.turn() == turn_ || !now.awake || now.muddled)
        return;
    if (now.at == before.at) {
        if (!adjacent(now.at, view.position()) && ++foe.waits == turnsToJudge)
            note(pack, now.kind, habitKey(TraitWord::Stationary));
    } else if (++foe.moves == turnsToJudge) {
        note(pack, now.kind, {Note::Speed}, paceOf(pack, pack.monsters[now.kind]));
        note(pack, now.kind, habitKey(TraitWord::Flies));
        note(pack, now.kind, habitKey(TraitWord::Erratic));
    }
}

void Onlooker::lookAround(const HeroView& view) {
    const Senses senses(view);
    const std::vector<SensedMonster> earlier = std::move(monsters_);
    senses.monsters(monsters_);
    std::erase_if(monsters_, [](const SensedMonster& monster) { return !monster.kind || monster.segment; });
    for (const SensedMonster& monster : monsters_) {
        advance(view, {.other = true, .id = monster.id, .kind = monster.kind}, Acquaintance::Met);
        // The level keeps its monsters in order of id.
        const auto before = std::ranges::lower_bound(earlier, monster.id, {}, &SensedMonster::id);
        const bool watched =
            before != earlier.end() && before->id == monster.id && before->kind == monster.kind;
        if (watched)
            noteWays(view, *before, monster);
        if (monster.wounds == 0)
            foes_[monster.id].damage = 0;
        else if (!watched)
            foes_[monster.id].damage.reset();
    }
    while (foes_.size() > mostFoes)
        foes_.erase(foes_.begin());
    turn_ = view.turn();
    experience_ = senses.experience();
}

} // namespace yendor
