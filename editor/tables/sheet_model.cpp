#include "editor/tables/sheet_model.h"

#include "editor/base/qt_text.h"
#include "editor/forms/cell_hints.h"
#include "engine/content/edits.h"

namespace yendor {
namespace {

constexpr qsizetype longestShown = 600;

/// A drawn level can hold a quarter of a million characters, which no cell or tooltip should lay out.
QString shownText(std::string_view text) {
    return abridged(toQt(text), longestShown);
}

} // namespace

SheetModel::SheetModel(PackDocument& document, const TableSchema& table, QObject* parent)
    : QAbstractTableModel(parent), document_(&document), table_(&table), pack_(document.sharedPack()) {
    connect(&document, &PackDocument::replaced, this, [this] {
        pack_ = document_->sharedPack();
        filter_ = {};
        filterText_.clear();
        filterFault_.clear();
        startOver();
    });
    connect(&document, &PackDocument::changed, this, [this] {
        const std::shared_ptr<const Pack> before = std::exchange(pack_, document_->sharedPack());
        follow(*before);
        repaintAll();
        Q_EMIT refreshed();
    });
    connect(&document, &PackDocument::problemsChanged, this, [this] {
        indexProblems();
        repaintAll();
    });
    indexProblems();
}

std::optional<CellAt> SheetModel::cellOf(const QModelIndex& at) const {
    return at.isValid() && partAt(at) == Part::Cell ? cellAt(*pack_, placeAt(at)) : std::nullopt;
}

bool SheetModel::isChanged(const CellAt& cell) const {
    return hasChanged(*pack_, *document_->saved(), cell);
}

std::vector<const Problem*> SheetModel::problemsAt(const QModelIndex& at) const {
    const Place place = placeAt(at);
    const auto found = problems_.find(place.row);
    if (found == problems_.end() || !at.isValid() || partAt(at) != Part::Cell)
        return {};
    const bool isName = !table_->single() && place.column == table_->columns().front().name;
    std::vector<const Problem*> problems;
    for (const Problem& problem : found->second) {
        if (isName || problem.column == place.column)
            problems.push_back(&problem);
    }
    return problems;
}

void SheetModel::setFilter(const QString& text) {
    filterText_ = text;
    try {
        filter_ = RowFilter(*pack_, *table_, text.toStdString());
        filterFault_.clear();
    } catch (const Error& error) {
        filterFault_ = translated(error.what());
    }
    if (filterFault_.isEmpty())
        rearrange();
    Q_EMIT refreshed();
}

int SheetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(keys_.size());
}

QVariant SheetModel::data(const QModelIndex& at, int role) const {
    if (role == Qt::DisplayRole && at.isValid()) {
        const std::optional<CellAt> cell = cellOf(at);
        return cell ? shownText(table_->cell(*pack_, cell->row, cell->column)) : textAt(at);
    }
    if (role == Qt::AccessibleDescriptionRole && at.isValid()) {
        QStringList notes = notesAt(at);
        notes.removeAll(QString());
        notes.removeOne(at.data().toString());
        return notes.join(". ");
    }
    if (role == Qt::ToolTipRole && at.isValid()) {
        QStringList notes = notesAt(at);
        notes.removeAll(QString());
        return notes.isEmpty() ? QVariant() : plainToolTip(notes.join('\n'));
    }
    return {};
}

QStringList SheetModel::notesAt(const QModelIndex& at) const {
    const std::optional<CellAt> cell = cellOf(at);
    if (!cell)
        return {};
    QStringList notes{at.data().toString(), hintFor(*pack_, *cell)};
    if (isChanged(*cell)) {
        const std::optional<std::string> saved = savedText(*document_->saved(), placeAt(at));
        if (!saved)
            notes << tr("New since the last save");
        else
            notes << (saved->empty() ? tr("Saved: nothing") : tr("Saved: %1").arg(shownText(*saved)));
    }
    for (const Problem* problem : problemsAt(at))
        notes << (problem->severity == Severity::Error ? tr("Error: %1") : tr("Warning: %1"))
                     .arg(translated(problem->text));
    return notes;
}

void SheetModel::setKeys(std::vector<int> keys) {
    if (keys == keys_)
        return;
    beginResetModel();
    keys_ = std::move(keys);
    endResetModel();
}

int SheetModel::lineOf(int key) const {
    const auto found = std::ranges::find(keys_, key);
    return found == keys_.end() ? -1 : static_cast<int>(found - keys_.begin());
}

void SheetModel::repaintAll() {
    if (!keys_.empty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void SheetModel::indexProblems() {
    problems_.clear();
    for (const Problem& problem : document_->problems()) {
        if (problem.table == table_->id() && !problem.ofGroup)
            problems_[problem.row].push_back(problem);
    }
}

} // namespace yendor
