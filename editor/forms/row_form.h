#pragma once

#include "editor/document/pack_document.h"

#include <QWidget>

#include <map>

class QKeyEvent;
class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace yendor {

namespace form {
class Field;
class Page;
} // namespace form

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
    /// Takes a widget to keep in view at the foot, however the rest is scrolled.
    void addFooter(QWidget* widget);

    QSize sizeHint() const override { return {400, 640}; }

Q_SIGNALS:
    /// Escape was pressed with nothing to cancel.
    void leaveAsked();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void choose(TableId table, const Column* only, std::vector<int> ids);
    void refresh();
    form::Page* pageFor(const std::vector<int>& ids);
    void leavePage();
    void endTyping(bool& valid);
    void stepThroughHistory(bool back);
    form::Field* focusedField() const;
    void bringIntoView(QWidget* widget);

    PackDocument* document_;
    TableId table_ = TableId::Monsters;
    const Column* only_ = nullptr;
    std::vector<int> ids_; ///< As asked for: the pack may have lost some since.

    std::map<std::pair<TableId, const Column*>, form::Page*> pages_;
    std::map<TableId, QWidget*> insights_;
    form::Page* page_ = nullptr;
    QScrollArea* scroller_;
    QVBoxLayout* content_;
    QLabel* notice_;
    QLabel* prompt_;
    bool noticeIsNew_ = false; ///< One click can choose rows twice, and the second time must not clear it.
};

} // namespace yendor
