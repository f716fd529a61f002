#pragma once

#include "editor/document/pack_document.h"

/// Tables whose rows are drawn at random, each by its weight.
namespace yendor {

/// Null if the table has no weights.
const Column* weightOf(const TableSchema& table);
/// A row is drawn against the others of its group, which for an item is its class's id.
int groupOf(const Pack& pack, const TableSchema& table, std::size_t row);

/// Scales the other weights of a row's group so that all add up to 100, in one undo step. Throws Error.
void balanceChances(PackDocument& document, const Place& kept);

} // namespace yendor
