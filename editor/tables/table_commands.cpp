#include "editor/tables/table_commands.h"

#include "editor/base/qt_text.h"
#include "editor/frame/commands.h"
#include "editor/frame/dialogs.h"
#include "editor/tables/chances.h"
#include "editor/tables/column_layout.h"
#include "editor/tables/new_rows.h"
#include "editor/tables/row_sheet.h"
#include "editor/tables/sheet_view.h"
#include "editor/tables/typed_text.h"
#include "editor/transfer/transfer.h"
#include "engine/content/edits.h"
#include "engine/copying/copy.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>

namespace yendor {
namespace {

void putOnClipboard(const TextGrid& cells) {
    QApplication::clipboard()->setText(toQt(toClipboardText(cells)));
}

} // namespace

TableCommands::TableCommands(PackDocument& document, QWidget& workspace, QWidget& tables)
    : QObject(&workspace), document_(&document), workspace_(&workspace), tables_(&tables),
      editMenu_(new QMenu(tr("&Edit"), &workspace)), viewMenu_(new QMenu(tr("&View"), &workspace)),
      columnsMenu_(new QMenu(tr("&Columns"), &workspace)), contextMenu_(new QMenu(&workspace)) {
    columnsMenu_->setObjectName("columnsMenu");
    contextMenu_->setObjectName("tableMenu");
    connect(columnsMenu_, &QMenu::aboutToShow, this, &TableCommands::listColumns);
    addHistory(document, workspace, *editMenu_);
    buildEditMenu();
    buildViewMenu();
}

QAction* TableCommands::addCommand(QMenu* menu, const char* name, const QString& text,
                                   const QKeySequence& key, const std::function<void()>& act) {
    return yendor::addCommand(*document_, *workspace_, *menu, name, text, key, act);
}

void TableCommands::adopt(SheetView& view) {
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&view, &QWidget::customContextMenuRequested, this,
            [this, &view](QPoint at) { contextMenu_->popup(view.viewport()->mapToGlobal(at)); });
    if (view.sheet().table().single())
        return;
    QHeaderView* const header = view.horizontalHeader();
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this,
            [this, header](QPoint at) { columnsMenu_->popup(header->mapToGlobal(at)); });
}

void TableCommands::setView(SheetView& view) {
    view_ = &view;
    refresh();
}

void TableCommands::refresh() {
    for (const auto& [action, needs] : commands_)
        action->setEnabled(has(needs));
}

void TableCommands::buildEditMenu() {
    const auto anywhere = [this](Needs needs, const char* name, const QString& text, const QKeySequence& key,
                                 const std::function<void()>& act) {
        QAction* const action = addCommand(editMenu_, name, text, key, act);
        contextMenu_->addAction(action);
        commands_.push_back({action, needs});
        return action;
    };
    const auto inTable = [&](Needs needs, const char* name, const QString& text, const QKeySequence& key,
                             const std::function<void()>& act) {
        QAction* const action = anywhere(needs, name, text, key, act);
        confine(*action, *workspace_, *tables_);
        return action;
    };
    const auto separate = [this] { contextMenu_->addAction(editMenu_->addSeparator()); };
    const auto table = [this] { return view_->sheet().table().id(); };
    constexpr auto ctrlShift = Qt::CTRL | Qt::SHIFT;

    separate();
    inTable(Needs::Line, "editCell", tr("&Edit cell"), Qt::Key_F2, [this] { view_->editCurrent(); });
    inTable(Needs::Line, "pickValue", tr("Pic&k a value…"), Qt::ALT | Qt::Key_Down,
            [this] { view_->pickCurrent(); });
    anywhere(Needs::Attacks, "setDamage", tr("Set da&mage, keeping effects…"), Qt::CTRL | Qt::Key_M,
             [this] { setDamage(); });
    inTable(Needs::Line, "clear", tr("Clear cells, or delete rows b&y name"), Qt::Key_Delete,
            [this] { clear(); });
    anywhere(Needs::Chances, "balance", tr("Scale the &other chances to total 100"), Qt::CTRL | Qt::Key_B,
             [this] { balanceChances(*document_, view_->place()); });
    anywhere(Needs::RowLine, "fillDown", tr("&Fill down"), ctrlShift | Qt::Key_D, [this] { fill(); });
    anywhere(Needs::Line, "revertCells", tr("Re&vert cells"), Qt::CTRL | Qt::Key_R,
             [this] { document_->revert(view_->selectedPlaces()); });
    anywhere(Needs::RowLine, "revertRows", tr("Revert ro&ws"), ctrlShift | Qt::Key_R,
             [this] { revertRows(); });
    separate();
    inTable(Needs::Line, "copy", tr("&Copy"), Qt::CTRL | Qt::Key_C, [this] { copy(); });
    inTable(Needs::Line, "copyWithHeaders", tr("Copy with &headers"), ctrlShift | Qt::Key_C,
            [this] { copyWithHeaders(); });
    inTable(Needs::Nothing, "paste", tr("&Paste"), Qt::CTRL | Qt::Key_V, [this] { paste(); });
    inTable(Needs::Line, "selectAll", tr("&Select all"), Qt::CTRL | Qt::Key_A,
            [this] { view_->selectAll(); });
    inTable(Needs::RowLine, "selectColumn", tr("Select colum&n"), Qt::CTRL | Qt::Key_Space,
            [this] { selectColumn(); });
    separate();
    principal_ << anywhere(Needs::Rows, "add", tr("&Add"), Qt::Key_Insert, [this] {
        add();
    }) << anywhere(Needs::RowLine, "duplicate", tr("Dup&licate"), Qt::CTRL | Qt::Key_D, [this] {
        duplicate();
    }) << inTable(Needs::RowLine, "delete", tr("&Delete"), Qt::CTRL | Qt::Key_Delete, [this] { remove(); });
    separate();
    principal_ << anywhere(Needs::Nothing, "import", tr("&Import…"), Qt::CTRL | Qt::Key_I,
                           [this, table] { importTable(workspace_, *document_, table()); })
               << anywhere(Needs::Nothing, "export", tr("E&xport…"), Qt::CTRL | Qt::Key_E,
                           [this, table] { exportTable(workspace_, *document_, table()); });
    QAction* const borrow = anywhere(Needs::Copyable, "copyFrom", tr("Copy from ano&ther pack…"),
                                     ctrlShift | Qt::Key_I, [this, table] { Q_EMIT copyAsked(table()); });
    borrow->setIconText(tr("Copy from…"));
    principal_ << borrow;
}

void TableCommands::buildViewMenu() {
    const auto forRows = [this](const char* name, const QString& text, const QKeySequence& key,
                                const std::function<void()>& act) {
        commands_.push_back({addCommand(viewMenu_, name, text, key, act), Needs::Rows});
    };
    forRows("sort", tr("&Sort by this column"), Qt::CTRL | Qt::Key_T,
            [this] { view_->cycleSort(view_->currentIndex().column()); });
    forRows("rearrange", tr("Sort and filter &again"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
            [this] { view_->sheet().setFilter(view_->sheet().filterText()); });
    forRows("chooseColumns", tr("&Columns…"), Qt::CTRL | Qt::Key_L,
            [this] { columnsMenu_->popup(view_->viewport()->mapToGlobal(QPoint())); });
}

void TableCommands::listColumns() {
    columnsMenu_->clear();
    ColumnLayout* const layout = &view_->columns();
    for (int column = 0; column < view_->sheet().columnCount(); ++column) {
        QAction* const entry =
            columnsMenu_->addAction(view_->sheet().headerData(column, Qt::Horizontal).toString(), layout,
                                    [layout, column](bool visible) { layout->choose(column, visible); });
        entry->setCheckable(true);
        entry->setChecked(!view_->isColumnHidden(column));
        entry->setEnabled(layout->canHide(column));
    }
    columnsMenu_->addSeparator();
    columnsMenu_->addAction(tr("Usual columns and widths"), layout, &ColumnLayout::forgetChoices);
}

bool TableCommands::has(Needs needs) const {
    const TableSchema& table = view_->sheet().table();
    const bool line = view_->currentIndex().isValid();
    switch (needs) {
    case Needs::Nothing: return true;
    case Needs::Line: return line;
    case Needs::Rows: return !table.single();
    case Needs::RowLine: return line && !table.single();
    case Needs::Chances: return line && weightOf(table) != nullptr;
    case Needs::Copyable: return canCopy(table.id());
    case Needs::Attacks: return line && table.column("attacks") != nullptr;
    }
    return false;
}

ClassId TableCommands::classInView() const {
    const auto* const rows = qobject_cast<const RowSheet*>(&view_->sheet());
    if (rows == nullptr || rows->table().id() != TableId::Items)
        return {};
    return rows->narrowedTo() ? rows->narrowedTo()
                              : rows->pack().items[ItemKindId{view_->place().row}].itemClass;
}

void TableCommands::showNewRows(std::span<const int> ids) {
    if (auto* const rows = qobject_cast<RowSheet*>(&view_->sheet()); rows != nullptr && !ids.empty())
        rows->keep(ids);
}

void TableCommands::add() {
    const TableSchema& table = view_->sheet().table();
    Pack result = document_->pack();
    const std::vector<int> ids = addRows(result, table, 1, classInView());
    const Place place{table.id(), ids.front()};
    document_->commit(tr("add %1").arg(translated(table.rowNoun())), place, std::move(result));
    showNewRows(ids);
    view_->goTo(view_->sheet().indexOf(place));
    view_->editCurrent();
}

void TableCommands::duplicate() {
    const TableSchema& table = view_->sheet().table();
    const std::vector<int> ids = view_->selectedKeys();
    Pack result = document_->pack();
    const std::vector<int> copies = duplicateRows(result, table, ids);
    document_->commit(tr("duplicate %1").arg(describeRows(document_->pack(), table, ids)),
                      {table.id(), copies.front(), view_->place().column}, std::move(result));
    showNewRows(copies);
    view_->selectKeys(copies);
}

void TableCommands::remove() {
    const TableSchema& table = view_->sheet().table();
    const std::vector<int> ids = view_->selectedKeys();
    deleteRows(workspace_, *document_, {table.id(), ids.front(), view_->place().column}, ids,
               describeRows(document_->pack(), table, ids));
}

void TableCommands::clear() {
    if (view_->standsForRows()) {
        remove();
        return;
    }
    const std::vector<Place> places = view_->selectedPlaces();
    try {
        typeInto(*document_, document_->pack(), places, "");
    } catch (const Error&) {
        // A number cannot be empty, so the user is about to type another.
        view_->eraseCurrent();
    }
}

void TableCommands::copy() {
    putOnClipboard(textsIn(view_->sheet(), view_->selectedBlock()));
}

void TableCommands::copyWithHeaders() {
    SheetBlock block = view_->selectedBlock();
    if (block.columns.size() == 1 && !view_->sheet().table().single())
        block.columns = view_->columns().shown();
    putOnClipboard(headedTextsIn(view_->sheet(), block));
}

void TableCommands::paste() {
    const SheetModel& sheet = view_->sheet();
    const QString text = QApplication::clipboard()->text();
    const TextGrid cells = fromClipboardText(text.toStdString());
    if (cells.empty())
        return;
    if (hasHeaderLine(sheet.table(), cells)) {
        importText(workspace_, *document_, sheet.table().id(), text);
    } else if (cells.size() == 1 && cells.front().size() == 1 && sheet.rowCount() > 0) {
        typeInto(*document_, document_->pack(), view_->selectedPlaces(), cells.front().front());
    } else {
        showNewRows(pasteOver(sheet, view_->blockFromSelection(), cells, classInView()));
    }
}

void TableCommands::fill() {
    SheetBlock block = view_->selectedBlock();
    if (block.lines.size() == 1 && block.lines.front() > 0)
        block.lines.insert(block.lines.begin(), block.lines.front() - 1);
    fillDown(view_->sheet(), block);
}

void TableCommands::setDamage() {
    const SheetModel& sheet = view_->sheet();
    const std::vector<int> ids = view_->selectedKeys();
    const QModelIndex attacks = sheet.indexOf({sheet.table().id(), ids.front(), "attacks"});
    view_->goTo(attacks);
    view_->selectKeys(ids);
    if (const std::optional<CellAt> cell = sheet.cellOf(attacks))
        view_->editCurrentAs(toQt(blowDiceIn(sheet.pack(), *cell)));
}

void TableCommands::revertRows() {
    const SheetModel& sheet = view_->sheet();
    std::vector<Place> places;
    for (const int line : view_->selectedBlock().lines) {
        if (!sheet.isLineChanged(line))
            continue;
        for (const Column& field : sheet.table().columns())
            places.push_back({sheet.table().id(), sheet.keyOn(line), std::string(field.name)});
    }
    document_->revert(places);
}

void TableCommands::selectColumn() {
    view_->selectionModel()->select(view_->currentIndex(),
                                    QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Columns);
}

} // namespace yendor
