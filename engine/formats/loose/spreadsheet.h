#pragma once

#include <optional>
#include <string>
#include <string_view>

/// What spreadsheets do to text, and how an export stops them.
namespace yendor {

/// The text, after an apostrophe if a spreadsheet would run it, convert it or trim it.
std::string guarded(std::string_view text);
/// What `guarded` was given, if this is a text that it changed. So `'tis` keeps its apostrophe.
std::optional<std::string_view> unguarded(std::string_view text);

/// `#NAME?` and its kin, in any language, or the `####` of a narrow column.
bool isErrorValue(std::string_view text);
/// A day or a time, as a spreadsheet writes one: `3-Jan`, `2026-01-03`, `03.01.26`, `01/03`, `1:30`.
bool isDate(std::string_view text);
/// Whether a row with this label sums up those above it.
bool isSummaryLabel(std::string_view text);
/// TRUE or FALSE, in the languages that spreadsheets translate them to.
std::optional<bool> truthOf(std::string_view text);

/// The text with plain spaces, hyphens and quotes for typeset ones, and no invisible marks.
std::string withPlainMarks(std::string_view text);
/// The text without the spaces around it, typeset ones included.
std::string_view withoutPadding(std::string_view text);

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
/// Whether it is one or more digits and nothing else.
bool isDigits(std::string_view text);

/// Whether a text is a number by which spreadsheets count some day of this century.
bool isDayNumber(std::string_view text);

} // namespace yendor
