#pragma once

#include "engine/base/limits.h"

#include <cstddef>
#include <string>
#include <string_view>

/// A file's bytes as text, and that text as lines.
namespace yendor {

struct DecodedText {
    std::string text;          ///< UTF-8, with no byte-order mark.
    std::string_view encoding; ///< "UTF-8", "UTF-16LE", "UTF-16BE" or "Windows-1252".
};

/// Throws Error, giving only the cause, for what is too large or is not text. For a workbook, it says how to
/// save it as CSV.
DecodedText decodeText(std::string_view bytes);

/// As much of a source as is needed to tell its format, cut between two characters.
std::string_view openingOf(std::string_view bytes);

/// Takes one line of a text, with any kind of line end, off its front.
std::string_view takeLine(std::string_view& text);

constexpr bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}

constexpr bool isAscii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

constexpr bool containsText(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace yendor
