#include "engine/play/aims.h"

#include "engine/content/level_map.h"
#include "engine/world/geography.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

/// By its true name, whatever it looks like.
std::string prizeName(const Pack& pack) {
    return "the " + pack.items[pack.rules.victoryItem].name;
}

/// "the dragon", "the dragon or the lich"; empty if no death wins.
std::string quarryNames(const Pack& pack) {
    std::string names;
    for (const Monster& kind : pack.monsters) {
        if (winsBySlaying(pack, kind.id))
            appendListed(names, withThe(kind.name, kind.naming), " or ");
    }
    return names;
}

/// The one that was slain, which is not recorded where it could be any of several.
std::string quarryName(const Pack& pack) {
    const auto wins = [&](const Monster& kind) { return winsBySlaying(pack, kind.id); };
    return std::ranges::count_if(pack.monsters, wins) == 1 ? quarryNames(pack) : "a lord of the dungeon";
}

std::string placesText(const LevelPlan& plan, Point hero) {
    if (plan.goalPlaces.empty())
        return "Reach the marked place";
    int nearest = largestNumber;
    for (const Point place : plan.goalPlaces)
        nearest = std::min(nearest, stepsBetween(place, hero));
    return fmt::format("Reach {} marked place: {} away", plan.goalPlaces.size() == 1 ? "the" : "any",
                       counted(nearest, "cell"));
}

/// "reached the stairs".
std::string deedOf(const LevelPlan& plan) {
    switch (plan.goal) {
    case Goal::ReachStairs: return "reached the stairs";
    case Goal::Survive: return "survived " + counted(plan.goalTurns, "turn");
    case Goal::KillAll: return "left no monster alive";
    case Goal::ReachPlace:
    case Goal::None: break;
    }
    return "reached the goal";
}

} // namespace

std::vector<const Item*> listedItems(const Pack& pack, const GameState& state) {
    std::vector<const Item*> items;
    for (const Item& item : state.hero.items)
        items.push_back(&item);
    if (scenarioOf(pack, state))
        std::ranges::sort(items, {}, [](const Item* item) { return std::pair(item->letter, item); });
    return items;
}

int turnsToSurvive(const Pack& pack, const GameState& state) {
    return std::max(pack.levels[state.level->plan].goalTurns - (state.turn - state.level->goalSince), 0);
}

std::string levelNameOf(const Pack& pack, const Level& level) {
    if (level.plan)
        return pack.levels[level.plan].name;
    const Stretch* const stretch = stretchAt(pack, level.depth);
    return stretch != nullptr && stretch->levels.empty() ? stretch->name : "";
}

std::string goalText(const Pack& pack, const GameState& state) {
    const Level& level = *state.level;
    const LevelPlan& plan = pack.levels[level.plan];
    switch (level.goal) {
    case Goal::ReachStairs: return "Reach the stairs";
    case Goal::ReachPlace: return placesText(plan, state.hero.at);
    case Goal::Survive:
        return fmt::format("Survive {}: {} to go", counted(plan.goalTurns, "turn"),
                           turnsToSurvive(pack, state));
    case Goal::KillAll:
        return fmt::format("Kill every monster: {} left", std::ranges::count_if(level.monsters, isFoe));
    case Goal::None: break;
    }
    return {};
}

std::string questText(const Pack& pack, const GameState& state) {
    const Rules& rules = pack.rules;
    if (state.champion)
        return "To win, retire while you live";
    if (isWonBy(pack, state, Victory::Descend) && rules.lastDepth > 0)
        return fmt::format("To win, get through depth {}", rules.lastDepth);
    if (isWonBy(pack, state, Victory::Fetch) && rules.victoryItem)
        return "To win, find " + prizeName(pack);
    if (isWonBy(pack, state, Victory::ClimbOut) && rules.victoryItem)
        return fmt::format("To win, bring {} up the stairs of depth 1", prizeName(pack));
    const std::string quarry = isWonBy(pack, state, Victory::Slay) ? quarryNames(pack) : "";
    return quarry.empty() ? "" : "To win, slay " + quarry;
}

std::string briefingText(const Pack& pack, const GameState& state) {
    std::string text = pack.levels[state.level->plan].briefing;
    if (state.level->goal != Goal::None)
        appendListed(text, goalText(pack, state) + '.', "\n");
    return text;
}

std::string featText(const Pack& pack, const GameState& state) {
    const int depth = state.level->depth;
    if (playsForGoal(pack, state)) {
        const LevelPlan& plan = pack.levels[state.begunOn];
        return fmt::format("{} in \"{}\"", capitalized(deedOf(plan)), plan.name);
    }
    const std::string where = state.champion ? ", and retired" : ' ' + inPlace(pack, state.seed, depth);
    switch (pack.rules.victory) {
    case Victory::Descend: return fmt::format("Came through depth {}, the last", depth);
    case Victory::Fetch: return fmt::format("Found {}{}", prizeName(pack), where);
    case Victory::Slay: return fmt::format("Slew {}{}", quarryName(pack), where);
    case Victory::ClimbOut: break;
    }
    const std::string farthest = placeName(pack, state.seed, state.deepest);
    if (pack.rules.victoryItem)
        return fmt::format("Brought {} back from {}", prizeName(pack), farthest);
    return fmt::format("Came back alive from {}", farthest);
}

std::string winnersWords(const Pack& pack, const GameState& state) {
    return playsForGoal(pack, state) ? "" : pack.rules.victoryWords;
}

std::string victoryText(const Pack& pack, const GameState& state) {
    std::string text;
    if (state.champion)
        text = "You hang up your arms, and leave the dark to others. ";
    else if (isWonBy(pack, state, Victory::ClimbOut))
        text = "You climb out into daylight. ";
    else if (isWonBy(pack, state, Victory::Descend))
        text = "You leave the last depth behind. ";
    else if (isWonBy(pack, state, Victory::Fetch))
        text = fmt::format("You have found {}. ", prizeName(pack));
    else if (isWonBy(pack, state, Victory::Slay))
        text = fmt::format("That is the end of {}. ", quarryName(pack));
    return text + "You have won!\n" + winnersWords(pack, state);
}

std::string goalMetText(const LevelPlan& plan) {
    return fmt::format("You have {}.", deedOf(plan));
}

} // namespace yendor
