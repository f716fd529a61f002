#pragma once

#include "engine/play/command.h"
#include "engine/play/event.h"

#include <memory>

/// The way in to the engine. A `Command` goes in and an `Outcome` comes out:
///
///     Game game(pack, {.seed = 7});
///     const Outcome outcome = game.apply({CommandKind::Step, Direction::East});
///     for (const Message& message : narrate(game, outcome.events))
///         fmt::print("{}\n", message.text);
///
/// A `HeroView` says what the hero knows. The same pack, `NewGame` and commands always give the same game.
namespace yendor {

inline constexpr std::string_view defaultHeroName = "Rodney";

/// How a game begins. The defaults give an ordinary one.
struct NewGame {
    std::uint64_t seed = 0; ///< Decides every level, look and roll.
    std::string heroName = std::string(defaultHeroName);
    HeroId hero = {};             ///< The pack's first, if unset.
    LevelPlanId level = {};       ///< A drawn level to start on.
    int depth = 0;                ///< Where to start, without one; 0 for the top.
    int heroLevel = 0;            ///< 0 for the hero's own.
    std::optional<Point> at = {}; ///< Where to stand on the drawn level, in place of its start.
    LevelPlanId vault = {};       ///< Without a drawn level: a vault to start outside, on a generated one.
    RaceId race = {};             ///< The pack's first, if unset.
    int rerolls = 0;              ///< How many times the player has thrown the hero's dice again.
};

/// One game: a plain value that can be copied at any point between commands.
/// The pack must have no errors (see check/pack_check.h).
///
/// A copy is cheap, since it shares all that neither game has changed. Different copies can be played on
/// different threads.
class Game {
public:
    /// Throws Error if the pack's generator cannot meet its rules, the level has nowhere to stand, or the
    /// vault cannot fit.
    Game(std::shared_ptr<const Pack> pack, const NewGame& start);
    /// The state must be sound. A template, so that a braced list always means a NewGame.
    Game(std::shared_ptr<const Pack> pack, std::same_as<GameState> auto state)
        : pack_(std::move(pack)), state_(std::move(state)) {}

    /// Plays until the hero can act again, a question is open, or the game is over.
    /// A refused command changes nothing, and says why. Each roll of the dice is added to `trace`, if given.
    /// Throws Error only if the hero reaches a level that the pack's generator cannot make.
    Outcome apply(const Command& command, Trace* trace = nullptr);

    /// Gives this copy other luck from here on. Levels stay those of the game's seed.
    void reseed(std::uint64_t seed) { state_.random = Random::stream(seed, "play"); }

    const Pack& pack() const { return *pack_; }
    const std::shared_ptr<const Pack>& sharedPack() const { return pack_; }
    /// The whole truth. Whatever plays the game or draws it for a player takes a HeroView instead.
    const GameState& state() const { return state_; }

private:
    std::shared_ptr<const Pack> pack_;
    GameState state_;
};

} // namespace yendor
