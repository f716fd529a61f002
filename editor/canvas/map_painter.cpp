#include "editor/canvas/map_painter.h"

#include "editor/canvas/tile_drawing.h"

namespace yendor {
namespace {

using theme::Scheme;

constexpr QRgb flameCore = 0xFFE9A0;
constexpr Color heartColor{0xFF7FA8};
constexpr int haloCover = 120; ///< Out of 255, over the part of a cell that a glyph takes.
constexpr int woundSteps = 5;
constexpr int modelBits = 12;

/// Every fourth cell of a stream has an arrow in place of its glyph.
char32_t classicGlyph(const SceneCell& cell, Point at) {
    constexpr std::u32string_view arrows = U" ←↓↑→↖↗↙↘"; // In the order of Direction.
    const bool points = cell.current != Direction::None && (at.x + 3 * at.y) % 4 == 0;
    return points ? arrows[static_cast<std::size_t>(cell.current)] : cell.glyph;
}

/// Whether its own picture is warning enough.
bool looksPerilous(Texture texture) {
    return isOrnament(texture) || texture == Texture::Lava || texture == Texture::Sky ||
           texture == Texture::Deeps;
}

/// Whether a cell's recipe follows from the cell, its neighbours and its place in the tiles' pattern alone.
bool repeatsWithTiles(const SceneCell& cell) {
    return cell.texture == Texture::Plain && cell.style != TerrainStyle::Door &&
           cell.style != TerrainStyle::Feature;
}

/// Whether the cell to the east, and those above and below that, are like their neighbours to the west.
bool runsOnEast(const Grid<SceneCell>& cells, Point at) {
    if (!cells.contains(at + Point{1, 1}) || at.y == 0)
        return false;
    return std::ranges::all_of(std::array{0, -1, 1}, [&](int down) {
        return cells[at + Point{1, down}] == cells[at + Point{0, down}];
    });
}

/// Of the part of a tile that a glyph covers.
int usualShade(const QImage& shades) {
    constexpr int samples = 4;
    int sum = 0;
    for (int row = 1; row <= samples; ++row) {
        const uchar* const line = shades.constScanLine(shades.height() * row / (samples + 1));
        for (int column = 1; column <= samples; ++column)
            sum += line[shades.width() * column / (samples + 1)];
    }
    return sum / (samples * samples);
}

/// Calls `paint(pixels, y)` for each row of a cell.
template <typename Paint>
void forEachRow(QImage& sheet, QRect cell, const Paint& paint) {
    uchar* const bits = sheet.bits();
    const qsizetype stride = sheet.bytesPerLine();
    for (int y = 0; y < cell.height(); ++y) {
        auto* const row = reinterpret_cast<QRgb*>(bits + (cell.top() + y) * stride);
        paint(std::span(row + cell.left(), static_cast<std::size_t>(cell.width())), y);
    }
}

void fill(QImage& sheet, QRect rect, QRgb color) {
    forEachRow(sheet, rect, [color](std::span<QRgb> pixels, int) { std::ranges::fill(pixels, color); });
}

void copyCell(QImage& sheet, QPoint from, QRect to) {
    const qsizetype stride = sheet.bytesPerLine() / qsizetype{sizeof(QRgb)};
    const QRgb* const source = reinterpret_cast<QRgb*>(sheet.bits()) + from.y() * stride + from.x();
    forEachRow(sheet, to, [&](std::span<QRgb> pixels, int y) {
        std::copy_n(source + y * stride, pixels.size(), pixels.begin());
    });
}

/// One channel along a row of a cell. Sixteen bits are enough, which lets a compiler do eight pixels at once.
class Ramp {
public:
    Ramp(int base, int left, int right, int width)
        : base_(static_cast<std::uint16_t>(base)), start_(static_cast<std::uint16_t>(left * 256)),
          step_(static_cast<std::uint16_t>((right - left) * 256 / width)) {}

    std::uint16_t at(std::uint16_t x, std::uint16_t shade) const {
        const auto level = static_cast<std::uint16_t>(start_ + step_ * x);
        const auto shine = static_cast<std::uint16_t>((level >> 8U) * shade);
        const auto sum = static_cast<std::int16_t>(base_ + shine / fullShade);
        return static_cast<std::uint16_t>(std::min<std::int16_t>(255, sum));
    }

private:
    std::uint16_t base_;
    std::uint16_t start_;
    std::uint16_t step_;
};

/// Ink is light in a negative. This is the inner loop of every frame.
void shadeRow(std::span<QRgb> pixels, const uchar* shades, QRgb base, QRgb left, QRgb right, bool inked) {
    const QRgb negative = inked ? RGB_MASK : 0;
    const auto width = static_cast<int>(pixels.size());
    const Ramp red(qRed(base ^ negative), qRed(left), qRed(right), width);
    const Ramp green(qGreen(base ^ negative), qGreen(left), qGreen(right), width);
    const Ramp blue(qBlue(base ^ negative), qBlue(left), qBlue(right), width);
    const QRgb finish = negative | ~RGB_MASK;
    const auto pixelAt = [&](std::uint16_t x, std::uint16_t shade) {
        const auto low = static_cast<std::uint16_t>(green.at(x, shade) << 8U | blue.at(x, shade));
        return (QRgb{red.at(x, shade)} << 16U | low) ^ finish;
    };
    constexpr std::size_t block = 16;
    if (pixels.size() < block) {
        for (std::size_t x = 0; x < pixels.size(); ++x)
            pixels[x] = pixelAt(static_cast<std::uint16_t>(x), shades[x]);
        return;
    }
    // At -O2 a loop is vectorised only if its length is fixed and nothing aliases. The last block overlaps.
    for (std::size_t next = 0; next < pixels.size(); next += block) {
        const std::size_t first = std::min(next, pixels.size() - block);
        std::array<uchar, block> taken{};
        std::copy_n(shades + first, block, taken.begin());
        auto x = static_cast<std::uint16_t>(first);
        for (std::size_t index = 0; index < block; ++index)
            pixels[first + index] = pixelAt(x++, taken[index]);
    }
}

void paintGround(QImage& sheet, QRect rect, const QImage& shades, const GroundColors& ground, bool inked) {
    const uchar* const bits = shades.constBits();
    const qsizetype stride = shades.bytesPerLine();
    const std::array<QRgb, 4>& corners = ground.corners;
    const bool upright = corners[0] == corners[2] && corners[1] == corners[3];
    forEachRow(sheet, rect, [&](std::span<QRgb> pixels, int y) {
        const int down = 255 * y / rect.height();
        shadeRow(pixels, bits + y * stride, ground.base,
                 upright ? corners[0] : blend(corners[0], corners[2], down),
                 upright ? corners[1] : blend(corners[1], corners[3], down), inked);
    });
}

void paintMask(QImage& sheet, QRect rect, const QImage& mask, QRgb ink) {
    forEachRow(sheet, rect, [&](std::span<QRgb> pixels, int y) {
        const uchar* alpha = mask.constScanLine(y);
        for (QRgb& pixel : pixels) {
            if (const uchar cover = *alpha++; cover != 0)
                pixel = blend(pixel, ink, cover);
        }
    });
}

void paintCoast(QImage& sheet, QRect rect, const QImage& mask, const QImage& shades,
                const GroundColors& ground, bool inked) {
    std::vector<QRgb> land(static_cast<std::size_t>(rect.width()));
    const QRgb light = blend(ground.corners[0], ground.corners[3], 128);
    forEachRow(sheet, rect, [&](std::span<QRgb> pixels, int y) {
        shadeRow(land, shades.constScanLine(y), ground.base, light, light, inked);
        const uchar* const alpha = mask.constScanLine(y);
        for (std::size_t x = 0; x < pixels.size(); ++x)
            pixels[x] = blend(pixels[x], land[x], alpha[x]);
    });
}

void paintHealth(QImage& sheet, QRect cell, int wounds, const MapColors& colors) {
    const int height = std::min(std::max(2, cell.height() / 11), cell.height());
    QRect bar(cell.left() + 1, cell.bottom() + 1 - height, std::max(0, cell.width() - 2), height);
    fill(sheet, bar, colors.page());
    bar.setWidth(bar.width() * std::clamp(woundSteps - wounds, 1, woundSteps) / woundSteps);
    fill(sheet, bar, theme::red.in(colors.scheme()).rgb());
}

} // namespace

void MapPainter::setScheme(Scheme scheme) {
    if (scheme == colors_.scheme())
        return;
    colors_ = MapColors(scheme);
    viewport_ = {};
}

QRect MapPainter::paint(const MapScene& scene, const Viewport& viewport, MapLook look,
                        std::optional<Rect> news) {
    const bool rescaled = !viewport.hasScaleOf(viewport_) || look != look_ || sheet_.isNull();
    const bool moved = rescaled || !viewport.matches(viewport_);
    const QRect was = viewport_.boxOf(drawn_);
    if (rescaled)
        startOver(viewport, look);
    viewport_ = viewport;
    shown_ = viewport.visibleCells().clippedTo(scene.cells.bounds());
    // A cell's neighbours shape its edges, and theirs tell what a feature among them stands on.
    const bool partly = news && !moved;
    if (!partly)
        drawn_ = {};
    const Rect repainted = paintCells(scene, partly ? news->grown(2).clippedTo(shown_) : shown_);
    const QRect whole({}, viewport.canvas());
    if (rescaled)
        return whole;
    return whole & (moved ? was | viewport.boxOf(drawn_) : viewport.boxOf(repainted));
}

Rect MapPainter::paintCells(const MapScene& scene, Rect cells) {
    const Point first{cells.left, cells.top};
    Grid<const Sprite*> onTop(std::max(0, cells.width()), std::max(0, cells.height()));
    for (const Sprite& sprite : scene.sprites) {
        if (onTop.contains(sprite.at - first))
            onTop[sprite.at - first] = &sprite;
    }
    Rect repainted;
    // In even light, a stretch of like cells repeats itself, and copying a recipe is far quicker than making
    // one.
    constexpr Point repeat{Tile::patternColumns, 0};
    int alike = 0;
    cells.forEach([&](Point at) {
        const Sprite* const sprite = onTop[at - first];
        alike = at.x > cells.left && sprite == nullptr && !scene.torch && runsOnEast(scene.cells, at)
                    ? alike + 1
                    : 0;
        const bool repeats = alike > repeat.x + 1 && repeatsWithTiles(scene.cells[at]);
        const Recipe recipe = repeats ? painted_[slotOf(at - repeat)] : recipeOf(scene, at, sprite);
        if (!recipe.isBlank())
            include(drawn_, at);
        if (const Point slot = slotOf(at); painted_[slot] != recipe) {
            placeCell(recipe, slot);
            include(repainted, at);
        }
    });
    return repainted;
}

void MapPainter::startOver(const Viewport& viewport, MapLook look) {
    const QSize cell = viewport.cellSize();
    if (cell != viewport_.cellSize() || look != look_) {
        glyphs_ = GlyphAtlas(cell, look);
        tiles_ = TerrainTiles(cell, colors_.scheme());
        grounds_ = GroundTiles(cell);
        ornaments_ = Ornaments(cell);
    }
    look_ = look;
    const QSize slots = viewport.mostCellsInView();
    if (const QSize size(slots.width() * cell.width(), slots.height() * cell.height()); sheet_.size() != size)
        sheet_ = QImage(size, QImage::Format_RGB32);
    painted_ = Grid<Recipe>(slots.width(), slots.height());
    models_.assign(std::size_t{1} << modelBits, {-1, -1});
}

void MapPainter::draw(QPainter& painter, QRect part) const {
    const Point from = viewport_.cellAt(part.topLeft());
    const Point to = viewport_.cellAt(part.bottomRight());
    const Rect cells = Rect{from.x, from.y, to.x, to.y}.clippedTo(shown_);
    const QColor page(colors_.page());
    for (const QRect& margin : QRegion(part) - viewport_.boxOf(cells))
        painter.fillRect(margin, page);
    for (int y = cells.top; y <= cells.bottom; ++y) {
        for (int x = cells.left; x <= cells.right;) {
            const Point slot = slotOf({x, y});
            const bool blank = painted_[slot].isBlank();
            int length = 1;
            while (x + length <= cells.right && slot.x + length < painted_.width() &&
                   painted_[slot + Point{length, 0}].isBlank() == blank)
                ++length;
            const QRect run = viewport_.boxOf(Rect{x, y, x + length - 1, y});
            if (blank)
                painter.fillRect(run, page);
            else
                painter.drawImage(run.topLeft(), sheet_, {rectOf(slot).topLeft(), run.size()});
            x += length;
        }
    }
}

QImage MapPainter::picture() const {
    QImage image(viewport_.canvas(), QImage::Format_RGB32);
    if (!sheet_.isNull() && !image.isNull()) {
        QPainter painter(&image);
        draw(painter, image.rect());
    }
    return image;
}

QRect MapPainter::rectOf(Point slot) const {
    const QSize cell = viewport_.cellSize();
    return {QPoint(slot.x * cell.width(), slot.y * cell.height()), cell};
}

MapPainter::Recipe MapPainter::recipeOf(const MapScene& scene, Point at, const Sprite* sprite) {
    const SceneCell& cell = scene.cells[at];
    if (sprite == nullptr && cell.style == TerrainStyle::Rock && cell.glyph == U' ') {
        if (!scene.gridded)
            return {};
        return {.mask = &tiles_.cross(), .ink = blend(colors_.page(), colors_.starkest(), 70)};
    }
    Recipe recipe =
        look_ == MapLook::Drawn ? drawnRecipe(scene, at, sprite) : classicRecipe(cell, at, sprite);
    recipe.stance = sprite != nullptr ? sprite->stance : Stance::Hostile;
    return recipe;
}

const QImage& MapPainter::maskOf(char32_t glyph, bool dim) {
    if (colors_.scheme() == Scheme::HighContrast)
        return glyphs_.mask(glyph, dim ? QFont::Normal : QFont::Bold);
    return colors_.inked() && !dim ? glyphs_.mask(glyph, QFont::Bold) : glyphs_.mask(glyph);
}

MapPainter::Recipe MapPainter::drawnRecipe(const MapScene& scene, Point at, const Sprite* sprite) {
    const SceneCell& cell = scene.cells[at];
    const bool dim = sprite != nullptr ? sprite->dim : !cell.lit && !scene.daylight;
    Recipe recipe;
    if (sprite != nullptr) {
        recipe.mask = sprite->bulky ? &tiles_.rock() : &maskOf(sprite->glyph, dim);
        // A shadow keeps a brown monster from sinking into a warm floor.
        if (cell.lit)
            recipe.halo = colors_.halo(at == scene.torch);
        recipe.wounds = sprite->wounds;
    } else if (const QImage* const ornament = tiles_.ornament(cell)) {
        recipe.mask = ornament;
    } else if (cell.relief == Relief::Sign ||
               (cell.style == TerrainStyle::Feature && !cell.isWater() && !isOrnament(cell.texture))) {
        recipe.mask = &maskOf(cell.glyph, dim);
    }
    if (isOrnament(cell.texture))
        addOrnament(recipe, cell, at);
    if (cell.style != TerrainStyle::Rock)
        addGround(recipe, scene, at);
    if (recipe.mask != nullptr)
        addInk(recipe, cell, sprite, dim);
    if (cell.perilous && sprite == nullptr && !looksPerilous(cell.texture)) {
        recipe.warning = recipe.mask != nullptr ? &tiles_.underline() : &tiles_.hatching();
        recipe.ink = recipe.mask != nullptr ? recipe.ink : inkOver(recipe, colors_.ink(cell.color, dim), dim);
    }
    return recipe;
}

QRgb MapPainter::inkOver(const Recipe& recipe, QRgb ink, bool dim) {
    QRgb ground =
        recipe.shades != nullptr ? colors_.toneOf(recipe.ground, usualShade(*recipe.shades)) : colors_.page();
    if (recipe.ornament != nullptr)
        ground = blend(ground, recipe.body, 128);
    if (recipe.halo)
        ground = blend(ground, *recipe.halo, haloCover);
    return colors_.legible(ink, ground, dim);
}

void MapPainter::addInk(Recipe& recipe, const SceneCell& cell, const Sprite* sprite, bool dim) {
    recipe.ink = colors_.ink(sprite != nullptr ? sprite->color : cell.color, dim);
    if (sprite == nullptr && cell.relief == Relief::Sign) {
        recipe.plate = colors_.faded(std::exchange(recipe.ink, colors_.page()), cell);
        return;
    }
    if (colors_.scheme() == Scheme::HighContrast) {
        // The hero is dark on light, to be found at a glance.
        const bool hero = recipe.halo == colors_.halo(true);
        recipe.plate = hero ? std::exchange(recipe.ink, colors_.page()) : colors_.page();
        recipe.halo.reset();
    } else if (sprite != nullptr || cell.relief != Relief::Ore) {
        recipe.ink = inkOver(recipe, recipe.ink, dim);
    }
    if (sprite == nullptr)
        recipe.ink = colors_.faded(recipe.ink, cell);
}

void MapPainter::addOrnament(Recipe& recipe, const SceneCell& cell, Point at) {
    // Whoever stands in it has to be made out.
    const int sunk = recipe.mask != nullptr ? 110 : 0;
    const QRgb body = colors_.faded(colors_.ink(cell.color, !cell.lit), cell);
    const QRgb shine = cell.texture == Texture::Flames ? flameCore : qRgb(255, 255, 255);
    const QRgb gleam = colors_.faded(blend(body, shine, cell.lit ? 200 : 70), cell);
    recipe.ornament = &ornaments_.of(cell.texture, at);
    recipe.body = blend(body, colors_.page(), sunk);
    recipe.gleam = blend(gleam, colors_.page(), sunk);
}

void MapPainter::addGround(Recipe& recipe, const MapScene& scene, Point at) {
    const SceneCell footing = footingOf(scene, at);
    const bool bare = recipe.mask != nullptr || recipe.ornament != nullptr;
    recipe.ground = colors_.ground(scene, at, footing);
    if (footing.texture == Texture::Plain) {
        recipe.shades = &tiles_.shades(Tile::at(scene.cells, at, bare));
        return;
    }
    const Shore shore = Shore::at(scene, at, footing.texture);
    recipe.shades = &grounds_.shades(footing.texture, at, shore.sides, bare);
    if (shore.sides == 0 || footing.texture == Texture::Planks)
        return;
    recipe.coast = {&grounds_.coast(at, shore.sides),
                    shore.land.texture == Texture::Plain
                        ? &tiles_.shades({.style = TerrainStyle::Floor, .bare = true})
                        : &grounds_.shades(shore.land.texture, at, 0, true),
                    colors_.ground(scene, at, shore.land)};
}

MapPainter::Recipe MapPainter::classicRecipe(const SceneCell& cell, Point at, const Sprite* sprite) {
    if (sprite != nullptr)
        return {.mask = &maskOf(sprite->glyph, sprite->dim), .ink = colors_.ink(sprite->color, sprite->dim)};
    if (cell.glyph == U' ')
        return {};
    return {.mask = &maskOf(classicGlyph(cell, at), !cell.lit),
            .ink = colors_.faded(colors_.ink(cell.color, !cell.lit), cell),
            .warning = cell.perilous ? &tiles_.underline() : nullptr};
}

void MapPainter::placeCell(const Recipe& recipe, Point slot) {
    constexpr std::uint64_t spreader = 0x9E3779B97F4A7C15;
    if (!recipe.isBlank()) {
        const std::uint64_t key = std::hash<const QImage*>()(recipe.shades) +
                                  3 * std::hash<const QImage*>()(recipe.mask) + recipe.ground.corners[0] +
                                  recipe.ink;
        Point& model = models_[key * spreader >> (64 - modelBits)];
        if (painted_.contains(model) && painted_[model] == recipe)
            copyCell(sheet_, rectOf(model).topLeft(), rectOf(slot));
        else
            paintCell(recipe, rectOf(model = slot));
    }
    painted_[slot] = recipe;
}

void MapPainter::paintCell(const Recipe& recipe, QRect rect) {
    if (recipe.shades != nullptr)
        paintGround(sheet_, rect, *recipe.shades, recipe.ground, colors_.inked());
    else
        fill(sheet_, rect, colors_.page());
    if (const Coast& coast = recipe.coast; coast.mask != nullptr)
        paintCoast(sheet_, rect, *coast.mask, *coast.shades, coast.ground, colors_.inked());
    if (recipe.ornament != nullptr) {
        paintMask(sheet_, rect, recipe.ornament->body, recipe.body);
        paintMask(sheet_, rect, recipe.ornament->gleam, recipe.gleam);
    }
    if (recipe.plate)
        paintMask(sheet_, rect, tiles_.plate(), *recipe.plate);
    if (recipe.halo)
        paintMask(sheet_, rect, tiles_.halo(), *recipe.halo);
    for (const QImage* const mask : {recipe.mask, recipe.warning}) {
        if (mask != nullptr)
            paintMask(sheet_, rect, *mask, recipe.ink);
    }
    if (const QImage* const badge = tiles_.badge(recipe.stance))
        paintMask(sheet_, rect, *badge,
                  recipe.stance == Stance::Tame ? colors_.ink(heartColor, false)
                                                : theme::green.in(colors_.scheme()).rgb());
    if (recipe.wounds > 0)
        paintHealth(sheet_, rect, recipe.wounds, colors_);
}

} // namespace yendor
