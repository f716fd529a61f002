#include "editor/base/tab_order.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace yendor {
namespace {

void addLaidOut(const QLayout& layout, QWidgetList& widgets) {
    for (int index = 0; QLayoutItem* const item = layout.itemAt(index); ++index) {
        if (item->widget() != nullptr)
            widgets << item->widget();
        else if (item->layout() != nullptr)
            addLaidOut(*item->layout(), widgets);
    }
}

/// Rows and columns are read in their order, and anything else from the top left.
QWidgetList childrenInOrder(const QWidget& parent) {
    QWidgetList children;
    if (const auto* const box = qobject_cast<QBoxLayout*>(parent.layout()))
        addLaidOut(*box, children);
    QWidgetList others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](const QWidget* child) { return children.contains(child); });
    std::ranges::sort(others, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    // Controls of different heights are on one line if they are level at all.
    for (auto line = others.begin(); line != others.end();) {
        const int bottom = (*line)->geometry().bottom();
        const auto next = std::find_if(std::next(line), others.end(),
                                       [&](const QWidget* child) { return child->y() > bottom; });
        std::ranges::sort(line, next, {},
                          [](const QWidget* child) { return std::pair(child->x(), child->y()); });
        line = next;
    }
    return children + others;
}

void addInOrder(QWidget& widget, QWidgetList& widgets) {
    widgets << &widget;
    for (QWidget* const child : childrenInOrder(widget)) {
        if (child->isVisible() && !child->isWindow())
            addInOrder(*child, widgets);
    }
}

bool takesTab(const QWidget* widget) {
    return widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
           widget->focusProxy() == nullptr;
}

} // namespace

bool tabThrough(QWidget& window, bool forward) {
    QWidgetList widgets;
    addInOrder(window, widgets);
    if (!forward)
        std::ranges::reverse(widgets);
    if (const auto here = std::ranges::find(widgets, window.focusWidget()); here != widgets.end())
        std::ranges::rotate(widgets, std::next(here));
    const auto next = std::ranges::find_if(widgets, takesTab);
    if (next == widgets.end())
        return false;
    QWidget* const control = *next;
    for (QWidget* around = control->parentWidget(); around != nullptr; around = around->parentWidget()) {
        if (auto* const scroller = qobject_cast<QScrollArea*>(around))
            scroller->ensureWidgetVisible(control);
    }
    // Styles show the focus only once the keyboard has moved it.
    window.setAttribute(Qt::WA_KeyboardFocusChange);
    control->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace yendor
