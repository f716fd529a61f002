#include "engine/bot/mind.h"

#include "engine/bot/danger.h"
#include "engine/bot/tuning.h"
#include "engine/generate/levels.h"
#include "engine/generate/spawn.h"

namespace yendor::bot {
namespace {

/// The share of a depth's monsters that are weaker than the one that an unknown monster is taken for.
constexpr double standInRank = 0.7;

bool changesHero(const Percept& percept) {
    using enum EventKind;
    constexpr WordSet<EventKind> fleeting{Hit,       Missed,   Hurt,       Squeezed,    Said,     FoundWay,
                                          FoundTrap, HeldFast, Struggled,  GotHungry,   GotWeak,  SteppedOn,
                                          BoltFired, Gazed,    BoltPassed, BoltBounced, Unharmed, PackFull};
    return percept.target.hero && !fleeting.has(percept.kind);
}

} // namespace

void Mind::catchUp(const HeroView& view) {
    if (view.turn() == turn && view.position() == position && view.depth() == depth)
        return;
    deductions.observe(view, {}, {});
    arrive(view);
    noteShelter(view, {}, {});
}

void Mind::arrive(const HeroView& view) {
    depth = view.depth();
    turn = arrivedOn = clearHeadedOn = view.turn();
    position = view.position();
    if (firstDepth == 0) {
        firstDepth = depth;
        const Pack& pack = view.pack();
        fedUntil = turn + (turn > 1 || pack.heroes.empty() ? pack.rules.stomachSize / 3
                                                           : pack.heroes.row(0).food.highest());
    }
    atlas.begin(view);
    foes.begin(view);
    marked.clear();
    route = {};
    running = false;
    prey = {};
    searchesLeft = 0;
    doneAt = -1;
    noteResidents(view);
    appraise(view);
    // These are judged on arrival alone, since a change of suit changes the menace.
    sparesArmor = menace < tuning::spareMenace && meets(Hazard::Rusts);
    daring = menace > tuning::daringMenace && body.level > 3;
    appraise(view);
}

void Mind::observe(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    deductions.observe(view, command, percepts);
    encounters.observe(view, percepts);
    kit.observe(command, percepts);
    idleCommands = view.turn() == turn ? idleCommands + 1 : 0;
    if (turn < 0 || view.depth() != depth || view.bounds() != atlas.bounds() ||
        std::ranges::count(percepts, EventKind::Arrived, &Percept::kind) > 0) {
        arrive(view);
        return;
    }
    atlas.observe(view, command, percepts);
    foes.observe(view, atlas, wave, command, percepts);
    if (!percepts.empty())
        noteShelter(view, command, percepts);
    if (command.kind == CommandKind::Search && searchesLeft > 0)
        --searchesLeft;
    noteHunger(view, command);
    if (!body.traits.overlaps({TraitWord::Blind, TraitWord::Confused}))
        clearHeadedOn = view.turn();
    if (std::ranges::count(percepts, EventKind::Extinguished, &Percept::kind) > 0)
        noteResidents(view);
    if (command.item || evidence != deductions.revision() || std::ranges::any_of(percepts, changesHero))
        appraise(view);
    else if (std::ranges::count(percepts, EventKind::Killed, &Percept::kind) > 0)
        body = Senses(view).physique();
    turn = view.turn();
    position = view.position();
}

/// The hero is told only how hungry it is, so the rest is dead reckoning.
void Mind::noteHunger(const HeroView& view, const Command& command) {
    const Rules& rules = view.pack().rules;
    const Hunger hunger = Senses(view).hunger();
    std::int64_t left = std::int64_t{fedUntil} - view.turn();
    if (const Carried* const meal = command.kind == CommandKind::Use ? kit.find(command.item) : nullptr;
        meal != nullptr && meal->is(Purpose::Feed))
        left = std::min<std::int64_t>(left + static_cast<std::int64_t>(spreadOf(meal->profile->amount).mean),
                                      rules.stomachSize);
    left = hunger == Hunger::Fed ? std::max<std::int64_t>(left, rules.hungryBelow)
                                 : std::clamp<std::int64_t>(left, 0, std::max(rules.hungryBelow, 0));
    fedUntil = capped(view.turn() + left);
    fasted = hunger == Hunger::Fainting ? fasted + 1 : 0;
}

void Mind::noteShelter(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    const Carried* const dropped = command.kind == CommandKind::Drop ? kit.find(command.item) : nullptr;
    bool scares = dropped != nullptr && dropped->chance(Purpose::Scare) > (threats.empty() ? 0.85 : 0.04);
    for (const SensedObject& object : atlas.loot())
        scares =
            scares || (object.at == view.position() && (*spoiler)[object.guise.kind].serves(Purpose::Scare));
    const auto disproves = [](const Percept& percept) {
        return percept.kind == EventKind::StuckFast ||
               (percept.target.hero && percept.actor.other &&
                (percept.kind == EventKind::Hit || percept.kind == EventKind::Missed));
    };
    const Spot here = atlas.spotOf(view.position());
    if (std::ranges::any_of(percepts, disproves))
        atlas.clear(here, mark::shelter);
    else if (scares)
        atlas.set(here, mark::shelter | mark::spurned);
}

void Mind::appraise(const HeroView& view) {
    ++appraisals;
    evidence = deductions.revision();
    body = Senses(view).physique();
    kit.appraise(view, *spoiler, deductions, body, daring);
    noteQuest(view);
    for (Foe& foe : foes.all()) {
        if (const Carried* const wand = foe.zappedWith ? kit.find(foe.zappedWith) : nullptr) {
            const bool slowed = wand->isSure() && wand->profile->serves(Purpose::Slow);
            foe.pace = slowed                                                      ? 50
                       : wand->isSure() && wand->profile->serves(Purpose::Quicken) ? 200
                                                                                   : foe.pace;
        }
    }
    menace = 0;
    for (const auto& [kind, share] : residents)
        menace += share * menaceOf(matchWith(*this, kind, depth), body.maxHp);
    if (sparesArmor)
        kit.spareBestArmor(view.pack());
}

bool Mind::meets(Hazard hazard) const {
    return std::ranges::any_of(
        residents, [&](const auto& resident) { return (*spoiler)[resident.first].hazards.has(hazard); });
}

void Mind::noteResidents(const HeroView& view) {
    const Pack& pack = view.pack();
    const Senses senses(view);
    const std::vector<int> weights = monsterWeights(pack, depth);
    residents.clear();
    double total = 0;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const MonsterId kind = pack.monsters.row(index).id;
        if (weights[index] > 0 && !senses.isExtinct(kind))
            total += residents.emplace_back(kind, weights[index]).second;
    }
    std::ranges::sort(residents, {}, [&](const auto& resident) {
        const MonsterProfile& profile = (*spoiler)[resident.first];
        return std::pair(profile.damage * spreadOf(profile.row->hitPoints, profile.row->level).mean,
                         resident.first);
    });
    standIn = unseenStandIn = pack.monsters.empty() ? MonsterId{} : pack.monsters.row(0).id;
    double below = 0;
    for (auto& [kind, share] : residents) {
        standIn = below < standInRank ? kind : standIn;
        below += share /= total;
    }
    double wandering = bounty = 0;
    for (const auto& [kind, share] : residents) {
        wandering += pack.monsters[kind].wanders ? share : 0;
        bounty += pack.monsters[kind].wanders ? share * pack.monsters[kind].experience : 0;
    }
    bounty /= std::max(wandering, 0.001);
    unseenStandIn = standIn;
    for (const Monster& monster : pack.monsters)
        unseenStandIn = contains(monster.traits, TraitWord::Invisible) ? monster.id : unseenStandIn;
    for (const auto& resident : residents)
        unseenStandIn =
            (*spoiler)[resident.first].traits.has(TraitWord::Invisible) ? resident.first : unseenStandIn;
}

void Mind::noteQuest(const HeroView& view) {
    const Rules& rules = view.pack().rules;
    const Senses senses(view);
    const bool bottom = isBottom(rules, depth);
    const bool climbing = rules.victory == Victory::ClimbOut && body.traits.has(TraitWord::Ascends);
    const int prizeFrom =
        spoiler->prizeDepth() > 0 ? std::max(spoiler->prizeDepth(), firstDepth) : deepestDepth;
    quest = {.goal = senses.goal()};
    // Where levels persist there is just the one prize, and it stays where it was first laid.
    const bool overshot = rules.levelsPersist && !climbing && depth > prizeFrom;
    quest.up = (climbing || overshot) && quest.goal == Goal::None;
    quest.stairsOpen =
        quest.goal == Goal::ReachStairs ||
        (quest.goal == Goal::None && (quest.up || !bottom || rules.victory == Victory::Descend));
    if (climbing || overshot || rules.victory == Victory::Descend || quest.goal != Goal::None)
        return;
    const bool drawn = spoiler->holdsQuest(senses.drawnLevel());
    quest.seeking = bottom || drawn || depth >= prizeFrom;
    quest.bound = quest.seeking && (bottom || drawn || rules.levelsPersist);
}

} // namespace yendor::bot
