// The schemes, and the colours that are worked out from them.
#include "editor/theme/theme.h"

#include <array>
#include <cmath>

namespace yendor::theme {
namespace {

struct Shades {
    QRgb dark;
    QRgb light;
    QRgb highContrast;
};

/// In the order of Paint::Use.
constexpr auto shades = std::to_array<Shades>({
    {0x0E1014, 0xFFFFFF, 0x000000}, // Background
    {0x171A21, 0xF3F4F7, 0x0A0A0A}, // Panel
    {0x20242E, 0xE6E9EE, 0x1C1C1C}, // Raised
    {0x2C313D, 0xC6CBD5, 0x858585}, // Line
    {0xDFE3EA, 0x1B1F27, 0xFFFFFF}, // Text
    {0x8F98A8, 0x515968, 0xD4D8E0}, // Muted
    {0xE8B04B, 0x8F5200, 0xFFE033}, // Accent
    {0xEF6A5F, 0xB3261E, 0xFFA099}, // Red
    {0x6CC58A, 0x176B38, 0x6BF09A}, // Green
    {0x6AAEF0, 0x175CAD, 0x8CCBFF}, // Blue
});

constexpr QRgb chosenInLight = 0xFAE4B4;

double luminanceOf(const QColor& color) {
    static const auto linear = [] {
        std::array<double, 256> table{};
        for (std::size_t level = 0; level < table.size(); ++level) {
            const double share = static_cast<double>(level) / 255;
            table.at(level) = share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
        }
        return table;
    }();
    const auto of = [](int level) { return linear.at(static_cast<std::size_t>(level)); };
    return 0.2126 * of(color.red()) + 0.7152 * of(color.green()) + 0.0722 * of(color.blue());
}

} // namespace

QColor Paint::color() const {
    return in(scheme());
}

QColor Paint::in(Scheme scheme) const {
    const Shades& shade = shades.at(static_cast<std::size_t>(use_));
    switch (scheme) {
    case Scheme::Light: return QColor::fromRgb(shade.light);
    case Scheme::HighContrast: return QColor::fromRgb(shade.highContrast);
    case Scheme::Dark: break;
    }
    return QColor::fromRgb(shade.dark);
}

double contrast(const QColor& one, const QColor& other) {
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor legible(const QColor& color, const QColor& ground, double ratio) {
    constexpr int halvings = 7;
    if (contrast(color, ground) >= ratio)
        return color;
    const bool darken = contrast(Qt::black, ground) > contrast(Qt::white, ground);
    const QColor shade = color.toHsl();
    const auto at = [&](float lightness) {
        return QColor::fromRgb(QColor::fromHslF(shade.hslHueF(), shade.hslSaturationF(), lightness).rgb());
    };
    float failing = shade.lightnessF();
    float passing = darken ? 0 : 1;
    for (int step = 0; step < halvings; ++step) {
        const float middle = (failing + passing) / 2;
        (contrast(at(middle), ground) >= ratio ? passing : failing) = middle;
    }
    return at(passing);
}

QColor colorOf(Color color) {
    // Of the three surfaces, the raised one is nearest to the text in every scheme.
    return legible(QColor::fromRgb(color.rgb), raised, scheme() == Scheme::HighContrast ? 7 : 4.5);
}

QColor mix(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor translucent(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

QColor faint() {
    return mix(panel, muted, scheme() == Scheme::Dark ? 0.55F : 0.68F);
}

QColor chosen() {
    // A dark accent would only make it muddy.
    return scheme() == Scheme::Light ? QColor::fromRgb(chosenInLight) : mix(raised, accent, 0.22F);
}

QColor hovered() {
    return scheme() == Scheme::Dark ? line.color() : mix(raised, line, 0.35F);
}

} // namespace yendor::theme
