#include "editor/canvas/map_painter.h"

#include "editor/canvas/theme.h"
#include "editor/canvas/tile_drawing.h"

#include <cmath>

namespace yendor {
namespace {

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
constexpr QRgb flameCore = 0xFFE9A0;
constexpr QRgb torchHalo = 0x9A7028;
constexpr QRgb heartInk = 0xFF7FA8;
constexpr int woundSteps = 5;
constexpr int modelBits = 12;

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

/// What is being forgotten sinks toward `nothing`.
QRgb faded(QRgb color, const SceneCell& cell, QRgb nothing) {
    return cell.fading == 0 ? color : blend(color, nothing, cell.fading);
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

QRgb inkOf(Color color, bool dim) {
    return dim ? blend(color.rgb, qRgb(0x1C, 0x24, 0x36), 88) : color.rgb;
}

QRgb inkOf(const SceneCell& cell, bool daylight = false) {
    return faded(inkOf(cell.color, !cell.lit && !daylight), cell, theme::background.rgb());
}

Color groundColor(const SceneCell& footing) {
    if (footing.relief == Relief::Ore)
        return plainStone;
    // Dark rock would be lost in memory against the tunnels through it.
    if (footing.relief == Relief::Bedrock && !footing.lit)
        return {lit(footing.color.rgb, {1.6, 1.6, 1.6}) & RGB_MASK};
    return footing.color;
}

/// Every fourth cell of a stream has an arrow in place of its glyph.
char32_t classicGlyph(const SceneCell& cell, Point at) {
    constexpr std::u32string_view arrows = U" ←↓↑→↖↗↙↘"; // In the order of Direction.
    const bool points = cell.current != Direction::None && (at.x + 3 * at.y) % 4 == 0;
    return points ? arrows[static_cast<std::size_t>(cell.current)] : cell.glyph;
}

/// Calls `paint(pixels, x, y)` for each row of a cell, as far as it is in the picture; x and y are the first
/// pixel's, from the cell's corner.
template <typename Paint>
void forEachRow(QImage& picture, QRect cell, const Paint& paint) {
    const QRect shown = cell & picture.rect();
    uchar* const bits = picture.bits();
    const qsizetype stride = picture.bytesPerLine();
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        auto* const row = reinterpret_cast<QRgb*>(bits + y * stride);
        paint(std::span(row + shown.left(), static_cast<std::size_t>(shown.width())),
              shown.left() - cell.left(), y - cell.top());
    }
}

void fill(QImage& picture, QRect rect, QRgb color) {
    forEachRow(picture, rect,
               [color](std::span<QRgb> pixels, int, int) { std::ranges::fill(pixels, color); });
}

/// Both places must be wholly in the picture.
void copyCell(QImage& picture, QRect from, QPoint to) {
    const qsizetype stride = picture.bytesPerLine() / qsizetype{sizeof(QRgb)};
    auto* const pixels = reinterpret_cast<QRgb*>(picture.bits());
    for (int y = 0; y < from.height(); ++y)
        std::copy_n(pixels + (from.y() + y) * stride + from.x(), from.width(),
                    pixels + (to.y() + y) * stride + to.x());
}

/// One channel of the light along a row of a cell, in 256ths. This is the inner loop of every frame.
class Ramp {
public:
    Ramp(int dark, int left, int right, int width, int start)
        : dark_(dark), step_((right - left) * 256 / width), light_(left * 256 + step_ * start) {}
    Ramp(int dark, int even) : dark_(dark), step_(0), light_(even * 256) {}

    int next(unsigned shade) {
        const auto light = static_cast<unsigned>(std::exchange(light_, light_ + step_));
        return std::min(255, dark_ + static_cast<int>(light * shade / (256U * fullShade)));
    }

private:
    int dark_;
    int step_;
    int light_;
};

void paintGround(QImage& picture, QRect rect, const QImage& shades, const std::array<QRgb, 4>& corners) {
    const QRgb dark = theme::background.rgb();
    const uchar* const bits = shades.constBits();
    const qsizetype stride = shades.bytesPerLine();
    const auto paintRow = [](std::span<QRgb> pixels, const uchar* shade, Ramp red, Ramp green, Ramp blue) {
        for (QRgb& pixel : pixels) {
            pixel = qRgb(red.next(*shade), green.next(*shade), blue.next(*shade));
            ++shade;
        }
    };
    // With cells a few pixels wide, setting up each row's slopes would cost more than painting it.
    if (const QRgb even = corners[0]; corners == std::array{even, even, even, even}) {
        forEachRow(picture, rect, [&](std::span<QRgb> pixels, int x, int y) {
            paintRow(pixels, bits + y * stride + x, {qRed(dark), qRed(even)}, {qGreen(dark), qGreen(even)},
                     {qBlue(dark), qBlue(even)});
        });
        return;
    }
    forEachRow(picture, rect, [&](std::span<QRgb> pixels, int x, int y) {
        const QRgb left = blend(corners[0], corners[2], 255 * y / rect.height());
        const QRgb right = blend(corners[1], corners[3], 255 * y / rect.height());
        paintRow(pixels, bits + y * stride + x, {qRed(dark), qRed(left), qRed(right), rect.width(), x},
                 {qGreen(dark), qGreen(left), qGreen(right), rect.width(), x},
                 {qBlue(dark), qBlue(left), qBlue(right), rect.width(), x});
    });
}

void paintMask(QImage& picture, QRect rect, const QImage& mask, QRgb ink) {
    forEachRow(picture, rect, [&](std::span<QRgb> pixels, int x, int y) {
        const uchar* alpha = mask.constScanLine(y) + x;
        for (QRgb& pixel : pixels)
            pixel = blend(pixel, ink, *alpha++);
    });
}

void paintCoast(QImage& picture, QRect rect, const QImage& mask, const QImage& shades, QRgb light) {
    const QRgb dark = theme::background.rgb();
    Ramp red(qRed(dark), qRed(light));
    Ramp green(qGreen(dark), qGreen(light));
    Ramp blue(qBlue(dark), qBlue(light));
    forEachRow(picture, rect, [&](std::span<QRgb> pixels, int x, int y) {
        const uchar* alpha = mask.constScanLine(y) + x;
        const uchar* tone = shades.constScanLine(y) + x;
        for (QRgb& pixel : pixels) {
            pixel = blend(pixel, qRgb(red.next(*tone), green.next(*tone), blue.next(*tone)), *alpha++);
            ++tone;
        }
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

QRect MapPainter::paint(const MapScene& scene, const Viewport& viewport, MapLook look,
                        std::optional<Rect> news) {
    QRect changed;
    if (!viewport.matches(viewport_) || look != look_ || picture_.isNull()) {
        startOver(viewport, look);
        changed = picture_.rect();
        news.reset();
    }
    const Rect visible = viewport.visibleCells().clippedTo(scene.cells.bounds());
    const Point corner{visible.left, visible.top};
    // A cell's neighbours shape its edges, and theirs tell what a feature among them stands on.
    const Rect cells = news ? news->grown(2).clippedTo(visible) : visible;
    const Point first{cells.left, cells.top};
    Grid<const Sprite*> onTop(std::max(0, cells.width()), std::max(0, cells.height()));
    for (const Sprite& sprite : scene.sprites) {
        if (onTop.contains(sprite.at - first))
            onTop[sprite.at - first] = &sprite;
    }
    Rect repainted;
    cells.forEach([&](Point at) {
        const Sprite* const sprite = onTop[at - first];
        const Recipe recipe =
            look == MapLook::Drawn ? drawnRecipe(scene, at, sprite) : classicRecipe(scene, at, sprite);
        if (painted_[at - corner] != recipe) {
            placeCell(recipe, at, corner);
            include(repainted, at);
        }
    });
    if (repainted.width() > 0)
        changed |= viewport.rectOf({repainted.left, repainted.top}) |
                   viewport.rectOf({repainted.right, repainted.bottom});
    return changed;
}

void MapPainter::startOver(const Viewport& viewport, MapLook look) {
    if (viewport.cellSize() != viewport_.cellSize() || look != look_) {
        glyphs_ = GlyphAtlas(viewport.cellSize(), look);
        tiles_ = TerrainTiles(viewport.cellSize());
        grounds_ = GroundTiles(viewport.cellSize());
        ornaments_ = Ornaments(viewport.cellSize());
    }
    viewport_ = viewport;
    look_ = look;
    if (picture_.size() != viewport.canvas())
        picture_ = QImage(viewport.canvas(), QImage::Format_RGB32);
    picture_.fill(theme::background);
    const Rect visible = viewport.visibleCells();
    painted_ = Grid<Recipe>(std::max(0, visible.width()), std::max(0, visible.height()));
    models_.assign(std::size_t{1} << modelBits, {-1, -1});
    const Point first = viewport.cellAt({-1, -1});
    const Point last = viewport.cellAt({picture_.width(), picture_.height()});
    whole_ = Rect{first.x, first.y, last.x, last.y}.grown(-1);
}

MapPainter::Recipe MapPainter::drawnRecipe(const MapScene& scene, Point at, const Sprite* sprite) {
    const SceneCell& cell = scene.cells[at];
    Recipe recipe;
    if (sprite != nullptr) {
        recipe.mask = sprite->bulky ? &tiles_.rock() : &glyphs_.mask(sprite->glyph);
        recipe.ink = blend(inkOf(sprite->color, sprite->dim), qRgb(255, 255, 255),
                           cell.isWater() || isFluid(cell.texture) || isOrnament(cell.texture) ? 110
                           : scene.daylight || scene.ambience                                  ? 70
                                                                                               : 0);
        // A shadow keeps a brown monster from sinking into a warm floor.
        if (cell.lit)
            recipe.halo = at == scene.torch ? torchHalo : theme::background.rgb();
        recipe.wounds = sprite->wounds;
        recipe.stance = sprite->stance;
    } else if (const QImage* const ornament = tiles_.ornament(cell)) {
        recipe.mask = ornament;
        recipe.ink = inkOf(cell, scene.daylight);
    } else if (cell.relief == Relief::Sign) {
        recipe.mask = &glyphs_.mask(cell.glyph);
        recipe.ink = theme::background.rgb();
        recipe.plate = inkOf(cell, scene.daylight);
    } else if (cell.style == TerrainStyle::Feature && !cell.isWater() && !isOrnament(cell.texture)) {
        recipe.mask = &glyphs_.mask(cell.glyph);
        recipe.ink = inkOf(cell, scene.daylight);
    }
    if (isOrnament(cell.texture))
        addOrnament(recipe, cell, at);
    if (cell.style != TerrainStyle::Rock)
        addGround(recipe, scene, at);
    return recipe;
}

void MapPainter::addOrnament(Recipe& recipe, const SceneCell& cell, Point at) {
    // Whoever stands in it has to be made out.
    const int sunk = recipe.mask != nullptr ? 110 : 0;
    const QRgb body = inkOf(cell);
    const QRgb shine = cell.texture == Texture::Flames ? flameCore : qRgb(255, 255, 255);
    const QRgb gleam = faded(blend(body, shine, cell.lit ? 200 : 70), cell, theme::background.rgb());
    recipe.ornament = &ornaments_.of(cell.texture, at);
    recipe.body = blend(body, theme::background.rgb(), sunk);
    recipe.gleam = blend(gleam, theme::background.rgb(), sunk);
}

void MapPainter::addGround(Recipe& recipe, const MapScene& scene, Point at) {
    const SceneCell& cell = scene.cells[at];
    const SceneCell footing = footingOf(scene, at);
    const bool bare = recipe.mask != nullptr || recipe.ornament != nullptr;
    recipe.corners = groundLight(scene, at, footing);
    if (cell.fading > 0)
        recipe.corners.fill(faded(recipe.corners[0], cell, 0));
    if (footing.texture == Texture::Plain) {
        recipe.shades = &tiles_.shades(Tile::at(scene.cells, at, bare));
        return;
    }
    const Shore shore = Shore::at(scene, at, footing.texture);
    recipe.shades = &grounds_.shades(footing.texture, at, shore.sides, bare);
    if (shore.sides == 0 || footing.texture == Texture::Planks)
        return;
    const std::array<QRgb, 4> light = groundLight(scene, at, shore.land);
    recipe.coast = {&grounds_.coast(at, shore.sides),
                    shore.land.texture == Texture::Plain
                        ? &tiles_.shades({.style = TerrainStyle::Floor, .bare = true})
                        : &grounds_.shades(shore.land.texture, at, 0, true),
                    faded(blend(light[0], light[3], 128), cell, 0)};
}

std::array<QRgb, 4> MapPainter::groundLight(const MapScene& scene, Point at, const SceneCell& footing) {
    const SceneCell& cell = scene.cells[at];
    const Color ground = groundColor(footing);
    const auto even = [](QRgb color) { return std::array{color, color, color, color}; };
    if (cell.isWater()) // Warm light would turn it the colour of mud.
        return even(cell.lit ? ground.rgb
                             : blend(theme::background.rgb(), ground.rgb, scene.daylight ? 200 : 175));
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
    if (lastGround_.color != ground || lastGround_.daylight != scene.daylight) {
        lastGround_ = scene.daylight
                          ? Ground{ground, true, lit(ground.rgb, sunlight), lit(ground.rgb, shadeLight)}
                          : Ground{ground, false, lit(ground.rgb, evenLight), rememberedGround(ground)};
    }
    // By day a building is seen as a whole.
    const bool bright = cell.lit || (scene.daylight && cell.style == TerrainStyle::Wall);
    return even(bright ? lastGround_.lit : lastGround_.remembered);
}

MapPainter::Recipe MapPainter::classicRecipe(const MapScene& scene, Point at, const Sprite* sprite) {
    const SceneCell& cell = scene.cells[at];
    if (sprite != nullptr)
        return {.mask = &glyphs_.mask(sprite->glyph),
                .ink = inkOf(sprite->color, sprite->dim),
                .stance = sprite->stance};
    if (cell.glyph == U' ')
        return {};
    return {.mask = &glyphs_.mask(classicGlyph(cell, at)), .ink = inkOf(cell)};
}

void MapPainter::placeCell(const Recipe& recipe, Point at, Point corner) {
    constexpr std::uint64_t spreader = 0x9E3779B97F4A7C15;
    const std::uint64_t key = std::hash<const QImage*>()(recipe.shades) +
                              3 * std::hash<const QImage*>()(recipe.mask) + recipe.corners[0] + recipe.ink;
    Point& model = models_[key * spreader >> (64 - modelBits)];
    const bool whole = whole_.contains(at);
    if (whole && painted_.contains(model) && painted_[model] == recipe) {
        copyCell(picture_, viewport_.rectOf(model + corner), viewport_.rectOf(at).topLeft());
    } else {
        paintCell(recipe, viewport_.rectOf(at));
        model = whole ? at - corner : model;
    }
    painted_[at - corner] = recipe;
}

void MapPainter::paintCell(const Recipe& recipe, QRect rect) {
    if (recipe.shades != nullptr)
        paintGround(picture_, rect, *recipe.shades, recipe.corners);
    else
        fill(picture_, rect, theme::background.rgb());
    if (const Coast& coast = recipe.coast; coast.mask != nullptr)
        paintCoast(picture_, rect, *coast.mask, *coast.shades, coast.light);
    if (recipe.ornament != nullptr) {
        paintMask(picture_, rect, recipe.ornament->body, recipe.body);
        paintMask(picture_, rect, recipe.ornament->gleam, recipe.gleam);
    }
    if (recipe.plate)
        paintMask(picture_, rect, tiles_.plate(), *recipe.plate);
    if (recipe.halo)
        paintMask(picture_, rect, tiles_.halo(), *recipe.halo);
    if (recipe.mask != nullptr)
        paintMask(picture_, rect, *recipe.mask, recipe.ink);
    if (const QImage* const badge = tiles_.badge(recipe.stance))
        paintMask(picture_, rect, *badge, recipe.stance == Stance::Tame ? heartInk : theme::green.rgb());
    if (recipe.wounds > 0)
        paintHealth(picture_, rect, recipe.wounds);
}

} // namespace yendor
