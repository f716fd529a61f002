#include "editor/tables/sheet_view.h"

#include "editor/base/qt_text.h"
#include "editor/forms/cell_hints.h"
#include "editor/tables/cell_editor.h"
#include "editor/tables/column_layout.h"
#include "editor/tables/field_sheet.h"
#include "editor/tables/sheet_painting.h"
#include "editor/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <unordered_set>

namespace yendor {
namespace {

std::vector<int> positionsOf(const QList<bool>& marks) {
    std::vector<int> positions;
    for (int position = 0; position < std::ssize(marks); ++position) {
        if (marks[position])
            positions.push_back(position);
    }
    return positions;
}

template <typename Entry>
void bringToFront(std::vector<Entry>& entries, const Entry& wanted) {
    if (const auto found = std::ranges::find(entries, wanted); found != entries.end())
        std::rotate(entries.begin(), found, found + 1);
}

} // namespace

SheetView::SheetView(SheetModel* sheet)
    : sheet_(sheet), editor_(new CellEditor(sheet->document(), viewport())) {
    sheet->setParent(this);
    setObjectName(toQt(sheet->table().name()) + "Table");
    setAccessibleName(translated(sheet->table().name()));
    setHorizontalHeader(new SheetHeader(*sheet, this));
    // A click on a title sorts, and leaves the selection alone.
    disconnect(horizontalHeader(), SIGNAL(sectionPressed(int)), this, nullptr);
    disconnect(horizontalHeader(), SIGNAL(sectionEntered(int)), this, nullptr);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    theme::follow(this, [this] {
        verticalHeader()->setDefaultSectionSize(theme::scaled(sheetLineHeight));
        scheduleDelayedItemsLayout();
    });
    setItemDelegate(new CellPainter(*sheet, this));
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(true);
    setHorizontalScrollMode(ScrollPerPixel);

    // The place is marked before Qt's selection is cleared, and restored after.
    connect(sheet, &SheetModel::modelAboutToBeReset, this, &SheetView::markPlace);
    setModel(sheet);
    connect(sheet, &SheetModel::modelReset, this, &SheetView::restorePlace);
    columns_ = new ColumnLayout(*sheet, *horizontalHeader());
    connect(sheet, &SheetModel::refreshed, viewport(), qOverload<>(&QWidget::update));
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &SheetView::cycleSort);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this,
            [this](int column, int /*before*/, int width) {
                if (width == 0 && column == currentIndex().column()) {
                    selectionModel()->setCurrentIndex(sheet_->indexOf({sheet_->table().id(), place().row}),
                                                      QItemSelectionModel::ClearAndSelect);
                }
                placeEditor();
            });
    connect(editor_, &CellEditor::moveAsked, this, [this](Qt::Key way) {
        QKeyEvent press(QEvent::KeyPress, way, Qt::NoModifier);
        keyPressEvent(&press);
    });
    setCurrentIndex(usableIndex(0, -1));
}

SheetBlock SheetView::selectedBlock() const {
    QList<bool> lines(sheet_->rowCount());
    QList<bool> across(sheet_->columnCount());
    QItemSelection ranges = selectionModel()->selection();
    if (ranges.isEmpty() && currentIndex().isValid())
        ranges.append(QItemSelectionRange(currentIndex()));
    for (const QItemSelectionRange& range : std::as_const(ranges)) {
        std::fill_n(lines.begin() + range.top(), range.height(), true);
        std::fill_n(across.begin() + range.left(), range.width(), true);
    }
    SheetBlock block{positionsOf(lines), positionsOf(across)};
    std::erase_if(block.columns, [this](int column) { return isColumnHidden(column); });
    if (sheet_->table().single()) {
        block.columns = {FieldSheet::valueColumn};
        std::erase_if(block.lines, [this](int line) { return isHeading(line); });
    }
    return block;
}

SheetBlock SheetView::blockFromSelection() const {
    const SheetBlock selected = selectedBlock();
    SheetBlock block{{}, sheet_->table().single() ? selected.columns : columns_->shown()};
    if (selected.lines.empty() || selected.columns.empty())
        return block;
    std::erase_if(block.columns, [&](int column) { return column < selected.columns.front(); });
    for (int line = selected.lines.front(); line < sheet_->rowCount(); ++line) {
        if (!isHeading(line))
            block.lines.push_back(line);
    }
    return block;
}

std::vector<Place> SheetView::selectedPlaces() const {
    std::vector<Place> places;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (const QModelIndex& at : QItemSelection(range.topLeft(), range.bottomRight()).indexes()) {
            if (!isColumnHidden(at.column()) && sheet_->partAt(at) == SheetModel::Part::Cell)
                places.push_back(sheet_->placeAt(at));
        }
    }
    if (places.empty() && sheet_->cellOf(currentIndex()))
        places.push_back(place());
    bringToFront(places, place());
    return places;
}

std::vector<int> SheetView::selectedKeys() const {
    std::vector<int> keys = selectedBlock().lines;
    bringToFront(keys, currentIndex().row());
    for (int& key : keys)
        key = sheet_->keyOn(key);
    return keys;
}

std::vector<int> SheetView::visibleKeys() const {
    std::vector<int> keys;
    const int first = std::max(0, rowAt(0));
    const int end =
        std::min(sheet_->rowCount(), first + (viewport()->height() - 1) / theme::scaled(sheetLineHeight) + 1);
    for (int line = first; line < end; ++line)
        keys.insert(line == currentIndex().row() ? keys.begin() : keys.end(), sheet_->keyOn(line));
    return keys;
}

void SheetView::selectKeys(std::span<const int> keys) {
    const int column = usableIndex(0, currentIndex().column()).column();
    const QItemSelection ranges = selectionOf(keys, column, column);
    if (ranges.isEmpty())
        return;
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    goTo(sheet_->indexOf({sheet_->table().id(), keys.front()}).siblingAtColumn(column));
}

void SheetView::goTo(const QModelIndex& at) {
    columns_->reveal(at.column());
    selectionModel()->setCurrentIndex(at, selectionModel()->isSelected(at)
                                              ? QItemSelectionModel::NoUpdate
                                              : QItemSelectionModel::ClearAndSelect);
    executeDelayedItemsLayout();
    scrollTo(at);
}

void SheetView::editCurrent() {
    const std::optional<CellAt> cell = sheet_->cellOf(currentIndex());
    if (!cell || !editor_->commit())
        return;
    const Pack& pack = sheet_->pack();
    if (cell->column.type == CellType::Flag)
        setEdited(editedPlaces(),
                  std::get<bool>(cell->table.value(pack, cell->row, cell->column)) ? "no" : "yes");
    else
        editCurrentAs(toQt(cell->table.cell(pack, cell->row, cell->column)));
}

bool SheetView::editCurrentAs(const QString& text) {
    const std::optional<CellAt> cell = sheet_->cellOf(currentIndex());
    if (!cell || !editor_->commit())
        return false;
    if (cell->column.type == CellType::Lines) {
        Q_EMIT formWanted();
        return false;
    }
    executeDelayedItemsLayout();
    scrollTo(currentIndex());
    editor_->open(editedPlaces(), text);
    placeEditor();
    return true;
}

void SheetView::eraseCurrent() {
    if (editCurrentAs(currentIndex().data().toString()))
        editor_->type({});
}

bool SheetView::standsForRows() const {
    const Column* const field = sheet_->fieldIn(currentIndex().column());
    return !sheet_->table().single() &&
           (field == nullptr || field == sheet_->table().columns().data() || currentIndex().column() == 0 ||
            selectedBlock().columns == columns_->shown());
}

void SheetView::pickCurrent() {
    const std::optional<CellAt> cell = sheet_->cellOf(currentIndex());
    if (!cell)
        return;
    if (!editor_->isOpen()) {
        scrollTo(currentIndex());
        const QRect box = visualRect(currentIndex());
        if (openPicker(this, {viewport()->mapToGlobal(box.topLeft()), box.size()}, sheet_->pack(), *cell,
                       [this, places = editedPlaces()](const std::string& text) { setEdited(places, text); }))
            return;
        editCurrent();
    }
    editor_->offerChoices();
}

void SheetView::cycleSort(int column) {
    if (!editor_->commit())
        return;
    const QVariant order = sheet_->headerData(column, Qt::Horizontal, Qt::InitialSortOrderRole);
    if (!order.isValid())
        sheet_->sort(column, Qt::AscendingOrder);
    else
        sheet_->sort(order.value<Qt::SortOrder>() == Qt::AscendingOrder ? column : -1, Qt::DescendingOrder);
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    if (editor_->isOpen()) {
        editor_->setFocus();
        QCoreApplication::sendEvent(editor_, event);
        return;
    }
    const int key = event->key();
    const bool plain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (plain && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        editCurrent();
    else if (plain && key == Qt::Key_Backspace)
        eraseCurrent();
    else if (key == Qt::Key_Space && event->modifiers() == Qt::ShiftModifier)
        selectionModel()->select(selectionModel()->selection(),
                                 QItemSelectionModel::Select | QItemSelectionModel::Rows);
    else
        QTableView::keyPressEvent(event);
}

void SheetView::keyboardSearch(const QString& keys) {
    if (!keys.isEmpty() && !isControl(keys.front().unicode()) && editCurrentAs({}))
        editor_->type(keys);
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    if (!editor_->commit()) {
        scrollTo(currentIndex());
        editor_->setFocus();
        return;
    }
    if (!sheet_->flags(indexAt(event->pos())).testFlag(Qt::ItemIsEnabled))
        return;
    QTableView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && hitsTick(event->pos()))
        editCurrent();
}

void SheetView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (indexAt(event->pos()) != currentIndex() || editor_->isOpen())
        mousePressEvent(event);
    if (event->button() == Qt::LeftButton && indexAt(event->pos()) == currentIndex() && !editor_->isOpen())
        pickCurrent();
}

void SheetView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (sheet_->rowCount() > 0)
        return;
    QPainter painter(viewport());
    theme::drawLine(painter, QRect(0, 0, viewport()->width(), 4 * theme::scaled(sheetLineHeight)), advice(),
                    theme::font(), theme::muted, Qt::AlignHCenter);
}

void SheetView::resizeEvent(QResizeEvent* event) {
    const bool wasInView = QRect({}, event->oldSize()).intersects(visualRect(currentIndex()));
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        columns_->fitInto(viewport()->width());
    if (wasInView && event->size().height() < event->oldSize().height())
        scrollTo(currentIndex());
    Q_EMIT viewportChanged();
}

void SheetView::scrollContentsBy(int across, int down) {
    QTableView::scrollContentsBy(across, down);
    placeEditor();
    Q_EMIT viewportChanged();
}

void SheetView::currentChanged(const QModelIndex& now, const QModelIndex& before) {
    if (!restoring_)
        QTableView::currentChanged(now, before);
    notePlace();
}

void SheetView::selectionChanged(const QItemSelection& added, const QItemSelection& removed) {
    if (!restoring_)
        QTableView::selectionChanged(added, removed);
    notePlace();
}

/// All of a field's line stands for its value.
QModelIndex SheetView::indexAt(const QPoint& point) const {
    const QModelIndex at = QTableView::indexAt(point);
    return sheet_->table().single() ? at.siblingAtColumn(FieldSheet::valueColumn) : at;
}

void SheetView::markPlace() {
    const std::vector<int>& keys = sheet_->keys();
    const QModelIndex at = currentIndex();
    bookmark_ = {at.isValid() ? std::optional(sheet_->keyOn(at.row())) : std::nullopt,
                 at.row(),
                 at.isValid() ? at.column() : bookmark_.column,
                 verticalScrollBar()->value(),
                 {}};
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        std::vector<int>& held = bookmark_.selected[{range.left(), range.right()}];
        held.insert(held.end(), keys.begin() + range.top(), keys.begin() + range.bottom() + 1);
    }
    restoring_ = true;
}

void SheetView::restorePlace() {
    QItemSelection ranges;
    for (const auto& [span, keys] : bookmark_.selected)
        ranges.append(selectionOf(keys, span.first, span.second));

    const std::vector<int>& keys = sheet_->keys();
    const auto found = std::ranges::find(keys, bookmark_.key);
    const bool deleted = bookmark_.key && !sheet_->table().rowWithId(sheet_->pack(), *bookmark_.key);
    int line = static_cast<int>(found - keys.begin());
    if (found == keys.end())
        line = !ranges.isEmpty() ? ranges.front().top() : deleted ? bookmark_.line : 0;
    const QModelIndex at = usableIndex(line, bookmark_.column);
    if (ranges.isEmpty() && at.isValid())
        ranges.append(QItemSelectionRange(at));
    selectionModel()->select(ranges, QItemSelectionModel::Select);
    selectionModel()->setCurrentIndex(at, QItemSelectionModel::NoUpdate);
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(found != keys.end() || deleted ? bookmark_.scroll : 0);
    restoring_ = false;

    placeEditor();
    notePlace();
    Q_EMIT viewportChanged();
}

bool SheetView::isHeading(int line) const {
    return sheet_->partAt(sheet_->index(line, 0)) == SheetModel::Part::Heading;
}

QModelIndex SheetView::usableIndex(int line, int column) const {
    line = std::min(line, sheet_->rowCount() - 1);
    if (line < 0)
        return {};
    if (sheet_->table().single())
        return sheet_->index(isHeading(line) ? line + 1 : line, FieldSheet::valueColumn);
    if (column < 0 || isColumnHidden(column))
        return sheet_->indexOf({sheet_->table().id(), sheet_->keyOn(line)});
    return sheet_->index(line, column);
}

QItemSelection SheetView::selectionOf(std::span<const int> keys, int left, int right) const {
    const std::unordered_set<int> wanted(keys.begin(), keys.end());
    const auto holds = [&](int line) {
        return line < sheet_->rowCount() && wanted.contains(sheet_->keyOn(line));
    };
    QItemSelection ranges;
    for (int line = 0; line < sheet_->rowCount(); ++line) {
        const int top = line;
        while (holds(line))
            ++line;
        if (line > top)
            ranges.append({sheet_->index(top, left), sheet_->index(line - 1, right)});
    }
    return ranges;
}

/// The fields of a single table are too unlike to take one value.
std::vector<Place> SheetView::editedPlaces() const {
    const Place current = place();
    if (sheet_->table().single())
        return {current};
    std::vector<Place> places{current};
    for (const int id : selectedKeys()) {
        if (id != current.row)
            places.push_back({current.table, id, current.column});
    }
    return places;
}

void SheetView::setEdited(const std::vector<Place>& places, const std::string& text) {
    // A picker can outlast the rows that it was opened for.
    std::vector<CellEdit> edits;
    for (const Place& each : places) {
        if (cellAt(sheet_->pack(), each))
            edits.push_back({each, text});
    }
    sheet_->document().setCells(edits);
}

bool SheetView::hitsTick(QPoint point) const {
    const std::optional<CellAt> cell = sheet_->cellOf(indexAt(point));
    return cell && cell->column.type == CellType::Flag &&
           tickBoxIn(visualRect(indexAt(point))).contains(point);
}

void SheetView::notePlace() {
    if (restoring_)
        return;
    // A whole line is tinted for any selected cell.
    viewport()->update();
    Q_EMIT placeChanged();
}

void SheetView::placeEditor() {
    if (editor_->isOpen() && !restoring_)
        editor_->cover(visualRect(currentIndex()));
}

QString SheetView::advice() const {
    if (!sheet_->filterText().isEmpty())
        return tr("Nothing matches the filter. Press Escape to clear it.");
    return tr("No %1 here yet. Add one, paste some, or import a file.")
        .arg(translated(sheet_->table().name()));
}

} // namespace yendor
