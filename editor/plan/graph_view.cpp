#include "editor/plan/graph_view.h"

#include "editor/base/accessible.h"
#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/plan/graph_painter.h"
#include "editor/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace yendor {
namespace {

constexpr double reach = 7; ///< How near a click must be to a line, or to its end.
constexpr double sampleGap = 3;

double distanceTo(const QPainterPath& line, QPointF position) {
    double least = std::numeric_limits<double>::max();
    if (!line.controlPointRect().adjusted(-reach, -reach, reach, reach).contains(position))
        return least;
    const int samples = qRound(line.length() / sampleGap) + 1;
    for (int each = 0; each <= samples; ++each)
        least = std::min(least, QLineF(line.pointAtPercent(1.0 * each / samples), position).length());
    return least;
}

} // namespace

GraphView::GraphView(OpenPlan& plan) : plan_(&plan) {
    setObjectName("planGraph");
    setAccessibleName(tr("Graph of levels and gates"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&plan, &OpenPlan::changed, this, [this] {
        pressed_.reset();
        setLoose(std::nullopt);
        arrange();
        if (hasFocus() && readerActive())
            announce(this, reading());
    });
    const auto stopAt = [this](int index) {
        const auto stop = static_cast<std::size_t>(index);
        return SpokenPart{readingOf(stop), QAccessible::ListItem, layout_.boxes.at(stop).toRect(),
                          [this, stop] { plan_->selectStop(stop); }, stop == plan_->stop()};
    };
    expose(this, {.role = QAccessible::Canvas,
                  .count = [this] { return static_cast<int>(layout_.boxes.size()); },
                  .part = stopAt,
                  .description = [this] { return reading(); }});
    theme::follow(this, [this] { arrange(); });
}

QString GraphView::readingOf(std::size_t stop) const {
    const Pack& pack = plan_->pack();
    const GateGraph& graph = plan_->graph();
    QStringList parts{titleOf(pack, graph.stops.at(stop)), detailOf(pack, graph.stops.at(stop))};
    for (const Span& span : graph.spans) {
        if ((span.from == stop && span.forth) || (span.to == stop && span.back)) {
            const QString there = titleOf(pack, graph.stops.at(span.from == stop ? span.to : span.from));
            parts << (span.stairs ? tr("Stairs to %1") : tr("A gate to %1")).arg(there);
        }
    }
    parts.removeDuplicates();
    return parts.join(". ");
}

QString GraphView::reading() const {
    if (loose_)
        return readingOf(loose_->over.value_or(loose_->home));
    return plan_->gate() ? nameText(plan_->pack().gates[plan_->gate()].name) : readingOf(plan_->stop());
}

void GraphView::arrange() {
    layout_ = layOut(plan_->pack(), plan_->graph(), size());
    setMinimumSize(layout_.least.toSize());
    update();
}

void GraphView::setLoose(std::optional<LooseEnd> loose) {
    const bool had = std::exchange(loose_, loose).has_value();
    if (had != loose_.has_value())
        Q_EMIT looseEndChanged();
    update();
}

GraphView::LooseEnd GraphView::endOf(std::size_t span, bool onward) const {
    const Span& own = plan_->graph().spans[span];
    const std::size_t home = onward ? own.from : own.to;
    return {own.gate, onward, onward ? own.to : own.from, home, home};
}

void GraphView::beginGate() {
    setFocus();
    setLoose(LooseEnd{.anchor = plan_->stop(), .home = plan_->stop(), .over = plan_->stop()});
}

void GraphView::beginReconnecting(bool onward) {
    const std::vector<Span>& spans = plan_->graph().spans;
    const auto span = std::ranges::find(spans, plan_->gate(), &Span::gate);
    if (!plan_->gate() || span == spans.end())
        fail("first select a gate");
    setFocus();
    setLoose(endOf(static_cast<std::size_t>(span - spans.begin()), onward));
}

void GraphView::selectNextGate() {
    std::vector<GateId> gates;
    for (const Span& span : plan_->graph().spans) {
        if (span.gate && (span.from == plan_->stop() || span.to == plan_->stop()) &&
            std::ranges::count(gates, span.gate) == 0)
            gates.push_back(span.gate);
    }
    const auto current = std::ranges::find(gates, plan_->gate());
    const auto next = current == gates.end() ? gates.begin() : std::next(current);
    if (next == gates.end())
        plan_->selectStop(plan_->stop());
    else
        plan_->select({TableId::Gates, next->value});
}

void GraphView::go(Point way) {
    const std::size_t to =
        layout_.boxToward(loose_ ? loose_->over.value_or(loose_->home) : plan_->stop(), way);
    if (loose_)
        loose_->over = to;
    else
        plan_->selectStop(to);
    Q_EMIT attended(layout_.boxes[to].center().toPoint());
    if (loose_)
        announce(this, reading());
    update();
}

void GraphView::putDown() {
    const std::optional<LooseEnd> end = loose_;
    setLoose(std::nullopt);
    if (!end || !end->over || end->over == end->home || !plan_->document().finishTyping())
        return;
    try {
        if (end->gate)
            plan_->reconnect(end->gate, end->onward, *end->over);
        else
            plan_->addGate(end->anchor, *end->over);
    } catch (const Error& error) {
        Q_EMIT refused(sentenceOf(error) + '.');
    }
}

std::optional<std::size_t> GraphView::spanNear(QPointF position) const {
    std::optional<std::size_t> nearest;
    double least = reach;
    for (std::size_t span = 0; span < layout_.lines.size(); ++span) {
        const double distance = distanceTo(layout_.lines[span], position);
        if (plan_->graph().spans[span].gate && distance <= least) {
            least = distance;
            nearest = span;
        }
    }
    return nearest;
}

std::optional<GraphView::LooseEnd> GraphView::handleAt(QPointF position) const {
    for (std::size_t span = 0; plan_->gate() && span < layout_.lines.size(); ++span) {
        for (const bool onward : {true, false}) {
            if (plan_->graph().spans[span].gate == plan_->gate() &&
                QLineF(layout_.lines[span].pointAtPercent(onward ? 0 : 1), position).length() <= reach)
                return endOf(span, onward);
        }
    }
    return std::nullopt;
}

QString GraphView::tipAt(QPointF position) const {
    const Pack& pack = plan_->pack();
    if (const std::optional<std::size_t> box = layout_.boxAt(position)) {
        const Stop& stop = plan_->graph().stops[*box];
        QStringList lines{titleOf(pack, stop)};
        if (const MonsterId ruler = pack.realms[stop.realm].ruler)
            lines << tr("Ruled by %1").arg(translatedName(pack.monsters[ruler].name));
        for (const ItemKindId item : stop.items)
            lines << tr("Holds %1").arg(translatedName(pack.items[item].name));
        return lines.join('\n');
    }
    const std::optional<std::size_t> span = spanNear(position);
    return span ? nameText(capitalized(pack.gates[plan_->graph().spans[*span].gate].name)) : QString();
}

bool GraphView::event(QEvent* event) {
    if (const auto* const help = dynamic_cast<QHelpEvent*>(event);
        help != nullptr && event->type() == QEvent::ToolTip) {
        const QString tip = tipAt(help->pos());
        QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainToolTip(tip), this);
        return true;
    }
    // While an end is carried, no command may change what it belongs to.
    if (event->type() == QEvent::ShortcutOverride && loose_)
        event->accept();
    return QWidget::event(event);
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::background);
    painter.setRenderHint(QPainter::Antialiasing);
    paintGraph(painter, *plan_, layout_);
    if (hasFocus())
        theme::drawFocus(painter, visibleRegion().boundingRect());
    if (!loose_)
        return;
    const std::optional<QRectF> target =
        loose_->over ? std::optional(layout_.boxes[*loose_->over]) : std::nullopt;
    const QPointF fixed = layout_.boxes[loose_->anchor].center();
    const QPointF carried = loose_->pointer.value_or(target ? target->center() : fixed);
    paintLooseGate(painter, loose_->onward ? carried : fixed, loose_->onward ? fixed : carried, target);
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void GraphView::moveEvent(QMoveEvent* /*event*/) {
    update(); // The ring of the focus goes round what is scrolled into view.
}

void GraphView::focusOutEvent(QFocusEvent* /*event*/) {
    setLoose(std::nullopt);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: go({-1, 0}); break;
    case Qt::Key_Right: go({1, 0}); break;
    case Qt::Key_Up: go({0, -1}); break;
    case Qt::Key_Down: go({0, 1}); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: loose_ ? putDown() : Q_EMIT formAsked(); break;
    case Qt::Key_Delete: loose_ ? setLoose(std::nullopt) : Q_EMIT removalAsked(); break;
    case Qt::Key_Escape:
        pressed_.reset();
        setLoose(std::nullopt);
        break;
    default: QWidget::keyPressEvent(event);
    }
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    const std::optional<std::size_t> box = layout_.boxAt(position);
    if (loose_) {
        loose_->over = event->button() == Qt::LeftButton ? box : std::nullopt;
        return putDown();
    }
    std::optional<LooseEnd> carried = handleAt(position);
    if (!carried && box) {
        plan_->selectStop(*box);
        carried = LooseEnd{.anchor = *box, .home = *box};
    } else if (const std::optional<std::size_t> span = carried ? std::nullopt : spanNear(position)) {
        const QPainterPath& line = layout_.lines[*span];
        carried = endOf(*span, QLineF(line.pointAtPercent(0), position).length() <
                                   QLineF(line.pointAtPercent(1), position).length());
        plan_->select({TableId::Gates, carried->gate.value});
    }
    pressed_ = event->button() == Qt::LeftButton ? carried : std::nullopt;
    pressedAt_ = position;
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (!pressed_ ||
        (!loose_ && (position - pressedAt_).manhattanLength() < QApplication::startDragDistance()))
        return;
    pressed_->pointer = position;
    pressed_->over = layout_.boxAt(position);
    setLoose(pressed_);
    Q_EMIT attended(position.toPoint());
}

void GraphView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(pressed_, std::nullopt))
        putDown();
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (layout_.boxAt(event->position()) || spanNear(event->position()))
        Q_EMIT formAsked();
}

} // namespace yendor
