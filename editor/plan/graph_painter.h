#pragma once

#include "editor/plan/graph_layout.h"
#include "editor/plan/open_plan.h"

class QPainter;

namespace yendor {

/// Ways that the traveller can take are bright, with an arrow for each direction, and other gates are faint.
void paintGraph(QPainter& painter, const OpenPlan& plan, const GraphLayout& layout);

/// A gate that is being drawn out, and the box that it would end at, if any.
void paintLooseGate(QPainter& painter, QPointF from, QPointF to, std::optional<QRectF> target);

} // namespace yendor
