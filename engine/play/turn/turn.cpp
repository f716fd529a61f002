#include "engine/play/turn/turn.h"

#include "engine/play/hero/wizardry.h"
#include "engine/play/monsters/habits.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/vitality.h"
#include "engine/play/travel/course.h"
#include "engine/play/turn/tasks.h"
#include "engine/play/turn/upkeep.h"

namespace yendor {
namespace {

/// However slow the hero is made, it acts once in this many turns.
constexpr int longestWait = 10;

void beginPhase(Scene& scene, Phase phase) {
    switch (phase) {
    case Phase::Hero:
        scene.hero.energy += std::max(scene.hero.speed, std::max(scene.rules.actionCost / longestWait, 1));
        scene.spend(work::turn + std::ssize(scene.level().monsters) / work::monstersToOne);
        if (scene.exhausted())
            scene.hero.energy = std::max(scene.hero.energy, scene.rules.actionCost);
        break;
    case Phase::Monsters:
        followHabits(scene);
        giveEnergy(scene);
        break;
    case Phase::Wanderers: tickWanderers(scene); break;
    case Phase::Healing: heal(scene); break;
    case Phase::Hunger: digest(scene); break;
    case Phase::Timers: tickTimers(scene); break;
    case Phase::Equipment: runEquipment(scene); break;
    }
}

/// False if the move stops for a question or ends the game.
bool takeMove(Scene& scene, Creature& monster) {
    act(scene, monster);
    return settle(scene);
}

/// The same, with each roll put down to the monster.
bool takeTracedMove(Scene& scene, Creature& monster, Trace& trace) {
    const std::size_t earlier = trace.size();
    const CreatureId actor = monster.id;
    const bool settled = takeMove(scene, monster);
    for (TracedRoll& roll : std::span(trace).subspan(earlier))
        roll.actor = actor.value;
    return settled;
}

/// Newest first. Energy is the only record of who has acted, so the phase can stop and resume anywhere.
bool moveMonsters(Scene& scene) {
    const int cost = scene.rules.actionCost;
    Trace* const trace = scene.roll.trace();
    const auto isReady = [cost](const Creature& monster) { return monster.energy >= cost && !monster.gone; };
    std::span<Creature> waiting = scene.level().monsters;
    for (bool surveyed = false;;) {
        while (!waiting.empty() && !isReady(waiting.back()))
            waiting = waiting.first(waiting.size() - 1);
        if (waiting.empty())
            return true;
        Creature& monster = waiting.back();
        if (scene.exhausted()) {
            monster.energy = 0;
            continue;
        }
        if (!std::exchange(surveyed, true))
            scene.survey();
        monster.energy -= cost;
        scene.spend(work::move);
        scene.noteChange(Change::Objects);
        if (!(trace == nullptr ? takeMove(scene, monster) : takeTracedMove(scene, monster, *trace)))
            return false;
        // The move may have added to the list, or taken the hero to another level.
        const std::span<Creature> monsters = scene.level().monsters;
        waiting = monsters.first(std::min(waiting.size(), monsters.size()));
    }
}

void checkNeighbours(Scene& scene) {
    const Point hero = scene.hero.at;
    for (Creature& monster : scene.level().monsters) {
        if (adjacent(monster.at, hero) && !monster.gone)
            wakeCheck(scene, monster);
    }
}

/// Work is broken off by an enemy at the hero's side, or by anything that takes the hero away from it.
void checkLabor(Scene& scene) {
    const Creature& hero = scene.hero;
    Labor& labor = scene.state.labor;
    const auto threatens = [&](const Creature& monster) {
        return !monster.gone && monster.active && monster.stance == Stance::Hostile &&
               adjacent(monster.at, hero.at) && !monster.pose && !monster.hidden;
    };
    const bool atHand = labor.kind == LaborKind::Opening ||
                        (labor.depth == scene.level().depth &&
                         (labor.down ? labor.at == hero.at : adjacent(labor.at, hero.at)));
    if (atHand && findItem(hero.items, labor.item) != nullptr && !hero.has(TraitWord::Helpless) &&
        std::ranges::none_of(scene.level().monsters, threatens))
        return;
    labor.underWay = false;
    scene.tell(EventKind::Interrupted, hero);
}

bool hasAnythingToJudge(const Scene& scene) {
    return scene.state.accomplished || scene.level().goal != Goal::None;
}

/// The last things before the hero acts.
void readyHero(Scene& scene) {
    if (hasAnythingToJudge(scene))
        judgeProgress(scene);
    if (scene.playing())
        checkNeighbours(scene);
    if (scene.level().vantage || scene.hero.has(TraitWord::TrueSight))
        useWizardSight(scene);
    if (scene.state.labor.underWay)
        checkLabor(scene);
    settle(scene);
}

} // namespace

void advance(Scene& scene) {
    GameState& state = scene.state;
    const std::span<const Phase> phases = scene.rules.phases;
    if (!settle(scene))
        return;
    for (;;) {
        const Phase phase = phases[static_cast<std::size_t>(state.phase)];
        if (!std::exchange(state.phaseBegun, true)) {
            beginPhase(scene, phase);
            if (!settle(scene))
                return;
        }
        if (phase == Phase::Hero) {
            if (scene.hero.energy >= scene.rules.actionCost)
                return readyHero(scene);
            state.turn = capped(state.turn + 1);
        } else if (phase == Phase::Monsters && !moveMonsters(scene)) {
            return;
        }
        state.phase = state.phase + 1 < std::ssize(phases) ? state.phase + 1 : 0;
        state.phaseBegun = false;
        if (hasAnythingToJudge(scene)) {
            judgeProgress(scene);
            if (!settle(scene))
                return;
        }
    }
}

void spendActions(Scene& scene, Ratio actions) {
    if (actions.never()) {
        if (scene.rules.freeActionsTickWanderers)
            tickWanderers(scene);
        return;
    }
    scene.noteChange(Change::Objects);
    scene.hero.energy = std::max(scene.hero.energy - actions.of(scene.rules.actionCost), -mostEnergy);
    forgetGlimpses(scene.level());
}

} // namespace yendor
