#include "editor/canvas/map_animation.h"

#include "editor/base/qt_text.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace yendor {
namespace {

constexpr int timePerCell = 24;
constexpr int longestFlight = 125;
constexpr int spreadTime = 60;
constexpr int fadeTime = 125;
constexpr int lingeringTime = 200; ///< Of a wound or a kill that waits for nothing.

/// What every spectacle is painted with.
struct Brushwork {
    QPainter& painter;
    const Viewport& viewport;
    QColor ink;
    QColor core; ///< The hottest part.

    double width() const { return viewport.cellSize().width(); }
    QPointF centreOf(Point cell) const { return QRectF(viewport.rectOf(cell)).center(); }
};

QColor thinned(QColor color, double share) {
    color.setAlphaF(static_cast<float>(std::clamp(share, 0.0, 1.0)));
    return color;
}

/// The cell that it has left, and the one that it is coming to. They are the same where its way is out of
/// sight.
std::pair<Point, Point> legOf(std::span<const Point> cells, double reach) {
    const std::size_t index = std::min(static_cast<std::size_t>(reach), cells.size() - 1);
    const bool goesOn = index + 1 < cells.size() && adjacent(cells[index], cells[index + 1]);
    return {cells[index], cells[goesOn ? index + 1 : index]};
}

QPointF placeOf(const Brushwork& with, std::span<const Point> cells, double reach) {
    const auto [from, to] = legOf(cells, reach);
    return with.centreOf(from) + (with.centreOf(to) - with.centreOf(from)) * (reach - std::floor(reach));
}

/// The way between two reaches, broken where it is out of sight.
QPainterPath wayOf(const Brushwork& with, std::span<const Point> cells, double from, double to) {
    QPainterPath way(placeOf(with, cells, from));
    for (auto index = static_cast<std::size_t>(from) + 1; static_cast<double>(index) <= to; ++index) {
        if (adjacent(cells[index - 1], cells[index]))
            way.lineTo(with.centreOf(cells[index]));
        else
            way.moveTo(with.centreOf(cells[index]));
    }
    way.lineTo(placeOf(with, cells, to));
    return way;
}

void stroke(const Brushwork& with, const QPainterPath& way, const QColor& color, double breadth) {
    with.painter.strokePath(
        way, QPen(color, std::max(1.0, with.width() * breadth), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintGlyph(const Brushwork& with, char32_t glyph, QPointF centre, double strength) {
    const QFont font = theme::cellFont(std::max(1, qRound(with.viewport.cellSize().height() * 0.8)));
    const QString text = toQt(glyph);
    with.painter.setFont(font);
    with.painter.setPen(thinned(with.ink, strength));
    with.painter.drawText(centre - QFontMetricsF(font).tightBoundingRect(text).center(), text);
}

void paintMissile(const Brushwork& with, const Spectacle& missile, double reach) {
    const QPointF place = placeOf(with, missile.cells, reach);
    stroke(with, wayOf(with, missile.cells, std::max(0.0, reach - 1.5), reach), thinned(with.ink, 0.35),
           0.16);
    if (missile.glyph != 0)
        return paintGlyph(with, missile.glyph, place, 1);
    with.painter.setPen(QPen(with.ink, with.width() * 0.2));
    with.painter.setBrush(with.core);
    with.painter.drawEllipse(place, with.width() * 0.22, with.width() * 0.22);
}

void paintBolt(const Brushwork& with, const Spectacle& bolt, double reach, double strength) {
    const QPainterPath way = wayOf(with, bolt.cells, std::min(0.5, reach), reach);
    stroke(with, way, thinned(with.ink, 0.3 * strength), 0.75);
    stroke(with, way, thinned(with.ink, strength), 0.3);
    stroke(with, way, thinned(with.core, strength), 0.1);
}

/// Strongest at its centre, and where it has just come.
void paintBlast(const Brushwork& with, const Spectacle& blast, double reach, double strength) {
    const Point centre = blast.cells.front();
    const auto distance = [centre](Point cell) { return std::sqrt(distance2(cell, centre)); };
    const double radius = distance(blast.cells.back()) + 1;
    const double front = 1 + radius * reach / static_cast<double>(blast.cells.size());
    for (const Point cell : blast.cells) {
        const double covered = std::clamp(front - distance(cell), 0.0, 1.0);
        with.painter.fillRect(with.viewport.rectOf(cell),
                              thinned(with.ink, strength * covered * (0.7 - 0.45 * distance(cell) / radius)));
    }
}

/// Sparks fly outward, and leave the glyph to be read.
void paintBlow(const Brushwork& with, Point cell, double strength) {
    constexpr int sparks = 8;
    const QPointF centre = with.centreOf(cell);
    const double inner = with.width() * (0.75 - 0.25 * strength);
    QPainterPath rays;
    for (int spark = 0; spark < sparks; ++spark) {
        const double angle = 2 * std::numbers::pi * (spark + 0.5) / sparks;
        const QPointF way(std::cos(angle), 1.2 * std::sin(angle));
        rays.moveTo(centre + way * inner);
        rays.lineTo(centre + way * (inner + with.width() * 0.22));
    }
    with.painter.fillRect(with.viewport.rectOf(cell), thinned(with.core, 0.3 * strength));
    stroke(with, rays, thinned(with.core, strength), 0.08);
}

/// A ring that widens.
void paintWound(const Brushwork& with, Point cell, double strength) {
    const double radius = with.width() * (1.25 - 0.45 * strength);
    with.painter.setBrush(thinned(with.ink, 0.4 * strength));
    with.painter.setPen(QPen(thinned(with.ink, strength), with.width() * 0.16));
    with.painter.drawEllipse(with.centreOf(cell), radius, radius);
}

} // namespace

bool flashes(const Spectacle& spectacle) {
    return spectacle.kind != SpectacleKind::Missile && spectacle.kind != SpectacleKind::Kill;
}

MapAnimation::MapAnimation(std::vector<Spectacle> spectacles) {
    std::erase_if(spectacles, [](const Spectacle& spectacle) { return spectacle.cells.empty(); });
    std::ranges::sort(spectacles, {}, &Spectacle::kind);
    for (Spectacle& spectacle : spectacles) {
        const SpectacleKind kind = spectacle.kind;
        Act act;
        if (kind == SpectacleKind::Missile || kind == SpectacleKind::Bolt) {
            act.travel = std::min(longestFlight, timePerCell * static_cast<int>(spectacle.cells.size()));
            act.end = act.travel + (kind == SpectacleKind::Bolt ? fadeTime : 0);
        } else {
            act.start = std::min(arrivalAt(spectacle.cells.front()), longest - fadeTime);
            act.travel = kind == SpectacleKind::Blast ? spreadTime : 0;
            act.end = std::min(longest, act.start + (kind == SpectacleKind::Blow ? fadeTime : lingeringTime));
        }
        act.spectacle = std::move(spectacle);
        acts_.push_back(std::move(act));
    }
}

int MapAnimation::arrivalAt(Point cell) const {
    for (const int slack : {0, 1}) {
        for (const Act& act : acts_) {
            const std::vector<Point>& cells = act.spectacle.cells;
            // Its sender's own cell is no arrival.
            const auto found = std::find_if(cells.begin() + 1, cells.end(), [&](Point reached) {
                return stepsBetween(reached, cell) <= slack;
            });
            if (found != cells.end())
                return act.start + act.travel * static_cast<int>(found - cells.begin()) /
                                       static_cast<int>(cells.size() - 1);
        }
    }
    return 0;
}

double MapAnimation::Act::reach(int time) const {
    const double share =
        time >= start + travel ? 1 : std::max(0.0, static_cast<double>(time - start) / travel);
    return share * static_cast<double>(spectacle.cells.size() - 1);
}

// One that is about to be killed stands until the blow arrives.
bool MapAnimation::Act::showsAt(int time) const {
    return time < end && (time >= start || spectacle.kind == SpectacleKind::Kill);
}

int MapAnimation::duration() const {
    return acts_.empty() ? 0 : std::ranges::max_element(acts_, {}, &Act::end)->end;
}

Rect MapAnimation::cellsAt(int time) const {
    Rect cells;
    for (const Act& act : acts_) {
        if (!act.showsAt(time))
            continue;
        for (const Point cell : act.spectacle.cells)
            include(cells, cell);
    }
    return cells.width() > 0 ? cells.grown(1) : cells;
}

void MapAnimation::paint(QPainter& painter, const Viewport& viewport, MapColors& colors, int time) const {
    const Color blood{theme::red.in(colors.scheme()).rgb() & RGB_MASK};
    for (const Act& act : acts_) {
        if (!act.showsAt(time))
            continue;
        const Spectacle& shown = act.spectacle;
        const Point first = shown.cells.front();
        const Brushwork with{
            painter, viewport,
            QColor(colors.ink(shown.kind == SpectacleKind::Wound ? blood : shown.color, false)),
            QColor(colors.starkest())};
        const int arrival = act.start + act.travel;
        const double strength =
            time <= arrival ? 1 : static_cast<double>(act.end - time) / (act.end - arrival);
        switch (shown.kind) {
        case SpectacleKind::Missile: paintMissile(with, shown, act.reach(time)); break;
        case SpectacleKind::Bolt: paintBolt(with, shown, act.reach(time), strength); break;
        case SpectacleKind::Blast: paintBlast(with, shown, act.reach(time), strength); break;
        case SpectacleKind::Blow: paintBlow(with, first, strength); break;
        case SpectacleKind::Wound: paintWound(with, first, strength); break;
        case SpectacleKind::Kill:
            paintGlyph(with, shown.glyph,
                       with.centreOf(first) - QPointF(0, with.width() * 0.5 * (1 - strength)), strength);
            break;
        }
    }
}

} // namespace yendor
