#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Text is UTF-8 throughout. Letter case is folded for ASCII only, so no locale can change a game.
namespace yendor {

bool equalsIgnoringCase(std::string_view a, std::string_view b);
std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
std::string capitalized(std::string text);
/// Empty pieces are kept, so there is always one more than there are separators.
std::vector<std::string_view> split(std::string_view text, char separator);
/// With `to` for every `from`, which must not be empty.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// Adds an entry to a list that is being written out.
void appendListed(std::string& list, std::string_view entry, std::string_view separator = ", ");
/// "1 charge", "3 charges".
std::string counted(std::int64_t count, std::string_view noun);

/// A mark in a pattern, and the text that takes its place.
struct Blank {
    std::string_view mark;
    std::string_view text;
};
/// Replaces each mark in one pass, so that a text which holds a mark stays as it is.
std::string filledIn(std::string_view pattern, std::span<const Blank> blanks);

std::string toUtf8(char32_t character);
std::string toUtf8(std::u32string_view text);
/// Malformed bytes become U+FFFD.
std::u32string fromUtf8(std::string_view text);
/// The same, but still as UTF-8.
std::string wellFormed(std::string_view text);
/// As many as `fromUtf8` gives.
std::size_t characterCount(std::string_view text);
/// At most so many, ending with a whole character.
std::string_view firstBytes(std::string_view text, std::size_t count);

/// C0 and C1 controls, line and paragraph separators, and the embeddings, overrides and isolates that reorder
/// text on screen. The plain marks of direction are not among them: Hebrew and Arabic need those.
bool isControl(char32_t character);
/// The text on one line, safe for a terminal: control characters and malformed bytes become U+FFFD.
std::string printable(std::string_view text);

/// The whole text as a decimal number that fits the type.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number value{};
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    if (error != std::errc{} || end != last)
        return std::nullopt;
    return value;
}

} // namespace yendor
