#include "editor/saves/text_table.h"

#include "editor/base/qt_text.h"
#include "engine/formats/tables/grid_text.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace yendor {
namespace {

constexpr int rowHeightPx = 26;
constexpr int padding = 8;
constexpr int glyphWidth = 20;
constexpr int widestColumn = 360;
constexpr int rowsMeasured = 500;

class Painter : public QStyledItemDelegate {
public:
    Painter(QObject* parent, const TextTable::Cells& cells) : QStyledItemDelegate(parent), cells_(&cells) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const TableText cell = (*cells_)(index.row(), index.column());
        painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected) ? theme::chosen()
                                                                                     : theme::panel.color());
        QRect box = option.rect.adjusted(padding, 0, -padding, 0);
        if (cell.glyph != 0) {
            theme::drawLine(*painter, box, toQt(cell.glyph), theme::glyphFont(14),
                            theme::colorOf(cell.glyphColor));
            box.setLeft(box.left() + theme::scaled(glyphWidth));
        }
        theme::drawLine(*painter, box, cell.text, theme::font(), cell.color,
                        cell.number ? Qt::AlignRight : Qt::AlignLeft);
    }

private:
    const TextTable::Cells* cells_;
};

} // namespace

class TextTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(const QStringList& headers, int rows, Cells cells) {
        beginResetModel();
        headers_ = headers;
        rows_ = rows;
        cells_ = std::move(cells);
        endResetModel();
    }
    const Cells& cells() const { return cells_; }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(headers_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const TableText cell = cells_(index.row(), index.column());
        if (role == Qt::DisplayRole)
            return cell.text;
        return cell.number || cell.text.isEmpty() ? QVariant() : plainToolTip(cell.text);
    }
    QVariant headerData(int section, Qt::Orientation way, int role) const override {
        if (way != Qt::Horizontal || section < 0 || section >= headers_.size())
            return {};
        if (role == Qt::TextAlignmentRole)
            return (Qt::AlignVCenter |
                    (rows_ > 0 && cells_(0, section).number ? Qt::AlignRight : Qt::AlignLeft))
                .toInt();
        return role == Qt::DisplayRole ? headers_[section] : QVariant();
    }

private:
    QStringList headers_;
    int rows_ = 0;
    Cells cells_;
};

TextTable::TextTable(const QString& name, const QString& spokenName) : model_(new Model(this)) {
    setObjectName(name);
    setAccessibleName(spokenName);
    setModel(model_);
    setItemDelegate(new Painter(this, model_->cells()));
    theme::style(this, "QTableView { background: @panel; }");
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setMinimumSize(1, 1);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    theme::follow(this, [this] { verticalHeader()->setDefaultSectionSize(theme::scaled(rowHeightPx)); });
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setFont(theme::font(12, QFont::Bold));
    // A click on the current row is a choice too, since the view may have moved on.
    connect(this, &QTableView::pressed, this, [this](const QModelIndex& index) {
        if (index.isValid()) // The choice that the press has just made may have refilled the table.
            Q_EMIT chosen(index.row());
    });
}

void TextTable::present(const QStringList& headers, int rows, Cells cells, const QString& advice) {
    const int scrolled = verticalScrollBar()->value();
    advice_ = advice;
    setAccessibleDescription(rows > 0 ? QString() : advice);
    quiet_ = true;
    model_->reset(headers, rows, std::move(cells));
    quiet_ = false;
    horizontalHeader()->setVisible(rows > 0);
    updateGeometries();
    verticalScrollBar()->setValue(scrolled);
}

void TextTable::mark(int row) {
    quiet_ = true;
    if (row < 0)
        selectionModel()->clear();
    else
        setCurrentIndex(model_->index(row, 0));
    quiet_ = false;
}

void TextTable::fitColumns(std::optional<int> stretched) {
    const QFontMetrics type(theme::font());
    const QFontMetrics heading(horizontalHeader()->font());
    for (int column = 0; column < model_->columnCount({}); ++column) {
        int width =
            heading.horizontalAdvance(model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        for (int row = 0; row < std::min(model_->rowCount({}), rowsMeasured); ++row) {
            const TableText cell = model_->cells()(row, column);
            width = std::max(width, type.horizontalAdvance(cell.text) +
                                        (cell.glyph != 0 ? theme::scaled(glyphWidth) : 0));
        }
        horizontalHeader()->setSectionResizeMode(column, column == stretched ? QHeaderView::Stretch
                                                                             : QHeaderView::Interactive);
        setColumnWidth(column, std::min(width + 2 * padding + 4, theme::scaled(widestColumn)));
    }
}

void TextTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (!quiet_ && current.isValid() && current.row() != previous.row())
        Q_EMIT chosen(current.row());
}

/// Qt makes the first row current, which the user has not chosen.
void TextTable::focusInEvent(QFocusEvent* event) {
    quiet_ = true;
    QTableView::focusInEvent(event);
    quiet_ = false;
}

void TextTable::focusOutEvent(QFocusEvent* event) {
    QTableView::focusOutEvent(event);
    viewport()->update();
}

void TextTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    if (hasFocus())
        theme::drawFocus(painter, currentIndex().isValid()
                                      ? QRect(0, rowViewportPosition(currentIndex().row()),
                                              viewport()->width(), rowHeight(currentIndex().row()))
                                      : viewport()->rect());
    if (model_->rowCount({}) > 0)
        return;
    painter.setPen(theme::muted);
    painter.drawText(viewport()->rect().adjusted(theme::margin, theme::margin, -theme::margin, 0),
                     Qt::AlignTop | Qt::TextWordWrap, advice_);
}

void TextTable::keyPressEvent(QKeyEvent* event) {
    if (event != QKeySequence::Copy)
        return QTableView::keyPressEvent(event);
    TextGrid grid;
    QModelIndexList rows = selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    for (const QModelIndex& row : std::as_const(rows)) {
        std::vector<std::string>& cells = grid.emplace_back();
        for (int column = 0; column < model_->columnCount({}); ++column)
            cells.push_back(model_->cells()(row.row(), column).text.toStdString());
    }
    QApplication::clipboard()->setText(toQt(toClipboardText(grid)));
}

} // namespace yendor
