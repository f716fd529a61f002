#include "editor/plan/graph_painter.h"

#include "editor/base/qt_text.h"
#include "editor/levels/level_lists.h"
#include "editor/theme/theme.h"

#include <QPainter>

#include <fmt/format.h>

namespace yendor {
namespace {

constexpr double arrowLength = 8;
constexpr double handleRadius = 4.5;
constexpr int inset = 12;
constexpr int glyphWidth = 11;
constexpr std::size_t mostGlyphs = 4;

void paintArrow(QPainter& painter, const QPainterPath& line, bool atEnd, const QColor& color) {
    const double share = line.percentAtLength(std::min(arrowLength, line.length() / 2));
    const QPointF tip = line.pointAtPercent(atEnd ? 1 : 0);
    QLineF shaft(tip, line.pointAtPercent(atEnd ? 1 - share : share));
    shaft.setLength(arrowLength);
    const QPointF wing(shaft.dy() / 2, -shaft.dx() / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{tip, shaft.p2() + wing, shaft.p2() - wing});
}

class GraphPainter {
public:
    GraphPainter(QPainter& painter, const OpenPlan& plan, const GraphLayout& layout)
        : painter_(painter), plan_(plan), pack_(plan.pack()), graph_(plan.graph()), layout_(layout) {}

    void run() {
        for (const GraphLayout::Deal& deal : layout_.deals)
            paintDeal(deal);
        for (const bool bright : {false, true}) {
            for (std::size_t span = 0; span < graph_.spans.size(); ++span) {
                if (isBright(graph_.spans[span]) == bright)
                    paintSpan(graph_.spans[span], layout_.lines[span]);
            }
        }
        for (std::size_t stop = 0; stop < graph_.stops.size(); ++stop)
            paintStop(stop);
        for (std::size_t span = 0; span < graph_.spans.size(); ++span) {
            if (isSelected(graph_.spans[span]))
                paintHandles(layout_.lines[span]);
        }
    }

private:
    bool isSelected(const Span& span) const { return span.gate && span.gate == plan_.gate(); }

    /// One that roams gates has so many ways that only those from the selected stop stand out, if it has any.
    bool isBright(const Span& span) const {
        if (!span.gate && !span.stairs)
            return span.from == plan_.stop() || span.to == plan_.stop() ||
                   graph_.stops[plan_.stop()].gates.empty();
        return isSelected(span) || span.forth || span.back;
    }

    void paintDeal(const GraphLayout::Deal& deal) {
        painter_.setPen(QPen(theme::faint(), 1, Qt::DashLine));
        painter_.setBrush(theme::mix(theme::background, theme::panel, 0.6F));
        painter_.drawRoundedRect(deal.frame, 2 * theme::radius, 2 * theme::radius);
        theme::drawLine(
            painter_,
            QRect(deal.frame.topLeft().toPoint(), QSize(qRound(deal.frame.width()), theme::scaled(24))),
            tr("%1, in a drawn order").arg(spanText(deal.depths)), theme::font(11), theme::muted,
            Qt::AlignHCenter);
    }

    void paintSpan(const Span& span, const QPainterPath& line) {
        const bool open = span.forth || span.back;
        const QColor way = span.stairs ? theme::muted : theme::blue;
        const QColor color = isSelected(span) ? theme::accent.color()
                             : isBright(span)
                                 ? way
                                 : theme::mix(theme::background, open ? way : theme::muted.color(), 0.35F);
        painter_.strokePath(line, QPen(color, isBright(span) && span.gate ? 2 : 1.2,
                                       open ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
        if (isBright(span) && span.forth)
            paintArrow(painter_, line, true, color);
        if (isBright(span) && span.back)
            paintArrow(painter_, line, false, color);
    }

    void paintHandles(const QPainterPath& line) {
        painter_.setPen(QPen(theme::accent.color(), 1.5));
        painter_.setBrush(theme::background.color());
        for (const double end : {0.0, 1.0})
            painter_.drawEllipse(line.pointAtPercent(end), handleRadius, handleRadius);
    }

    /// Its ruler and its placed items, from the right. Takes their room from `line`.
    void paintGlyphs(const Stop& stop, QRect& line) {
        const auto paint = [&](char32_t glyph, Color color) {
            theme::drawLine(painter_,
                            QRect(line.right() - theme::scaled(glyphWidth), line.top(),
                                  theme::scaled(glyphWidth) + 2, line.height()),
                            toQt(glyph), theme::glyphFont(14), theme::colorOf(color), Qt::AlignHCenter);
            line.setRight(line.right() - theme::scaled(glyphWidth));
        };
        for (const ItemKindId item : std::span(stop.items).first(std::min(stop.items.size(), mostGlyphs)))
            paint(pack_.classOf(item).glyph, pack_.classOf(item).color);
        if (const MonsterId ruler = pack_.realms[stop.realm].ruler)
            paint(pack_.monsters[ruler].glyph, pack_.monsters[ruler].color);
    }

    void paintStop(std::size_t index) {
        const Stop& stop = graph_.stops[index];
        const QRectF box = layout_.boxes[index];
        const bool selected = index == plan_.stop() && !plan_.gate();
        const QColor tint =
            stop.realm ? theme::colorOf(pack_.realms[stop.realm].color) : theme::muted.color();
        painter_.setPen(selected ? QPen(theme::accent.color(), 2)
                                 : QPen(theme::mix(theme::line, tint, 0.3F), 1));
        painter_.setBrush(theme::mix(theme::panel, tint, stop.realm ? 0.16F : 0.08F));
        painter_.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), theme::radius, theme::radius);
        QRect line = box.toRect().adjusted(inset, 3, -inset / 2, 0);
        line.setHeight(theme::scaled(21));
        theme::drawLine(painter_, line, titleOf(pack_, stop), theme::font(12, QFont::Bold),
                        stop.realm ? theme::mix(tint, theme::text, 0.35F) : theme::text.color());
        line.translate(0, theme::scaled(17));
        paintGlyphs(stop, line);
        theme::drawLine(painter_, line, detailOf(pack_, stop), theme::font(11), theme::muted);
    }

    QPainter& painter_;
    const OpenPlan& plan_;
    const Pack& pack_;
    const GateGraph& graph_;
    const GraphLayout& layout_;
};

} // namespace

void paintGraph(QPainter& painter, const OpenPlan& plan, const GraphLayout& layout) {
    GraphPainter(painter, plan, layout).run();
}

void paintLooseGate(QPainter& painter, QPointF from, QPointF to, std::optional<QRectF> target) {
    QPainterPath line(from);
    line.lineTo(to);
    painter.strokePath(line, QPen(theme::green.color(), 2, Qt::DashLine));
    if (line.length() > arrowLength)
        paintArrow(painter, line, true, theme::green);
    painter.setPen(QPen(theme::green.color(), 2));
    painter.setBrush(Qt::NoBrush);
    if (target)
        painter.drawRoundedRect(*target, theme::radius, theme::radius);
}

} // namespace yendor
