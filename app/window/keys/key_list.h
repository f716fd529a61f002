#pragma once

#include "app/window/docks/row_list.h"
#include "engine/input/keymap.h"

class QMenu;

/// The keys that are in force, as the play view shows them.
namespace yendor {

std::vector<ListRow> keyRows(const Keymap& keymap);
void addShortcutRows(std::vector<ListRow>& rows, const QMenu& menu);

} // namespace yendor
