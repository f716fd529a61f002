#pragma once

#include "engine/bot/decision.h"
#include "engine/bot/deductions.h"
#include "engine/bot/encounters.h"

/// The auto-player's front door. Beside it, autoplay.h plays whole games, decision.h puts a decision into
/// words, deductions.h works out unknown items and encounters.h keeps statistics.
///
/// The folders are its insides. There are two ways of playing, and a pack's rules choose between them: crawl/
/// for dungeons of rooms and corridors, and delve/ for wide ones under a town. In each, start with tactics.h.
/// common/ has what they share.
namespace yendor {

namespace bot {
struct Brain;
}

/// The auto-player: a copyable value that knows only what the hero does, and the pack's tables.
///
///     Bot player(pack);
///     while (game.state().status == Status::Playing) {
///         const Command command = player.decide(HeroView(game)).command;
///         const Outcome outcome = game.apply(command);
///         player.observe(HeroView(game), command, perceive(game, outcome));
///     }
///
/// That loop need not end, since a bot never gives up; `playOut` is the same with a limit.
///
/// A new one can take up a game at any point. From then on it should observe every accepted command, whoever
/// chose it. If the game is rewound or swapped for another, make a new one. Copying a bot that has seen
/// nothing is cheaper than making one, since copies share what they work out from the pack. Each copy can
/// play on a thread of its own. The same pack, seed and commands always give the same decisions.
class Bot {
public:
    /// The pack must have no errors, and be that of the games that it is shown.
    explicit Bot(std::shared_ptr<const Pack> pack);
    Bot(const Bot& other);
    Bot(Bot&& other) noexcept;
    Bot& operator=(const Bot& other);
    Bot& operator=(Bot&& other) noexcept;
    ~Bot();

    /// A command that a game still in play will accept. It need not be played, so it also serves as a hint.
    Decision decide(const HeroView& view);
    /// Learns from a command that was accepted. The view is of the game after it.
    void observe(const HeroView& view, const Command& command, std::span<const Percept> percepts);

    /// What it has worked out about unknown items.
    const Deductions& deductions() const;
    /// What each kind of monster has done to the hero while it watched.
    const Encounters& encounters() const;

private:
    std::unique_ptr<bot::Brain> brain_;
};

} // namespace yendor
