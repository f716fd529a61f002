// What the delver makes of what it perceives. tactics.cpp has what it then does.
#include "engine/bot/delve/delver.h"

#include "engine/bot/delve/tactics.h"
#include "engine/generate/spawn.h"

namespace yendor::bot::delve {
namespace {

using enum EventKind;

/// The turns for which a monster on the move is thought to be where it was last seen.
constexpr int afterimage = 2;
/// Fuel burns down unannounced, so the pack is looked into this often.
constexpr int turnsBetweenAppraisals = 250;
/// The share of a depth's monsters that are of a lower level than its typical one.
constexpr double typicalRank = 0.75;
constexpr int steepFlight = 4;

bool changesHero(const Percept& percept) {
    constexpr WordSet<EventKind> fleeting{
        Hit,   Missed, Hurt,     Said,  FoundWay, FoundTrap, SteppedOn, Opened,    StayedShut,  Forced,
        Swept, Heard,  Critical, Cowed, Healed,   Cast,      Unharmed,  BoltFired, ManaDrained, CastFailed};
    return percept.target.hero && !fleeting.has(percept.kind);
}

MonsterId typicalOf(const Pack& pack, int depth) {
    const std::vector<int> weights = monsterWeights(pack, std::max(depth, 1));
    std::vector<std::pair<int, MonsterId>> residents;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (const Monster& kind = pack.monsters.row(index); weights[index] > 0)
            residents.emplace_back(kind.level, kind.id);
    }
    std::ranges::sort(residents);
    const auto rank = static_cast<std::size_t>(typicalRank * static_cast<double>(residents.size()));
    return residents.empty() ? MonsterId{} : residents[rank].second;
}

} // namespace

Decision Delver::decide(const HeroView& view) {
    if (view.turn() != turn_ || view.position() != position_ || view.depth() != depth_) {
        deductions.observe(view, {}, {});
        arrive(view);
    }
    // Deciding moves its timers on, so it is done only once.
    if (!pending_ || !view.whyNot(pending_->command).empty()) {
        Moment now(*this, view);
        pending_ = choose(now);
    }
    return *pending_;
}

void Delver::observe(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    pending_.reset();
    deductions.observe(view, command, percepts);
    encounters.observe(view, percepts);
    outfit.observe(command, percepts);
    idleCommands = view.turn() == turn_ ? idleCommands + 1 : 0;
    if (view.depth() != depth_ || view.bounds() != chart.bounds() ||
        std::ranges::count(percepts, Arrived, &Percept::kind) > 0) {
        arrive(view);
        return;
    }
    cameFrom = view.position() != position_ ? position_ : cameFrom;
    if (command.item || view.turn() - appraisedOn_ > turnsBetweenAppraisals ||
        std::ranges::any_of(percepts, changesHero))
        appraise(view);
    if (std::ranges::count(percepts, LevelGained, &Percept::kind) > 0)
        weighDepths(view);
    noteGround(view, command, percepts);
    noteFoes(view, command, percepts);
    noteProwler(view, command, percepts);
    turn_ = view.turn();
    position_ = view.position();
}

void Delver::arrive(const HeroView& view) {
    const Senses senses(view);
    pending_.reset();
    turn_ = view.turn();
    depth_ = view.depth();
    cameFrom = position_ = view.position();
    if (std::exchange(deepest_, senses.deepest()) != senses.deepest())
        deepenedOn = turn_;
    stay = {.arrivedOn = turn_};
    resting = false;
    typical = typicalOf(view.pack(), depth_ > 0 ? depth_ : deepest_);
    chart.begin(view);
    appraise(view);
    weighDepths(view);
    const Percept arrival{.kind = Mapped};
    noteGround(view, {}, std::span(&arrival, 1));
    stay.mapped = false;
    noteFoes(view, {}, {});
}

void Delver::appraise(const HeroView& view) {
    appraisedOn_ = view.turn();
    tidy = false;
    outfit.appraise(view, deductions, typical);
    matches_.assign(view.pack().monsters.size() + 1, std::nullopt);
}

const Match& Delver::matchWith(MonsterId kind) {
    const Pack& pack = almanac->pack();
    const Monster& row = pack.monsters[kind ? kind : typical];
    std::optional<Match>& match = matches_[placeOf(pack.monsters, row.id)];
    return match ? *match : match.emplace(matchOf(pack, outfit.hero(), row));
}

double Delver::menaceAt(int depth) {
    const Pack& pack = almanac->pack();
    const std::vector<int> weights = monsterWeights(pack, depth);
    double total = 0;
    double menace = 0;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const Monster& kind = pack.monsters.row(index);
        if (weights[index] == 0 || contains(kind.traits, TraitWord::Stationary))
            continue;
        total += weights[index];
        menace += weights[index] * riskOf(matchWith(kind.id), outfit.hero().body.maxHp);
    }
    return menace / std::max(total, 1.0);
}

void Delver::weighDepths(const HeroView& view) {
    const int depth = view.depth();
    const double next = menaceAt(depth + 1);
    stay.ready = next < tuning::boldMenace;
    stay.bored = next < tuning::idleMenace;
    stay.plunges = stay.bored && menaceAt(depth + steepFlight) < tuning::boldMenace / 2;
}

bool Delver::isQuarry(const Senses& senses, MonsterId kind) const {
    const Pack& pack = almanac->pack();
    return contains(pack.monsters[kind].traits, TraitWord::WinsGame) ||
           (kind && pack.rules.victory == Victory::Slay && kind == pack.rules.victoryMonster) ||
           senses.goal() == Goal::KillAll;
}

bool Delver::dreads(const Foe& foe) {
    const Match& match = matchWith(foe.kind);
    return match.harm * match.rounds() > tuning::huntHarm || match.rounds() > tuning::longestFight ||
           riskOf(match, outfit.hero().body.maxHp) > tuning::huntRisk;
}

void Delver::noteGround(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    constexpr WordSet<EventKind> ofTraps{FoundTrap, TrapSprang, TrapAvoided, Mapped, Detected};
    const Senses senses(view);
    const Spot here = chart.spotOf(view.position());
    const bool mapped = std::ranges::count(percepts, Mapped, &Percept::kind) > 0;
    if (mapped || !percepts.empty() || isStep(command))
        chart.read(view,
                   mapped ? view.bounds() : Rect::around(view.position(), view.pack().rules.sightRange + 1));
    if (mapped || std::ranges::count(percepts, FoundWay, &Percept::kind) > 0) {
        stay.mapped = stay.mapped || mapped;
        stay.explored = false;
        stay.route.steps.clear();
    }
    if (std::ranges::any_of(percepts, [&](const Percept& percept) { return ofTraps.has(percept.kind); })) {
        senses.traps(traps_);
        for (const SensedTrap& trap : traps_)
            chart.set(chart.spotOf(trap.at), mark::trap);
        stay.route.steps.clear();
    }
    if (command.kind == CommandKind::Search)
        chart.noteSearch(here);
    if (command.kind == CommandKind::Drop ||
        (chart.has(here, mark::loot) && senses.remembersObjectAt(view.position())))
        chart.set(here, mark::spurned);
    chart.clear(here, mark::loot);

    std::size_t objects = 0;
    senses.objects(objects_, [&](Point) { return ++objects == 0; });
    if (std::exchange(stay.objects, objects) < objects)
        stay.route.steps.clear();
}

void Delver::noteFoe(const HeroView& view, const SensedMonster& seen) {
    const Traits& traits = view.pack().monsters[seen.kind].traits;
    auto foe = std::ranges::find(stay.foes, seen.id, &Foe::id);
    if (foe == stay.foes.end()) {
        foe = stay.foes.insert(foe, Foe{seen});
        stay.breeders += contains(traits, TraitWord::Breeds) ? 1 : 0;
        stay.leaving = stay.leaving || stay.breeders > tuning::mostBreeders;
        stay.route.steps.clear();
    }
    const MonsterId known = seen.kind ? seen.kind : foe->kind;
    static_cast<SensedMonster&>(*foe) = seen;
    foe->kind = known;
    foe->seenOn = view.turn();
    foe->perceived = true;
    // In a town, what cannot be made out is likely to be somebody.
    foe->sacred = foe->sacred || contains(traits, TraitWord::Good) || seen.stance != Stance::Hostile ||
                  (!known && view.depth() == 0);
    const bool stranded = contains(traits, TraitWord::Drowns) &&
                          contains(traits, TraitWord::LivesInWater) != chart.has(view.position(), mark::wet);
    foe->rooted = stranded || contains(traits, TraitWord::Stationary) || contains(traits, TraitWord::Rooted);
}

void Delver::noteFoes(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    const Senses senses(view);
    senses.monsters(sensed_);
    if (sensed_.empty() && stay.foes.empty())
        return;
    for (Foe& foe : stay.foes) {
        foe.perceived = false;
        if (isStep(command) && foe.at == position_ + stepOf(command.direction)) {
            ++foe.swings;
            foe.chased = 0;
        }
    }
    for (const SensedMonster& seen : sensed_)
        noteFoe(view, seen);
    const bool blind = view.feels(TraitWord::Blind);
    std::erase_if(stay.foes, [&](const Foe& foe) {
        const auto killsIt = [&](const Percept& percept) {
            return percept.kind == Killed && (percept.target.id == foe.id || !percept.target.id);
        };
        const bool stays = !foe.awake || foe.rooted;
        const bool seenGone = !blind && (adjacent(foe.at, view.position()) || senses.sees(foe.at));
        const bool lapsed = view.turn() - foe.seenOn > (foe.chased > 0 ? tuning::longestChase : afterimage);
        return !foe.perceived && ((stays ? seenGone : lapsed) || std::ranges::any_of(percepts, killsIt));
    });
    markFoes(senses);
}

void Delver::markFoes(const Senses& senses) {
    for (const Spot spot : stay.marked)
        chart.clear(spot, mark::occupied | mark::shunned | mark::barred);
    stay.marked.clear();
    const auto put = [&](Point cell, mark::Set bits) {
        chart.set(stay.marked.emplace_back(chart.spotOf(cell)), bits);
    };
    for (const Foe& foe : stay.foes) {
        const bool stays = !foe.awake || foe.rooted;
        if (foe.perceived || stays)
            put(foe.at, foe.sacred ? mark::occupied | mark::barred : mark::occupied);
        if (stays && !foe.sacred && !isQuarry(senses, foe.kind) && dreads(foe))
            Rect::around(foe.at, 1).forEach([&](Point cell) { put(cell, mark::shunned); });
    }
}

void Delver::noteProwler(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    Prowler& prowler = stay.prowler;
    const auto isUnseen = [](const Party& party) { return party.other && !party.id; };
    if (view.position() != position_)
        prowler.at.reset();
    double damage = 0;
    for (const Percept& percept : percepts) {
        if (percept.target.hero && isUnseen(percept.actor) && (isBlow(percept) || percept.kind == Hurt)) {
            int& when = percept.kind == Hurt ? prowler.castOn : prowler.struckOn;
            prowler.guesses = view.turn() - prowler.struckOn > tuning::longestChase ? 0 : prowler.guesses;
            when = view.turn();
            prowler.probes = 0;
            damage += percept.amount;
        } else if (percept.kind == Cast && isUnseen(percept.target)) {
            prowler.castOn = view.turn();
        } else if (percept.actor.hero && isUnseen(percept.target) && isBlow(percept)) {
            prowler.at = position_ + stepOf(command.direction);
            prowler.guesses = 0;
        } else if (percept.kind == Killed && isUnseen(percept.target)) {
            prowler = {};
        }
    }
    prowler.damage =
        std::max(damage, view.turn() != turn_ && prowler.damage > 0.1 ? prowler.damage * 0.85 : 0);
}

} // namespace yendor::bot::delve
