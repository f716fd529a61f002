#include "editor/theme/fonts.h"

#include "editor/theme/theme.h"

namespace yendor::theme {
namespace {

constexpr const char* textFamily = "DejaVu Sans";
constexpr const char* glyphFamily = "DejaVu Sans Mono";

QFont fontOf(const QStringList& families, QFont::StyleHint fallback, int pixels, QFont::Weight weight) {
    QFont result(families);
    result.setStyleHint(fallback);
    result.setPixelSize(std::max(pixels, 1));
    result.setWeight(weight);
    return result;
}

} // namespace

// Rounding loses the size that was asked for, so a font carries it as the name of a second family.

QFont font(int size, QFont::Weight weight) {
    return fontOf({textFamily, QString::number(size)}, QFont::SansSerif, scaled(size), weight);
}

QFont glyphFont(int size, QFont::Weight weight) {
    return fontOf({glyphFamily, QString::number(size)}, QFont::Monospace, scaled(size), weight);
}

QFont rescaled(QFont type) {
    const int size = scaled(type.families().value(1).toInt());
    if (size > 0 && size != type.pixelSize())
        type.setPixelSize(size);
    return type;
}

QFont headingFont() {
    QFont result = font(11, QFont::Bold);
    result.setCapitalization(QFont::AllUppercase);
    result.setLetterSpacing(QFont::AbsoluteSpacing, 0.5);
    return result;
}

QFont cellFont(int pixels, QFont::Weight weight) {
    return fontOf({glyphFamily}, QFont::Monospace, pixels, weight);
}

} // namespace yendor::theme
