#pragma once

#include <span>
#include <string>
#include <string_view>

/// The headers with which a DCSS vault rewrites its own glyphs. A level is one fixed drawing, so each choice
/// goes to its likeliest outcome.
namespace yendor {

enum class Rewrite : std::uint8_t { Exact, Chosen, Unreadable };

/// `a = b`, `ab : c:20 d`, or several of them parted by commas.
Rewrite substitute(std::span<std::u32string> rows, std::string_view header);
/// `a = 2:b / *:c`, likewise.
Rewrite substituteCounted(std::span<std::u32string> rows, std::string_view header);

/// The two sides of `glyphs = value` or `glyphs : value`. Either mark may be the first glyph.
struct GlyphRule {
    std::u32string glyphs;
    std::string_view value;
};
/// It has no glyphs if the text is not of that form.
GlyphRule glyphRuleOf(std::string_view text);

} // namespace yendor
