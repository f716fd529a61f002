#include "editor/tables/table_list.h"

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

namespace yendor {

TableList::TableList(PackDocument& document, std::vector<TableId> tables)
    : document_(&document), tables_(std::move(tables)), current_{tables_.front()} {
    setObjectName("tableList");
    setAccessibleName(tr("Tables"));
    theme::fixWidth(this, 124);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    theme::style(this,
                 "QListView { background: @panel; padding: 4px; }"
                 "QListView::item { padding: 5px 6px; border: 1px solid transparent; border-radius: 4px; }"
                 "QListView::item:selected { background: @chosen; color: @text; border-color: @line; }"
                 "QListView::item:focus { border-color: @accent; }");
    connect(&document, &PackDocument::changed, this, &TableList::rebuild);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && choices_[row] != current_)
            Q_EMIT chosen(choices_[row]);
    });
    rebuild();
    theme::follow(this, [this] { tintClasses(); });
}

void TableList::highlight(TableChoice choice) {
    current_ = choice;
    setCurrentRow(static_cast<int>(choices_.indexOf(choice)));
}

void TableList::step(int entries) {
    setCurrentRow((currentRow() + entries + count()) % count());
}

void TableList::rebuild() {
    const Table<ItemClass>& classes = document_->pack().classes;
    if (classes_ == classes)
        return;
    classes_ = classes;
    const QSignalBlocker quiet(this);
    clear();
    choices_.clear();
    for (const TableId table : tables_) {
        addItem(translated(capitalized(std::string(schemaOf(table).name()))));
        choices_.push_back({table});
        if (table != TableId::Items)
            continue;
        for (const ItemClass& each : classes) {
            addItem("   " + nameText(each.name));
            choices_.push_back({table, each.id});
        }
    }
    tintClasses();
    highlight(current_);
}

void TableList::tintClasses() {
    for (int row = 0; row < count(); ++row) {
        if (choices_[row].itemClass)
            item(row)->setForeground(theme::muted.color());
    }
}

} // namespace yendor
