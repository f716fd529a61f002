#pragma once

#include "editor/canvas/map_scene.h"
#include "editor/theme/theme.h"

namespace yendor {

/// `alpha` is out of 255.
constexpr QRgb blend(QRgb under, QRgb over, int alpha) {
    const auto channel = [alpha](int from, int to) { return from + (to - from) * alpha / 255; };
    return qRgb(channel(qRed(under), qRed(over)), channel(qGreen(under), qGreen(over)),
                channel(qBlue(under), qBlue(over)));
}

/// The colours of a cell's ground, which its tile's shades are multiplied by.
struct GroundColors {
    QRgb base = 0; ///< Of no shade at all.
    /// What a full shade adds to the base, as light does, or takes from it, as ink does: NW, NE, SW, SE.
    std::array<QRgb, 4> corners{};

    bool operator==(const GroundColors&) const = default;
};

/// What a scene's colours become in one scheme: torchlight in the dark, ink on parchment, or flat and bright
/// on black.
class MapColors {
public:
    explicit MapColors(theme::Scheme scheme);

    theme::Scheme scheme() const { return scheme_; }
    /// Where nothing is known.
    QRgb page() const { return page_; }
    /// Whether shades darken their base.
    bool inked() const { return scheme_ == theme::Scheme::Light; }
    /// Whatever stands out most from the page.
    QRgb starkest() const;
    /// The least contrast of a glyph with its ground, in sight or remembered.
    double leastContrast(bool dim) const;

    /// Of some ground, in the light that a cell has.
    GroundColors ground(const MapScene& scene, Point at, const SceneCell& footing);
    /// What one shade of some ground looks like.
    QRgb toneOf(const GroundColors& ground, int shade) const;
    /// A pack's colour, to be read on the page.
    QRgb ink(Color color, bool dim);
    /// An ink, changed as little as it takes to be read on some other ground.
    QRgb legible(QRgb ink, QRgb ground, bool dim);
    /// Behind a creature or a thing that is in sight.
    QRgb halo(bool hero) const;
    /// What is being forgotten sinks into the page.
    QRgb faded(QRgb color, const SceneCell& cell) const {
        return cell.fading == 0 ? color : blend(color, page_, cell.fading);
    }

private:
    /// A colour of ground in each even light. Most cells have that of the cell before.
    struct EvenLight {
        std::optional<Color> color;
        bool daylight = false;
        QRgb lit = 0;
        QRgb remembered = 0;
    };

    std::array<QRgb, 4> lightOn(const MapScene& scene, Point at, const SceneCell& footing);

    theme::Scheme scheme_;
    QRgb page_;
    EvenLight lastLight_;
    std::vector<std::pair<std::uint64_t, QRgb>>
        answers_; ///< The latest of `legible`, by a hash of the question.
};

} // namespace yendor
