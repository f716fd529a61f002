#include "engine/play/course.h"

#include "engine/play/aims.h"
#include "engine/play/movement.h"
#include "engine/world/ways.h"

namespace yendor {
namespace {

int depthOf(const Shared<Level>& level) {
    return level->depth;
}

/// Time stands still on a kept level.
void keepLevel(Scene& scene) {
    Level level = scene.level();
    level.leftAt = scene.hero.at;
    std::erase_if(level.monsters, [](const Creature& monster) { return monster.gone; });
    for (Creature& monster : level.monsters) {
        if (monster.heldBy == scene.hero.id)
            monster.heldBy = {};
    }
    forgetGlimpses(level);

    std::optional<Shared<KeptLevels>>& kept = scene.state.kept;
    std::vector<Shared<Level>>& levels = (kept ? *kept : kept.emplace()).edit().levels;
    const int depth = level.depth;
    levels.emplace(std::ranges::lower_bound(levels, depth, {}, depthOf), std::move(level));
    if (levels.size() > mostKeptLevels) {
        const bool topIsFarther = depth - levels.front()->depth > levels.back()->depth - depth;
        levels.erase(topIsFarther ? levels.begin() : levels.end() - 1);
    }
}

std::optional<Arrival> takeKeptLevel(Scene& scene, int depth) {
    GameState& state = scene.state;
    if (!state.kept || !std::ranges::binary_search(keptLevelsOf(state), depth, {}, depthOf))
        return std::nullopt;
    std::vector<Shared<Level>>& levels = state.kept->edit().levels;
    const auto kept = std::ranges::lower_bound(levels, depth, {}, depthOf);
    Level level = **kept;
    levels.erase(kept);

    const Point left = std::exchange(level.leftAt, {});
    std::erase_if(level.monsters, [&](const Creature& each) { return state.lore->of(each.kind).extinct; });
    const Point stairs = ensureStairs(scene.pack, level, left);
    // Whatever has the stairs changes places with the hero.
    if (Creature* const squatter = level.monsterAt(stairs))
        squatter->at = left;
    return Arrival{std::move(level), stairs};
}

void win(Scene& scene) {
    scene.state.status = Status::Won;
    scene.tell({.kind = EventKind::Won,
                .target = scene.who(scene.hero),
                .text = victoryText(scene.pack, scene.state)});
}

bool goalIsMet(Scene& scene) {
    const Level& level = scene.level();
    switch (level.goal) {
    case Goal::ReachStairs: return scene.terrain(scene.hero.at).stairs;
    case Goal::ReachPlace:
        return std::ranges::count(scene.pack.levels[level.plan].goalPlaces, scene.hero.at) > 0;
    case Goal::KillAll: return std::ranges::all_of(level.monsters, &Creature::gone);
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
    scene.tell({.kind = EventKind::GoalMet,
                .target = scene.who(scene.hero),
                .text = goalMetText(scene.pack.levels[level.plan])});
    const bool atBottom = isBottom(scene.rules, level.depth);
    if (playsForGoal(scene.pack, scene.state) || (atBottom && scene.rules.victory == Victory::Descend))
        win(scene);
    else if (atBottom)
        ensureStairs(scene.pack, level, scene.hero.at);
    else
        goToDepth(scene, level.depth + 1);
}

std::string whyNotUp(const Pack& pack, const GameState& state) {
    const bool atTop = state.level->depth == 1;
    const bool climbsOut = pack.rules.victory == Victory::ClimbOut;
    if (atTop && !climbsOut)
        return "There is no leaving the dungeon that way.";
    if (state.hero.has(TraitWord::Ascends) || (pack.rules.levelsPersist && !atTop))
        return {};
    return climbsOut ? "The way up is barred until you have what you came for." : "There is no way back up.";
}

} // namespace

void arrive(Scene& scene, Arrival arrival) {
    GameState& state = scene.state;
    const bool isNew = arrival.level.depth > state.deepest;
    state.deepest = std::max(state.deepest, arrival.level.depth);
    scene.hero.at = arrival.start;
    scene.hero.heldBy = {};
    scene.replaceLevel(std::move(arrival.level));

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
    stirRoom(scene, scene.hero.at);
}

void goToDepth(Scene& scene, int depth) {
    depth = std::min(depth, deepestDepth);
    if (scene.rules.levelsPersist)
        keepLevel(scene);
    std::optional<Arrival> kept = takeKeptLevel(scene, depth);
    arrive(scene, kept ? std::move(*kept) : generateLevel(scene.pack, scene.state, depth));
}

std::string whyStairsAreShut(const Pack& pack, const GameState& state, bool up) {
    const Level& level = *state.level;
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
    if (scene.level().goal != Goal::None)
        meetGoal(scene);
    else if (up ? depth == 1 : isBottom(scene.rules, depth))
        win(scene);
    else
        goToDepth(scene, up ? depth - 1 : depth + 1);
}

bool isOpenBelow(Scene& scene) {
    return scene.level().goal == Goal::None && !isBottom(scene.rules, scene.level().depth);
}

bool isQuarry(const Scene& scene, MonsterId kind) {
    return kind == scene.rules.victoryMonster && isWonBy(scene.pack, scene.state, Victory::Slay);
}

void notePrize(Scene& scene, ItemKindId kind) {
    if (kind == scene.rules.victoryItem && isWonBy(scene.pack, scene.state, Victory::Fetch))
        scene.state.accomplished = true;
}

void judgeProgress(Scene& scene) {
    // Arriving meets no goal, so that one command crosses one level at most and every briefing is read.
    if (scene.state.accomplished)
        win(scene);
    else if (!scene.justArrived() && goalIsMet(scene))
        meetGoal(scene);
}

} // namespace yendor
