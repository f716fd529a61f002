#include "editor/tables/row_sheet.h"

#include "editor/base/qt_text.h"
#include "editor/charts/plot.h"
#include "editor/tables/chances.h"

namespace yendor {
namespace {

constexpr std::string_view glyphField = "glyph";

} // namespace

RowSheet::RowSheet(PackDocument& document, const TableSchema& table, Odds& odds, QObject* parent)
    : SheetModel(document, table, parent), odds_(&odds), weight_(weightOf(table)),
      texts_(sharedPack(), table) {
    for (const Column& column : table.columns())
        fields_.insert(column.name == glyphField ? 0 : fields_.size(), &column);
    if (hasOdds())
        connect(&odds, &Odds::changed, this, &RowSheet::repaintAll);
    tally();
    arrange();
}

SheetModel::Part RowSheet::partAt(const QModelIndex& at) const {
    return fieldIn(at.column()) != nullptr ? Part::Cell : Part::HeroWins;
}

const Column* RowSheet::fieldIn(int column) const {
    return column >= 0 && column < std::ssize(fields_) ? fields_[column] : nullptr;
}

Place RowSheet::placeAt(const QModelIndex& at) const {
    if (!at.isValid())
        return {table().id()};
    const Column* const field = fieldIn(at.column());
    return {table().id(), keyOn(at.row()), field != nullptr ? std::string(field->name) : ""};
}

QModelIndex RowSheet::indexOf(const Place& place) const {
    const Column* const named = table().column(place.column);
    return index(lineOf(place.row),
                 static_cast<int>(fields_.indexOf(named != nullptr ? named : table().columns().data())));
}

std::optional<double> RowSheet::shareOf(const CellAt& cell) const {
    const auto total =
        &cell.column == weight_ ? totals_.find(groupOf(pack(), table(), cell.row)) : totals_.end();
    if (total == totals_.end() || total->second <= 0)
        return std::nullopt;
    return std::get<int>(table().value(pack(), cell.row, cell.column)) / total->second;
}

bool RowSheet::isLineChanged(int line) const {
    const std::optional<std::size_t> row = table().rowWithId(pack(), keyOn(line));
    return row && isRowChanged(*row);
}

QStringList RowSheet::summary() const {
    const int all = static_cast<int>(table().size(pack()));
    const QString whole = grouped(all) + ' ' + translated(all == 1 ? table().rowNoun() : table().name());
    QStringList parts{rowCount() < all ? tr("%1 of %2").arg(grouped(rowCount()), whole) : whole};
    if (changedRows_ > 0)
        parts << tr("%1 changed").arg(grouped(changedRows_));
    if (deletedRows_ > 0)
        parts << tr("%1 deleted").arg(grouped(deletedRows_));
    return parts;
}

void RowSheet::rearrange() {
    kept_.clear();
    arrange();
}

void RowSheet::narrowTo(ClassId itemClass) {
    if (std::exchange(narrowedTo_, itemClass) == itemClass)
        return;
    rearrange();
    Q_EMIT refreshed();
}

bool RowSheet::isInClass(std::size_t row) const {
    return !narrowedTo_ || groupOf(pack(), table(), row) == narrowedTo_.value;
}

void RowSheet::keep(std::span<const int> ids) {
    kept_.insert(ids.begin(), ids.end());
    arrange();
    Q_EMIT refreshed();
}

void RowSheet::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    arrange();
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    Q_EMIT refreshed();
}

std::optional<RowSheet::WinChance> RowSheet::winChanceOf(int id) const {
    const std::optional<Odds::Figure> figure = odds_->figureFor(MonsterId{id});
    if (!figure || figure->tally.fights == 0)
        return std::nullopt;
    return WinChance{figure->tally.shareOf(figure->tally.heroWins), figure->stale,
                     figure->tally.shareOf(figure->tally.draws)};
}

int RowSheet::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(fields_.size()) + (hasOdds() ? 1 : 0);
}

QVariant RowSheet::headerData(int column, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || column < 0 || column >= columnCount())
        return {};
    const Column* const field = fieldIn(column);
    if (role == Qt::DisplayRole)
        return field != nullptr ? translated(field->title()) : tr("Hero wins");
    if (role == lastingTitleRole)
        return field != nullptr ? toQt(field->name) : "Hero wins";
    if (role == Qt::InitialSortOrderRole && column == sortColumn_)
        return sortOrder_;
    if (role != Qt::ToolTipRole)
        return {};
    if (field != nullptr)
        return plainToolTip(translated(field->explanation));
    QString tip =
        tr("The share of duels that the hero wins, in melee alone. Draws are the thin part. The side form "
           "chooses the hero.");
    if (!keys().empty()) {
        const MonsterId first{keys().front()};
        tip += '\n' + tr("Against %1 it assumes a %2.")
                          .arg(nameText(pack().monsters[first].name), odds_->assumptionFor(first));
    }
    return plainToolTip(tip);
}

bool RowSheet::isRowChanged(std::size_t row) const {
    const Pack& saved = *document().saved();
    const std::optional<std::size_t> was = table().rowWithId(saved, table().idAt(pack(), row));
    return !was || !table().sameRow(pack(), row, saved, *was);
}

void RowSheet::arrange() {
    const std::vector<std::string>* const texts = filter().empty() ? nullptr : &texts_.of(sharedPack());
    const auto passes = [&](std::size_t row) {
        return isInClass(row) && (texts == nullptr || (filter().wordsAreIn((*texts)[row]) &&
                                                       filter().comparisonsHold(pack(), row, (*texts)[row])));
    };
    std::vector<int> ids;
    std::vector<SortKey> sortKeys;
    for (std::size_t row = 0; row < table().size(pack()); ++row) {
        const int id = table().idAt(pack(), row);
        if (!passes(row) && !kept_.contains(id))
            continue;
        ids.push_back(id);
        if (sortColumn_ >= 0)
            sortKeys.push_back(keyOf(row));
    }
    std::vector<int> sorted;
    for (const std::size_t position : sortedOrder(sortKeys, sortOrder_ == Qt::DescendingOrder))
        sorted.push_back(ids[position]);
    setKeys(sortColumn_ >= 0 ? std::move(sorted) : std::move(ids));
}

SortKey RowSheet::keyOf(std::size_t row) const {
    if (const Column* const field = fieldIn(sortColumn_))
        return sortKeyOf(pack(), {table(), row, *field});
    const std::optional<WinChance> chance = winChanceOf(table().idAt(pack(), row));
    return chance ? SortKey{chance->share} : SortKey{};
}

void RowSheet::tally() {
    const Pack& saved = *document().saved();
    totals_.clear();
    changedRows_ = 0;
    deletedRows_ = static_cast<int>(table().size(saved));
    for (std::size_t row = 0; row < table().size(pack()); ++row) {
        changedRows_ += isRowChanged(row) ? 1 : 0;
        deletedRows_ -= table().rowWithId(saved, table().idAt(pack(), row)) ? 1 : 0;
        if (weight_ != nullptr)
            totals_[groupOf(pack(), table(), row)] += std::get<int>(table().value(pack(), row, *weight_));
    }
}

void RowSheet::follow(const Pack& before) {
    tally();
    const std::size_t size = table().size(pack());
    bool linesHold = size == table().size(before);
    if (narrowedTo_ && !pack().classes.contains(narrowedTo_)) {
        narrowedTo_ = {};
        linesHold = false;
    }
    std::vector<bool> shown(size);
    for (const int id : keys()) {
        if (const std::optional<std::size_t> row = table().rowWithId(pack(), id))
            shown[*row] = true;
    }
    for (std::size_t row = 0; linesHold && row < size; ++row) {
        if (table().sameRow(before, row, pack(), row))
            continue;
        // A hidden row may have come to pass the filter.
        linesHold = shown[row] && table().idAt(before, row) == table().idAt(pack(), row);
        if (linesHold)
            kept_.insert(table().idAt(pack(), row));
    }
    if (!linesHold)
        arrange();
}

void RowSheet::startOver() {
    narrowedTo_ = {};
    texts_ = RowTexts(sharedPack(), table());
    rearrange();
}

QString RowSheet::textAt(const QModelIndex& at) const {
    const std::optional<WinChance> chance = hasOdds() ? winChanceOf(keyOn(at.row())) : std::nullopt;
    return chance ? wholePercentText(chance->share) : QString();
}

QStringList RowSheet::notesAt(const QModelIndex& at) const {
    if (partAt(at) == Part::HeroWins)
        return {tr("For a %1").arg(odds_->assumptionFor(MonsterId{keyOn(at.row())}))};
    return SheetModel::notesAt(at);
}

} // namespace yendor
