#pragma once

#include "editor/odds/odds.h"
#include "editor/tables/row_order.h"
#include "editor/tables/row_texts.h"
#include "editor/tables/sheet_model.h"

#include <unordered_set>

namespace yendor {

/// A table of rows, each a line whose key is its id. A glyph comes first, and monsters end with their odds.
///
/// As in a spreadsheet, an edit neither moves its row nor hides it, whatever the sort and the filter.
class RowSheet : public SheetModel {
    Q_OBJECT

public:
    RowSheet(PackDocument& document, const TableSchema& table, Odds& odds, QObject* parent = nullptr);

    Part partAt(const QModelIndex& at) const override;
    const Column* fieldIn(int column) const override;
    Place placeAt(const QModelIndex& at) const override;
    QModelIndex indexOf(const Place& place) const override;
    std::optional<double> shareOf(const CellAt& cell) const override;
    bool isLineChanged(int line) const override;
    QStringList summary() const override;
    void rearrange() final;

    /// Shows only the items of a class, or with none, all.
    void narrowTo(ClassId itemClass);
    ClassId narrowedTo() const { return narrowedTo_; }
    bool isInClass(std::size_t row) const;
    /// Shows these rows, though they fail the filter, until it is next applied.
    void keep(std::span<const int> ids);

    /// A column of -1 restores the pack's order.
    void sort(int column, Qt::SortOrder order) override;

    struct WinChance {
        double share = 0;
        bool stale = false;
        double draws = 0;
    };
    std::optional<WinChance> winChanceOf(int id) const;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;

private:
    bool hasOdds() const { return table().id() == TableId::Monsters; }
    bool isRowChanged(std::size_t row) const;

    void arrange();
    SortKey keyOf(std::size_t row) const;
    void tally();

    void follow(const Pack& before) override;
    void startOver() override;
    QString textAt(const QModelIndex& at) const override;
    QStringList notesAt(const QModelIndex& at) const override;

    Odds* odds_;
    QList<const Column*> fields_;
    const Column* weight_;
    RowTexts texts_;
    ClassId narrowedTo_;
    std::unordered_set<int> kept_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    std::unordered_map<int, double> totals_; ///< Of the weights, by group.
    int changedRows_ = 0;
    int deletedRows_ = 0;
};

} // namespace yendor
