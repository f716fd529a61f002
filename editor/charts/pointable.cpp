#include "editor/charts/pointable.h"

#include "editor/base/announce.h"

#include <QKeyEvent>

#include <algorithm>

namespace yendor {

Pointable::Pointable(const QString& name, Qt::Orientation way) : way_(way) {
    setObjectName(name);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

void Pointable::point(std::optional<int> part) {
    pointed_ = part >= 0 && part < partCount() ? part : std::nullopt;
    showPointed();
}

void Pointable::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<int> part = partAt(event->position()); part != pointed_)
        point(part);
}

void Pointable::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (pointed_ && event->button() == Qt::LeftButton)
        choose(*pointed_);
}

void Pointable::leaveEvent(QEvent* /*event*/) {
    if (!hasFocus())
        point(std::nullopt);
}

void Pointable::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int last = partCount() - 1;
    if (last < 0)
        return event->ignore();
    const int at = std::min(pointed_.value_or(0), last);
    if (key == (way_ == Qt::Horizontal ? Qt::Key_Left : Qt::Key_Up))
        point(std::max(at - 1, 0));
    else if (key == (way_ == Qt::Horizontal ? Qt::Key_Right : Qt::Key_Down))
        point(std::min(at + 1, last));
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        point(key == Qt::Key_Home ? 0 : last);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        choose(at);
    else
        return event->ignore();
    announce(this, accessibleDescription());
}

void Pointable::focusInEvent(QFocusEvent* /*event*/) {
    point(firstPart());
}

void Pointable::focusOutEvent(QFocusEvent* /*event*/) {
    point(std::nullopt);
}

} // namespace yendor
