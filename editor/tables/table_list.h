#pragma once

#include "editor/document/pack_document.h"

#include <QListWidget>

namespace yendor {

/// A table, or the items of one class.
struct TableChoice {
    TableId table = TableId::About;
    ClassId itemClass = {};

    bool operator==(const TableChoice&) const = default;
};

/// The side list of a tab's tables. The pack's classes stand under its items.
class TableList : public QListWidget {
    Q_OBJECT

public:
    TableList(PackDocument& document, std::vector<TableId> tables);

    /// Moves the highlight, without `chosen`.
    void highlight(TableChoice choice);
    /// Chooses the entry so many after this one, going round.
    void step(int entries);

Q_SIGNALS:
    void chosen(yendor::TableChoice choice);

private:
    void rebuild();
    void tintClasses();

    PackDocument* document_;
    std::vector<TableId> tables_;
    std::optional<Table<ItemClass>> classes_; ///< As they are listed.
    QList<TableChoice> choices_;
    TableChoice current_;
};

} // namespace yendor
