#pragma once

#include "engine/input/describe/details.h"
#include "engine/input/recall/recall.h"
#include "engine/play/journal.h"

/// Recall in words, weighed against the hero as it is now.
namespace yendor {

/// How many of a kind's worst rounds would kill the hero; nothing if it has never done harm.
std::optional<int> roundsToDie(const HeroView& view, const Recall& recall, MonsterId kind);

/// What matters most about a monster, in a few lines.
Details briefRecall(const HeroView& view, const Recall& recall, const Thing& monster);
/// All that is known of a kind.
Details fullRecall(const HeroView& view, const Recall& recall, MonsterId kind);

/// An entry for each kind that has been met in any game: those in view, nearest first, and then the rest from
/// the deepest.
std::vector<JournalEntry> recallEntries(const HeroView& view, const Recall& recall);
/// The game's journal, with all that is recalled of each monster in it.
std::vector<JournalEntry> journalWithRecall(const HeroView& view, const Recall& recall);

} // namespace yendor
