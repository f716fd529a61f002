#pragma once

#include <QAccessible>
#include <QRect>

#include <functional>
#include <vector>

class QWidget;

/// What a widget that paints itself is to a screen reader. Nothing is worked out until a reader asks.
namespace yendor {

/// A row, a button or a figure that is only painted.
struct SpokenPart {
    QString name;
    QAccessible::Role role = QAccessible::StaticText;
    QRect box = {};                   ///< In the widget's coordinates. With none, it is the whole widget.
    std::function<void()> press = {}; ///< What a click on it does, if anything.
    bool selected = false;
};

struct Spoken {
    QAccessible::Role role = QAccessible::Grouping;
    std::function<int()> count = {};
    std::function<SpokenPart(int index)> part = {};
    std::function<QString()> description = {}; ///< In place of the widget's own.
};

/// The functions are called for as long as the widget lasts. Its name is its `accessibleName`.
void expose(QWidget* widget, Spoken spoken);
/// For a widget whose parts are few enough to be listed afresh each time.
void expose(QWidget* widget, QAccessible::Role role, const std::function<std::vector<SpokenPart>()>& parts);

/// On Linux, Qt gives a reader a combo box's choice in place of its name. For as long as `owner` lasts, one
/// that takes the keyboard has its name as its description.
void nameComboBoxesAloud(QObject* owner);

} // namespace yendor
