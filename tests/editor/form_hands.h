#pragma once

#include "editor/forms/row_form.h"
#include "engine/base/error.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QTest>

namespace yendor::test {

/// Works the side form with keys and mouse. A control is named by its path: `level`, `attacks.add`,
/// `attacks.2.effects.0.amount`, `use.0.more`, `traits.1.remove`. Each throws Error if it is not on show.
class FormHands {
public:
    explicit FormHands(SideForm& form) : form_(&form) {}

    /// Null if there is none on show.
    template <typename Widget = QWidget>
    Widget* find(const QString& path, const QWidget* within = nullptr) const {
        for (Widget* widget : (within != nullptr ? within : form_)->findChildren<Widget*>(path)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }

    template <typename Widget = QWidget>
    Widget& control(const QString& path, const QWidget* within = nullptr) const {
        Widget* const widget = find<Widget>(path, within);
        if (widget == nullptr)
            fail("the form shows no {}", path.toStdString());
        return *widget;
    }

    QWidget& field(const QString& column) const { return control("field." + column); }
    QString text(const QString& path) const { return control(path).property("text").toString(); }

    /// What a field says under its editor: its `hint`, `help`, `errors` or `warnings`.
    QString note(const QString& column, const QString& name) const {
        const QLabel* const label = find<QLabel>(name, &field(column));
        return label != nullptr ? label->text() : QString();
    }

    void click(const QString& path) const { click(control(path)); }
    void revert(const QString& column) const { click(control("revert", &field(column))); }

    /// Replaces a box's text, and leaves the keyboard in it.
    void type(const QString& path, const QString& words) const {
        click(path);
        press(Qt::Key_A, Qt::ControlModifier);
        if (words.isEmpty())
            press(Qt::Key_Backspace);
        QTest::keyClicks(keyboard(), words);
    }

    /// Opens a button's picker, searches it, and takes the best match.
    void pick(const QString& path, const QString& search) const {
        click(path);
        choose(search);
    }

    /// The same for a picker that is open.
    void choose(const QString& search) const {
        if (QApplication::activePopupWidget() == nullptr)
            fail("no picker is open");
        QTest::keyClicks(keyboard(), search);
        if (QApplication::activePopupWidget() != nullptr)
            press(Qt::Key_Return);
        if (QApplication::activePopupWidget() != nullptr)
            fail("the picker has no {}", search.toStdString());
        settle();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(keyboard(), key, modifiers);
    }

    QWidget* keyboard() const {
        const QWidget* const popup = QApplication::activePopupWidget();
        return (popup != nullptr ? popup : form_->window())->focusWidget();
    }

    /// With no window manager, nothing else makes the window active again after a popup.
    void settle() const {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        if (QApplication::activePopupWidget() == nullptr && QApplication::activeWindow() != form_->window()) {
            form_->window()->activateWindow();
            QCoreApplication::processEvents();
        }
    }

private:
    void click(QWidget& widget) const {
        settle();
        form_->findChild<QScrollArea*>()->ensureWidgetVisible(&widget);
        // Near the left edge, since a check box answers only on its box and its words.
        QTest::mouseClick(&widget, Qt::LeftButton, {},
                          {std::min(8, widget.width() / 2), widget.height() / 2});
    }

    SideForm* form_;
};

} // namespace yendor::test
