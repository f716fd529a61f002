#pragma once

#include "editor/forms/side_form.h"

#include <map>

namespace yendor {

namespace form {
class Page;
} // namespace form

/// The side form: every field of a row, each with an editor for its type. It scrolls, and follows the
/// document.
class RowForm : public SideForm {
    Q_OBJECT

public:
    explicit RowForm(PackDocument& document);

    /// Shows the first of these rows; an edit sets the field in all of them. With none, it says what to do.
    void showRows(TableId table, std::vector<int> ids);
    /// Shows one field of a single table, with its help.
    void showField(const Place& place);
    /// Takes a widget to show with a table's rows, below their attacks, uses and traits.
    void addInsight(TableId table, QWidget* widget);
    /// Takes a widget to keep in view at the foot, however the rest is scrolled. In a low form it scrolls
    /// too.
    void addFooter(QWidget* widget);

    QSize sizeHint() const override { return {400, 640}; }

protected:
    std::vector<form::Field*> fields() const override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void choose(TableId table, const Column* only, std::vector<int> ids);
    void refresh();
    void placeFooter();
    form::Page* pageFor(const std::vector<int>& ids);

    TableId table_ = TableId::Monsters;
    const Column* only_ = nullptr;
    std::vector<int> ids_; ///< As asked for: the pack may have lost some since.

    std::map<std::pair<TableId, const Column*>, form::Page*> pages_;
    std::map<TableId, QWidget*> insights_;
    form::Page* page_ = nullptr;
    QLabel* prompt_;
    QWidget* footer_ = nullptr;
};

} // namespace yendor
