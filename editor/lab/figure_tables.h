#pragma once

#include "editor/lab/outlook.h"
#include "editor/lab/sorted_table.h"

namespace yendor {

/// Every measure and killer, and in a comparison what became of it. Gives the games behind each row.
std::vector<GameFilter> showFigures(SortedTable& table, const Outlook& outlook);

/// What each monster does in a round, and what killing it takes.
void showMonsters(SortedTable& table, const Outlook& outlook);

} // namespace yendor
