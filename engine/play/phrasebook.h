#pragma once

#include "engine/play/narrator.h"

/// The sentence for each kind of event.
namespace yendor {

/// How one kind of event is told. An empty pattern says nothing.
///
/// The marks are {actor}, {target}, {item} (with its article), {kind} (the item's bare name), {row} (the name
/// of a row in `table`), {amount} and {text}.
struct Phrasing {
    EventKind kind;
    Tone tone; ///< When it happens to the hero.
    std::string_view toHero;
    std::string_view toMonster = {}; ///< Told only if the hero can see it.
    TableId table = TableId::About;
};

/// Whether an event reaches a hero who cannot see whom it happens to.
inline bool isHeard(EventKind kind) {
    using enum EventKind;
    constexpr WordSet<EventKind> heard{Said,         Priced,     Barred,  Welcomed, Dunned,
                                       Challenged,   Excused,    Ordered, Beckoned, Starving,
                                       TollDemanded, TollDodged, Tattled};
    return heard.has(kind);
}

const Phrasing& phrasingOf(EventKind kind);

} // namespace yendor
