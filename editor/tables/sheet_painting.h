#pragma once

#include "editor/tables/sheet_model.h"

#include <QAbstractItemDelegate>
#include <QHeaderView>

class QTableView;

/// How a sheet looks.
namespace yendor {

inline constexpr int sheetLineHeight = 29; ///< Before it is scaled.

/// Where a flag's tick is drawn.
QRect tickBoxIn(QRect cell);
struct WantedWidth {
    int bare = 0; ///< Shows all of a cell's text.
    int full = 0; ///< Also shows what its dice come to.
};
WantedWidth widthWantedBy(const SheetModel& sheet, const QModelIndex& at);
int titleWidthOf(const SheetModel& sheet, int column);

/// Draws each cell by its type, with its marks: a corner if it has changed, a sign if it has a problem.
class CellPainter : public QAbstractItemDelegate {
public:
    CellPainter(const SheetModel& sheet, QTableView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& at) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& at) const override;

private:
    void drawGround(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& at) const;

    const SheetModel* sheet_;
    const QTableView* view_;
};

/// Qt's own header asks whether whole columns are selected, which visits every row.
class SheetHeader : public QHeaderView {
public:
    SheetHeader(const SheetModel& sheet, QWidget* parent);

    QSize sizeHint() const override;

protected:
    void paintSection(QPainter* painter, const QRect& box, int column) const override;

private:
    const SheetModel* sheet_;
};

} // namespace yendor
