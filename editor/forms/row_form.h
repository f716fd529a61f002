#pragma once

#include "editor/document/pack_document.h"

#include <QWidget>

namespace yendor {

/// The side form: every field of a row, each with an editor for its type. It scrolls, and follows the
/// document.
class RowForm : public QWidget {
    Q_OBJECT

public:
    explicit RowForm(PackDocument& document);

    /// Shows the first of these rows; an edit sets the field in all of them. With none, it says what to do.
    void showRows(TableId table, std::vector<int> ids);
    /// Shows one field of a single table, with its help.
    void showField(const Place& place);
    /// Scrolls to a field's editor, and gives it the keyboard.
    void focusField(std::string_view column);
    /// Takes a widget to show with a table's rows, below their attacks, uses and traits.
    void addInsight(TableId table, QWidget* widget);

Q_SIGNALS:
    /// Escape was pressed with nothing to cancel.
    void leaveAsked();
};

} // namespace yendor
