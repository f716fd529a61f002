#pragma once

#include "engine/content/schema.h"

namespace yendor {

/// Appends rows that are ready to appear in play, and returns their ids. Items take `itemClass`, and whatever
/// most of its items have in common.
std::vector<int> addRows(Pack& pack, const TableSchema& table, std::size_t count, ClassId itemClass);

} // namespace yendor
