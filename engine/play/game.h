#pragma once

#include "engine/play/command.h"
#include "engine/play/event.h"

#include <memory>

namespace yendor {

inline constexpr std::string_view defaultHeroName = "Rodney";

struct NewGame {
    std::uint64_t seed = 0;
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
class Game {
public:
    /// Throws Error if the pack's generator cannot meet its rules, the level has nowhere to stand, or the
    /// vault cannot fit.
    Game(std::shared_ptr<const Pack> pack, const NewGame& start);
    /// The state must be sound. A template, so that a braced list always means a NewGame.
    Game(std::shared_ptr<const Pack> pack, std::same_as<GameState> auto state)
        : pack_(std::move(pack)), state_(std::move(state)) {}

    /// Plays until the hero can act again, a question is open, or the game is over.
    /// A refused command changes nothing.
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
