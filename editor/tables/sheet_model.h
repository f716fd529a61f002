#pragma once

#include "editor/document/pack_document.h"
#include "editor/tables/row_filter.h"

#include <QAbstractTableModel>

#include <unordered_map>

namespace yendor {

/// One table of the open pack, laid out in lines and columns. It only shows: edits go to the document.
///
/// Each line has a key that outlasts edits, sorting and filtering. The model is reset whenever the lines
/// change, and a view finds its place again by their keys.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// What stands at an index.
    enum class Part : std::uint8_t { Cell, HeroWins, Heading, Label, Help };

    /// For a header: a title that is the same in every language, to keep a column's settings under.
    static constexpr int lastingTitleRole = Qt::UserRole;

    PackDocument& document() const { return *document_; }
    const TableSchema& table() const { return *table_; }
    /// The version that the lines describe.
    const Pack& pack() const { return *pack_; }
    const std::vector<int>& keys() const { return keys_; }
    int keyOn(int line) const { return keys_.at(static_cast<std::size_t>(line)); }

    virtual Part partAt(const QModelIndex& at) const = 0;
    /// The column of the pack that every line shows here, if there is one.
    virtual const Column* fieldIn(int /*column*/) const { return nullptr; }
    /// The cell that an index shows or, for any other part, a row or the table.
    virtual Place placeAt(const QModelIndex& at) const = 0;
    /// Invalid if the place is filtered out or gone.
    virtual QModelIndex indexOf(const Place& place) const = 0;
    std::optional<CellAt> cellOf(const QModelIndex& at) const;

    /// What a weight comes to among those that it is drawn against, from 0 to 1.
    virtual std::optional<double> shareOf(const CellAt& /*cell*/) const { return std::nullopt; }
    /// Against the saved pack.
    bool isChanged(const CellAt& cell) const;
    virtual bool isLineChanged(int line) const = 0;
    /// Errors first. A row's name stands for the row, and so has the problems of all its cells.
    std::vector<const Problem*> problemsAt(const QModelIndex& at) const;
    /// "26 monsters", "1 changed".
    virtual QStringList summary() const = 0;

    const QString& filterText() const { return filterText_; }
    /// Why the filter's text is not in force; the last good one still is.
    const QString& filterFault() const { return filterFault_; }
    void setFilter(const QString& text);
    /// Sorts and filters afresh. An edit alone leaves the lines where they are.
    virtual void rearrange() = 0;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& at, int role) const override;

Q_SIGNALS:
    /// The pack, the lines or the filter is new.
    void refreshed();

protected:
    SheetModel(PackDocument& document, const TableSchema& table, QObject* parent);

    const std::shared_ptr<const Pack>& sharedPack() const { return pack_; }
    const RowFilter& filter() const { return filter_; }
    void setKeys(std::vector<int> keys);
    /// -1 if no line has it.
    int lineOf(int key) const;
    void repaintAll();

    /// The pack has gone from `before` to `pack()`.
    virtual void follow(const Pack& before) = 0;
    /// Another pack is open.
    virtual void startOver() { rearrange(); }
    /// For any part but a cell.
    virtual QString textAt(const QModelIndex& at) const = 0;
    virtual QStringList notesAt(const QModelIndex& at) const;

private:
    void indexProblems();

    PackDocument* document_;
    const TableSchema* table_;
    std::shared_ptr<const Pack> pack_;
    std::vector<int> keys_;
    RowFilter filter_;
    QString filterText_;
    QString filterFault_;
    std::unordered_map<int, std::vector<Problem>> problems_; ///< By row id.
};

} // namespace yendor
