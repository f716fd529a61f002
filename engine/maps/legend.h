#pragma once

#include "engine/maps/map_file.h"
#include "engine/maps/meaning.h"

/// What the tokens of a file mean. docs/level-files.md describes a legend's text.
namespace yendor {

struct Legend {
    std::string base; ///< A built-in legend's name; empty for the one that suits the file.
    std::map<std::string, std::string> meanings = {}; ///< By token. These come before all else.

    bool operator==(const Legend&) const = default;
};

struct BuiltInLegend {
    std::string_view name;
    std::string_view title;
    std::string_view text;
    bool readsGlyphs = false; ///< A glyph that it lacks is whatever the pack draws so.
};
std::span<const BuiltInLegend> builtInLegends();
/// In any letter case; null if there is none.
const BuiltInLegend* builtInLegend(std::string_view name);
/// "rogue, nethack, ...".
std::string builtInLegendNames();
/// The name of the one that best suits a drawing.
std::string guessLegend(std::span<const std::u32string> rows);

/// Throws Error, giving the line and the cause. Given a pack, each meaning must be one that it has.
Legend parseLegend(std::string_view bytes, const Pack* pack = nullptr);
std::string toText(const Legend& legend);

/// What a legend makes of one token.
struct TokenReading {
    MapMeaning meaning;
    bool isMapped = false; ///< If not, it is floor wherever nothing else gives the ground.
    std::string loss = {}; ///< A sentence on what is not carried over; empty if all is.
};

/// One for each of the file's tokens. The legend's own meanings count first, then what the file says, then
/// the built-in legend.
std::vector<TokenReading> readingsOf(const Pack& pack, const MapFile& file, const Legend& legend);

} // namespace yendor
