#pragma once

#include "engine/bot/decision.h"
#include "engine/bot/deductions.h"
#include "engine/bot/encounters.h"

namespace yendor {
namespace bot {
struct Mind;
}
namespace delve {
struct Delver;
}

/// The auto-player: a copyable value that knows only what the hero does, and the pack's tables.
///
/// A new one can take up a game at any point. From then on it should observe every accepted command, whoever
/// chose it. If the game is rewound or swapped for another, make a new one. Copying a bot that has seen
/// nothing is cheaper than making one, since copies share what they work out from the pack.
class Bot {
public:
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

    const Deductions& deductions() const;
    const Encounters& encounters() const;

private:
    // One is set, by the sort of dungeon that the rules make.
    std::unique_ptr<bot::Mind> mind_;
    std::unique_ptr<delve::Delver> delver_;
};

} // namespace yendor
