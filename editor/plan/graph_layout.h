#pragma once

#include "engine/draw/gate_graph.h"

#include <QPainterPath>

namespace yendor {

/// Where a graph is drawn: the dungeon down the left, and then a column for each deal of realms, and for each
/// run of those that are not dealt.
struct GraphLayout {
    struct Deal {
        QRectF frame;
        Depths depths;
    };

    std::vector<QRectF> boxes;       ///< One for each stop.
    std::vector<QPainterPath> lines; ///< One for each span, from its start to its end.
    std::vector<Deal> deals;
    QSizeF least; ///< In less room than this, it runs over the edge.

    std::optional<std::size_t> boxAt(QPointF position) const;
    /// The nearest box in a direction, or the same one if there is none.
    std::size_t boxToward(std::size_t from, Point way) const;
};

GraphLayout layOut(const Pack& pack, const GateGraph& graph, QSizeF room);

} // namespace yendor
