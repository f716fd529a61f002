#include "engine/play/travel/course.h"

#include "engine/generate/spots.h"
#include "engine/play/aims.h"
#include "engine/play/combat/death.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/ground/patches.h"
#include "engine/play/hero/meals.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/fetters.h"
#include "engine/play/trade/escort.h"
#include "engine/play/trade/shops.h"
#include "engine/play/trade/town.h"
#include "engine/play/travel/chase.h"
#include "engine/play/travel/gates.h"
#include "engine/play/travel/kept_levels.h"
#include "engine/world/burden.h"
#include "engine/world/hours.h"
#include "engine/world/ways.h"

namespace yendor {
namespace {

/// Whatever is there makes way.
void startAt(const Pack& pack, Arrival& arrival, Point start) {
    if (Creature* const squatter = arrival.level.monsterAt(start))
        squatter->at = nearestVacant(pack, arrival.level, start).value_or(arrival.start);
    arrival.start = start;
}

/// Where levels have stairs of both kinds: moves an arrival to those that lead back, or else to anywhere.
void chooseStart(Scene& scene, Arrival& arrival, std::optional<Leads> back) {
    const Pack& pack = scene.pack;
    Level& level = arrival.level;
    std::optional<Point> start;
    if (isTown(level))
        back = Leads::Down;
    level.map->terrain.bounds().forEach([&](Point cell) {
        if (const Terrain& terrain = terrainAt(pack, *level.map, cell);
            terrain.stairs && terrain.walkable && terrain.leads == back)
            start = cell;
    });
    const auto isFree = [&](Point cell) { return isClearGround(pack, level, cell); };
    // A drawn level is entered where its author says, by all but those who climb back to it.
    if (!start && !level.plan)
        start = spotInAnyRoom(pack, *level.map, scene.roll, isFree);
    if (!start || (level.plan && back == Leads::Up && level.depth > scene.state.deepest))
        return;
    startAt(pack, arrival, *start);
}

bool follows(const Scene& scene, const Creature& monster) {
    if (monster.gone || !monster.active || !adjacent(monster.at, scene.hero.at) ||
        monster.traits.overlaps({TraitWord::Helpless, TraitWord::Segmented}) ||
        bearsIndestructible(scene.pack, monster))
        return false;
    const Shop* const shop = shopOf(scene.state, monster);
    return shop != nullptr ? shop->pursuing && scene.rules.levelsPersist
                           : monster.stance == Stance::Tame || monster.has(TraitWord::Follows);
}

/// Those who follow, and for whom `hasWay(monster)`.
template <typename Test>
std::vector<Creature> takeFollowers(Scene& scene, const Test& hasWay) {
    std::vector<Creature> followers;
    for (Creature& monster : scene.level().monsters) {
        if (!follows(scene, monster) || !hasWay(monster))
            continue;
        followers.push_back(traveller(scene, monster));
        monster.gone = true;
    }
    return followers;
}

void settleIn(Scene& scene, std::vector<Creature> followers, std::vector<Item> fetters) {
    for (Creature& follower : followers) {
        std::optional<Point> cell = landingNear(scene, scene.hero.at);
        if (!cell)
            cell = spotInAnyRoom(scene.pack, scene.map(), scene.roll,
                                 [&](Point each) { return isLandingPlace(scene, each); });
        if (cell) {
            follower.at = *cell;
            scene.admit(std::move(follower));
        }
    }
    for (Item& item : fetters)
        scene.admit(std::move(item), scene.hero.at);
    if (scene.rules.corpsesLast > 0)
        rotCorpses(scene);
}

/// Changes level, with each follower for whom `hasWay(monster)`. `place(Arrival&)` says where the hero comes
/// in.
template <typename Test, typename Place>
void travel(Scene& scene, int depth, const Test& hasWay, const Place& place) {
    GameState& state = scene.state;
    checkForTheft(scene, true);
    endEscort(scene);
    cureTrait(scene, scene.hero, TraitWord::Snared);
    std::vector<Creature> followers = takeFollowers(scene, hasWay);
    std::vector<Item> fetters = liftFetters(scene);
    leavePursuersBehind(scene, depth);
    if (scene.rules.levelsPersist)
        keepLevel(scene);

    std::optional<Arrival> kept = takeKeptLevel(scene, depth);
    const bool isNew = std::ranges::count(state.visits, depth, &Visits::depth) == 0;
    Arrival arrival = kept ? std::move(*kept) : generateLevel(scene.pack, state, depth);
    place(arrival);
    Random bones = Random::stream(state.seed, "bones", {depth});
    state.mayBeHaunted = isNew && scene.rules.ghostMonster && !arrival.level.plan && !isTown(arrival.level) &&
                         !arrival.level.realm && arrival.level.gates.empty() &&
                         itemsPlacedOn(scene.pack, state.seed, depth).empty() &&
                         Roller(bones).chance(scene.rules.bonesChance, "bones");
    arrive(scene, std::move(arrival));
    if (kept)
        catchUp(scene);
    settleIn(scene, std::move(followers), std::move(fetters));
    if (scene.level().realm)
        enterRealm(scene, isNew);
    meetPursuers(scene);
}

void escape(Scene& scene) {
    scene.state.status = Status::Quit;
    scene.state.deeds.escaped = true;
    scene.state.killer = "escaped";
    scene.tell(EventKind::Escaped, scene.hero);
}

bool goalIsMet(Scene& scene) {
    const Level& level = scene.level();
    switch (level.goal) {
    case Goal::ReachStairs: return scene.terrain(scene.hero.at).stairs;
    case Goal::ReachPlace:
        return std::ranges::count(scene.pack.levels[level.plan].goalPlaces, scene.hero.at) > 0;
    case Goal::KillAll: return std::ranges::none_of(level.monsters, isFoe);
    case Goal::Survive:
        // The last turn is survived only once the monsters have had their part of it.
        return turnsToSurvive(scene.pack, scene.state) == 0 &&
               scene.rules.phases[static_cast<std::size_t>(scene.state.phase)] == Phase::Hero;
    case Goal::None: break;
    }
    return false;
}

void meetGoal(Scene& scene) {
    Level& level = scene.level();
    level.goal = Goal::None;
    level.goalSince = 0;
    scene.tell(EventKind::GoalMet, scene.hero, goalMetText(scene.pack.levels[level.plan]));
    const bool atBottom = isBottom(scene.rules, level.depth);
    if (playsForGoal(scene.pack, scene.state) || (atBottom && scene.rules.victory == Victory::Descend))
        win(scene);
    else if (atBottom)
        ensureStairs(scene.pack, level, scene.hero.at);
    else
        goToDepth(scene, level.depth + 1);
}

std::string whyNotUp(const Pack& pack, const GameState& state) {
    const bool atTop = state.level->depth == pack.rules.topDepth();
    const bool climbsOut = pack.rules.victory == Victory::ClimbOut;
    if (atTop && !climbsOut && !pack.rules.canEscape)
        return "There is no leaving the dungeon that way.";
    if (state.hero.has(TraitWord::Ascends) || (atTop ? pack.rules.canEscape : pack.rules.levelsPersist))
        return {};
    return climbsOut ? "The way up is barred until you have what you came for." : "There is no way back up.";
}

/// The depth that the stairs under the hero lead to. A steep flight stops at the top and at the bottom.
int endOfFlight(Scene& scene, bool up) {
    const int depth = scene.level().depth;
    const int levels = std::max(scene.roll.dice(scene.terrain(scene.hero.at).flight, "flight of stairs"), 1);
    if (up)
        return std::max(depth - levels, scene.rules.topDepth());
    return isBottom(scene.rules, depth + levels) ? scene.rules.lastDepth : depth + levels;
}

/// Where winners play on, the deed makes a champion, who is asked once whether to stop there.
void triumph(Scene& scene) {
    GameState& state = scene.state;
    state.accomplished = false;
    if (std::exchange(state.champion, true))
        return;
    scene.tell(EventKind::Triumphed, scene.hero);
    state.question = {.kind = QuestionKind::Retire};
}

} // namespace

void arrive(Scene& scene, Arrival arrival) {
    GameState& state = scene.state;
    const bool isNew = arrival.level.depth > state.deepest;
    state.deepest = std::max(state.deepest, arrival.level.depth);
    scene.hero.at = arrival.start;
    scene.hero.heldBy = {};
    scene.hero.swallowed = 0;
    scene.replaceLevel(std::move(arrival.level));
    surveyGround(scene);

    Level& level = scene.level();
    const Who hero = scene.who(scene.hero);
    scene.tell({.kind = EventKind::Arrived,
                .target = hero,
                .amount = level.depth,
                .text = levelNameOf(scene.pack, level)});
    if (isNew && level.plan) {
        level.goal = scene.pack.levels[level.plan].goal;
        level.goalSince = level.goal != Goal::None ? state.turn : 0;
        scene.tell({.kind = EventKind::Briefed, .target = hero, .text = briefingText(scene.pack, state)});
    }
    if (isTown(level))
        enterTown(scene);
    stirRoom(scene, scene.hero.at);
}

void goToDepth(Scene& scene, int depth, bool byStairs) {
    depth = std::clamp(depth, scene.rules.topDepth(), deepestDepth);
    const Leads back = depth > scene.level().depth ? Leads::Up : Leads::Down;
    travel(
        scene, depth, [](const Creature&) { return true; },
        [&](Arrival& arrival) {
            if (scene.rules.upStairsTerrain)
                chooseStart(scene, arrival, byStairs ? std::optional(back) : std::nullopt);
        });
    noticeArrival(scene, byStairs);
}

void goThroughGate(Scene& scene, const GateEnd& entrance, const Crossing& crossing) {
    const auto hasWay = [&, from = scene.level().depth](const Creature& monster) {
        return std::ranges::count(crossingsFrom(scene.pack, scene.state.seed, monster, from, entrance),
                                  crossing.depth, &Crossing::depth) > 0;
    };
    travel(scene, crossing.depth, hasWay, [&](Arrival& arrival) {
        if (const GateEnd* const exit = findEnd(arrival.level, crossing.end))
            startAt(scene.pack, arrival, exit->at);
    });
    noticeArrival(scene, true);
}

std::string whyStairsAreShut(const Pack& pack, const GameState& state, bool up) {
    const Level& level = *state.level;
    const Leads leads = terrainAt(pack, *level.map, state.hero.at).leads;
    if (leads == (up ? Leads::Down : Leads::Up))
        return up ? "These stairs lead down." : "These stairs lead up.";
    if (isHeldFast(pack.rules, state.hero))
        return "You are held fast.";
    if (up && spareCapacity(pack, state.hero) < pack.rules.stairsNeedSpare)
        return "You carry too much to climb the stairs.";
    if (level.goal == Goal::ReachStairs && !up)
        return {};
    if (level.goal != Goal::None)
        return fmt::format("The stairs are shut until the goal is met. {}.", goalText(pack, state));
    if (up)
        return whyNotUp(pack, state);
    const bool deadEnd = isBottom(pack.rules, level.depth) && pack.rules.victory != Victory::Descend;
    return deadEnd ? "The dungeon goes no deeper." : "";
}

void takeStairs(Scene& scene, bool up) {
    const int depth = scene.level().depth;
    const bool atTop = depth == scene.rules.topDepth();
    Creature& hero = scene.hero;
    if (scene.level().goal != Goal::None) {
        meetGoal(scene);
    } else if (up && atTop && !(hero.has(TraitWord::Ascends) && scene.rules.victory == Victory::ClimbOut)) {
        scene.state.champion ? win(scene) : escape(scene);
    } else if (up ? atTop : isBottom(scene.rules, depth)) {
        win(scene);
    } else {
        goToDepth(scene, endOfFlight(scene, up));
        if (spareCapacity(scene.pack, hero) >= scene.rules.stairsNeedSpare)
            return;
        scene.tell(EventKind::Tumbled, hero);
        hero.hp = std::max(hero.hp - scene.roll.dice(scene.rules.tumbleDamage, "tumble"), 0);
        if (hero.hp == 0)
            kill(scene, hero, {}, "a fall down the stairs");
    }
}

bool isOpenBelow(Scene& scene) {
    return scene.level().goal == Goal::None && !isBottom(scene.rules, scene.level().depth) &&
           !scene.map().maze && !scene.level().realm;
}

bool isQuarry(const Scene& scene, MonsterId kind) {
    return winsBySlaying(scene.pack, kind) && isWonBy(scene.pack, scene.state, Victory::Slay);
}

void notePrize(Scene& scene, ItemKindId kind) {
    if (kind == scene.rules.victoryItem && isWonBy(scene.pack, scene.state, Victory::Fetch))
        scene.state.accomplished = true;
}

void win(Scene& scene) {
    scene.state.status = Status::Won;
    scene.tell(EventKind::Won, scene.hero, victoryText(scene.pack, scene.state));
}

void judgeProgress(Scene& scene) {
    // Arriving meets no goal, so that one command crosses one level at most and every briefing is read.
    if (scene.state.accomplished && scene.rules.winnersPlayOn)
        triumph(scene);
    else if (scene.state.accomplished)
        win(scene);
    else if (!scene.justArrived() && goalIsMet(scene))
        meetGoal(scene);
}

} // namespace yendor
