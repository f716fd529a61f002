#pragma once

#include "engine/draw/drawing.h"

/// Blocks of a drawing, which are drawings themselves. Each function throws Error for a size beyond the
/// limit.
namespace yendor {

/// The part inside a box, which may reach beyond the edges: that is how a map is resized.
Drawing cropped(const Pack& pack, const Drawing& drawing, Rect box);
/// What cropping would lose, such as "14 drawn cells, 2 monsters and the start"; empty for nothing.
std::string cutOffBy(const Pack& pack, const Drawing& drawing, Rect box);
/// The smallest box that holds all but rock; empty if there is nothing.
Rect extentOf(const Pack& pack, const Drawing& drawing);

void clear(const Pack& pack, Drawing& drawing, Rect box);
/// Lays a clip over a drawing, which grows right and down to hold it. The clip's rock is transparent, and its
/// start is used only if the drawing has none left.
void paste(const Pack& pack, Drawing& drawing, const Drawing& clip, Point corner);

enum class Turning : std::uint8_t { FlipAcross, FlipDown, Clockwise, Anticlockwise };
/// A quarter turn also swaps top and side walls, and the secret doors in them.
Drawing turned(const Pack& pack, const Drawing& drawing, Turning turning);

/// Rows of glyphs, with the things over the terrain.
std::string pictureOf(const Pack& pack, const Drawing& drawing);
/// The reverse, with floor under the things; nothing if any glyph means nothing in this pack.
std::optional<Drawing> drawingTyped(const Pack& pack, std::string_view picture);

} // namespace yendor
