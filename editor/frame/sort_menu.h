#pragma once

#include <functional>

class QTableView;

namespace yendor {

/// Gives a table a context menu that sorts it, as a click on a heading does, so that the keyboard can too.
void offerSorting(QTableView& table, const std::function<void(int column)>& sortBy);

} // namespace yendor
