#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Cells as a spreadsheet puts them on the clipboard: parted by tabs and line ends, in quotes where need be.
namespace yendor {

using TextGrid = std::vector<std::vector<std::string>>;

/// No cell will run as a formula, or be turned into a date or a number.
std::string toClipboardText(const TextGrid& cells);
/// The cells as they stand; pass each through `cellTextFrom`. Throws Error.
TextGrid fromClipboardText(std::string_view text);

} // namespace yendor
