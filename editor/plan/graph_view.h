#pragma once

#include "editor/plan/graph_layout.h"
#include "editor/plan/open_plan.h"

#include <QWidget>

namespace yendor {

/// Draws the plan's graph, and selects and joins its parts by mouse and keys.
///
/// A drag from one box to another makes a gate, and one from the end of a gate moves that end. The keyboard
/// does the same: a command takes up a loose end, the arrows carry it, and Enter puts it down.
class GraphView : public QWidget {
    Q_OBJECT

public:
    explicit GraphView(OpenPlan& plan);

    const GraphLayout& arrangement() const { return layout_; }
    bool hasLooseEnd() const { return loose_.has_value(); }

    /// From the selected stop.
    void beginGate();
    /// Takes up the start of the selected gate, or with `onward` off its end.
    void beginReconnecting(bool onward);
    /// Selects each gate of the selected stop in turn, and then the stop again.
    void selectNextGate();

Q_SIGNALS:
    /// The user wants the selection's form.
    void formAsked();
    void removalAsked();
    void refused(const QString& why);
    void looseEndChanged();
    /// This part should be scrolled into view.
    void attended(QPoint position);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// The end of a gate that is being carried.
    struct LooseEnd {
        GateId gate;            ///< Unset for a new one.
        bool onward = false;    ///< It is the gate's start.
        std::size_t anchor = 0; ///< The stop at the other end.
        std::size_t home = 0;   ///< Putting it down here changes nothing.
        std::optional<std::size_t> over = {};
        std::optional<QPointF> pointer = {}; ///< Unset while the keyboard has it.
    };

    void arrange();
    void setLoose(std::optional<LooseEnd> loose);
    LooseEnd endOf(std::size_t span, bool onward) const;
    /// The nearest that belongs to a gate, if it is within reach.
    std::optional<std::size_t> spanNear(QPointF position) const;
    std::optional<LooseEnd> handleAt(QPointF position) const;
    QString tipAt(QPointF position) const;
    /// A stop, with where its ways lead.
    QString readingOf(std::size_t stop) const;
    /// The selection, or the stop that a loose end is over.
    QString reading() const;
    void go(Point way);
    void putDown();

    OpenPlan* plan_;
    GraphLayout layout_;
    std::optional<LooseEnd> loose_;
    std::optional<LooseEnd> pressed_; ///< What a drag would carry.
    QPointF pressedAt_;
};

} // namespace yendor
