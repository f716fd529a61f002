#include "editor/canvas/map_colors.h"

#include "editor/canvas/tile_drawing.h"

#include <cmath>

namespace yendor {
namespace {

using theme::Scheme;

/// What each of red, green and blue is multiplied by.
using Light = std::array<double, 3>;

constexpr Light torchlight{1.6, 1.25, 0.68};
constexpr Light roomLight{0.70, 0.62, 0.50};
constexpr Light evenLight{1.0, 0.9, 0.72};
constexpr Light memoryLight{0.29, 0.40, 0.64};
constexpr Light sunlight{1.55, 1.5, 1.3};
constexpr Light shadeLight{1.0, 1.02, 1.0};
constexpr double torchReach = 6.5; ///< Cell widths at which half of the torch's light is left.
constexpr double rowHeight = 1.5;  ///< In cell widths, so that the pool of light looks round.
constexpr QRgb torchHalo = 0xFF9A7028;
constexpr QRgb dusk = 0xFF1C2436;

constexpr QRgb parchment = 0xFFE9DFC8;
constexpr QRgb litPaper = 0xFFFFFCF0;
constexpr QRgb greyPaper = 0xFFE3DED0;
constexpr QRgb dullPaper = 0xFFDAD6CA;
constexpr QRgb paperHalo = 0xFFFFD45E;
constexpr QRgb sepia = 0xFF2A2014;
constexpr QRgb pencil = 0xFF7D8494;
constexpr QRgb pencilPigment = 0xFF504632; ///< What it takes from the paper.

constexpr QRgb black = 0xFF000000;
constexpr QRgb white = 0xFFFFFFFF;
constexpr int answerBits = 10;

QRgb lit(QRgb color, const Light& light) {
    const Light shine{qRed(color) * light[0], qGreen(color) * light[1], qBlue(color) * light[2]};
    // Clipping one channel alone would change the hue.
    const double scale = 255 / std::max(255.0, std::ranges::max(shine));
    return qRgb(qRound(shine[0] * scale), qRound(shine[1] * scale), qRound(shine[2] * scale));
}

/// White, with a cast of a colour.
Light tinted(Color color, double strength) {
    constexpr double cast = 0.28;
    const double brightest = std::max({qRed(color.rgb), qGreen(color.rgb), qBlue(color.rgb), 1});
    const auto channel = [&](int level) { return strength * std::lerp(1.0, level / brightest, cast); };
    return {channel(qRed(color.rgb)), channel(qGreen(color.rgb)), channel(qBlue(color.rgb))};
}

/// At the north-west corner of a cell.
Light lightAt(Point corner, Point torch, const Light& far, const Light& near) {
    const double across = corner.x - torch.x - 0.5;
    const double down = (corner.y - torch.y - 0.5) * rowHeight;
    const double share = 1 / (1 + (across * across + down * down) / (torchReach * torchReach));
    return {std::lerp(far[0], near[0], share), std::lerp(far[1], near[1], share),
            std::lerp(far[2], near[2], share)};
}

/// Memory keeps a trace of the hue, so that water is still told from lava.
QRgb rememberedGround(Color color) {
    const int grey = qGray(color.rgb);
    return lit(blend(qRgb(grey, grey, grey), color.rgb, 70), memoryLight);
}

/// A realm, or an expanse, would not be known again without more of it.
QRgb rememberedInColor(Color color) {
    return blend(rememberedGround(color), lit(color.rgb, {0.55, 0.55, 0.55}), 170);
}

Color groundColor(const SceneCell& footing) {
    if (footing.relief == Relief::Ore)
        return plainStone;
    // Dark rock would be lost in memory against the tunnels through it.
    if (footing.relief == Relief::Bedrock && !footing.lit)
        return {lit(footing.color.rgb, {1.6, 1.6, 1.6}) & RGB_MASK};
    return footing.color;
}

std::array<QRgb, 4> even(QRgb color) {
    return {color, color, color, color};
}

int chromaOf(QRgb color) {
    const auto [least, most] = std::minmax({qRed(color), qGreen(color), qBlue(color)});
    return most - least;
}

/// How much of its colour some ground gives the paper, out of 255. Plain stone gives none.
int washOf(const SceneCell& footing) {
    if (isFluid(footing.texture) || footing.isWater())
        return footing.texture == Texture::Deeps ? 190 : 95;
    if (footing.style != TerrainStyle::Floor)
        return 0;
    const int wash = std::clamp(2 * (chromaOf(footing.color.rgb) - chromaOf(plainStone.rgb)), 0, 60);
    return footing.texture == Texture::Plain ? wash : wash / 2;
}

/// What is in sight is inked and coloured on bright paper. What is remembered is only pencilled in.
GroundColors inkOn(const MapScene& scene, const SceneCell& cell, const SceneCell& footing) {
    const QRgb color = footing.relief == Relief::Ore ? plainStone.rgb : footing.color.rgb;
    const bool wet = cell.isWater() || isFluid(footing.texture);
    const bool wall = cell.style == TerrainStyle::Wall;
    const QRgb pigment = wet ? ~color | black : blend(~color, white, wall ? 115 : 60);
    const int wash = washOf(footing);
    // A pattern covers the whole of its cell, and would leave it no brighter than the page.
    const bool patterned = !wet && footing.texture != Texture::Plain;
    if (cell.lit || (scene.daylight && wall))
        return {blend(litPaper, color, wash), even(blend(pigment, black, patterned ? 110 : 0))};
    // Memory makes what is dark paler, and what is bright greyer.
    const int hue = scene.daylight ? 200 : wet || scene.ambience ? 60 : 20;
    const int paling = wet ? 110 : wall ? 64 : 0;
    return {blend(paling > 0 ? greyPaper : dullPaper, color, scene.daylight ? wash : wash / 3),
            even(blend(blend(pencilPigment, pigment, hue), black, paling))};
}

} // namespace

MapColors::MapColors(Scheme scheme)
    : scheme_(scheme), page_(scheme == Scheme::Dark ? theme::background.in(scheme).rgb()
                             : inked()              ? parchment
                                                    : black),
      answers_(std::size_t{1} << answerBits) {}

QRgb MapColors::starkest() const {
    return inked() ? sepia : white;
}

double MapColors::leastContrast(bool dim) const {
    if (scheme_ == Scheme::HighContrast)
        return dim ? 7 : 11;
    return dim ? 3 : 4.5;
}

GroundColors MapColors::ground(const MapScene& scene, Point at, const SceneCell& footing) {
    const SceneCell& cell = scene.cells[at];
    GroundColors colors{page_};
    switch (scheme_) {
    case Scheme::Dark: colors.corners = lightOn(scene, at, footing); break;
    case Scheme::Light: colors = inkOn(scene, cell, footing); break;
    case Scheme::HighContrast: colors.corners = even(ink(footing.color, !cell.lit)); break;
    }
    if (cell.fading > 0)
        colors = {faded(colors.base, cell), even(blend(colors.corners[0], black, cell.fading))};
    return colors;
}

std::array<QRgb, 4> MapColors::lightOn(const MapScene& scene, Point at, const SceneCell& footing) {
    const SceneCell& cell = scene.cells[at];
    const Color ground = groundColor(footing);
    if (cell.isWater()) // Warm light would turn it the colour of mud.
        return even(cell.lit ? ground.rgb : blend(page_, ground.rgb, scene.daylight ? 200 : 175));
    if (isFluid(footing.texture))
        return even(cell.lit ? ground.rgb : rememberedInColor(ground));
    if (cell.lit && scene.torch && !scene.daylight) {
        const Light far = scene.ambience ? tinted(*scene.ambience, 1.0) : roomLight;
        const Light near = scene.ambience ? tinted(*scene.ambience, 1.6) : torchlight;
        const auto corner = [&](Point offset) {
            return lit(ground.rgb, lightAt(at + offset, *scene.torch, far, near));
        };
        return {corner({0, 0}), corner({1, 0}), corner({0, 1}), corner({1, 1})};
    }
    if (scene.ambience)
        return even(cell.lit ? lit(ground.rgb, tinted(*scene.ambience, 1.0)) : rememberedInColor(ground));
    if (lastLight_.color != ground || lastLight_.daylight != scene.daylight) {
        lastLight_ = scene.daylight
                         ? EvenLight{ground, true, lit(ground.rgb, sunlight), lit(ground.rgb, shadeLight)}
                         : EvenLight{ground, false, lit(ground.rgb, evenLight), rememberedGround(ground)};
    }
    // By day a building is seen as a whole.
    const bool bright = cell.lit || (scene.daylight && cell.style == TerrainStyle::Wall);
    return even(bright ? lastLight_.lit : lastLight_.remembered);
}

QRgb MapColors::toneOf(const GroundColors& ground, int shade) const {
    const QRgb full = blend(ground.corners[0], ground.corners[3], 128);
    const auto channel = [&](int base, int amount) {
        return std::clamp(base + (inked() ? -amount : amount) * shade / fullShade, 0, 255);
    };
    return qRgb(channel(qRed(ground.base), qRed(full)), channel(qGreen(ground.base), qGreen(full)),
                channel(qBlue(ground.base), qBlue(full)));
}

QRgb MapColors::ink(Color color, bool dim) {
    QRgb wanted = color.rgb | black;
    if (inked()) {
        // Packs are coloured for the dark, where what has no colour is the boldest when it is the palest.
        if (qGray(wanted) > 200 && chromaOf(wanted) < 40)
            wanted = sepia;
        wanted = dim ? blend(wanted, pencil, 130) : wanted;
    } else if (dim) {
        wanted = blend(wanted, dusk, scheme_ == Scheme::Dark ? 88 : 150);
    }
    return legible(wanted, page_, dim);
}

QRgb MapColors::legible(QRgb ink, QRgb ground, bool dim) {
    constexpr std::uint64_t spreader = 0x9E3779B97F4A7C15;
    const std::uint64_t question =
        std::uint64_t{ink | black} << 32U | (ground & RGB_MASK) << 1U | (dim ? 1U : 0U);
    auto& [asked, answer] = answers_[question * spreader >> (64 - answerBits)];
    if (std::exchange(asked, question) != question)
        answer = theme::legible(QColor(ink), QColor(ground), leastContrast(dim)).rgb();
    return answer;
}

QRgb MapColors::halo(bool hero) const {
    if (inked())
        return hero ? paperHalo : litPaper;
    return hero ? torchHalo : page_;
}

} // namespace yendor
