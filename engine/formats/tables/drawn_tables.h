#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// Tables that are laid out to be read: lined up with spaces, or in Markdown.
namespace yendor {

/// The headings of a line. Single spaces part them too, except within one that is known.
std::vector<std::string> alignedHeadings(std::string_view line,
                                         const std::function<bool(std::string_view)>& isKnown);

/// The cells of a row, which are too few or too many if it does not fit. Columns often fail to line up, or
/// touch, so this goes by gaps and then by words: only the name may hold single spaces.
std::vector<std::string> alignedCells(std::string_view line, std::size_t count, std::size_t nameColumn);

/// The cells of `| a | b |`, without their escapes.
std::vector<std::string> markdownCells(std::string_view line);
/// The text as one cell of a Markdown table, in which nothing is markup.
std::string markdownEscaped(std::string_view text);

/// Whether a line is only a rule under headings, such as `---- --` or `|:--|--:|`.
bool isRuledLine(std::string_view line);

} // namespace yendor
