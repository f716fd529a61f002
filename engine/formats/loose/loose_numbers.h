#pragma once

#include <string>
#include <string_view>

/// Numbers as people and spreadsheets write them, in a cell's own form. Each takes text with plain marks,
/// returns as it stands what is not such a number, and throws Error for one that is mangled or ambiguous.
namespace yendor {

/// `1,200`, `1 200`, `1.200.000`, `12.00`. A lone `1.200` is refused unless points are known to part
/// thousands.
std::string wholeNumberText(std::string_view text, bool pointsPartThousands);
/// `35.00 %`, `0,35`, `12.5%`.
std::string ratioText(std::string_view text);
/// `1x8`, `d8`, `1d8 + 3`, `4-8`.
std::string diceText(std::string_view text);
/// `13-22`, `13 to 22`, `18+`.
std::string depthsText(std::string_view text);
/// A list in which `1,200, 2,400` is two numbers.
std::string numberListText(std::string_view text);

/// Whether the number's one mark could part either thousands or decimals, as in `1,200` and `1.200`.
bool hasTwoReadings(std::string_view text);

} // namespace yendor
