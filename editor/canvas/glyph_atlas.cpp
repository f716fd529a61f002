#include "editor/canvas/glyph_atlas.h"

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

#include <QFontMetrics>
#include <QPainter>

namespace yendor {
namespace {

QFont fontFor(QSize cell, MapLook look, QFont::Weight weight) {
    // The font's glyphs are about 0.6 of its size wide, and 1.17 of it tall with their descenders.
    const bool classic = look == MapLook::Classic;
    const double size = std::min(cell.width() / (classic ? 0.62 : 0.66), cell.height() * 0.86);
    QFont font = theme::cellFont(std::max(1, static_cast<int>(size)), weight);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

GlyphAtlas::GlyphAtlas(QSize cell, MapLook look) : cell_(cell), look_(look) {}

const QImage& GlyphAtlas::mask(char32_t glyph, QFont::Weight weight) {
    QImage& mask = masks_[{glyph, weight}];
    if (mask.isNull())
        mask = draw(glyph, weight);
    return mask;
}

QImage GlyphAtlas::draw(char32_t glyph, QFont::Weight weight) const {
    const QFont font = fontFor(cell_, look_, weight);
    QImage image(cell_, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QString text = toQt(glyph);
    const QFontMetrics metrics(font);
    // A terminal keeps its glyphs on one baseline; a piece on a drawn map stands in the middle of its cell.
    const QRect ink = metrics.tightBoundingRect(text);
    const int baseline = look_ == MapLook::Classic
                             ? (cell_.height() - metrics.height()) / 2 + metrics.ascent()
                             : (cell_.height() - ink.height()) / 2 - ink.top();
    {
        QPainter painter(&image);
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText((cell_.width() - metrics.horizontalAdvance(text)) / 2, baseline, text);
    }
    return image.convertToFormat(QImage::Format_Alpha8);
}

} // namespace yendor
