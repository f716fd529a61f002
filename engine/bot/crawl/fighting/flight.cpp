// Keeping on the move: through a chase, and off ground that does harm.
#include "engine/bot/crawl/tactics.h"

#include <queue>

namespace yendor::bot::crawl {
namespace {

// The turns that a step is reckoned to cost besides its own.
constexpr int monsterToll = 6;
constexpr int friendToll = 20;
constexpr int harmToll = 6;
constexpr int dreadToll = 3;
constexpr int trapToll = 8;
constexpr int chuteToll = 60;

int tollOf(const Moment& now, Spot spot) {
    const Atlas& atlas = now.atlas;
    const auto due = [&](mark::Set marks, int toll) { return atlas.has(spot, marks) ? toll : 0; };
    const bool befriended =
        atlas.has(spot, mark::occupied) && now.mind.foes.friendAt(atlas.pointOf(spot)) != nullptr;
    return atlas.turnsToEnter(spot) + due(mark::occupied, befriended ? friendToll : monsterToll) +
           due(mark::harmful, harmToll) + due(mark::dreaded | mark::guarded, dreadToll) +
           due(mark::trap, trapToll) + due(mark::chute, chuteToll);
}

/// The first cell of the cheapest walk to one that passes a test; 0 if there is none.
template <typename Test>
Spot firstStepTo(const Moment& now, const Test& wanted) {
    using Waiting = std::pair<int, Spot>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue;
    std::vector<Spot> firstSteps(now.atlas.size());
    const auto firstOf = [&](Spot spot) -> Spot& { return firstSteps[static_cast<std::size_t>(spot)]; };
    queue.emplace(0, firstOf(now.here) = now.here);
    while (!queue.empty()) {
        const Waiting reached = queue.top();
        queue.pop();
        const Spot from = reached.second;
        if (from != now.here && wanted(from))
            return firstOf(from);
        now.atlas.forEachStep(from, [&](Spot next) {
            if (firstOf(next) != 0)
                return;
            firstOf(next) = from == now.here ? next : firstOf(from);
            queue.emplace(reached.first + tollOf(now, next), next);
        });
    }
    return 0;
}

bool showsVital(const Moment& now, Spot spot) {
    const auto isIt = [&](const SensedObject& object) {
        return object.at == now.atlas.pointOf(spot) && (*now.mind.spoiler)[object.guise.kind].vital;
    };
    return now.atlas.has(spot, mark::loot) && std::ranges::any_of(now.atlas.loot(), isIt);
}

/// Whoever wades is slow, so a fight is better had from the bank.
Choice wadeAshore(const Moment& now) {
    Choice ashore;
    if (now.mind.threats.empty() || !now.canWalk() || isHounded(now) || now.pack.rules.wadingSpeed.certain())
        return ashore;
    now.atlas.forEachStep(now.here, [&](Spot spot) {
        if (!ashore &&
            !now.atlas.has(spot, mark::wet | mark::harmful | mark::occupied | mark::trap | mark::shut))
            ashore = now.step(now.atlas.pointOf(spot), Intent::FallBack);
    });
    return ashore;
}

} // namespace

bool isHounded(const Moment& now) {
    const auto returns = [&](const Foe& foe) {
        return foe.awake && (*now.mind.spoiler)[foe.kind].traits.has(TraitWord::Reforms);
    };
    return !now.mind.spoiler->isPlain() &&
           (now.view.chased() || std::ranges::any_of(now.mind.foes.all(), returns));
}

Choice makeHaste(Moment& now) {
    const Quest& quest = now.mind.quest;
    if (Choice choice = quest.bound ? (showsVital(now, now.here) ? gather(now) : std::nullopt)
                                    : now.takeStairs(Intent::Flee))
        return choice;
    if (!now.canWalk())
        return std::nullopt;
    Spot next = firstStepTo(now, [&](Spot spot) {
        return quest.bound ? showsVital(now, spot) : now.atlas.has(spot, mark::stairs);
    });
    if (next == 0) {
        next = firstStepTo(now, [&](Spot spot) {
            return now.atlas.novelty(spot) > 0 && !now.atlas.has(spot, mark::dreaded);
        });
    }
    if (next == 0)
        return std::nullopt;
    const Foe* const foe = now.mind.foes.at(now.atlas.pointOf(next));
    return foe != nullptr && foe->perceived ? now.step(foe->at, Intent::Fight, foe->kind)
                                            : now.step(now.atlas.pointOf(next), Intent::Flee);
}

/// A walk that has to cross such ground goes on by itself.
Choice stepClear(Moment& now) {
    if (Choice choice = now.atlas.has(now.here, mark::wet) ? wadeAshore(now) : std::nullopt)
        return choice;
    const std::vector<Spot>& route = now.mind.route.steps;
    if (!now.atlas.has(now.here, mark::harmful) || !now.canWalk() ||
        (route.size() > 1 && route.back() == now.here && now.hp > tuning::restHungry * now.mind.body.maxHp) ||
        isHounded(now))
        return std::nullopt;
    const Spot next =
        firstStepTo(now, [&](Spot spot) { return !now.atlas.has(spot, mark::harmful | mark::occupied); });
    if (next == 0 || now.atlas.has(next, mark::occupied))
        return std::nullopt;
    return now.step(now.atlas.pointOf(next), Intent::StepClear);
}

} // namespace yendor::bot::crawl
