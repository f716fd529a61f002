#pragma once

#include "engine/draw/drawing.h"

/// A block of a level on the system's clipboard: a picture in glyphs for any program, and for Yendor the
/// whole of it, by names, so that it can go to another pack.
namespace yendor {

void copyToClipboard(const Pack& pack, const Drawing& clip);
/// Nothing if it holds no clip, nor text whose every glyph means something. Throws Error if the clip names
/// what this pack lacks.
std::optional<Drawing> clipOnClipboard(const Pack& pack);

} // namespace yendor
