#include "editor/canvas/ground_tiles.h"

#include "editor/canvas/tile_drawing.h"

#include <cmath>

namespace yendor {
namespace {

constexpr int groundColumns = 16;
constexpr int groundRows = 8;
constexpr double groundRowHeight = 1.5; ///< In cell widths, the unit of every pattern.

double smooth(double from, double to, double value) {
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// Several times faster than std::hypot, which guards against overflow.
double lengthOf(double across, double down) {
    return std::sqrt(across * across + down * down);
}

/// Noise that repeats with the pattern. Its grains are so many to a cell's width, in multiples of a quarter.
class Grain {
public:
    Grain(double across, double down)
        : across_(across), down_(down), columns_(qRound(groundColumns * across)),
          rows_(qRound(groundRows * groundRowHeight * down)) {}

    /// From 0 to 1.
    double swell(QPointF at) const {
        const auto [cell, within] = locate(at);
        const auto along = [&, corner = cell, share = smooth(0, 1, within.x())](int below) {
            return std::lerp(lot(corner + Point{0, below}), lot(corner + Point{1, below}), share);
        };
        return std::lerp(along(0), along(1), smooth(0, 1, within.y()));
    }

    /// The ground breaks into plates. Returns how far the nearest crack is, and a tone for the plate.
    std::pair<double, double> plate(QPointF at) const {
        const auto [cell, within] = locate(at);
        double nearest = 2;
        double second = 2;
        double tone = 0;
        Rect::around({}, 1).forEach([&, home = cell, spot = within](Point step) {
            const Point other = home + step;
            const double distance =
                lengthOf(step.x + lot(other, 1) - spot.x(), step.y + lot(other, 2) - spot.y());
            second = std::min(second, std::max(nearest, distance));
            tone = distance < nearest ? lot(other) : tone;
            nearest = std::min(nearest, distance);
        });
        return {second - nearest, tone};
    }

private:
    std::pair<Point, QPointF> locate(QPointF at) const {
        const QPointF scaled(at.x() * across_, at.y() * down_);
        const Point cell{static_cast<int>(std::floor(scaled.x())), static_cast<int>(std::floor(scaled.y()))};
        return {cell, scaled - QPointF(cell.x, cell.y)};
    }

    /// A number from 0 to 1 that belongs to one grain.
    double lot(Point cell, unsigned salt = 0) const {
        auto bits =
            static_cast<unsigned>((cell.y + rows_) % rows_ * columns_ + (cell.x + columns_) % columns_);
        bits = (bits * 4 + salt + 1) * 0x9E3779B1U;
        bits = (bits ^ (bits >> 15U)) * 0x85EBCA6BU;
        bits = (bits ^ (bits >> 13U)) * 0xC2B2AE35U;
        return (bits >> 16U) / 65535.0;
    }

    double across_;
    double down_;
    int columns_;
    int rows_;
};

double billow(QPointF at) {
    return 0.55 * Grain(0.5, 0.5).swell(at) + 0.3 * Grain(1.25, 1.25).swell(at) +
           0.15 * Grain(3, 3).swell(at);
}

/// The share of its colour that a texture gives back at a point of the pattern.
double toneOf(Texture texture, QPointF at) {
    switch (texture) {
    case Texture::Sky:
        return 0.4 + 0.16 * smooth(0.3, 0.9, 0.5 * Grain(0.25, 0.5).swell(at) + 0.5 * billow(at));
    case Texture::Cloud: return 0.46 + 0.24 * billow(at);
    case Texture::Lava:
        return 0.3 + 0.5 * billow(at) + 0.6 * billow(at) * smooth(0.26, 0, Grain(1, 1).plate(at).first);
    case Texture::Deeps:
        return 0.2 + 0.14 * billow(at) +
               0.2 * smooth(0.62, 0.9, 0.5 * Grain(1, 4).swell(at) + 0.5 * Grain(1.75, 3).swell(at));
    case Texture::Ripples:
        return 0.38 + 0.12 * billow(at) +
               0.15 * smooth(0.11, 0, std::abs(Grain(1, 2.5).swell(at) - 0.5)) * Grain(1.25, 1).swell(at);
    case Texture::Sand:
        return 0.29 + 0.05 * billow(at) + 0.04 * Grain(0.75, 4).swell(at) + 0.03 * Grain(9, 9).swell(at);
    case Texture::Cracked: {
        const auto [crack, tone] = Grain(0.75, 0.75).plate(at);
        return std::lerp(0.15, 0.25 + 0.06 * tone, smooth(0, 0.1, crack));
    }
    default: return 0.17 + 0.1 * billow(at);
    }
}

/// How much brighter it is just off a shore: surf, or the glow of lava.
double surfOf(Texture texture) {
    return texture == Texture::Lava ? 0.6 : texture == Texture::Ripples ? 0.3 : 0;
}

/// One cell's place in the pattern.
struct Plot {
    QSize cell;
    Point place;
    unsigned shore = 0;

    Plot(QSize size, Point at, unsigned sides)
        : cell(size), place{at.x % groundColumns, at.y % groundRows}, shore(sides) {}

    unsigned number() const {
        return static_cast<unsigned>(place.y * groundColumns + place.x) << allSteps.size() | shore;
    }

    /// From the cell's corner.
    QPointF within(int x, int y) const {
        return {(x + 0.5) / cell.width(), (y + 0.5) / cell.height() * groundRowHeight};
    }
    QPointF corner() const { return {static_cast<double>(place.x), place.y * groundRowHeight}; }

    /// How far a point of the cell is from the wavering edge of the land; below 0 if it is ashore.
    double offshore(QPointF spot) const {
        constexpr double rounding = 5; // The less, the more a bay's corner is filled in.
        const auto gap = [](int side, double from, double length) {
            return side < 0 ? from : side > 0 ? length - from : 0;
        };
        double across = 0;
        double diagonal = 1;
        for (unsigned bit = 1; const Point step : allSteps) {
            if ((shore & std::exchange(bit, bit << 1U)) == 0)
                continue;
            const double distance =
                lengthOf(gap(step.x, spot.x(), 1), gap(step.y, spot.y(), groundRowHeight));
            if (step.x == 0 || step.y == 0)
                across += std::exp(-rounding * distance);
            else
                diagonal = std::min(diagonal, distance);
        }
        const double nearest = across > 0 ? std::min(diagonal, -std::log(across) / rounding) : diagonal;
        return nearest - 0.04 - 0.26 * Grain(1.5, 1.5).swell(corner() + spot);
    }

    template <typename Level>
    QImage image(QImage::Format format, const Level& level) const {
        QImage bytes(cell, format);
        for (int y = 0; y < cell.height(); ++y) {
            uchar* const row = bytes.scanLine(y);
            for (int x = 0; x < cell.width(); ++x)
                row[x] = static_cast<uchar>(std::clamp(qRound(level(within(x, y))), 0, 255));
        }
        return bytes;
    }
};

bool hasSide(unsigned sides, Point step) {
    return (sides >> static_cast<unsigned>(std::ranges::find(allSteps, step) - allSteps.begin()) & 1U) != 0;
}

void drawPlanks(QPainter& painter, QSize cell, unsigned rails, Random& random) {
    painter.fillRect(QRect({}, cell), shade(0.16));
    painter.scale(cell.width() / 100.0, cell.height() / 100.0);
    // The boards lie across the way.
    const bool runsEast = hasSide(rails, {0, -1}) || hasSide(rails, {0, 1});
    const int boards = runsEast ? 3 : 4;
    for (int board = 0; board < boards; ++board) {
        const double start = 100.0 * board / boards;
        const double breadth = 84.0 / boards;
        painter.fillRect(runsEast ? QRectF(start, 0, breadth, 100) : QRectF(0, start, 100, breadth),
                         shade(0.44 + 0.06 * jitter(random)));
    }
    for (const auto& [step, rail] : {std::pair(Point{0, -1}, QRectF(0, 0, 100, 9)),
                                     {{0, 1}, {0, 91, 100, 9}},
                                     {{-1, 0}, {0, 0, 12, 100}},
                                     {{1, 0}, {88, 0, 12, 100}}}) {
        if (hasSide(rails, step) && runsEast == (step.x == 0))
            painter.fillRect(rail, shade(0.78));
    }
}

void drawTufts(QPainter& painter, QSize cell, Random& random) {
    for (int tuft = 0; tuft < 3; ++tuft) {
        const double across = 0.5 + 0.26 * jitter(random);
        const QPointF root(cell.width() * across, cell.height() * (0.33 + 0.28 * tuft));
        painter.setPen(QPen(shade(0.6 + 0.12 * jitter(random)), hairline(cell), Qt::SolidLine, Qt::RoundCap));
        for (const double lean : {-0.15, 0.0, 0.15})
            painter.drawLine(
                root, root + QPointF(cell.width() * lean, -cell.height() * (0.19 - 0.4 * std::abs(lean))));
    }
}

QImage groundOf(Texture texture, const Plot& plot, bool bare) {
    Random random = Random::stream(0, "ground", {plot.place.x, plot.place.y});
    return drawn(plot.cell, QImage::Format_Grayscale8, [&](QPainter& painter) {
        if (texture == Texture::Planks)
            return drawPlanks(painter, plot.cell, plot.shore, random);
        // The pattern is soft, so a large cell loses nothing by working out only every other pixel of it.
        constexpr int widestInFull = 40;
        Plot sampled = plot;
        sampled.cell = plot.cell.width() > widestInFull ? plot.cell / 2 : plot.cell;
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRect({}, plot.cell), sampled.image(QImage::Format_Grayscale8, [&](QPointF spot) {
            const double surf = plot.shore == 0 ? 0 : surfOf(texture) * smooth(0.22, 0, plot.offshore(spot));
            return fullShade * (toneOf(texture, plot.corner() + spot) + surf);
        }));
        if (bare || isFluid(texture))
            return;
        if (texture == Texture::Grass)
            return drawTufts(painter, plot.cell, random);
        // As on a floor, so that steps can be counted.
        const double radius = std::max(0.9, plot.cell.width() / 16.0);
        painter.setBrush(shade(texture == Texture::Cloud ? 0.7 : 0.56));
        painter.drawEllipse(QRectF({}, plot.cell).center(), radius, radius);
    });
}

constexpr int firmGround = 3;

/// Higher ground runs into lower.
int heightOf(Texture texture) {
    if (texture == Texture::Grass)
        return 2;
    return texture == Texture::Ripples ? 1 : isFluid(texture) ? 0 : firmGround;
}

} // namespace

SceneCell footingOf(const MapScene& scene, Point at) {
    const SceneCell& cell = scene.cells[at];
    if (cell.isWater() || (cell.style != TerrainStyle::Door && cell.style != TerrainStyle::Feature))
        return cell;
    const bool afloat = cell.texture == Texture::Reef;
    for (const Point step :
         afloat ? std::span<const Point>(allSteps) : std::span<const Point>(straightSteps)) {
        const SceneCell beside = scene.cells.at(at + step);
        if (beside.style == TerrainStyle::Floor && beside.texture != Texture::Planks &&
            isFluid(beside.texture) == afloat)
            return beside;
    }
    return scene.ground;
}

Shore Shore::at(const MapScene& scene, Point at, Texture texture) {
    Shore shore;
    if (heightOf(texture) == firmGround && texture != Texture::Planks)
        return shore;
    for (unsigned next = 1; const Point step : allSteps) {
        const unsigned bit = std::exchange(next, next << 1U);
        if (!scene.cells.contains(at + step))
            continue;
        const SceneCell beside = footingOf(scene, at + step);
        if (texture == Texture::Planks) {
            shore.sides |= beside.isWater() || isFluid(beside.texture) ? bit : 0;
        } else if (beside.style == TerrainStyle::Floor && beside.texture != Texture::Planks &&
                   !beside.isWater() && heightOf(beside.texture) > heightOf(texture)) {
            if (shore.sides == 0 || heightOf(beside.texture) < heightOf(shore.land.texture))
                shore.land = beside;
            shore.sides |= bit;
        }
    }
    return shore;
}

const QImage& GroundTiles::shades(Texture texture, Point at, unsigned shore, bool bare) {
    const Plot plot(cell_, at, texture == Texture::Planks || surfOf(texture) > 0 ? shore : 0);
    const auto kind = static_cast<unsigned>(texture) * 2 + (bare && !isFluid(texture) ? 1 : 0);
    QImage& image = shades_[kind << 16U | plot.number()];
    if (image.isNull())
        image = groundOf(texture, plot, bare);
    return image;
}

const QImage& GroundTiles::coast(Point at, unsigned shore) {
    const Plot plot(cell_, at, shore);
    QImage& image = coasts_[plot.number()];
    if (image.isNull()) {
        const double pixel = 1.0 / cell_.width();
        image = plot.image(QImage::Format_Alpha8,
                           [&](QPointF spot) { return 255 * smooth(pixel, -pixel, plot.offshore(spot)); });
    }
    return image;
}

} // namespace yendor
