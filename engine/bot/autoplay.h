#pragma once

#include "engine/bot/bot.h"

#include <functional>

namespace yendor {

inline constexpr int stallTurns = 20'000;

/// Tells when a game has stalled: `stallTurns` have passed without a deeper level than any before or, on the
/// way out, a shallower one. Realms count by their depths, so the walk back to a gate is progress, and so is
/// each realm on the way in and out.
class StallWatch {
public:
    explicit StallWatch(const HeroView& view);

    /// Call after each command.
    void note(const HeroView& view);
    bool stalled() const { return stalled_; }

private:
    int deepest_;
    int shallowest_; ///< Since the deepest was reached.
    int since_;
    int commands_ = 0; ///< Since then, so that commands which take no time cannot go on for ever either.
    bool stalled_ = false;
};

enum class GameEnd : std::uint8_t { Won, Dead, Quit, Stalled, Stopped };
template <>
inline constexpr auto words<GameEnd> = std::to_array<Word<GameEnd>>({
    {GameEnd::Won, "won"},
    {GameEnd::Dead, "dead"},
    {GameEnd::Quit, "quit", "Only of a game that someone else had given up."},
    {GameEnd::Stalled, "stalled"},
    {GameEnd::Stopped, "stopped", "The watcher asked to stop."},
});

/// Called after each command, with the game as that left it. False stops the play.
using PlayWatcher = std::function<bool(const Game&, const Decision&, const Outcome&)>;

/// Shows a bot what the hero perceived of a command that a game has just played. It ignores a refused one.
void inform(Bot& player, const Game& game, const Command& command, const Outcome& outcome);

/// Has a bot play a game until it is over, stalls or is stopped. Throws Error if a level cannot be made.
GameEnd playOut(Game& game, Bot& player, const PlayWatcher& watcher = {});

} // namespace yendor
