#pragma once

#include "engine/input/order.h"

#include <QObject>

namespace yendor {

class MapCanvas;
class RowList;
class Session;

/// What is pointed at on the map, by the mouse, a cursor or a row of In view: it gets a card and a path, and
/// a click comes out as a key or an order.
class MapPointer : public QObject {
    Q_OBJECT

public:
    MapPointer(const Session& session, MapCanvas& map, RowList& inView);

    void refresh();

Q_SIGNALS:
    void clicked(yendor::Key key);
    void commanded(const yendor::Order& order);

private:
    void click(Point cell);

    const Session* session_;
    MapCanvas* map_;
    RowList* inView_;
};

} // namespace yendor
