#pragma once

#include "engine/draw/drawing.h"

#include <variant>

/// What the drawing tools can put down.
namespace yendor {

enum class Marker : std::uint8_t { Start, Goal };

/// What a tool puts down. A placement's own cell is not used.
using Ink = std::variant<TerrainId, Placement, Marker>;

/// A terrain is shown by its symbol, which tells it from its look-alikes.
Figure figureOf(const Pack& pack, const Ink& ink);
/// Whether the pack has all that an ink names, and can draw it.
bool isUsable(const Pack& pack, const Ink& ink);

/// As many as would be found together.
Placement inkOf(const Pack& pack, const ItemKind& kind);
/// The class's only kind, or else a random one.
Placement inkOf(const Pack& pack, const ItemClass& itemClass);

/// What is uppermost in a cell; nothing for an unknown symbol.
std::optional<Ink> inkAt(const Pack& pack, const Drawing& drawing, Point cell);
/// What a typed glyph means. Whatever looks so in play comes before a terrain that only has it for a symbol.
std::optional<Ink> inkTyped(const Pack& pack, char32_t glyph);

} // namespace yendor
