#pragma once

#include "editor/theme/theme.h"

#include <QTableView>

#include <functional>
#include <optional>

namespace yendor {

struct TextCell {
    QString text;
    std::optional<double> rank = {}; ///< Sorts it as a number, and puts it on the right.
    std::optional<theme::Paint> color = {};
    QString help = {};
};

/// A table to read and sort. Cells are made only when they are looked at.
class SortedTable : public QTableView {
    Q_OBJECT

public:
    using CellMaker = std::function<TextCell(int row, int column)>;

    SortedTable(const QString& name, const QString& spokenName);

    /// Keeps the sorting and the current row, if the headings are the same.
    void fill(const QStringList& headings, int rows, CellMaker cellAt);
    /// As `fill` numbered it; -1 if there is none.
    int currentRow() const;

Q_SIGNALS:
    /// By a double click, or by Enter.
    void rowChosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void fitColumns();

    Model* model_;
    QList<int> wantedWidths_; ///< With each cell on one line.
};

} // namespace yendor
