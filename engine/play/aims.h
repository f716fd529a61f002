#pragma once

#include "engine/world/state.h"

/// What the hero is trying to do, in words. A sentence here has no full stop.
namespace yendor {

/// Whether the game began on a level with a goal. Only that goal can then win it.
inline bool playsForGoal(const Pack& pack, const GameState& state) {
    return pack.levels[state.begunOn].goal != Goal::None;
}

/// Whether a victory is the one that wins this game.
inline bool isWonBy(const Pack& pack, const GameState& state, Victory victory) {
    return pack.rules.victory == victory && !playsForGoal(pack, state);
}

/// Whether a kind's death wins, in a game that is won by slaying.
inline bool winsBySlaying(const Pack& pack, MonsterId kind) {
    return kind == pack.rules.victoryMonster || contains(pack.monsters[kind].traits, TraitWord::WinsGame);
}

/// The scenario that the game began on; unset if it began anywhere else.
inline LevelPlanId scenarioOf(const Pack& pack, const GameState& state) {
    return pack.levels[state.begunOn].role == LevelRole::Scenario ? state.begunOn : LevelPlanId{};
}

/// The hero's items as they are listed: by class, or in a scenario by letter, which is its author's order.
std::vector<const Item*> listedItems(const Pack& pack, const GameState& state);

/// Whether a monster counts toward killing them all.
inline bool isFoe(const Creature& monster) {
    return !monster.gone && !monster.partOf && monster.stance != Stance::Tame;
}

int turnsToSurvive(const Pack& pack, const GameState& state);

/// The drawn level's name, else that of its part of the dungeon plan; empty if neither has one.
std::string levelNameOf(const Pack& pack, const Level& level);
/// The level's goal with its progress; empty if none is open.
std::string goalText(const Pack& pack, const GameState& state);
/// How the dungeon is won; empty if that is by climbing out with no named prize, or if it cannot win this
/// game.
std::string questText(const Pack& pack, const GameState& state);
/// The level's briefing, then its goal, as lines of whole sentences.
std::string briefingText(const Pack& pack, const GameState& state);

/// How a game was won, for the record: "Slew the dragon on depth 5".
std::string featText(const Pack& pack, const GameState& state);
/// What the pack has to say to the winner; empty if nothing.
std::string winnersWords(const Pack& pack, const GameState& state);
/// What the hero is told on winning, as lines of whole sentences.
std::string victoryText(const Pack& pack, const GameState& state);
/// What the hero is told on meeting the level's goal.
std::string goalMetText(const LevelPlan& plan);

} // namespace yendor
