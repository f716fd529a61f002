#pragma once

#include "engine/input/orders/order.h"

#include <QObject>
#include <QRect>

namespace yendor {

class LevelChart;
class MapCanvas;
class RowList;
class Session;
struct Mark;

/// What is pointed at on the map, by the mouse, a cursor, Tab or a row of In view. It gets a card and a path,
/// and a click comes out as a key or an order.
class MapPointer : public QObject {
    Q_OBJECT

public:
    MapPointer(const Session& session, MapCanvas& map, LevelChart& overview, RowList& inView);

    void refresh();
    void click(Point cell);

Q_SIGNALS:
    void keyed(yendor::Key key);
    void commanded(const yendor::Order& order);
    /// `box` is where the cell is on the screen.
    void menuAsked(yendor::Point cell, QRect box);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::vector<Mark> marksFor(const Prompt& prompt, std::optional<Point> pointed) const;
    void rightClick();
    void clickOverview(QPointF position);

    const Session* session_;
    MapCanvas* map_;
    LevelChart* overview_;
    RowList* inView_;
    bool pressed_ = false; ///< A press that has only stopped the hero must not become a click.
};

} // namespace yendor
