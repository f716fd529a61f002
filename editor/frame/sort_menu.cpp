#include "editor/frame/sort_menu.h"

#include "editor/base/qt_text.h"

#include <QMenu>
#include <QTableView>

namespace yendor {

void offerSorting(QTableView& table, const std::function<void(int column)>& sortBy) {
    table.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&table, &QWidget::customContextMenuRequested, &table, [&table, sortBy](QPoint at) {
        auto* const menu = new QMenu(&table);
        menu->setObjectName("sortMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (int column = 0; column < table.model()->columnCount(); ++column) {
            const QString heading = table.model()->headerData(column, Qt::Horizontal).toString();
            const auto sort = [&table, sortBy, column] {
                if (column < table.model()->columnCount())
                    sortBy(column);
            };
            if (!heading.isEmpty())
                menu->addAction(tr("Sort by %1").arg(withoutMnemonics(heading)), &table, sort);
        }
        menu->popup(table.viewport()->mapToGlobal(at));
    });
}

} // namespace yendor
