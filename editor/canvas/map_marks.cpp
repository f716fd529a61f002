#include "editor/canvas/map_marks.h"

#include <QPainter>

namespace yendor {
namespace {

void paintBox(QPainter& painter, const Mark& mark, QRectF cell, const QColor& ink, double line, bool stark) {
    const double width = mark.strong ? 2 * line : line;
    painter.setBrush(theme::translucent(ink, stark ? 0 : mark.strong ? 60 : 34));
    painter.setPen(QPen(theme::translucent(ink, mark.strong || stark ? 255 : 130), width));
    painter.drawRoundedRect(cell.adjusted(width / 2, width / 2, -width / 2, -width / 2), 3 * line, 3 * line);
}

/// It has an edge of the page's colour, to show on any ground.
void paintRoute(QPainter& painter, const Mark& mark, QRectF cell, const QColor& ink, double line,
                const QColor& page) {
    if (mark.strong) {
        const double radius = cell.width() / 2 - line;
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(ink, 2 * line));
        return painter.drawEllipse(cell.center(), radius, radius);
    }
    const double radius = std::max(2.0, cell.width() * 0.2);
    painter.setBrush(ink);
    painter.setPen(QPen(page, line));
    painter.drawEllipse(cell.center(), radius, radius);
}

void paintBrackets(QPainter& painter, QRect cell, const QColor& ink, int line) {
    const int arm = std::max(line + 1, cell.width() / 3);
    for (const bool east : {false, true}) {
        for (const bool south : {false, true}) {
            for (const QSize stroke : {QSize(arm, line), QSize(line, arm)})
                painter.fillRect(QRect({east ? cell.right() + 1 - stroke.width() : cell.left(),
                                        south ? cell.bottom() + 1 - stroke.height() : cell.top()},
                                       stroke),
                                 ink);
        }
    }
}

} // namespace

void paintMark(QPainter& painter, const Mark& mark, QRect cell, MapColors& colors) {
    const QColor ink(colors.ink({theme::accent.in(colors.scheme()).rgb() & RGB_MASK}, false));
    const int line = std::max(1, cell.width() / 20);
    switch (mark.style) {
    case MarkStyle::Box:
        return paintBox(painter, mark, cell, ink, line, colors.scheme() == theme::Scheme::HighContrast);
    case MarkStyle::Route: return paintRoute(painter, mark, cell, ink, line, QColor(colors.page()));
    case MarkStyle::Target: return paintBrackets(painter, cell, ink, mark.strong ? 2 * line : line);
    }
}

} // namespace yendor
