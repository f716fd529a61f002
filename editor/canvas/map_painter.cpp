#include "editor/canvas/map_painter.h"

#include "editor/canvas/theme.h"

#include <cmath>

namespace yendor {
namespace {

/// What each of red, green and blue is multiplied by.
using Light = std::array<double, 3>;

constexpr Light torchlight{1.6, 1.25, 0.68};
constexpr Light roomLight{0.70, 0.62, 0.50};
constexpr Light evenLight{1.0, 0.9, 0.72};
constexpr Light memoryLight{0.29, 0.40, 0.64};
constexpr double torchReach = 6.5; ///< Cell widths at which half of the torch's light is left.
constexpr double rowHeight = 1.5;  ///< In cell widths, so that the pool of light looks round.
constexpr Color plainStone{0x9A9080};
constexpr int woundSteps = 5;

QRgb lit(QRgb color, const Light& light) {
    const Light shine{qRed(color) * light[0], qGreen(color) * light[1], qBlue(color) * light[2]};
    // Clipping one channel alone would change the hue.
    const double scale = 255 / std::max(255.0, std::ranges::max(shine));
    return qRgb(qRound(shine[0] * scale), qRound(shine[1] * scale), qRound(shine[2] * scale));
}

QRgb blend(QRgb under, QRgb over, int alpha) {
    const auto channel = [alpha](int from, int to) { return from + (to - from) * alpha / 255; };
    return qRgb(channel(qRed(under), qRed(over)), channel(qGreen(under), qGreen(over)),
                channel(qBlue(under), qBlue(over)));
}

/// At the north-west corner of a cell.
Light lightAt(Point corner, std::optional<Point> torch) {
    if (!torch)
        return evenLight;
    const double across = corner.x - torch->x - 0.5;
    const double down = (corner.y - torch->y - 0.5) * rowHeight;
    const double share = 1 / (1 + (across * across + down * down) / (torchReach * torchReach));
    return {std::lerp(roomLight[0], torchlight[0], share), std::lerp(roomLight[1], torchlight[1], share),
            std::lerp(roomLight[2], torchlight[2], share)};
}

/// Memory keeps a trace of the hue, so that water is still told from lava.
QRgb rememberedGround(Color color) {
    const int grey = qGray(color.rgb);
    return lit(blend(qRgb(grey, grey, grey), color.rgb, 70), memoryLight);
}

QRgb inkOf(Color color, bool dim) {
    return dim ? blend(color.rgb, qRgb(0x1C, 0x24, 0x36), 88) : color.rgb;
}

/// A door or a feature has the colour of the thing itself, and stands on the floor around it.
Color groundColor(const Grid<SceneCell>& cells, Point at) {
    const SceneCell& cell = cells[at];
    if (cell.style != TerrainStyle::Door && cell.style != TerrainStyle::Feature)
        return cell.color;
    for (const Point step : straightSteps) {
        if (const SceneCell beside = cells.at(at + step); beside.style == TerrainStyle::Floor)
            return beside.color;
    }
    return plainStone;
}

/// Calls `shade(pixel, x, y)` for each pixel of a cell that is in the picture; x and y count from its corner.
template <typename Shade>
void forEachPixel(QImage& picture, QRect cell, const Shade& shade) {
    const QRect shown = cell & picture.rect();
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        auto* const row = static_cast<QRgb*>(static_cast<void*>(picture.scanLine(y)));
        for (int x = shown.left(); x <= shown.right(); ++x)
            shade(row[x], x - cell.left(), y - cell.top());
    }
}

void fill(QImage& picture, QRect rect, QRgb color) {
    forEachPixel(picture, rect, [color](QRgb& pixel, int, int) { pixel = color; });
}

void paintGround(QImage& picture, QRect rect, const QImage& shades, const std::array<QRgb, 4>& corners) {
    const uchar* const bytes = shades.constBits();
    const qsizetype stride = shades.bytesPerLine();
    const int stepAcross = (255 << 8) / rect.width(); // In 256ths of a blend's alpha.
    const QRgb dark = theme::background.rgb();
    int row = -1;
    QRgb left = 0;
    QRgb right = 0;
    forEachPixel(picture, rect, [&](QRgb& pixel, int x, int y) {
        if (y != row) {
            row = y;
            left = blend(corners[0], corners[2], 255 * y / rect.height());
            right = blend(corners[1], corners[3], 255 * y / rect.height());
        }
        const QRgb light = left == right ? left : blend(left, right, x * stepAcross >> 8);
        const int shade = bytes[y * stride + x];
        const auto channel = [shade](int least, int value) {
            return std::min(255, least + value * shade / TerrainTiles::fullShade);
        };
        pixel = qRgb(channel(qRed(dark), qRed(light)), channel(qGreen(dark), qGreen(light)),
                     channel(qBlue(dark), qBlue(light)));
    });
}

void paintMask(QImage& picture, QRect rect, const QImage& mask, QRgb ink) {
    const uchar* const bytes = mask.constBits();
    const qsizetype stride = mask.bytesPerLine();
    forEachPixel(picture, rect, [&](QRgb& pixel, int x, int y) {
        if (const int alpha = bytes[y * stride + x]; alpha != 0)
            pixel = blend(pixel, ink, alpha);
    });
}

void paintHealth(QImage& picture, QRect cell, int wounds) {
    const int height = std::max(2, cell.height() / 11);
    QRect bar(cell.left() + 1, cell.bottom() + 1 - height, cell.width() - 2, height);
    fill(picture, bar, theme::background.rgb());
    bar.setWidth(bar.width() * std::clamp(woundSteps - wounds, 1, woundSteps) / woundSteps);
    fill(picture, bar, theme::red.rgb());
}

} // namespace

QRect MapPainter::paint(const MapScene& scene, const Viewport& viewport, MapLook look) {
    QRect changed;
    if (!viewport.matches(viewport_) || look != look_ || picture_.isNull()) {
        startOver(viewport, look);
        changed = picture_.rect();
    }
    const Rect visible = viewport.visibleCells().clippedTo(scene.cells.bounds());
    const Point corner{visible.left, visible.top};
    Grid<const Sprite*> onTop(painted_.width(), painted_.height());
    for (const Sprite& sprite : scene.sprites) {
        if (visible.contains(sprite.at))
            onTop[sprite.at - corner] = &sprite;
    }
    visible.forEach([&](Point at) {
        const Sprite* const sprite = onTop[at - corner];
        const Recipe recipe =
            look == MapLook::Drawn ? drawnRecipe(scene, at, sprite) : classicRecipe(scene.cells[at], sprite);
        if (std::exchange(painted_[at - corner], recipe) != recipe) {
            paintCell(recipe, viewport.rectOf(at));
            changed |= viewport.rectOf(at);
        }
    });
    return changed;
}

void MapPainter::startOver(const Viewport& viewport, MapLook look) {
    if (viewport.cellSize() != viewport_.cellSize() || look != look_) {
        glyphs_ = GlyphAtlas(viewport.cellSize(), look);
        tiles_ = TerrainTiles(viewport.cellSize());
    }
    viewport_ = viewport;
    look_ = look;
    if (picture_.size() != viewport.canvas())
        picture_ = QImage(viewport.canvas(), QImage::Format_RGB32);
    picture_.fill(theme::background);
    const Rect visible = viewport.visibleCells();
    painted_ = Grid<Recipe>(std::max(0, visible.width()), std::max(0, visible.height()));
}

MapPainter::Recipe MapPainter::drawnRecipe(const MapScene& scene, Point at, const Sprite* sprite) {
    const SceneCell& cell = scene.cells[at];
    Recipe recipe;
    if (sprite != nullptr) {
        recipe.mask = &glyphs_.mask(sprite->glyph);
        recipe.ink = inkOf(sprite->color, sprite->dim);
        recipe.halo = at == scene.torch;
        recipe.wounds = sprite->wounds;
    } else if (cell.style == TerrainStyle::Door || cell.style == TerrainStyle::Feature) {
        recipe.mask = cell.style == TerrainStyle::Door ? &tiles_.doorLeaf() : &glyphs_.mask(cell.glyph);
        recipe.ink = inkOf(cell.color, !cell.lit);
    }
    if (cell.style == TerrainStyle::Rock)
        return recipe;

    recipe.shades = &tiles_.shades(Tile::at(scene.cells, at, recipe.mask != nullptr));
    const Color ground = groundColor(scene.cells, at);
    if (cell.lit) {
        const auto corner = [&](Point offset) { return lit(ground.rgb, lightAt(at + offset, scene.torch)); };
        recipe.corners = {corner({0, 0}), corner({1, 0}), corner({0, 1}), corner({1, 1})};
    } else {
        recipe.corners.fill(rememberedGround(ground));
    }
    return recipe;
}

MapPainter::Recipe MapPainter::classicRecipe(const SceneCell& cell, const Sprite* sprite) {
    if (sprite != nullptr)
        return {.mask = &glyphs_.mask(sprite->glyph), .ink = inkOf(sprite->color, sprite->dim)};
    if (cell.glyph == U' ')
        return {};
    return {.mask = &glyphs_.mask(cell.glyph), .ink = inkOf(cell.color, !cell.lit)};
}

void MapPainter::paintCell(const Recipe& recipe, QRect rect) {
    if (recipe.shades != nullptr)
        paintGround(picture_, rect, *recipe.shades, recipe.corners);
    else
        fill(picture_, rect, theme::background.rgb());
    if (recipe.halo)
        paintMask(picture_, rect, tiles_.halo(), theme::accent.rgb());
    if (recipe.mask != nullptr)
        paintMask(picture_, rect, *recipe.mask, recipe.ink);
    if (recipe.wounds > 0)
        paintHealth(picture_, rect, recipe.wounds);
}

} // namespace yendor
