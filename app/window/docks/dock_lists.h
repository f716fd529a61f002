#pragma once

#include "app/window/docks/row_list.h"

class QMenu;

namespace yendor {

class Session;
struct Prompt;

/// What the dock that usually lists the pack has been asked to list.
enum class DockList : std::uint8_t { Pack, Keys, Discoveries, Odds, Spells, Equipment };

struct Listing {
    QString title;
    std::vector<ListRow> rows;
    bool closable = false; ///< It stands in for the pack.
};

/// What that dock shows: whatever a prompt needs, or else the list that was asked for.
Listing listingFor(DockList listed, const Session& session, const Prompt& prompt, bool overview,
                   const QMenu& viewMenu);

} // namespace yendor
