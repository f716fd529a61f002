#pragma once

#include "engine/play/senses.h"

/// Events as the hero perceived them, for the auto-player.
namespace yendor {

/// A creature's part in an event, as far as the hero could tell.
struct Party {
    bool hero = false;
    bool other = false; ///< Some other creature, seen or not.
    CreatureId id;      ///< Unset unless it was seen.
    MonsterId kind;     ///< The same, and unset while hallucinating.

    bool operator==(const Party&) const = default;
};

/// An event with all that the hero could not know left out. It holds what the event's message tells, and the
/// damage of each blow that the hero takes.
struct Percept {
    EventKind kind = EventKind::Said;
    Party actor;
    Party target;
    ItemId item; ///< Only of what the hero holds or held.
    Guise guise;
    int row = 0;
    int amount = 0;
    std::string text;

    bool operator==(const Percept&) const = default;
};

/// Whether it is of a blow that was struck, hit or miss.
inline bool isBlow(const Percept& percept) {
    return isBlow(percept.kind);
}

/// Fills a list with what the hero perceived of the command that the game has just played.
void perceive(const Game& game, const Outcome& outcome, std::vector<Percept>& percepts);

inline std::vector<Percept> perceive(const Game& game, const Outcome& outcome) {
    std::vector<Percept> percepts;
    perceive(game, outcome, percepts);
    return percepts;
}

} // namespace yendor
