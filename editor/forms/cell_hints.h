#pragma once

#include "engine/content/schema.h"

#include <QRect>
#include <QString>

#include <functional>

class QWidget;

/// What a cell's value comes to, and the pickers that both the table and the form open.
namespace yendor {

/// "2 to 16, mean 9" for dice, the like for attacks and chances; empty where the text says it all.
QString hintFor(const Pack& pack, const CellAt& cell);
/// Without a level, dice that depend on one are taken at level 1, and the hint says so.
QString hintFor(Dice dice, std::optional<int> level);
/// The level of a cell's row, if it has one.
std::optional<int> levelOf(const Pack& pack, const CellAt& cell);

/// A cell as it read in the saved pack, with the names that rows had then. Nothing for a new row's.
std::optional<std::string> savedText(const Pack& saved, const Place& place);

/// People type a chance of 30% as 30.
std::string withPercentSign(std::string_view typed);

/// Opens the picker of a glyph or a colour under `anchor`, a rectangle on the screen, and gives `chosen` the
/// cell's new text. Returns false, doing nothing, for any other kind of value.
bool openPicker(QWidget* parent, QRect anchor, const Pack& pack, const CellAt& cell,
                const std::function<void(const std::string& text)>& chosen);

} // namespace yendor
