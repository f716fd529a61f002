#include "editor/canvas/level_chart.h"

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace yendor {
namespace {

constexpr double cellTallness = 1.4;
constexpr double widestCell = 14;
constexpr double narrowestLettered = 3; ///< With narrower cells, a landmark is only a dot.
constexpr int padding = 10;

QRgb blockOf(const SceneCell& cell, MapColors& colors) {
    const auto faded = [&](float share) {
        return blend(colors.page(), colors.ink(cell.color, false), qRound(share * 255));
    };
    if (cell.isWater() || isFluid(cell.texture) || cell.relief == Relief::Ore ||
        cell.style == TerrainStyle::Door)
        return faded(0.8F);
    if (cell.style == TerrainStyle::Wall)
        return faded(cell.isBedrock() ? 0.16F : 0.85F);
    if (cell.style == TerrainStyle::Rock)
        return colors.page();
    return faded(cell.style == TerrainStyle::Floor ? 0.3F : 0.62F);
}

bool isLandmark(const SceneCell& cell) {
    return cell.relief == Relief::Sign || cell.relief == Relief::Stairs || cell.texture == Texture::Portal;
}

} // namespace

LevelChart::LevelChart() {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 44);
    setAccessibleName(tr("Chart of the level"));
    theme::follow(this, [this] {
        colors_ = MapColors(theme::scheme());
        colorBlocks();
    });
}

void LevelChart::setScene(const MapScene& scene) {
    cells_ = scene.cells;
    sprites_ = scene.sprites;
    hero_ = scene.torch;
    colorBlocks();
}

void LevelChart::colorBlocks() {
    blocks_ = QImage(cells_.width(), cells_.height(), QImage::Format_RGB32);
    landmarks_.clear();
    // Most cells are like the one before.
    SceneCell last;
    QRgb block = blockOf(last, colors_);
    for (int y = 0; y < blocks_.height(); ++y) {
        auto* const row = reinterpret_cast<QRgb*>(blocks_.scanLine(y));
        for (int x = 0; x < blocks_.width(); ++x) {
            const SceneCell& cell = cells_[{x, y}];
            if (std::exchange(last, cell) != cell)
                block = blockOf(cell, colors_);
            row[x] = block;
            if (isLandmark(cell))
                landmarks_.push_back({{x, y}, cell.glyph, cell.color});
        }
    }
    update();
}

void LevelChart::setFrame(Rect cells) {
    if (std::exchange(frame_, cells) != cells)
        update();
}

QRectF LevelChart::area() const {
    const QSizeF shape(blocks_.width(), blocks_.height() * cellTallness);
    const QSizeF room = QSizeF(size().shrunkBy({padding, padding / 2, padding, padding}));
    QRectF area({}, shape.scaled(room.boundedTo(shape * widestCell), Qt::KeepAspectRatio));
    area.moveCenter(QRectF(rect()).center());
    return area;
}

QRectF LevelChart::rectOf(Point cell) const {
    const QRectF whole = area();
    const QSizeF size(whole.width() / std::max(1, blocks_.width()),
                      whole.height() / std::max(1, blocks_.height()));
    return {whole.topLeft() + QPointF(cell.x * size.width(), cell.y * size.height()), size};
}

void LevelChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().brush(backgroundRole()));
    if (blocks_.isNull())
        return;
    const bool lettered = rectOf({}).width() >= narrowestLettered;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !lettered);
    painter.drawImage(area(), blocks_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::line.color());
    painter.drawRect(area());
    if (frame_.width() > 0) {
        painter.setPen(theme::mix(theme::line, theme::muted, 0.5F));
        painter.drawRect(rectOf({frame_.left, frame_.top}) | rectOf({frame_.right, frame_.bottom}));
    }
    for (const Sprite& sprite : sprites_)
        painter.fillRect(rectOf(sprite.at), QColor(colors_.ink(sprite.color, false)));
    for (const Sprite& landmark : landmarks_)
        paintLandmark(painter, landmark);
    if (hero_) {
        const double radius = lettered ? 5 : 3;
        painter.setPen(QPen(theme::accent.color(), radius / 2));
        painter.setBrush(QColor(colors_.starkest()));
        painter.drawEllipse(rectOf(*hero_).center(), radius, radius);
    }
}

void LevelChart::paintLandmark(QPainter& painter, const Sprite& sprite) {
    const QRectF cell = rectOf(sprite.at);
    const bool lettered = cell.width() >= narrowestLettered;
    QRectF plate({}, lettered ? QSizeF(15, 17) : QSizeF(3, 3));
    plate.moveCenter(cell.center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colors_.ink(sprite.color, false)));
    painter.drawRoundedRect(plate, 3, 3);
    if (!lettered)
        return;
    painter.setPen(QColor(colors_.page()));
    painter.setFont(theme::cellFont(14));
    painter.drawText(plate, Qt::AlignCenter, toQt(sprite.glyph));
}

void LevelChart::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        Q_EMIT clicked();
}

} // namespace yendor
