#include "editor/lab/sorted_table.h"

#include "editor/base/qt_text.h"
#include "editor/frame/sort_menu.h"
#include "editor/theme/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include <numeric>

namespace yendor {
namespace {

constexpr int rowPitch = 28;
constexpr int wrappedRowPitch = 40;
constexpr int narrowestWrapped = 110;
constexpr int rowsMeasured = 60;
constexpr int headingPadding = 24;
constexpr int widestColumn = 320;

} // namespace

class SortedTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const QStringList& headings() const { return headings_; }
    int rowAt(int place) const { return place >= 0 ? order_[static_cast<std::size_t>(place)] : -1; }
    int placeOf(int row) const { return static_cast<int>(std::ranges::find(order_, row) - order_.begin()); }

    void fill(const QStringList& headings, int rows, CellMaker cellAt) {
        beginResetModel();
        sortColumn_ = headings == headings_ ? sortColumn_ : -1;
        headings_ = headings;
        cellAt_ = std::move(cellAt);
        order_.resize(static_cast<std::size_t>(rows));
        arrange();
        endResetModel();
    }

    void sort(int column, Qt::SortOrder way) override {
        beginResetModel();
        sortColumn_ = column < columnCount({}) ? column : -1;
        way_ = way;
        arrange();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(order_.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(headings_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const auto cell = [&] { return cellAt_(rowAt(index.row()), index.column()); };
        switch (role) {
        case Qt::DisplayRole: return cell().text;
        case Qt::ForegroundRole: return cell().color.value_or(theme::text).color();
        case Qt::TextAlignmentRole: return alignmentOf(cell());
        case Qt::ToolTipRole: return cell().help.isEmpty() ? QVariant() : plainToolTip(cell().help);
        default: return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation way, int role) const override {
        if (way != Qt::Horizontal || section < 0 || section >= headings_.size())
            return {};
        if (role == Qt::DisplayRole)
            return headings_.value(section);
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(order_.empty() ? TextCell() : cellAt_(0, section));
        return {};
    }

private:
    static int alignmentOf(const TextCell& cell) {
        return static_cast<int>(((cell.rank ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt());
    }

    void arrange() {
        std::iota(order_.begin(), order_.end(), 0);
        if (sortColumn_ < 0)
            return;
        std::vector<std::pair<double, QString>> keys;
        keys.reserve(order_.size());
        for (const int row : order_) {
            const TextCell cell = cellAt_(row, sortColumn_);
            keys.emplace_back(cell.rank.value_or(0), cell.rank ? QString() : cell.text.toCaseFolded());
        }
        std::ranges::sort(order_, [&](int a, int b) {
            const auto& first = keys[static_cast<std::size_t>(a)];
            const auto& second = keys[static_cast<std::size_t>(b)];
            return first == second ? a < b : (first < second) == (way_ == Qt::AscendingOrder);
        });
    }

    QStringList headings_;
    CellMaker cellAt_;
    std::vector<int> order_;
    int sortColumn_ = -1;
    Qt::SortOrder way_ = Qt::AscendingOrder;
};

SortedTable::SortedTable(const QString& name, const QString& spokenName) : model_(new Model(this)) {
    setObjectName(name);
    setAccessibleName(spokenName);
    setModel(model_);
    theme::style(
        this,
        "QTableView::item { border: 0; padding: 0 5px; } QTableView::item:selected { background: @chosen; }");
    setShowGrid(false);

    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    theme::follow(this, [this] { fitColumns(); });
    horizontalHeader()->setResizeContentsPrecision(rowsMeasured);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    offerSorting(*this, [this](int column) {
        const bool again = horizontalHeader()->sortIndicatorSection() == column &&
                           horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
        sortByColumn(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { Q_EMIT rowChosen(model_->rowAt(index.row())); });
}

int SortedTable::currentRow() const {
    return model_->rowAt(currentIndex().row());
}

void SortedTable::fill(const QStringList& headings, int rows, CellMaker cellAt) {
    const bool same = headings == model_->headings();
    const int current = same ? currentRow() : -1;
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    model_->fill(headings, rows, std::move(cellAt));
    if (!same)
        horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    const QFontMetrics bold(theme::font(13, QFont::Bold));
    setWordWrap(false);
    wantedWidths_.clear();
    for (int column = 0; column < headings.size(); ++column) {
        const int wanted = std::max(sizeHintForColumn(column),
                                    bold.horizontalAdvance(headings[column]) + theme::scaled(headingPadding));
        wantedWidths_ << std::max(std::min(wanted, theme::scaled(widestColumn)),
                                  horizontalHeader()->minimumSectionSize());
    }
    fitColumns();
    setCurrentIndex(model_->index(current >= 0 && current < rows ? model_->placeOf(current) : 0, 0));
    if (same) {
        horizontalScrollBar()->setValue(scrolled.x());
        verticalScrollBar()->setValue(scrolled.y());
    }
}

/// Where the columns are too wide to be seen together, the widest give way, and each row takes two lines.
void SortedTable::fitColumns() {
    const auto widthWithin = [this](int most) {
        return std::transform_reduce(wantedWidths_.cbegin(), wantedWidths_.cend(), 0, std::plus(),
                                     [most](int width) { return std::min(width, most); });
    };
    // There is always room for a scroll bar, which taller rows may bring.
    const int room = width() - verticalScrollBar()->sizeHint().width();
    int most = theme::scaled(widestColumn);
    const bool wraps = widthWithin(most) > room;
    while (widthWithin(most) > room && most > theme::scaled(narrowestWrapped))
        --most;
    setWordWrap(wraps);
    verticalHeader()->setDefaultSectionSize(theme::scaled(wraps ? wrappedRowPitch : rowPitch));
    // A stretched column ignores the width that it is given, and would never shrink.
    horizontalHeader()->setStretchLastSection(false);
    for (int column = 0; column < wantedWidths_.size(); ++column)
        setColumnWidth(column, std::min(wantedWidths_[column], most));
    horizontalHeader()->setStretchLastSection(true);
}

void SortedTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

void SortedTable::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow() >= 0)
        Q_EMIT rowChosen(currentRow());
    else
        QTableView::keyPressEvent(event);
}

} // namespace yendor
