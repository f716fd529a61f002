#pragma once

#include "editor/tables/sheet_model.h"
#include "engine/formats/tables/grid_text.h"

/// Edits of many cells or rows. Each is one undo step, or throws Error and changes nothing.
namespace yendor {

/// Some lines and columns of a sheet, each in the order shown.
struct SheetBlock {
    std::vector<int> lines;
    std::vector<int> columns;
};

/// Gives each cell what `typed` means for it in `base`, the version from before the typing began.
void typeInto(PackDocument& document, const Pack& base, std::span<const Place> places, std::string_view typed,
              Gesture gesture = {});

/// Copies the first line's cells to the others.
void fillDown(const SheetModel& sheet, const SheetBlock& block);

TextGrid textsIn(const SheetModel& sheet, const SheetBlock& block);
/// With a header line and whatever names each row, as an import needs.
TextGrid headedTextsIn(const SheetModel& sheet, const SheetBlock& block);
/// Whether text is a table with a header line, which is for an import to read.
bool hasHeaderLine(const TableSchema& table, const TextGrid& cells);

/// Lays cells over a block, adding a row for each line beyond its last. The error has a line for each bad
/// cell. Returns the new rows' ids.
std::vector<int> pasteOver(const SheetModel& sheet, const SheetBlock& block, const TextGrid& cells,
                           ClassId newClass);

/// "troll", or "3 monsters".
QString describeRows(const Pack& pack, const TableSchema& table, std::span<const int> ids);

} // namespace yendor
