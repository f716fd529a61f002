#include "tests/window/reader.h"

#include "app/window/play/play_view.h"
#include "editor/base/announce.h"
#include "editor/base/tab_order.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>

namespace yendor::test {
namespace {

constexpr int mostTabs = 2000;

/// It belongs to one of Qt's controls, which speaks and takes keys for it.
bool isInner(const QObject* object) {
    const QObject* const parent = object->parent();
    return qobject_cast<const QComboBox*>(parent) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(parent) != nullptr ||
           qobject_cast<const QLineEdit*>(parent) != nullptr ||
           qobject_cast<const QTabBar*>(parent) != nullptr ||
           qobject_cast<const QAbstractItemView*>(parent) != nullptr ||
           qobject_cast<const QScrollBar*>(object) != nullptr ||
           object->objectName().startsWith("qt_menubar");
}

bool takesTab(const QWidget& widget) {
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
}

bool needsName(const QAccessibleInterface& face) {
    using enum QAccessible::Role;
    constexpr std::array roles{Button,  ButtonMenu, ButtonDropDown, CheckBox, RadioButton, ComboBox,
                               SpinBox, Slider,     EditableText,   List,     ListItem,    Table,
                               Tree,    PageTab,    ProgressBar,    Canvas,   Chart,       Dialog};
    const auto* const widget = qobject_cast<QWidget*>(face.object());
    return std::ranges::count(roles, face.role()) > 0 || (widget != nullptr && takesTab(*widget));
}

QString nameOf(const QAccessibleInterface& face) {
    for (const auto& [label, relation] : face.relations(QAccessible::Label))
        return label->text(QAccessible::Name);
    // On Linux, Qt gives the choice in place of a combo box's name.
    if (const auto* const box = qobject_cast<QComboBox*>(face.object()))
        return box->accessibleName();
    return face.text(QAccessible::Name);
}

void addUnnamed(QAccessibleInterface& face, QStringList& faults) {
    const QObject* const object = face.object();
    if (face.state().invisible || (object != nullptr && isInner(object)))
        return;
    if (needsName(face) &&
        std::ranges::none_of(nameOf(face), [](QChar each) { return each.isLetterOrNumber(); }))
        faults << "Unnamed: " +
                      (object != nullptr ? labelOf(object) : "a part of " + labelOf(face.parent()->object()));
    // A view's cells are data, but it can hold controls too.
    if (const auto* const view = qobject_cast<const QAbstractItemView*>(object)) {
        for (QWidget* const held : view->viewport()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            addUnnamed(*QAccessible::queryAccessibleInterface(held), faults);
        return;
    }
    for (int index = 0; index < face.childCount(); ++index) {
        if (QAccessibleInterface* const child = face.child(index))
            addUnnamed(*child, faults);
    }
}

bool isControl(const QWidget* widget) {
    if (!widget->isVisible() || !widget->isEnabled() || isInner(widget))
        return false;
    // Alt+Up and Alt+Down move a form's entries, and its tile opens the same picker as its field for the
    // glyph.
    if (const QString name = widget->objectName();
        name.endsWith(".up") || name.endsWith(".down") || name == "tile")
        return false;
    if (const auto* const view = qobject_cast<const QAbstractItemView*>(widget))
        return view->selectionMode() != QAbstractItemView::NoSelection;
    // The arrows go round the others of a group.
    if (const auto* const button = qobject_cast<const QAbstractButton*>(widget))
        return (!button->autoExclusive() && button->group() == nullptr) || button->isChecked();
    return takesTab(*widget) || widget->inherits("QLineEdit") || widget->inherits("QComboBox") ||
           widget->inherits("QAbstractSpinBox") || widget->inherits("QAbstractSlider") ||
           widget->inherits("QTabBar");
}

/// Whether one is above the other and no further right, or is level with it and to its left. They are judged
/// by the panels that part them, since scrolling moves what is inside.
bool comesBefore(const QWidget* one, const QWidget* other) {
    if (one->isAncestorOf(other) || other->isAncestorOf(one))
        return false;
    while (!one->parentWidget()->isAncestorOf(other))
        one = one->parentWidget();
    while (other->parentWidget() != one->parentWidget())
        other = other->parentWidget();
    const QRect a = one->geometry();
    const QRect b = other->geometry();
    return (a.bottom() < b.top() && a.left() <= b.left() && a.right() >= b.left()) ||
           (a.top() <= b.bottom() && a.right() < b.left() && a.bottom() >= b.top());
}

/// A sheet of cells has its own use for Tab, and F6 leaves it.
void tab(QWidget& window, bool forward) {
    QWidget* const focus = window.focusWidget() != nullptr ? window.focusWidget() : &window;
    if (focus->inherits("yendor::SheetView"))
        tabThrough(window, forward);
    else
        QTest::keyClick(focus, forward ? Qt::Key_Tab : Qt::Key_Backtab);
    // A page of help goes through its links first.
    for (int links = 0; focus->inherits("QTextBrowser") && window.focusWidget() == focus && links < mostTabs;
         ++links)
        QTest::keyClick(focus, forward ? Qt::Key_Tab : Qt::Key_Backtab);
}

QWidgetList roundOf(QWidget& window, bool forward) {
    QWidgetList round;
    for (tab(window, forward); !round.contains(window.focusWidget()) && round.size() < mostTabs;
         tab(window, forward))
        round << window.focusWidget();
    round.removeAll(nullptr);
    return round;
}

} // namespace

QString labelOf(const QObject* object) {
    QString label = QString("%1 %2").arg(object->metaObject()->className(), object->objectName()).trimmed();
    const QObject* around = object->parent();
    while (around != nullptr && around->objectName().isEmpty())
        around = around->parent();
    return around != nullptr ? label + " in " + around->objectName() : label;
}

Listener::Listener() {
    readerActive(); // It learns only of changes from here on.
    QAccessible::setActive(true);
    qApp->installEventFilter(this);
}

Listener::~Listener() {
    QAccessible::setActive(false);
}

/// Qt calls no update handler unless the platform has a bridge to a reader, so this watches for the
/// notifications themselves.
bool Listener::eventFilter(QObject* watched, QEvent* event) {
    const QAccessibleInterface* const face = event->type() == QEvent::Show && watched->isWidgetType()
                                                 ? QAccessible::queryAccessibleInterface(watched)
                                                 : nullptr;
    if (face != nullptr && face->role() == QAccessible::Notification)
        log_ << face->text(QAccessible::Name);
    return false;
}

QString Listener::heard() {
    QApplication::processEvents();
    return std::exchange(log_, {}).join('\n');
}

QStringList partsOf(QWidget& widget) {
    const QAccessibleInterface* const face = QAccessible::queryAccessibleInterface(&widget);
    QStringList names;
    for (int index = 0; index < face->childCount(); ++index)
        names << face->child(index)->text(QAccessible::Name);
    return names;
}

bool pressPart(QWidget& widget, const QString& text) {
    const QAccessibleInterface* const face = QAccessible::queryAccessibleInterface(&widget);
    for (int index = 0; index < face->childCount(); ++index) {
        QAccessibleInterface* const part = face->child(index);
        QAccessibleActionInterface* const actions = part->actionInterface();
        if (part->text(QAccessible::Name).contains(text) && actions != nullptr &&
            !actions->actionNames().empty()) {
            actions->doAction(actions->actionNames().front());
            return true;
        }
    }
    return false;
}

QStringList unnamedIn(QWidget& window) {
    QStringList faults;
    addUnnamed(*QAccessible::queryAccessibleInterface(&window), faults);
    return faults;
}

QStringList tabFaultsIn(QWidget& window) {
    // In play, Tab goes from target to target, and every control has a key of its own.
    if (std::ranges::any_of(window.findChildren<PlayView*>(), &QWidget::isVisible))
        return {};
    // In the command palette, it goes through what has been found, and Escape leaves.
    if (std::ranges::any_of(window.findChildren<QWidget*>("commandPalette"), &QWidget::isVisible))
        return {};
    const QPointer<QWidget> before = window.focusWidget();
    const QWidgetList round = roundOf(window, true);
    const QWidgetList back = roundOf(window, false);
    QStringList faults;
    for (QWidget* const widget : window.findChildren<QWidget*>()) {
        if (widget->window() == &window && isControl(widget) &&
            !(round.contains(widget) && back.contains(widget)))
            faults << "Tab misses " + labelOf(widget);
    }
    QStringList backward;
    for (qsizetype index = 0; index < round.size(); ++index) {
        const QWidget* const next = round[(index + 1) % round.size()];
        if (next != round[index] && comesBefore(next, round[index]))
            backward << "Tab goes back from " + labelOf(round[index]) + " to " + labelOf(next);
    }
    if (before != nullptr)
        before->setFocus();
    // One step has to go from the last to the first.
    return backward.size() > 1 ? faults + backward : faults;
}

} // namespace yendor::test
