#include "editor/tables/table_workspace.h"

#include "editor/document/problems_panel.h"
#include "editor/forms/row_form.h"
#include "editor/frame/command_row.h"
#include "editor/frame/commands.h"
#include "editor/frame/panels.h"
#include "editor/language/translation.h"
#include "editor/odds/dungeon_insight.h"
#include "editor/tables/cell_editor.h"
#include "editor/tables/field_sheet.h"
#include "editor/tables/row_sheet.h"
#include "editor/tables/sheet_view.h"
#include "editor/tables/table_commands.h"
#include "editor/tables/table_list.h"
#include "editor/tables/table_status.h"
#include "editor/theme/theme.h"
#include "editor/transfer/transfer.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace yendor {
namespace {

constexpr int formWidth = 420;
constexpr int formShare = 3; ///< Until the user sizes the form, it has at most this part of the width.
constexpr int problemsHeight = 110;

/// The order of the side lists. Any table that is not here follows those that are.
constexpr std::array listOrder{TableId::Items,     TableId::Classes, TableId::Appearances, TableId::Slots,
                               TableId::Rules,     TableId::About,   TableId::Heroes,      TableId::Races,
                               TableId::Spells,    TableId::Blows,   TableId::Kindreds,    TableId::Traps,
                               TableId::Terrain,   TableId::Realms,  TableId::Gates,       TableId::Buildings,
                               TableId::Conditions};

std::vector<TableId> tablesOf(EditorTab tab) {
    std::vector<TableId> tables(listOrder.begin(), listOrder.end());
    for (const TableSchema* table : allTables()) {
        if (std::ranges::count(listOrder, table->id()) == 0)
            tables.push_back(table->id());
    }
    std::erase_if(tables, [&](TableId table) { return tabOf(table) != tab; });
    return tables;
}

QString filterPromptFor(const TableSchema& table) {
    if (table.single())
        return tr("Search: name, value or help");
    switch (table.id()) {
    case TableId::Monsters: return tr("Filter: name, trait or level > 5");
    case TableId::Items: return tr("Filter: name, effect or worth > 100");
    default: return tr("Filter: any word, or column = value");
    }
}

ClassId classShownBy(const SheetView& view) {
    const auto* const rows = qobject_cast<const RowSheet*>(&view.sheet());
    return rows != nullptr ? rows->narrowedTo() : ClassId{};
}

} // namespace

EditorTab tabOf(TableId table) {
    switch (table) {
    case TableId::Monsters: return EditorTab::Monsters;
    case TableId::Items:
    case TableId::Classes:
    case TableId::Appearances:
    case TableId::Slots: return EditorTab::Items;
    default: return EditorTab::Rules;
    }
}

TableWorkspace::TableWorkspace(EditorTab tab, PackDocument& document, Odds& odds)
    : tab_(tab), document_(&document), odds_(&odds), filter_(new QLineEdit),
      filterFault_(theme::label("", theme::font(12), theme::red)),
      list_(new TableList(document, tablesOf(tab))), tables_(new QStackedWidget),
      problems_(new ProblemsPanel(document)), form_(new RowForm(document)), status_(new TableStatus),
      commands_(new TableCommands(document, *this, *tables_)) {
    buildLayout();
    buildInsights();
    extendViewMenu();
    connect(filter_, &QLineEdit::textEdited, this, [this](const QString& text) {
        // Text that is still in an editor is not valid, and its row may be about to go.
        view_->editor().cancel();
        view_->sheet().setFilter(text);
    });
    connect(list_, &TableList::chosen, this, [this](TableChoice choice) {
        if (view_->editor().commit())
            showTable(choice);
        else
            followSheet();
    });
    connect(commands_, &TableCommands::copyAsked, this, &PackEditor::copyAsked);
    connect(list_, &TableList::activated, this, [this] { view_->setFocus(); });
    connect(form_, &RowForm::leaveAsked, this, [this] { view_->setFocus(); });
    const auto describe = [this] { status_->describe(*view_); };
    connect(&document, &PackDocument::problemsChanged, this, describe, Qt::QueuedConnection);
    connect(&document.history(), &QUndoStack::indexChanged, this, describe);
    connect(&document, &PackDocument::replaced, this, [this] { inForm_.reset(); });
    showTable({tablesOf(tab).front()});
}

/// The views outlive the members, and must neither signal nor commit as they lose the keyboard.
TableWorkspace::~TableWorkspace() {
    for (const auto& [table, each] : views_) {
        each->disconnect(this);
        each->editor().disconnect(this);
        each->editor().dismiss();
    }
}

QString TableWorkspace::name() const {
    return tab_ == EditorTab::Monsters ? tr("Monsters")
           : tab_ == EditorTab::Items  ? tr("Items")
                                       : tr("Rules");
}

QList<QMenu*> TableWorkspace::menus() const {
    return {commands_->editMenu(), commands_->viewMenu()};
}

bool TableWorkspace::holds(TableId table) const {
    return tabOf(table) == tab_;
}

Place TableWorkspace::place() const {
    return view_->place();
}

bool TableWorkspace::isEditing(const Place& place) const {
    return place.table == view_->place().table && !place.at;
}

void TableWorkspace::import(const std::filesystem::path& path) {
    importFile(window(), *document_, place().table, path);
}

void TableWorkspace::goTo(const Place& place) {
    CellEditor& editor = view_->editor();
    if (editor.isOpen() && editor.place() == place) {
        editor.setFocus();
        return;
    }
    if (!holds(place.table))
        return;
    if (!editor.commit())
        editor.cancel();
    // An undo from within the form leaves the user there.
    if (form_->isAncestorOf(focusWidget()) && place.table == view_->place().table && place.row != 0 &&
        place.row == view_->place().row)
        return;

    const Pack& pack = document_->pack();
    const TableSchema& table = schemaOf(place.table);
    SheetView& target = viewOf(place.table);
    const bool exists =
        table.single() ? table.column(place.column) != nullptr : table.rowWithId(pack, place.row).has_value();
    const auto isHidden = [&] { return exists && !target.sheet().indexOf(place).isValid(); };
    ClassId itemClass = classShownBy(target);
    if (itemClass && isHidden() && pack.items[ItemKindId{place.row}].itemClass != itemClass)
        itemClass = {};
    showTable({place.table, itemClass});
    if (isHidden())
        target.sheet().setFilter({});
    if (exists)
        target.goTo(target.sheet().indexOf(place));
    target.setFocus();
}

void TableWorkspace::showEvent(QShowEvent* /*event*/) {
    followPlace();
}

void TableWorkspace::resizeEvent(QResizeEvent* /*event*/) {
    fitForm();
}

void TableWorkspace::fitForm() {
    restrain(*formSplitter_, width(), theme::scaled(formWidth), formShare);
}

void TableWorkspace::hideEvent(QHideEvent* /*event*/) {
    if (tab_ == EditorTab::Monsters)
        odds_->watch({});
}

/// These are the keys that the filter and the table have passed on.
void TableWorkspace::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    // An Escape that is still held after leaving a playtest must not clear the filter.
    if (key == Qt::Key_Escape && !event->isAutoRepeat()) {
        if (filter_->hasFocus() || view_->hasFocus())
            view_->sheet().setFilter({});
        view_->setFocus();
        view_->scrollTo(view_->currentIndex());
    } else if (filter_->hasFocus() &&
               (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Down)) {
        view_->setFocus();
    } else {
        event->ignore();
    }
}

QWidget* TableWorkspace::buildToolbar() {
    filter_->setObjectName("filter");
    filter_->setAccessibleName(tr("Filter"));
    filter_->setClearButtonEnabled(true);
    theme::fixHeight(filter_, theme::controlHeight);
    theme::leastWidth(filter_, 110);
    theme::mostWidth(filter_, 300);

    theme::style(filter_, "QLineEdit { background: @raised; padding: 0 6px; }");
    for (QAbstractButton* const clear : filter_->findChildren<QAbstractButton*>())
        clear->setAccessibleName(tr("Clear the filter"));
    filter_->setToolTip(
        tr("Any words, and comparisons such as level > 5, depths = 7, class = potion or attacks: drain"));
    filterFault_->setObjectName("filterFault");
    filterFault_->setWordWrap(true);

    QList<QAction*> commands = commands_->principal();
    commands.removeIf([this](const QAction* action) {
        return tab_ == EditorTab::Rules && action->objectName() == "copyFrom";
    });

    auto* toolbar = new QWidget;
    toolbar->setAutoFillBackground(true);
    toolbar->setBackgroundRole(QPalette::Base);
    auto* column = new QVBoxLayout(toolbar);
    column->setContentsMargins(12, 10, 12, 10);
    column->addWidget(new CommandRow(filter_, commands));
    column->addWidget(filterFault_);
    return toolbar;
}

void TableWorkspace::buildLayout() {
    auto* tableArea = new QWidget;
    auto* grid = new QGridLayout(tableArea);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(buildToolbar(), 0, 0, 1, 2);
    grid->addWidget(list_, 1, 0);
    grid->addWidget(tables_, 1, 1);
    grid->setRowStretch(1, 1);
    if (list_->count() == 1)
        list_->hide();

    QSplitter* const left =
        splitterOf(Qt::Vertical, "problemsSplitter", tableArea, problems_, problemsHeight);
    QVBoxLayout* const column = columnIn(this);
    formSplitter_ = splitterOf(Qt::Horizontal, "formSplitter", left, form_, formWidth);
    column->addWidget(formSplitter_, 1);
    column->addWidget(status_);
    theme::follow(this, [this] { fitForm(); });
}

void TableWorkspace::buildInsights() {
    if (tab_ == EditorTab::Monsters) {
        monsterInsight_ = new MonsterInsight(*document_, *odds_);
        form_->addInsight(TableId::Monsters, monsterInsight_);
        connect(monsterInsight_, &MonsterInsight::labAsked, this, &PackEditor::labAsked);
        connect(monsterInsight_, &MonsterInsight::playtestAsked, this,
                [this] { Q_EMIT playtestAsked(place()); });
    } else if (tab_ == EditorTab::Items) {
        itemInsight_ = new ItemInsight(*document_, *odds_);
        form_->addInsight(TableId::Items, itemInsight_);
        connect(itemInsight_, &ItemInsight::playtestAsked, this, [this] { Q_EMIT playtestAsked(place()); });
    } else {
        dungeonInsight_ = new DungeonInsight(*document_, *odds_);
        form_->addFooter(dungeonInsight_);
    }
}

void TableWorkspace::extendViewMenu() {
    QMenu* const menu = commands_->viewMenu();
    menu->addSeparator();
    commands_->addCommand(menu, "goToFilter", tr("&Filter"), Qt::CTRL | Qt::Key_F, [this] {
        filter_->setFocus();
        filter_->selectAll();
    });
    commands_->addCommand(menu, "goToForm", tr("Side f&orm, or back to the table"), Qt::Key_F6, [this] {
        if (view_->hasFocus())
            focusForm();
        else
            view_->setFocus();
    });
    commands_->addCommand(menu, "goToProblems", tr("&Problems"), Qt::Key_F8,
                          [this] { problems_->setFocus(); });
    if (list_->count() == 1)
        return;
    menu->addSeparator();
    commands_->addCommand(menu, "nextTable", tr("&Next table"), Qt::ALT | Qt::Key_PageDown,
                          [this] { list_->step(1); });
    commands_->addCommand(menu, "previousTable", tr("P&revious table"), Qt::ALT | Qt::Key_PageUp,
                          [this] { list_->step(-1); });
}

SheetView& TableWorkspace::viewOf(TableId table) {
    if (const auto found = views_.find(table); found != views_.end())
        return *found->second;
    const TableSchema& schema = schemaOf(table);
    auto* made = schema.single() ? new SheetView(new FieldSheet(*document_, schema))
                                 : new SheetView(new RowSheet(*document_, schema, *odds_));
    views_[table] = made;
    tables_->addWidget(made);

    commands_->adopt(*made);
    const auto ifInFront = [this, made](void (TableWorkspace::*follow)()) {
        return [this, made, follow] {
            if (made == view_)
                (this->*follow)();
        };
    };
    connect(&made->sheet(), &SheetModel::refreshed, this, ifInFront(&TableWorkspace::followSheet));
    connect(made, &SheetView::placeChanged, this, ifInFront(&TableWorkspace::followPlace));
    connect(made, &SheetView::viewportChanged, this, &TableWorkspace::watchOdds);
    connect(made, &SheetView::formWanted, this, &TableWorkspace::focusForm);
    connect(&made->editor(), &CellEditor::stateChanged, this, [this] { status_->describe(*view_); });
    return *made;
}

void TableWorkspace::showTable(TableChoice choice) {
    const bool hadKeyboard = view_ != nullptr && view_->hasFocus();
    view_ = &viewOf(choice.table);
    tables_->setCurrentWidget(view_);
    setFocusProxy(view_);
    if (hadKeyboard)
        view_->setFocus();
    commands_->setView(*view_);
    if (dungeonInsight_ != nullptr)
        dungeonInsight_->setVisible(choice.table == TableId::Rules || choice.table == TableId::Heroes ||
                                    choice.table == TableId::Rooms);
    filter_->setPlaceholderText(filterPromptFor(schemaOf(choice.table)));
    if (auto* const rows = qobject_cast<RowSheet*>(&view_->sheet()))
        rows->narrowTo(choice.itemClass);
    followSheet();
}

void TableWorkspace::followSheet() {
    const SheetModel& sheet = view_->sheet();
    if (filter_->text() != sheet.filterText())
        filter_->setText(sheet.filterText());
    if (filterFault_->text() != sheet.filterFault())
        theme::setInvalid(filter_, !sheet.filterFault().isEmpty());
    filterFault_->setText(sheet.filterFault());
    filterFault_->setVisible(!sheet.filterFault().isEmpty());
    list_->highlight({sheet.table().id(), classShownBy(*view_)});
    followPlace();
}

void TableWorkspace::followPlace() {
    commands_->refresh();
    status_->describe(*view_);
    watchOdds();
    // Qt restyles all of a tab as it is put into the window, so the form is best made after that.
    if (parentWidget() == nullptr && !isVisible())
        return;
    const Place current = view_->place();
    const std::pair shown(current.table, view_->selectedKeys());
    if (std::exchange(inForm_, shown) == shown)
        return;
    if (!schemaOf(current.table).single())
        form_->showRows(current.table, shown.second);
    else if (!current.column.empty())
        form_->showField(current);
    else
        form_->showRows(current.table, {});
    if (current.table == TableId::Monsters)
        monsterInsight_->showMonster(MonsterId{current.row});
    else if (current.table == TableId::Items)
        itemInsight_->showItem(ItemKindId{current.row});
}

void TableWorkspace::watchOdds() {
    if (tab_ != EditorTab::Monsters || !isVisible())
        return;
    std::vector<MonsterId> monsters;
    for (const int id : view_->visibleKeys())
        monsters.push_back(MonsterId{id});
    odds_->watch(std::move(monsters));
}

void TableWorkspace::focusForm() {
    const Place current = view_->place();
    form_->focusField(current.column.empty() ? schemaOf(current.table).columns().front().name
                                             : current.column);
}

} // namespace yendor
