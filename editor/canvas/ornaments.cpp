#include "editor/canvas/ornaments.h"

#include "editor/canvas/tile_drawing.h"

#include <QPainterPath>

#include <numbers>

// Each is drawn twice with the same dice, for its body and for its gleam, in a cell of 100 by 100.
namespace yendor {
namespace {

constexpr int variants = 7;

QColor ink(int alpha) {
    return {255, 255, 255, alpha};
}

void erase(QPainter& painter, const QRectF& part, int alpha) {
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.fillRect(part, ink(alpha));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void drawReef(QPainter& painter, bool gleam, Random& random) {
    for (const double lean : {-30.0, 28.0, 0.0}) {
        const QPointF fork(50 + lean * 0.7, 56 + 6 * jitter(random));
        QPainterPath branch({50, 88});
        branch.quadTo(QPointF(fork.x(), 78), fork);
        for (const double twig : {-11.0, 11.0}) {
            const QPointF tip(50 + lean + twig, 24 + std::abs(lean) * 0.45 + 8 * jitter(random));
            branch.moveTo(fork);
            branch.lineTo(tip);
            if (gleam)
                painter.drawEllipse(tip, 4.5, 3.5);
        }
        if (!gleam)
            painter.strokePath(branch, QPen(ink(230), 10, Qt::SolidLine, Qt::RoundCap));
    }
}

void drawCrystal(QPainter& painter, bool gleam, Random& random) {
    painter.setBrush(ink(gleam ? 130 : 215));
    for (const double lean : {-27.0, 29.0, 0.0}) {
        const QPointF foot(50 + lean * 0.4, 90);
        const double top = 10 + std::abs(lean) + 5 * jitter(random);
        const QPointF tip(50 + lean * 1.35 + 5 * jitter(random), top);
        const QPointF shoulder = tip + (foot - tip) * 0.3;
        QPolygonF shard({foot, foot - QPointF(9, 0), shoulder - QPointF(14, 0), tip});
        if (!gleam)
            shard << shoulder + QPointF(14, 0) << foot + QPointF(9, 0);
        painter.drawPolygon(shard);
    }
}

void drawTomb(QPainter& painter, bool gleam) {
    if (gleam)
        return painter.fillRect(QRectF(8, 82, 84, 3), ink(70));
    QPainterPath stone({20, 82});
    stone.lineTo(20, 36);
    stone.cubicTo({20, 4}, {80, 4}, {80, 36});
    stone.lineTo(80, 82);
    painter.fillPath(stone, ink(200));
    painter.fillRect(QRectF(8, 82, 84, 10), ink(150));
    erase(painter, {45, 27, 10, 40}, 200);
    erase(painter, {33, 38, 34, 7}, 200);
}

void drawPillar(QPainter& painter, bool gleam) {
    if (gleam)
        return painter.fillRect(QRectF(27, 18, 9, 64), ink(80));
    painter.fillRect(QRectF(25, 14, 50, 72), ink(180));
    for (const double top : {5.0, 84.0})
        painter.drawRoundedRect(QRectF(11, top, 78, 11), 4, 3);
    for (const double flute : {41.0, 58.0})
        erase(painter, {flute, 20, 6, 60}, 110);
}

void drawPortal(QPainter& painter, bool gleam) {
    const QPointF middle(50, 50);
    if (gleam) {
        QPainterPath whorl(middle);
        for (int step = 1; step <= 48; ++step)
            whorl.lineTo(middle + QPointF(std::cos(step * 0.27), std::sin(step * 0.27)) * step * 0.66);
        return painter.strokePath(whorl, QPen(ink(230), 5, Qt::SolidLine, Qt::RoundCap));
    }
    painter.setBrush(ink(120));
    painter.setPen(QPen(Qt::white, 9));
    painter.drawEllipse(middle, 44, 44);
}

void drawWeb(QPainter& painter, bool gleam, Random& random) {
    if (gleam)
        return;
    constexpr int spokes = 8;
    const double across = 8 * jitter(random);
    const QPointF hub(50 + across, 50 + 8 * jitter(random));
    const auto along = [&](int spoke, double share) {
        const double angle = 2 * std::numbers::pi * spoke / spokes;
        return hub + (QPointF(50 + 71 * std::cos(angle), 50 + 71 * std::sin(angle)) - hub) * share;
    };
    QPainterPath web;
    for (int spoke = 0; spoke < spokes; ++spoke) {
        web.moveTo(hub);
        web.lineTo(along(spoke, 1));
        for (const double ring : {0.3, 0.6}) {
            web.moveTo(along(spoke, ring));
            web.quadTo((along(spoke, ring * 0.8) + along(spoke + 1, ring * 0.8)) / 2, along(spoke + 1, ring));
        }
    }
    painter.strokePath(web, QPen(ink(190), 3.5));
}

void drawFlames(QPainter& painter, bool gleam, Random& random) {
    const double size = gleam ? 0.52 : 1;
    painter.setBrush(ink(gleam ? 200 : 235));
    for (const double place : {25.0, 75.0, 50.0}) {
        const double height = (84 - std::abs(place - 50) + 9 * jitter(random)) * size;
        const double breadth = 34 * size;
        const QPointF foot(place, gleam ? 91 : 96);
        const QPointF tip(place + 13 * jitter(random) * size, foot.y() - height);
        QPainterPath tongue(foot);
        tongue.cubicTo(foot + QPointF(-breadth * 1.3, -4), tip + QPointF(-2, height * 0.45), tip);
        tongue.cubicTo(tip + QPointF(8, height * 0.4), foot + QPointF(breadth * 1.2, -4), foot);
        painter.drawPath(tongue);
    }
}

void drawHaze(QPainter& painter, bool gleam, Random& random) {
    if (gleam)
        return;
    painter.fillRect(QRectF(0, 0, 100, 100), ink(50));
    painter.setBrush(ink(45));
    for (const QPointF middle : {QPointF(34, 24), QPointF(66, 48), QPointF(38, 76)}) {
        const QPointF puff = middle + QPointF(6, 5) * jitter(random);
        painter.drawEllipse(puff, 27, 17);
        painter.drawEllipse(puff + QPointF(8 * jitter(random), -5), 15, 12);
    }
}

QImage maskOf(QSize cell, Texture texture, int variant, bool gleam) {
    return drawn(cell, QImage::Format_Alpha8, [&](QPainter& painter) {
        Random random = Random::stream(0, "ornament", {variant});
        painter.scale(cell.width() / 100.0, cell.height() / 100.0);
        switch (texture) {
        case Texture::Reef: return drawReef(painter, gleam, random);
        case Texture::Crystal: return drawCrystal(painter, gleam, random);
        case Texture::Tomb: return drawTomb(painter, gleam);
        case Texture::Pillar: return drawPillar(painter, gleam);
        case Texture::Portal: return drawPortal(painter, gleam);
        case Texture::Web: return drawWeb(painter, gleam, random);
        case Texture::Flames: return drawFlames(painter, gleam, random);
        default: return drawHaze(painter, gleam, random);
        }
    });
}

} // namespace

const Ornament& Ornaments::of(Texture texture, Point at) {
    const int variant = (at.x + 3 * at.y) % variants;
    Ornament& ornament = drawn_[{texture, variant}];
    if (ornament.body.isNull())
        ornament = {maskOf(cell_, texture, variant, false), maskOf(cell_, texture, variant, true)};
    return ornament;
}

} // namespace yendor
