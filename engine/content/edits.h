#pragma once

#include "engine/content/schema.h"

/// Changes to a pack's rows that keep the rest of it whole. Each throws Error, giving only the cause.
namespace yendor {

/// The name, or if a row has it, one with the next free number: "troll 2".
std::string freshName(const Pack& pack, const TableSchema& table, std::string_view wanted);
/// Appends a row with a name of its own and its columns' starter values. Returns its id.
int addRow(Pack& pack, const TableSchema& table);
/// Puts a copy, with a name of its own, after each of these rows. Returns the copies' ids.
std::vector<int> duplicateRows(Pack& pack, const TableSchema& table, std::span<const int> ids);

/// A cell that loses a reference.
struct Loss {
    Place place;
    std::string before;
    std::string after;
};

/// Removes rows, and every reference to them: a list loses the entry, and an effect or a trait that is left
/// with nothing to name goes too. Returns the cells of the remaining rows that this changed.
std::vector<Loss> removeRows(Pack& pack, const TableSchema& table, std::span<const int> ids);

/// Whether a cell's value is not what it is in `original`, an earlier version of the same pack. A new name
/// for a row that the cell refers to is no change. Every cell of a new row has changed.
bool hasChanged(const Pack& pack, const Pack& original, const CellAt& cell);
/// The text that gives a cell its value in `original`; nothing for a cell of a new row.
std::optional<std::string> originalText(const Pack& pack, const Pack& original, const CellAt& cell);

} // namespace yendor
