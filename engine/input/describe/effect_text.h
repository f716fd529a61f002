#pragma once

#include "engine/content/pack.h"

/// The vocabulary in a player's words, which leave out the odds and the small print.
namespace yendor {

/// A sentence for each thing that some powers or effects can do, with no repeats. `level` is their user's.
std::vector<std::string> sentencesFor(const Pack& pack, const Powers& powers, int level);
std::vector<std::string> sentencesFor(const Pack& pack, const Effects& effects, int level);

/// "sustains strength", or "protection +2" with an item's plus if that is known.
std::string traitText(const Pack& pack, const Trait& trait, std::optional<int> plus);

/// Empty if the table has no such row.
std::string nameOfRow(const Pack& pack, TableId table, int id);

} // namespace yendor
