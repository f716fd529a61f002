#include "engine/play/travel/chase.h"

#include "engine/generate/spots.h"
#include "engine/play/combat/combat.h"
#include "engine/play/combat/death.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/pursuit.h"
#include "engine/play/trade/shops.h"
#include "engine/play/travel/journeys.h"
#include "engine/play/travel/kept_levels.h"
#include "engine/play/travel/wayfinding.h"
#include "engine/world/naming.h"
#include "engine/world/ways.h"

namespace yendor {

namespace {

bool isGenuine(const Creature& monster, MonsterId kind) {
    return !monster.gone && trueKindOf(monster) == kind;
}

/// Whether one of a kind is alive, and has not vanished. A ruler is, until its realm has been made.
bool isAtLarge(const Scene& scene, MonsterId kind) {
    const GameState& state = scene.state;
    const auto isIt = [&](const Creature& monster) { return isGenuine(monster, kind); };
    const auto holdsIt = [&](const Shared<Level>& level) {
        return std::ranges::any_of(level->monsters, isIt);
    };
    bool vanished = false;
    for (const Pursuer& pursuer : pursuersOf(state)) {
        if (isIt(pursuer.monster) && pursuer.journey != Journey::Vanished)
            return true;
        vanished = vanished || isIt(pursuer.monster);
    }
    if (holdsIt(state.level) || std::ranges::any_of(keptLevelsOf(state), holdsIt))
        return true;
    const int seat = vanished ? 0 : seatOf(scene, kind);
    return seat > 0 && std::ranges::count(state.visits, seat, &Visits::depth) == 0;
}

bool isIncensed(const Scene& scene) {
    bool incensed = false;
    forEachTrait(scene.pack, scene.hero, [&](const Trait& trait, const Item*) {
        incensed = incensed || (trait.word == TraitWord::Incenses && isAtLarge(scene, {trait.subject}));
    });
    return incensed;
}

/// Whether a monster has no duty or friendship to keep it out of a chase.
bool isFreeToHunt(const Scene& scene, const Level& level, const Creature& monster) {
    return !monster.gone && !monster.partOf && monster.stance != Stance::Tame &&
           monster.id != level.escort.guard && !monster.has(TraitWord::Passive) &&
           shopOf(scene.state, monster) == nullptr;
}

bool canTravel(const Creature& monster) {
    return monster.speed > 0 &&
           !monster.traits.overlaps(
               {TraitWord::Rooted, TraitWord::Stationary, TraitWord::Aquatic, TraitWord::Segmented}) &&
           !(monster.has(TraitWord::LivesInWater) && monster.has(TraitWord::Drowns));
}

/// False if it stays where it is.
bool enlist(Scene& scene, const Level& level, const Creature& monster, int goal) {
    const Region* const room = level.map->roomAt(monster.at);
    const bool isStranded =
        (room != nullptr && room->sealed) || turnsHelpless(scene.pack, monster) == largestNumber;
    return isFreeToHunt(scene, level, monster) && canTravel(monster) &&
           (!isStranded || monster.has(TraitWord::Reforms)) &&
           setOut(scene, monster, level.depth, goal, Journey::Chasing);
}

void beginChase(Scene& scene) {
    GameState& state = scene.state;
    editPart(state.pursuers).chasing = true;
    if (!scene.rules.chaseWords.empty())
        scene.tell(EventKind::Briefed, scene.hero, scene.rules.chaseWords);
    for (std::size_t i = 0; state.kept && i < keptLevelsOf(state).size(); ++i) {
        const Shared<Level> level = keptLevelsOf(state)[i];
        std::vector<Creature> left = level->monsters;
        if (std::erase_if(left, [&](const Creature& monster) {
                return enlist(scene, *level, monster, scene.level().depth);
            }) > 0)
            state.kept->edit().levels[i].edit().monsters = std::move(left);
    }
}

/// A new monster joins from a level that the hero has left.
void recruit(Scene& scene) {
    const std::span<const Shared<Level>> levels = keptLevelsOf(scene.state);
    if (levels.empty() || std::ssize(pursuersOf(scene.state)) >= scene.rules.mostPursuers ||
        !scene.roll.chance(scene.rules.recruitChance, "join the chase"))
        return;
    // A band that is nearly big enough draws most of them.
    const auto draw = [&](const Shared<Level>& each) {
        const auto gathered = std::ranges::count_if(pursuersOf(scene.state), [&](const Pursuer& pursuer) {
            return pursuer.journey == Journey::Gathering && pursuer.depth == each->depth;
        });
        return 1 + capped(std::min<std::int64_t>(gathered * gathered, 1000));
    };
    const Level& level = **scene.roll.pickWeighted(levels, draw, "level");
    const MonsterId kind =
        scene.pack.levels[level.plan].wanderers ? scene.spawn.randomKind(level.depth, true) : MonsterId{};
    const std::optional<Point> cell =
        spotInAnyRoom(scene.pack, *level.map, scene.roll, [](Point) { return true; });
    if (kind && cell)
        enlist(scene, level, scene.spawn.monster(kind, level.depth, *cell), scene.level().depth);
}

void stirLevel(Scene& scene, bool angers) {
    for (Creature& monster : scene.level().monsters) {
        if ((monster.active && monster.stance == Stance::Hostile) || monster.has(TraitWord::Helpless) ||
            !isFreeToHunt(scene, scene.level(), monster))
            continue;
        if (!monster.active)
            rouse(scene, monster);
        if (angers && !monster.has(TraitWord::BowsTo))
            provoke(scene, monster);
    }
}

/// The vacant cell that is farthest from the hero, and not sealed off.
std::optional<Point> farSide(Scene& scene) {
    std::optional<Point> farthest;
    for (const Point cell : largestPart(scene.pack, scene.map())) {
        if ((!farthest || distance2(cell, scene.hero.at) > distance2(*farthest, scene.hero.at)) &&
            scene.terrain(cell).effects.empty() && !isInShop(scene.level(), cell) &&
            isLandingPlace(scene, cell))
            farthest = cell;
    }
    return farthest;
}

void tellOf(Scene& scene, EventKind kind, const Creature& monster) {
    scene.tell(kind, scene.hero, calledName(scene.pack, monster, true));
}

void reformThoseDue(Scene& scene) {
    const auto isDue = [&](const Pursuer& each) {
        return each.journey == Journey::Vanished && each.due <= scene.state.turn;
    };
    const std::span<const Pursuer> all = pursuersOf(scene.state);
    const auto found = std::ranges::find_if(all, isDue);
    const std::optional<Point> cell = found != all.end() ? farSide(scene) : std::nullopt;
    if (!cell)
        return;
    Pursuer reborn = *found;
    Creature& monster = reborn.monster;
    const int gain = scene.rules.reformGrowth.of(monster.maxHp);
    monster.maxHp = capped(std::int64_t{monster.maxHp} + gain);
    monster.hp = std::min(capped(std::int64_t{gain} + 1), std::max(monster.maxHp, 1));
    monster.level = std::min(monster.level + scene.rules.reformLevels, highestLevel);
    reborn.since = scene.state.turn;
    if (bringOn(scene, reborn, *cell) == nullptr)
        return;
    std::erase_if(editPart(scene.state.pursuers).list,
                  [&](const Pursuer& each) { return each.monster.id == monster.id; });
    tellOf(scene, EventKind::Reformed, monster);
}

/// An informer has got to this realm before the hero.
void alertRuler(Scene& scene) {
    const MonsterId ruler = scene.pack.realms[scene.level().realm].ruler;
    for (Creature& monster : scene.level().monsters) {
        if (isGenuine(monster, ruler) && !monster.active) {
            rouse(scene, monster);
            tellOf(scene, EventKind::Informed, monster);
        }
    }
}

/// Puts a pursuer where it has got to, or failing that out of sight.
bool takePlace(Scene& scene, const Pursuer& pursuer) {
    const auto isFree = [&](Point cell) {
        return isLandingPlace(scene, cell) && !together(scene, cell, scene.hero.at);
    };
    const Point reached = whereabouts(pursuer, scene.state.turn);
    const std::optional<Point> cell = landingNear(scene, reached);
    const Region* const room = cell ? scene.map().roomAt(*cell) : nullptr;
    const bool isOpen = cell && (room == nullptr || !room->sealed);
    const std::optional<Point> near =
        isOpen ? cell : spotInAnyRoom(scene.pack, scene.map(), scene.roll, isFree);
    return bringOn(scene, pursuer, near.value_or(scene.hero.at)) != nullptr;
}

} // namespace

void runChase(Scene& scene) {
    GameState& state = scene.state;
    reformThoseDue(scene);
    const bool incenses = scene.hero.has(TraitWord::Incenses);
    const bool chased = incenses && isIncensed(scene);
    if (chased && !isChased(state)) {
        beginChase(scene);
    } else if (!chased && isChased(state)) {
        editPart(state.pursuers).chasing = false;
        scene.tell(EventKind::ChaseEased, scene.hero);
    }
    if (chased || (incenses && scene.hero.has(TraitWord::Aggravates)))
        stirLevel(scene, chased);
    if (chased)
        recruit(scene);
    movePursuers(scene);
}

void leavePursuersBehind(Scene& scene, int depth) {
    const bool chased = isChased(scene.state);
    for (Creature& monster : scene.level().monsters) {
        const bool hunts = chased || (monster.has(TraitWord::Reforms) &&
                                      (monster.active || monster.has(TraitWord::Helpless)) &&
                                      monster.stance == Stance::Hostile);
        if (hunts && enlist(scene, scene.level(), monster, depth))
            monster.gone = true;
    }
}

void meetPursuers(Scene& scene) {
    const int depth = scene.level().depth;
    const auto isHere = [&](const Pursuer& each) {
        return each.depth == depth && each.journey != Journey::Vanished;
    };
    if (pursuersOf(scene.state).empty())
        return;
    for (Pursuer& pursuer : editPart(scene.state.pursuers).list) {
        if (isHere(pursuer)) {
            if (pursuer.journey == Journey::Informing && pursuer.goal == depth)
                alertRuler(scene);
            pursuer.monster.gone = isWipedOut(scene, pursuer.monster.kind) || takePlace(scene, pursuer);
        } else {
            reconsider(scene, pursuer);
        }
    }
    std::erase_if(editPart(scene.state.pursuers).list, [](const Pursuer& each) { return each.monster.gone; });
}

void dissolve(Scene& scene, Creature& monster, int overkill) {
    scene.tell(EventKind::Dissolved, monster);
    spillBelongings(scene, monster);
    banish(scene, monster);
    Creature smoke = traveller(scene, monster);
    const Monster& kind = scene.pack.monsters[smoke.kind];
    smoke.level = std::max(smoke.level, kind.level);
    smoke.maxHp = std::max({smoke.maxHp, kind.hitPoints.lowest(kind.level), 1});
    smoke.hp = 1;
    smoke.conditions.clear();
    smoke.cancelled = false;
    smoke.stance = Stance::Hostile;
    refresh(scene.pack, smoke);

    const Ratio rate = rateOf(scene.pack, smoke, TraitWord::Heals);
    const int owed = capped(std::int64_t{std::max(overkill, scene.rules.reformDebt)} + 1);
    const int turns = rate.never() ? owed : std::max(Ratio{rate.bottom, rate.top}.of(owed), 1);
    const int now = scene.state.turn;
    editPart(scene.state.pursuers)
        .list.push_back({.monster = std::move(smoke),
                         .depth = scene.level().depth,
                         .journey = Journey::Vanished,
                         .since = now,
                         .due = capped(std::int64_t{now} + turns),
                         .to = monster.at});
}

void sendInformer(Scene& scene, Creature& monster, MonsterId ruler) {
    if (setOut(scene, monster, scene.level().depth, seatOf(scene, ruler), Journey::Informing))
        banish(scene, monster);
}

std::optional<Point> wayToRuler(Scene& scene, const Creature& monster, MonsterId ruler) {
    const int depth = scene.level().depth;
    const int seat = seatOf(scene, ruler);
    const std::optional<Hop> hop = seat > 0 ? firstHop(scene, monster, depth, seat) : std::nullopt;
    return hop ? startOf(scene, *hop, depth) : std::nullopt;
}

bool shortcutsByGate(Scene& scene, Creature& monster) {
    const std::vector<GateEnd>& gates = scene.level().gates;
    if (gates.size() < 2 || monster.heldBy || monster.traits.overlaps({TraitWord::Snared, TraitWord::Stuck}))
        return false;
    const Point hero = scene.hero.at;
    const auto nearestTo = [&](Point cell) {
        return std::ranges::min(gates, {}, [&](const GateEnd& gate) { return stepsBetween(gate.at, cell); })
            .at;
    };
    const Point entrance = nearestTo(monster.at);
    const Point exit = nearestTo(hero);
    if (stepsBetween(monster.at, entrance) + 1 + stepsBetween(exit, hero) >= stepsBetween(monster.at, hero))
        return false;
    if (monster.at != entrance) {
        const Point step = chase(scene, monster, entrance);
        if (step == monster.at || step == hero)
            return false;
        walk(scene, monster, step);
        return true;
    }
    const std::optional<Point> cell = isLandingPlace(scene, exit) ? exit : landingNear(scene, exit);
    if (!cell)
        return false;
    relocate(scene, monster, *cell);
    scene.tell(EventKind::Emerged, monster);
    return true;
}

} // namespace yendor
