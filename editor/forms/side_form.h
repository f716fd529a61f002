#pragma once

#include "editor/document/pack_document.h"

#include <QWidget>

class QKeyEvent;
class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace yendor {

namespace form {
class Field;
} // namespace form

/// A scrolling panel of fields, and their keys: Tab, Escape and Undo. It answers for text still being typed.
class SideForm : public QWidget {
    Q_OBJECT

public:
    /// Scrolls to a field's editor, or else the first, and gives it the keyboard.
    void focusField(std::string_view column);

Q_SIGNALS:
    /// Escape was pressed with nothing to cancel.
    void leaveAsked();

protected:
    explicit SideForm(PackDocument& document);

    /// Those of the rows that it shows.
    virtual std::vector<form::Field*> fields() const = 0;

    PackDocument& document() const { return *document_; }
    QVBoxLayout& content() const { return *content_; }
    /// Drops the text being typed, and says so if the pack had refused any.
    void dropTyping();
    /// The same, when the user has chosen something else to edit. An earlier notice goes.
    void changeSubject();

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void endTyping(bool& valid);
    void stepThroughHistory(bool back);
    form::Field* focusedField() const;
    void bringIntoView(QWidget* widget);

    PackDocument* document_;
    QScrollArea* scroller_;
    QVBoxLayout* content_;
    QLabel* notice_;
    bool noticeIsNew_ = false; ///< One click can choose rows twice, and the second time must not clear it.
};

} // namespace yendor
