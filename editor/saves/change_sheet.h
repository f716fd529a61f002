#pragma once

#include "editor/saves/fact_list.h"
#include "engine/play/narrator.h"

namespace yendor {

class OpenSave;

enum class Detail : std::uint8_t { Usual, Bookkeeping };

/// What the Changes tab says: the edits if there is an edit, else the differences from a pinned moment, else
/// the command with its messages, its rolls and what it changed.
std::vector<FactLine> changeSheet(const OpenSave& save, Detail detail);

} // namespace yendor
