#include "editor/canvas/terrain_tiles.h"

#include "editor/canvas/tile_drawing.h"

#include <QPainterPath>

namespace yendor {
namespace {

using theme::Scheme;

constexpr int patternColumns = Tile::patternColumns;
constexpr int patternRows = 4;
constexpr int coursesPerCell = 3;

void drawBrick(QPainter& painter, QRect brick, int line, Random random) {
    const double tone = 0.60 + 0.06 * jitter(random);
    painter.fillRect(brick.adjusted(0, 0, -line, -line), shade(tone));
    painter.fillRect(brick.x(), brick.y(), brick.width() - line, line, shade(tone + 0.06));
}

/// Where a wall ends, as a pen would have it.
void drawOutline(QPainter& painter, QSize cell, const Tile& tile, double share) {
    const int line = std::max(1, cell.width() / 11);
    for (const auto& [ends, edge] : {std::pair(tile.edges.north, QRect(0, 0, cell.width(), line)),
                                     {tile.edges.south, {0, cell.height() - line, cell.width(), line}},
                                     {tile.edges.west, {0, 0, line, cell.height()}},
                                     {tile.edges.east, {cell.width() - line, 0, line, cell.height()}}}) {
        if (ends)
            painter.fillRect(edge, shade(share));
    }
}

/// Lines that run on from cell to cell.
void drawDiagonals(QPainter& painter, QSize cell, const QColor& color) {
    const double width = cell.width();
    const double height = cell.height();
    painter.setPen(QPen(color, hairline(cell)));
    for (const double start : {-0.5, 0.0, 0.5})
        painter.drawLine(QPointF(width * start, height), QPointF(width * (start + 1), 0));
}

/// Where a wall ends: lit from the north-west.
void drawRim(QPainter& painter, QSize cell, const Tile& tile) {
    const int width = cell.width();
    const int height = cell.height();
    const int line = hairline(cell);
    const QColor shadow(0, 0, 0, 105);
    if (tile.edges.north)
        painter.fillRect(0, 0, width, line, shade(0.8));
    if (tile.edges.west)
        painter.fillRect(0, 0, line, height, shade(0.7));
    if (tile.edges.east)
        painter.fillRect(width - line, 0, line, height, shadow);
    if (tile.edges.south)
        painter.fillRect(0, height - height / 5, width, height / 5, shadow);
}

void drawWall(QPainter& painter, QSize cell, const Tile& tile, double mortar) {
    const int width = cell.width();
    const int height = cell.height();
    const int line = hairline(cell);
    painter.fillRect(0, 0, width, height, shade(mortar));
    for (int index = 0; index < coursesPerCell; ++index) {
        const int course = tile.row * coursesPerCell + index;
        const int top = height * index / coursesPerCell;
        const int depth = height * (index + 1) / coursesPerCell - top;
        // Every other course straddles two cells, which must agree on the brick that they share.
        const int left = course % 2 == 0 ? 0 : -width / 2;
        for (const int next : {0, 1}) {
            drawBrick(painter, {left + next * width, top, width, depth}, line,
                      Random::stream(0, "brick", {(tile.column + next) % patternColumns, course}));
        }
    }
}

/// Slabs that lie at all angles, and run off the cell's edges.
void drawBedrock(QPainter& painter, QSize cell, Random& random) {
    painter.fillRect(QRect({}, cell), shade(0.5));
    const auto near = [&](double across, double down) {
        const double x = across + 0.16 * jitter(random);
        return QPointF(cell.width() * x, cell.height() * (down + 0.13 * jitter(random)));
    };
    for (const double top : {0.0, 0.33, 0.66}) {
        const double left = 0.2 + 0.25 * jitter(random);
        const QPolygonF slab({near(left - 0.2, top + 0.1), near(left + 0.3, top),
                              near(left + 0.75, top + 0.12), near(left + 0.55, top + 0.36),
                              near(left, top + 0.34)});
        painter.setBrush(shade(0.4));
        painter.drawPolygon(slab.translated(0, hairline(cell)));
        painter.setBrush(shade(0.58 + 0.07 * jitter(random)));
        painter.drawPolygon(slab);
    }
}

void drawAnyWall(QPainter& painter, QSize cell, const Tile& tile, Scheme scheme, Random& random) {
    if (scheme == Scheme::HighContrast) {
        if (!tile.remembered)
            return painter.fillRect(QRect({}, cell), shade(1));
        drawDiagonals(painter, cell, shade(0.7));
        return drawOutline(painter, cell, tile, 1);
    }
    if (tile.bedrock)
        drawBedrock(painter, cell, random);
    else
        drawWall(painter, cell, tile, scheme == Scheme::Light ? 0.85 : 0.43);
    if (scheme == Scheme::Light)
        drawOutline(painter, cell, tile, 1.5);
    else
        drawRim(painter, cell, tile);
}

/// Squared paper, or nothing but a dot.
void drawFlatFloor(QPainter& painter, QSize cell, const Tile& tile, Scheme scheme) {
    const QRect whole({}, cell);
    if (scheme == Scheme::Light) {
        painter.fillRect(whole, shade(0.17));
        painter.fillRect(whole.adjusted(0, 0, -hairline(cell), -hairline(cell)), shade(0.06));
    }
    if (tile.bare)
        return;
    const bool bold = scheme == Scheme::HighContrast && !tile.remembered;
    const double radius = bold ? std::max(1.6, cell.width() / 9.0) : std::max(0.9, cell.width() / 17.0);
    painter.setBrush(shade(scheme == Scheme::Light ? 0.8 : 1));
    painter.drawEllipse(QRectF(whole).center(), radius, radius);
}

void drawShadow(QPainter& painter, QSize cell, QPointF reach) {
    QLinearGradient fade({0, 0}, reach);
    fade.setColorAt(0, QColor(0, 0, 0, 150));
    fade.setColorAt(1, Qt::transparent);
    painter.fillRect(QRect({}, cell), fade);
}

void drawFloor(QPainter& painter, QSize cell, const Tile& tile, Random& random) {
    const QRect whole({}, cell);
    const int line = hairline(cell);
    painter.fillRect(whole, shade(0.205));
    painter.fillRect(whole.adjusted(0, 0, -line, -line), shade(0.24 + 0.014 * jitter(random)));
    if (tile.edges.north)
        drawShadow(painter, cell, {0, cell.height() * 0.45});
    if (tile.edges.west)
        drawShadow(painter, cell, {cell.width() * 0.45, 0});
    if (!tile.bare) {
        const double radius = std::max(0.9, cell.width() / 15.0);
        painter.setBrush(shade(0.66));
        painter.drawEllipse(QRectF(whole).center(), radius, radius);
    }
}

void drawCorridor(QPainter& painter, QSize cell, const Tile& tile, Scheme scheme, Random& random) {
    // An open side runs on past the cell, so only a closed corner shows its rounding.
    const double across = cell.width() * 0.04;
    const double down = cell.height() * 0.1;
    const double beyond = -cell.height();
    const QRectF bed =
        QRectF({}, cell).adjusted(tile.edges.west ? across : beyond, tile.edges.north ? down : beyond,
                                  -(tile.edges.east ? across : beyond), -(tile.edges.south ? down : beyond));
    painter.setBrush(shade(scheme == Scheme::Dark ? 0.42 : scheme == Scheme::Light ? 0.16 : 0.3));
    if (scheme == Scheme::Light)
        painter.setPen(QPen(shade(1.2), hairline(cell)));
    painter.drawRoundedRect(bed, cell.width() * 0.3, cell.width() * 0.3);
    painter.setPen(Qt::NoPen);
    for (int pebble = 0; pebble < (tile.bare ? 0 : 3); ++pebble) {
        const QPointF at{cell.width() * (0.5 + 0.3 * jitter(random)),
                         cell.height() * (0.28 + 0.22 * pebble + 0.05 * jitter(random))};
        const double radius = cell.width() * (0.075 + 0.02 * jitter(random));
        painter.setBrush(shade(scheme == Scheme::HighContrast ? 1 : 0.6 + 0.07 * jitter(random)));
        painter.drawEllipse(at, radius * 1.3, radius);
    }
}

/// A ripple that points downstream.
void drawCurrent(QPainter& painter, QSize cell, Direction current, Random& random) {
    const Point flow = stepOf(current);
    const QPointF along = QPointF(flow.x, flow.y) * cell.width() * 0.16;
    const QPointF across = QPointF(flow.y, -flow.x) * cell.width() * 0.26;
    const double x = 0.5 + 0.1 * jitter(random);
    const QPointF middle{cell.width() * x, cell.height() * (0.5 + 0.12 * jitter(random))};
    QPainterPath ripple(middle - along + across);
    ripple.quadTo(middle + along * 3, middle - along - across);
    painter.drawPath(ripple);
}

void drawWater(QPainter& painter, QSize cell, const Tile& tile, Random& random) {
    const double width = cell.width();
    const double height = cell.height();
    const double bank = width * 0.06;
    const double beyond = -height;
    painter.fillRect(QRect({}, cell), shade(0.1));
    painter.setBrush(shade(0.44));
    painter.drawRoundedRect(
        QRectF({}, cell).adjusted(tile.edges.west ? bank : beyond, tile.edges.north ? bank : beyond,
                                  -(tile.edges.east ? bank : beyond), -(tile.edges.south ? bank : beyond)),
        width * 0.3, width * 0.3);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(shade(0.95), std::max(1.0, width / 16), Qt::SolidLine, Qt::RoundCap));
    if (tile.current != Direction::None && !tile.bare) {
        drawCurrent(painter, cell, tile.current, random);
        return;
    }
    for (int ripple = 0; ripple < (tile.bare ? 0 : 2); ++ripple) {
        const QPointF from{width * (0.24 + 0.07 * jitter(random)), height * (0.35 + 0.3 * ripple)};
        QPainterPath wave(from);
        wave.cubicTo(from + QPointF(width * 0.2, -height * 0.16), from + QPointF(width * 0.32, height * 0.16),
                     from + QPointF(width * 0.52, 0));
        painter.drawPath(wave);
    }
}

void drawDoorLeaf(QPainter& painter, QSize cell) {
    const int line = hairline(cell);
    const int side = std::max(1, cell.width() / 8);
    const QRect leaf = QRect({}, cell).adjusted(side, cell.height() / 8, -side, -cell.height() / 8);
    QPainterPath arch;
    arch.setFillRule(Qt::WindingFill);
    arch.addRoundedRect(leaf, leaf.width() * 0.45, leaf.width() * 0.45);
    arch.addRect(leaf.adjusted(0, leaf.height() / 2, 0, 0));
    painter.drawPath(arch);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    for (const int third : {1, 2}) {
        painter.fillRect(leaf.x() + leaf.width() * third / 3, 0, line, cell.height(), QColor(0, 0, 0, 60));
        painter.fillRect(0, leaf.y() + leaf.height() * (2 * third) / 5 - line, cell.width(), line,
                         QColor(0, 0, 0, 120));
    }
}

/// The frame, with the leaf swung back against one post.
void drawOpenDoor(QPainter& painter, QSize cell) {
    painter.scale(cell.width() / 100.0, cell.height() / 100.0);
    painter.drawPolygon(QPolygonF({{12, 26}, {36, 12}, {36, 96}, {12, 88}}));
    QPainterPath frame({12, 88});
    frame.lineTo(12, 36);
    frame.cubicTo({12, 4}, {88, 4}, {88, 36});
    frame.lineTo(88, 88);
    painter.strokePath(frame, QPen(QColor(255, 255, 255, 170), 8));
}

void drawBrokenDoor(QPainter& painter, QSize cell) {
    painter.scale(cell.width() / 100.0, cell.height() / 100.0);
    painter.drawPolygon(QPolygonF({{8, 20}, {26, 34}, {18, 48}, {30, 62}, {24, 88}, {8, 88}}));
    painter.drawPolygon(QPolygonF({{92, 52}, {92, 88}, {74, 88}, {80, 70}}));
    painter.drawPolygon(QPolygonF({{38, 80}, {64, 68}, {68, 76}, {42, 88}}));
}

void drawPlate(QPainter& painter, QSize cell) {
    const double line = hairline(cell);
    painter.drawRoundedRect(QRectF({}, cell).adjusted(line, line, -line, -line), cell.width() * 0.2,
                            cell.width() * 0.2);
}

void drawOre(QPainter& painter, QSize cell) {
    painter.scale(cell.width() / 100.0, cell.height() / 100.0);
    for (const auto& [x, y, size] : {std::array{32, 28, 16}, {70, 48, 20}, {36, 68, 12}}) {
        const int half = size * 3 / 4;
        painter.drawPolygon(QPolygon({{x - size, y}, {x, y - half}, {x + size, y}, {x, y + half}}));
    }
}

void drawHalo(QPainter& painter, QSize cell) {
    QRadialGradient glow({0.5, 0.5}, 0.5);
    glow.setCoordinateMode(QGradient::ObjectMode);
    glow.setColorAt(0.5, QColor(0, 0, 0, 140));
    glow.setColorAt(1, Qt::transparent);
    painter.fillRect(QRect({}, cell), glow);
}

void drawRock(QPainter& painter, QSize cell) {
    painter.scale(cell.width() / 100.0, cell.height() / 100.0);
    painter.setBrush(QColor(255, 255, 255, 110));
    painter.drawPolygon(
        QPolygonF({{3, 58}, {14, 28}, {46, 15}, {82, 24}, {98, 55}, {88, 80}, {54, 88}, {15, 81}}));
    painter.drawPolygon(QPolygonF({{3, 58}, {14, 28}, {46, 15}, {82, 24}, {70, 56}, {34, 68}}));
    painter.drawPolygon(QPolygonF({{14, 28}, {46, 15}, {82, 24}, {56, 38}, {27, 42}}));
}

void drawRubble(QPainter& painter, QSize cell) {
    for (const QPointF corner : {QPointF(0.2, 0.08), QPointF(-0.02, 0.42), QPointF(0.42, 0.44)}) {
        painter.save();
        painter.translate(cell.width() * corner.x(), cell.height() * corner.y());
        painter.scale(0.6, 0.55);
        drawRock(painter, cell);
        painter.restore();
    }
}

void drawHeart(QPainter& painter, QSize cell) {
    const double side = std::max(5.0, cell.width() * 0.46);
    painter.translate(cell.width() - side, 0);
    painter.scale(side / 10, side / 10);
    QPainterPath heart({5, 10});
    heart.cubicTo({-4, 3}, {2, -3}, {5, 2.6});
    heart.cubicTo({8, -3}, {14, 3}, {5, 10});
    painter.drawPath(heart);
}

void drawRing(QPainter& painter, QSize cell) {
    const double line = hairline(cell);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, line));
    painter.drawRoundedRect(QRectF({}, cell).adjusted(line / 2, line / 2, -line / 2, -line / 2),
                            cell.width() * 0.45, cell.width() * 0.45);
}

void drawUnderline(QPainter& painter, QSize cell) {
    const int line = std::max(1, cell.height() / 14);
    painter.fillRect(cell.width() / 8, cell.height() - line, cell.width() - cell.width() / 8 * 2, line,
                     Qt::white);
}

void drawHatching(QPainter& painter, QSize cell) {
    drawDiagonals(painter, cell, QColor(255, 255, 255, 110));
}

void drawCross(QPainter& painter, QSize cell) {
    const int line = hairline(cell);
    const int arm = std::max(1, cell.width() / 9);
    const QPoint middle((cell.width() - line) / 2, (cell.height() - line) / 2);
    painter.fillRect(middle.x() - arm, middle.y(), 2 * arm + line, line, Qt::white);
    painter.fillRect(middle.x(), middle.y() - arm, line, 2 * arm + line, Qt::white);
}

template <void (*Draw)(QPainter&, QSize)>
QImage maskOf(QSize cell) {
    return drawn(cell, QImage::Format_Alpha8, [&](QPainter& painter) { Draw(painter, cell); });
}

constexpr std::size_t tileFlags = 6;
/// Each style, then bedrock, then water with each current.
constexpr std::size_t surfaces = words<TerrainStyle>.size() + 1 + words<Direction>.size();
constexpr std::size_t mostTiles = (surfaces * patternColumns * patternRows) << tileFlags;

int surfaceOf(const Tile& tile) {
    constexpr int styles = static_cast<int>(words<TerrainStyle>.size());
    if (tile.water)
        return styles + 1 + static_cast<int>(tile.current);
    return tile.bedrock ? styles : static_cast<int>(tile.style);
}

/// Below `mostTiles`, and different for each tile. It is odd for one that is remembered.
std::size_t numberOf(const Tile& tile) {
    int number = (surfaceOf(tile) * patternColumns + tile.column) * patternRows + tile.row;
    const Sides& edges = tile.edges;
    for (const bool flag : std::array<bool, tileFlags>{edges.west, edges.south, edges.north, edges.east,
                                                       tile.bare, tile.remembered})
        number = 2 * number + (flag ? 1 : 0);
    return static_cast<std::size_t>(number);
}

/// Whether a cell has walls on both sides or at all four corners, as in a maze, or is cut through bedrock.
bool isWalledIn(const Grid<SceneCell>& cells, Point at) {
    const auto between = [&](Point step) {
        return cells.at(at + step).style == TerrainStyle::Wall &&
               cells.at(at - step).style == TerrainStyle::Wall;
    };
    return between({1, 0}) || between({0, 1}) || (between({1, 1}) && between({1, -1})) ||
           std::ranges::any_of(allSteps, [&](Point step) { return cells.at(at + step).isBedrock(); });
}

} // namespace

Tile Tile::at(const Grid<SceneCell>& cells, Point at, bool bare) {
    // Gravel is light to stand out from rock, and would be lost against masonry.
    const bool paved = cells[at].style == TerrainStyle::Corridor && isWalledIn(cells, at);
    const TerrainStyle style = paved ? TerrainStyle::Floor : cells[at].style;
    const auto edge = [&](Direction side) {
        if (cells[at].isWater())
            return !cells.at(at + stepOf(side)).isWater();
        const TerrainStyle other = cells.at(at + stepOf(side)).style;
        if (style == TerrainStyle::Wall)
            return other != TerrainStyle::Wall;
        return other == TerrainStyle::Wall ||
               (style == TerrainStyle::Corridor && other == TerrainStyle::Rock);
    };
    return {style,
            at.x % patternColumns,
            at.y % patternRows,
            {edge(Direction::West), edge(Direction::South), edge(Direction::North), edge(Direction::East)},
            bare,
            cells[at].isWater(),
            cells[at].isBedrock(),
            cells[at].current,
            !cells[at].lit};
}

TerrainTiles::TerrainTiles(QSize cell, Scheme scheme)
    : cell_(cell), scheme_(scheme), doorLeaf_(maskOf<drawDoorLeaf>(cell)),
      openDoor_(maskOf<drawOpenDoor>(cell)), brokenDoor_(maskOf<drawBrokenDoor>(cell)),
      rubble_(maskOf<drawRubble>(cell)), ore_(maskOf<drawOre>(cell)), plate_(maskOf<drawPlate>(cell)),
      halo_(maskOf<drawHalo>(cell)), rock_(maskOf<drawRock>(cell)), heart_(maskOf<drawHeart>(cell)),
      ring_(maskOf<drawRing>(cell)), underline_(maskOf<drawUnderline>(cell)),
      hatching_(maskOf<drawHatching>(cell)), cross_(maskOf<drawCross>(cell)) {}

const QImage* TerrainTiles::ornament(const SceneCell& cell) const {
    switch (cell.relief) {
    case Relief::None: return cell.style == TerrainStyle::Door ? &doorLeaf_ : nullptr;
    case Relief::HouseDoor: return &doorLeaf_;
    case Relief::Ore: return &ore_;
    case Relief::Rubble: return &rubble_;
    case Relief::OpenDoor: return &openDoor_;
    case Relief::BrokenDoor: return &brokenDoor_;
    case Relief::Water:
    case Relief::Bedrock:
    case Relief::Stairs:
    case Relief::Sign: break;
    }
    return nullptr;
}

const QImage* TerrainTiles::badge(Stance stance) const {
    if (stance == Stance::Hostile)
        return nullptr;
    return stance == Stance::Tame ? &heart_ : &ring_;
}

const QImage& TerrainTiles::shades(const Tile& tile) {
    tiles_.resize(mostTiles);
    // In the other schemes, light alone tells what is remembered.
    std::unique_ptr<QImage>& image =
        tiles_[numberOf(tile) & ~std::size_t{scheme_ == Scheme::HighContrast ? 0U : 1U}];
    if (image)
        return *image;
    Random random = Random::stream(0, "tile", {tile.column, tile.row});
    image = std::make_unique<QImage>(drawn(cell_, QImage::Format_Grayscale8, [&](QPainter& painter) {
        if (tile.water) {
            drawWater(painter, cell_, tile, random);
            return;
        }
        switch (tile.style) {
        case TerrainStyle::Rock: break;
        case TerrainStyle::Wall: drawAnyWall(painter, cell_, tile, scheme_, random); break;
        case TerrainStyle::Corridor: drawCorridor(painter, cell_, tile, scheme_, random); break;
        case TerrainStyle::Floor:
        case TerrainStyle::Door:
        case TerrainStyle::Feature:
            scheme_ == Scheme::Dark ? drawFloor(painter, cell_, tile, random)
                                    : drawFlatFloor(painter, cell_, tile, scheme_);
            break;
        }
    }));
    return *image;
}

} // namespace yendor
