#include "editor/plan/graph_layout.h"

#include "editor/theme/theme.h"

#include <QLineF>

#include <map>

namespace yendor {
namespace {

constexpr int boxHeight = 44;
constexpr int narrowestBox = 132;
constexpr int widestBox = 200;
constexpr double leastGap = 22; ///< Between the boxes of a column.
constexpr double mostGap = 44;
constexpr double leastGutter = 46; ///< Between columns.
constexpr double mostGutter = 130;
constexpr double edge = 14;
constexpr int headroom = 44; ///< For a deal's caption, and the lines that pass over it.
constexpr double frameInset = 9;
constexpr int captionHeight = 17;
constexpr double laneGap = 5;
constexpr double sideBySide = 16; ///< Between lines that join the same two boxes.

using Members = std::vector<std::size_t>;
using Side = std::pair<std::size_t, bool>;
using Rank = std::tuple<bool, double, std::size_t>;

class Arranger {
public:
    Arranger(const Pack& pack, const GateGraph& graph) : pack_(pack), graph_(graph) {}

    GraphLayout run(QSizeF room) {
        assignColumns();
        placeBoxes(room);
        rankLines();
        for (std::size_t span = 0; span < graph_.spans.size(); ++span)
            layout_.lines.push_back(route(span));
        return std::move(layout_);
    }

private:
    /// Stops with the same one share a column.
    std::pair<bool, Depths> groupOf(const Stop& stop) const {
        return {static_cast<bool>(stop.realm), stop.dealt ? pack_.realms[stop.realm].depths : Depths{}};
    }

    void assignColumns() {
        const std::vector<Stop>& stops = graph_.stops;
        for (std::size_t stop = 0; stop < stops.size(); ++stop) {
            if (stop == 0 || groupOf(stops[stop]) != groupOf(stops[stop - 1]))
                columns_.emplace_back();
            columns_.back().push_back(stop);
            columnOf_.push_back(columns_.size() - 1);
        }
    }

    void placeBoxes(QSizeF room) {
        const auto across = static_cast<double>(columns_.size());
        const auto down = static_cast<double>(std::ranges::max(columns_, {}, &Members::size).size());
        layout_.least = {2 * edge + across * theme::scaled(narrowestBox) + (across - 1) * leastGutter,
                         theme::scaled(headroom) + edge + down * theme::scaled(boxHeight) +
                             (down - 1) * leastGap};
        room = room.expandedTo(layout_.least);
        const double spare = (room.width() - layout_.least.width()) / across;
        const double width =
            std::min<double>(theme::scaled(narrowestBox) + spare / 2, theme::scaled(widestBox));
        const double gutter = std::min(leastGutter + spare / 2, mostGutter);
        const double gap = std::min(leastGap + (room.height() - layout_.least.height()) / down, mostGap);
        double left = (room.width() - across * width - (across - 1) * gutter) / 2;
        for (const Members& column : columns_) {
            const double height = static_cast<double>(column.size()) * (theme::scaled(boxHeight) + gap) - gap;
            const QRectF whole(qRound(left),
                               qRound((room.height() + theme::scaled(headroom) - edge - height) / 2),
                               qRound(width), height);
            for (std::size_t row = 0; row < column.size(); ++row)
                layout_.boxes.emplace_back(
                    whole.left(),
                    qRound(whole.top() + static_cast<double>(row) * (theme::scaled(boxHeight) + gap)),
                    whole.width(), theme::scaled(boxHeight));
            if (const Stop& first = graph_.stops[column.front()]; first.dealt)
                layout_.deals.push_back(
                    {whole.adjusted(-frameInset, -frameInset - theme::scaled(captionHeight), frameInset,
                                    frameInset),
                     groupOf(first).second});
            left += width + gutter;
        }
    }

    bool areNeighbours(const Span& span) const {
        return columnOf_[span.from] == columnOf_[span.to] &&
               (span.from + 1 == span.to || span.to + 1 == span.from);
    }

    /// A stop, and whether it is its right side that faces another.
    Side sideOf(std::size_t stop, std::size_t other) const {
        return {stop, columnOf_[other] >= columnOf_[stop]};
    }

    /// Lines that pass over a column come first, and then each by the height of where it goes.
    Rank rankOf(std::size_t span, std::size_t stop, std::size_t other) const {
        const bool over =
            std::max(columnOf_[other], columnOf_[stop]) > std::min(columnOf_[other], columnOf_[stop]) + 1;
        return {!over, layout_.boxes[other].top(), span};
    }

    void rankLines() {
        for (std::size_t index = 0; index < graph_.spans.size(); ++index) {
            const Span& span = graph_.spans[index];
            if (areNeighbours(span)) {
                twins_[std::min(span.from, span.to)].push_back(index);
                continue;
            }
            ranks_[sideOf(span.from, span.to)].push_back(rankOf(index, span.from, span.to));
            if (span.to != span.from)
                ranks_[sideOf(span.to, span.from)].push_back(rankOf(index, span.to, span.from));
        }
        for (auto& [side, ranks] : ranks_)
            std::ranges::sort(ranks);
    }

    /// Where a line meets the side of a box. Those on one side are spread out, in the order of their ranks.
    QPointF portOf(std::size_t span, std::size_t stop, std::size_t other) const {
        const Side side = sideOf(stop, other);
        const std::vector<Rank>& ranks = ranks_.at(side);
        const auto before =
            static_cast<double>(std::ranges::lower_bound(ranks, rankOf(span, stop, other)) - ranks.begin());
        const QRectF& box = layout_.boxes[stop];
        return {side.second ? box.right() : box.left(),
                box.top() + box.height() * (before + 1) / static_cast<double>(ranks.size() + 1)};
    }

    QPainterPath upright(std::size_t index) const {
        const Span& span = graph_.spans[index];
        const Members& all = twins_.at(std::min(span.from, span.to));
        const auto twins = static_cast<double>(all.size());
        const auto earlier = static_cast<double>(std::ranges::lower_bound(all, index) - all.begin());
        const QRectF& from = layout_.boxes[span.from];
        const QRectF& to = layout_.boxes[span.to];
        const double x = from.center().x() + (earlier - (twins - 1) / 2) * sideBySide;
        QPainterPath line({x, span.from < span.to ? from.bottom() : from.top()});
        line.lineTo(x, span.from < span.to ? to.top() : to.bottom());
        return line;
    }

    static void swerve(QPainterPath& line, QPointF to) {
        const QPointF from = line.currentPosition();
        const double middle = (from.x() + to.x()) / 2;
        line.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    }

    /// Over the top of the columns between two others.
    void passOver(QPainterPath& line, std::size_t first, std::size_t last) {
        double top = layout_.boxes[columns_[first].front()].top();
        for (std::size_t column = first; column <= last; ++column)
            top = std::min(top, layout_.boxes[columns_[column].front()].top());
        const double y = top - frameInset - theme::scaled(captionHeight) - laneGap * (1 + lanes_++ % 3) - 1;
        swerve(line, {layout_.boxes[columns_[first].front()].left(), y});
        line.lineTo(layout_.boxes[columns_[last].front()].right(), y);
    }

    QPainterPath route(std::size_t index) {
        const Span& span = graph_.spans[index];
        if (areNeighbours(span))
            return upright(index);
        const auto [left, right] = std::minmax(span.from, span.to);
        const QPointF start = portOf(index, left, right);
        QPointF end = portOf(index, right, left);
        QPainterPath line(start);
        if (columnOf_[left] == columnOf_[right]) {
            end.ry() += left == right ? sideBySide / 2 : 0;
            const QPointF bulge(std::min(edge + 8 * static_cast<double>(right - left), leastGutter), 0);
            line.cubicTo(start + bulge, end + bulge, end);
        } else {
            if (columnOf_[right] > columnOf_[left] + 1)
                passOver(line, columnOf_[left] + 1, columnOf_[right] - 1);
            swerve(line, end);
        }
        return span.from == left ? line : line.toReversed();
    }

    const Pack& pack_;
    const GateGraph& graph_;
    std::vector<Members> columns_;
    std::vector<std::size_t> columnOf_;
    std::map<Side, std::vector<Rank>> ranks_;
    std::map<std::size_t, Members> twins_; ///< By stop, the spans between it and the one below.
    int lanes_ = 0;
    GraphLayout layout_;
};

} // namespace

std::optional<std::size_t> GraphLayout::boxAt(QPointF position) const {
    const auto found = std::ranges::find_if(boxes, [&](const QRectF& box) { return box.contains(position); });
    return found != boxes.end() ? std::optional<std::size_t>(found - boxes.begin()) : std::nullopt;
}

std::size_t GraphLayout::boxToward(std::size_t from, Point way) const {
    std::size_t nearest = from;
    double shortest = std::numeric_limits<double>::max();
    for (std::size_t each = 0; each < boxes.size(); ++each) {
        const QPointF offset = boxes[each].center() - boxes[from].center();
        const bool ahead =
            way.x != 0 ? offset.x() * way.x > 1 : offset.y() * way.y > 1 && std::abs(offset.x()) < 1;
        if (ahead && offset.manhattanLength() < shortest) {
            shortest = offset.manhattanLength();
            nearest = each;
        }
    }
    return nearest;
}

GraphLayout layOut(const Pack& pack, const GateGraph& graph, QSizeF room) {
    return Arranger(pack, graph).run(room);
}

} // namespace yendor
