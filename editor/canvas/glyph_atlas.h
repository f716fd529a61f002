#pragma once

#include "editor/canvas/map_scene.h"

#include <QFont>
#include <QImage>

#include <map>

namespace yendor {

/// Glyphs as cell-sized masks, each drawn once. Tinting a mask is several times faster than drawing text.
class GlyphAtlas {
public:
    /// `cell` is in device pixels.
    GlyphAtlas(QSize cell, MapLook look);

    /// One byte of coverage a pixel. It lasts as long as the atlas.
    const QImage& mask(char32_t glyph, QFont::Weight weight);
    /// In the look's own weight.
    const QImage& mask(char32_t glyph) {
        return mask(glyph, look_ == MapLook::Classic ? QFont::Normal : QFont::Bold);
    }

private:
    QImage draw(char32_t glyph, QFont::Weight weight) const;

    QSize cell_;
    MapLook look_;
    std::map<std::pair<char32_t, QFont::Weight>, QImage> masks_;
};

} // namespace yendor
