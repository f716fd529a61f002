#pragma once

#include "engine/base/random.h"

#include <QImage>
#include <QPainter>

/// What the drawing of every tile shares. A tile holds no colour: a byte of shades says how much of a cell's
/// light and colour that pixel gives back, and a byte of a mask how much ink covers it.
namespace yendor {

inline constexpr int fullShade = 128; ///< Gives back exactly the cell's colour; highlights go above it.

inline QColor shade(double share) {
    const int level = std::clamp(qRound(share * fullShade), 0, 255);
    return {level, level, level};
}

/// From -1 to 1.
inline double jitter(Random& random) {
    return (random.below(201) - 100) / 100.0;
}

/// The thinnest line that still shows at this size.
inline int hairline(QSize cell) {
    return std::max(1, cell.width() / 18);
}

/// Shades if the format is Grayscale8, and a mask if it is Alpha8.
template <typename Draw>
QImage drawn(QSize cell, QImage::Format format, const Draw& draw) {
    QImage image(cell, QImage::Format_ARGB32_Premultiplied);
    image.fill(format == QImage::Format_Alpha8 ? Qt::transparent : Qt::black);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        draw(painter);
    }
    // Not convertToFormat(Grayscale8), which would bend the shades by a colour profile.
    QImage bytes(cell, format);
    for (int y = 0; y < cell.height(); ++y) {
        const auto* const pixels = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        uchar* const row = bytes.scanLine(y);
        for (int x = 0; x < cell.width(); ++x)
            row[x] =
                static_cast<uchar>(format == QImage::Format_Alpha8 ? qAlpha(pixels[x]) : qRed(pixels[x]));
    }
    return bytes;
}

} // namespace yendor
