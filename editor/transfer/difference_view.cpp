#include "editor/transfer/difference_view.h"

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

#include <QHeaderView>
#include <QPainter>

namespace yendor {
namespace {

constexpr int differenceHeight = 26;
constexpr int mostLinesWrapped = 500; ///< Measuring more would hold the window up.

enum Part : std::uint8_t { What, TableName, RowName, FieldName, Before, After, PartCount };

struct PartLook {
    const char* heading;
    int width; ///< 0 shares what is left.
};
constexpr std::array<PartLook, PartCount> partLooks{{{QT_TR_NOOP("Change"), 84},
                                                     {QT_TR_NOOP("Table"), 100},
                                                     {QT_TR_NOOP("Row"), 170},
                                                     {QT_TR_NOOP("Field"), 170},
                                                     {QT_TR_NOOP("Before"), 0},
                                                     {QT_TR_NOOP("After"), 0}}};

QString textOf(const Difference& difference, Part part) {
    const TableSchema& table = schemaOf(difference.place.table);
    const Column* const column = table.column(difference.place.column);
    const auto cell = [&](const std::string& text) {
        return column != nullptr && text.empty() ? tr("(empty)") : toQt(text);
    };
    switch (part) {
    case What: return translated(nameOf(difference.change));
    case TableName: return translated(table.name());
    case RowName: return nameText(difference.name);
    case FieldName: return column != nullptr ? translated(column->title()) : toQt(difference.after);
    case Before: return cell(difference.before);
    case After: return column != nullptr ? cell(difference.after) : QString();
    case PartCount: break;
    }
    return {};
}

theme::Paint colorOf(DifferenceKind change, Part part) {
    if (part != What)
        return part == RowName || part == After ? theme::text : theme::muted;
    return change == DifferenceKind::Added     ? theme::green
           : change == DifferenceKind::Removed ? theme::red
                                               : theme::accent;
}

/// The cells of a new row span three columns, and get two lines.
QVariant sizeOf(const Difference& difference, Part part) {
    const bool listsCells = difference.change == DifferenceKind::Added && !difference.after.empty();
    return part < Before ? QSize(0, listsCells ? theme::scaled(differenceHeight) * 5 / 3
                                               : theme::scaled(differenceHeight))
                         : QVariant();
}

} // namespace

class DifferenceView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Difference& at(const QModelIndex& index) const {
        return lines_.at(static_cast<std::size_t>(index.row()));
    }

    void reset(std::vector<Difference> lines) {
        beginResetModel();
        lines_ = std::move(lines);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(lines_.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : PartCount; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 || section >= PartCount)
            return {};
        return tr(partLooks.at(static_cast<std::size_t>(section)).heading);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const auto part = static_cast<Part>(index.column());
        switch (role) {
        case Qt::DisplayRole: return abridged(textOf(at(index), part), longestNote).replace('\n', " ↵ ");
        case Qt::ToolTipRole: return part >= RowName ? plainToolTip(textOf(at(index), part)) : QVariant();
        case Qt::ForegroundRole: return colorOf(at(index).change, part).color();
        case Qt::SizeHintRole: return sizeOf(at(index), part);
        default: return {};
        }
    }

private:
    std::vector<Difference> lines_;
};

DifferenceView::DifferenceView() : model_(new Model(this)) {
    setObjectName("differences");
    setAccessibleName(tr("Differences"));
    setModel(model_);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(theme::scaled(differenceHeight));
    verticalHeader()->setDefaultSectionSize(theme::scaled(differenceHeight));
    verticalHeader()->setMaximumSectionSize(5 * theme::scaled(differenceHeight));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    int section = 0;
    for (const PartLook& part : partLooks) {
        if (part.width == 0)
            horizontalHeader()->setSectionResizeMode(section++, QHeaderView::Stretch);
        else
            setColumnWidth(section++, theme::scaled(part.width));
    }
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &DifferenceView::fitRows);
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT chosen(model_->at(index)); });
}

void DifferenceView::setDifferences(std::vector<Difference> differences, const QString& advice) {
    setAccessibleDescription(differences.empty() ? advice : QString());
    model_->reset(std::move(differences));
    clearSpans();
    for (int row = 0; row < std::min(model_->rowCount({}), mostLinesWrapped); ++row) {
        if (model_->at(model_->index(row, 0)).change == DifferenceKind::Added) // It may list its cells.
            setSpan(row, FieldName, 1, PartCount - FieldName);
    }
    horizontalHeader()->setVisible(model_->rowCount({}) > 0);
    fitRows();
}

/// Two long cells may differ only at their ends.
void DifferenceView::fitRows() {
    if (model_->rowCount({}) <= mostLinesWrapped)
        resizeRowsToContents();
}

void DifferenceView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(theme::muted);
    painter.drawText(viewport()->rect().marginsRemoved(QMargins(4, 1, 4, 1) * theme::margin),
                     static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap, accessibleDescription());
}

} // namespace yendor
