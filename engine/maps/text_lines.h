#pragma once

#include "engine/base/grid.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Text as the cells that a terminal or an editor shows, and the small parsing that its formats share.
namespace yendor {

struct TextLine {
    int number = 0;
    std::string text; ///< UTF-8, a character a cell.
};
using TextLines = std::span<const TextLine>;

/// Takes any encoding and line ends, drops colour escapes, and turns tabs and odd spaces into spaces.
/// Throws Error, giving only the cause, for what is not text, and for lines beyond any map's limits.
std::vector<TextLine> textLinesOf(std::string_view bytes);

/// What code page 437 draws for a byte.
char32_t pictureOfByte(unsigned char byte);

/// A line's cells. Throws Error for one that is too long for a map.
std::u32string rowOf(std::string_view text, int line);
/// The same for each line. Throws Error for too many.
std::vector<std::u32string> rowsOf(TextLines lines);

/// The rows after the `MAP` line at `lines[at]`, leaving `at` on their `ENDMAP`. Throws Error if they have
/// none.
std::vector<std::u32string> takeMapBlock(TextLines lines, std::size_t& at);

/// A line's text before its first colon, and after it, each without its spaces.
std::pair<std::string_view, std::string_view> keyAndValue(std::string_view line);

/// The text in double quotes, as cells and legends write it.
std::string inQuotes(std::string_view text);

/// A blank beyond the rows.
char32_t glyphAt(std::span<const std::u32string> rows, Point at);

} // namespace yendor
