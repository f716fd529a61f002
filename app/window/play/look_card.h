#pragma once

#include "editor/canvas/cell_card.h"
#include "engine/store/session.h"

namespace yendor {

/// All that is known of what is in a cell; nothing for one that the hero knows nothing of. With `chosen`, the
/// cell is the target or under the cursor, and the footer gives the keys that act on it.
std::optional<CellCard> lookCard(const Session& session, Point at, bool chosen);

} // namespace yendor
