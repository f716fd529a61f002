#pragma once

#include "engine/base/random.h"
#include "engine/world/agenda.h"
#include "engine/world/level.h"
#include "engine/world/lore.h"
#include "engine/world/pursuers.h"
#include "engine/world/town_life.h"

/// The whole state of one game, as a plain value.
namespace yendor {

enum class Status : std::uint8_t { Playing, Dead, Won, Quit };
template <>
inline constexpr auto words<Status> = std::to_array<Word<Status>>(
    {{Status::Playing, "playing"}, {Status::Dead, "dead"}, {Status::Won, "won"}, {Status::Quit, "quit"}});

/// A player's choice that is kept with the game.
enum class Preference : std::uint8_t { AskNicknames, FollowBends };
template <>
inline constexpr auto words<Preference> = std::to_array<Word<Preference>>({
    {Preference::AskNicknames, "ask nicknames", "Ask for a nickname after an unrevealing potion or scroll"},
    {Preference::FollowBends, "follow bends", "Follow the bends of a corridor when running"},
});

inline bool offersPreference(const Rules& rules, Preference preference) {
    return preference == Preference::AskNicknames ? !rules.alwaysAskNickname : rules.runsCanFollowBends;
}

struct Visits {
    int depth = 0;
    int count = 0;

    bool operator==(const Visits&) const = default;
};

/// Beyond this, the kept level farthest from the hero is forgotten.
inline constexpr std::size_t mostKeptLevels = 250;

/// The levels that the hero has left, where levels persist, in order of depth.
struct KeptLevels {
    std::vector<Shared<Level>> levels;

    bool operator==(const KeptLevels&) const = default;
};

/// A level as a map or a page of an atlas shows it.
struct Chart {
    ItemId item;
    int depth = 0;
    int visit = 0; ///< Which of the levels made for that depth it is.
    Grid<TerrainId> terrain;

    bool operator==(const Chart&) const = default;
};

/// Beyond this, the oldest chart is lost.
inline constexpr std::size_t mostCharts = mostKeptLevels;

struct Charts {
    std::vector<Shared<Chart>> list;

    bool operator==(const Charts&) const = default;
};

/// A line of the bill in a shop.
struct Debt {
    Item item;     ///< As it was when it was picked up.
    int price = 0; ///< For each piece.

    bool operator==(const Debt&) const = default;
};

enum class LaborKind : std::uint8_t { None, Hewing, Opening };
template <>
inline constexpr auto words<LaborKind> = std::to_array<Word<LaborKind>>({
    {LaborKind::None, "none"},
    {LaborKind::Hewing, "hewing"},
    {LaborKind::Opening, "opening"},
});

/// Work that takes the hero many turns, and can be broken off.
struct Labor {
    LaborKind kind = LaborKind::None;
    ItemId item; ///< The tool, or what is being opened.
    int depth = 0;
    Point at;
    bool down = false;
    int effort = 0;
    int needed = 0;
    bool underWay = false; ///< The hero's last action was this work, and it is not done.

    bool operator==(const Labor&) const = default;
};

/// The ball and chain of a shackled hero. The chain is always on the floor.
struct Fetters {
    ItemId ball;
    ItemId chain;

    bool operator==(const Fetters&) const = default;
};

/// What the score counts, where the rules give points for it.
struct Deeds {
    int experience = 0;
    int discoveries = 0;
    int firstGold = 0;
    bool escaped = false; ///< The hero climbed out without winning.

    bool operator==(const Deeds&) const = default;
};

/// The last warning that the hero was given.
struct Warning {
    int turn = 0;
    int grade = 0;

    bool operator==(const Warning&) const = default;
};

/// What one that learns has found a target to be protected by.
struct Lesson {
    CreatureId learner;
    CreatureId target;
    TraitWord ward = TraitWord::Immune;
    int subject = 0; ///< The row that the ward names.
    // What gave it. With neither, it is the target's own.
    ItemId item = {};
    ConditionId condition = {};

    bool operator==(const Lesson&) const = default;
};

/// Everything about one game but its pack. A new member needs a line in description.h, and a default that
/// keeps the old behaviour.
struct GameState {
    std::uint64_t seed = 0;
    std::string heroName;
    Status status = Status::Playing;
    std::string killer; ///< As in "a troll" or "starvation".
    int turn = 0;
    Creature hero;
    Shared<Level> level;
    Shared<Lore> lore;
    std::optional<Shared<KeptLevels>> kept;
    LevelPlanId begunOn;       ///< The drawn level that the game was started on, if one was asked for.
    bool accomplished = false; ///< The victory item is found or its monster slain: a win once all is still.
    std::vector<Visits> visits;
    int deepest = 0;
    int levelsWithoutFood = 0;
    int wandererWait = 0;
    int wandererTicks = 0;
    int helplessTurns = 0;
    bool askNicknames = false;
    bool followBends = false;
    Random random;
    int lastId = 0; ///< Creatures and items draw on one series.

    int phase = 0; ///< An index into the pack's phases.
    bool phaseBegun = false;
    std::vector<Task> agenda; ///< The last task runs first.
    Question question;

    std::vector<Item> packed; ///< What is inside containers, wherever those are.
    std::vector<Debt> bill;
    int meal = 0; ///< The food that the meal being eaten has given, which retching takes back.
    Labor labor;
    Fetters fetters;
    Deeds deeds;
    Warning warning;
    bool mayBeHaunted = false; ///< The hero has just reached a new depth, whose level can give way to bones.
    bool resting = false;      ///< The hero's last action was a rest, where that helps.
    int reputation = 0;
    bool champion = false; ///< The hero has done what wins, and wins by retiring alive.
    std::optional<Shared<TownLife>> town;
    std::optional<Shared<Pursuers>> pursuers;
    std::optional<Shared<Charts>> charts;
    int memoryClock = 0;              ///< The turns for which the map has been fading.
    std::vector<Lesson> lessons = {}; ///< Oldest first.

    bool operator==(const GameState&) const = default;
};

inline std::span<const Shared<Level>> keptLevelsOf(const GameState& state) {
    return state.kept ? std::span((*state.kept)->levels) : std::span<const Shared<Level>>();
}

inline std::span<const Pursuer> pursuersOf(const GameState& state) {
    return state.pursuers ? std::span((*state.pursuers)->list) : std::span<const Pursuer>();
}

/// Whether every monster on every level is after the hero.
inline bool isChased(const GameState& state) {
    return state.pursuers && (*state.pursuers)->chasing;
}

/// Whether a grip keeps the hero from taking stairs or a gate.
inline bool isHeldFast(const Rules& rules, const Creature& hero) {
    return hero.swallowed > 0 || (hero.heldBy && rules.gripsAreSingle);
}

/// A part of the state that is made when it is first needed, to change.
template <typename Part>
Part& editPart(std::optional<Shared<Part>>& part) {
    return (part ? *part : part.emplace()).edit();
}

/// The next id for a creature or an item.
template <typename AnyId>
AnyId newId(GameState& state) {
    return {++state.lastId};
}

/// Rule broken by a state, in words; empty if it is sound. A sound state cannot crash the engine.
std::string brokenInvariant(const Pack& pack, const GameState& state);

} // namespace yendor
