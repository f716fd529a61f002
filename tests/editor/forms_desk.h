#pragma once

#include "editor/base/qt_text.h"
#include "editor/base/tab_order.h"
#include "tests/editor/form_hands.h"
#include "tests/support/packs.h"

#include <QBoxLayout>

namespace yendor::test {

/// Tab goes through it as through the main window.
class OrderedWindow : public QWidget {
protected:
    bool focusNextPrevChild(bool next) override { return tabThrough(*this, next); }
};

/// A window with the side form on a pack, and a box beside it that stands for the table.
struct FormWindow {
    PackDocument document;
    OrderedWindow window;
    RowForm* form = new RowForm(document);
    QLineEdit* neighbour = new QLineEdit;
};

struct FormDesk : FormWindow, FormHands {
    explicit FormDesk(std::shared_ptr<const Pack> pack = builtInPack("rogue-5.3")) : FormHands(*form) {
        document.reset(std::move(pack));
        auto* layout = new QHBoxLayout(&window);
        layout->addWidget(neighbour, 1);
        layout->addWidget(form);
        form->setFixedWidth(400);
        window.resize(600, 760);
        window.show();
        settle();
    }

    /// Shows rows by name, and returns the first one's id.
    int show(TableId table, std::initializer_list<std::string_view> names) {
        std::vector<int> ids;
        for (const std::string_view name : names)
            ids.push_back(schemaOf(table).idAt(pack(), schemaOf(table).rowNamed(pack(), name)));
        showIds(table, ids);
        return ids.front();
    }

    void showIds(TableId table, const std::vector<int>& ids) {
        shown = {table, ids.front()};
        form->showRows(table, ids);
        settle();
    }

    void showRule(const std::string& column) {
        shown = {TableId::Rules, 0, column};
        form->showField(shown);
        settle();
    }

    const Pack& pack() const { return document.pack(); }
    int steps() { return document.history().index(); }

    /// The text of a cell of the row on show, or of another.
    QString cell(const std::string& column, std::optional<int> id = {}) const {
        const CellAt at = cellAt(pack(), {shown.table, id.value_or(shown.row), column}).value();
        return toQt(at.table.cell(pack(), at.row, at.column));
    }

    /// As the table would.
    void setCell(const std::string& column, const std::string& text) {
        document.setCells(std::array{CellEdit{{shown.table, shown.row, column}, text}});
    }

    Place shown;
};

} // namespace yendor::test
