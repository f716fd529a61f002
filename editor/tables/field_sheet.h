#pragma once

#include "editor/tables/sheet_model.h"

namespace yendor {

/// A single table, such as the rules: a line of name, value and help for each field, under their headings.
class FieldSheet : public SheetModel {
    Q_OBJECT

public:
    static constexpr int valueColumn = 1;

    FieldSheet(PackDocument& document, const TableSchema& table, QObject* parent = nullptr);

    Part partAt(const QModelIndex& at) const override;
    Place placeAt(const QModelIndex& at) const override;
    QModelIndex indexOf(const Place& place) const override;
    bool isLineChanged(int line) const override;
    QStringList summary() const override;
    void rearrange() final;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& at) const override;

private:
    /// The field on a line, or the one that opens the section that it heads.
    const Column& fieldOn(int line) const;

    void follow(const Pack& /*before*/) override {}
    QString textAt(const QModelIndex& at) const override;
    QStringList notesAt(const QModelIndex& at) const override;
};

} // namespace yendor
