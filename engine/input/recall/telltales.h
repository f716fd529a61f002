#pragma once

#include "engine/input/recall/recall.h"

/// How a monster gives itself away, and what in a pack makes each note about it true.
namespace yendor {

/// Something that a monster can do to the hero, beyond taking hit points.
struct HarmSign {
    std::string_view name;
    WordSet<EventKind> shownBy;
    WordSet<EffectWord> causedBy;
    std::string_view sentence;         ///< `{}` stands for the name of the event's row,
    std::optional<TableId> table = {}; ///< which is one of these.
};

/// A trait that can be seen at work.
struct HabitSign {
    TraitWord trait;
    WordSet<EventKind> shownBy; ///< With none, it shows in how the monster moves or mends.
    std::string_view sentence;
};

std::span<const HarmSign> harmSigns();
std::span<const HabitSign> habitSigns();
/// These give null for a word that names none.
const HarmSign* harmNamed(std::string_view word);
const HabitSign* habitNamed(std::string_view word);

/// How often a kind acts, as a percentage of the usual.
int paceOf(const Pack& pack, const Monster& kind);

/// A fingerprint of all in a pack that a note depends on, so that it changes with any edit which could make
/// the note untrue. It is 0 for a note that cannot be true of that kind at all.
std::uint64_t basisOf(const Pack& pack, const Monster& kind, const NoteKey& key);

} // namespace yendor
