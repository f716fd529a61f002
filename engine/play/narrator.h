#pragma once

#include "engine/play/game.h"

#include <span>

/// Events as sentences for the player, with all that the hero could not know left out.
namespace yendor {

/// How a message bears on the hero, for choosing its colour.
enum class Tone : std::uint8_t { Plain, Faint, Good, Bad, Notable };
template <>
inline constexpr auto words<Tone> = std::to_array<Word<Tone>>({{Tone::Plain, "plain"},
                                                               {Tone::Faint, "faint"},
                                                               {Tone::Good, "good"},
                                                               {Tone::Bad, "bad"},
                                                               {Tone::Notable, "notable"}});

/// One line of the log.
struct Message {
    int turn = 0;
    Tone tone = Tone::Plain;
    std::string text;

    bool operator==(const Message&) const = default;
};

/// What the hero may read of a command's events. `game` is as the command left it.
std::vector<Message> narrate(const Game& game, std::span<const Event> events);

/// The messages that open a new game.
std::vector<Message> greeting(const Game& game);

} // namespace yendor
