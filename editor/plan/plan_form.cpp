#include "editor/plan/plan_form.h"

#include "editor/base/qt_text.h"
#include "editor/forms/field.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace yendor {
namespace {

using form::Field;

constexpr std::string_view chaseSection = "The chase";

std::vector<const Column*> columnsFor(const TableSchema& table) {
    std::vector<const Column*> columns;
    if (table.single())
        columns = {table.column("last_depth"), table.column("gate_terrain")};
    std::string_view section;
    for (const Column& column : table.columns()) {
        section = column.opensSection.empty() ? section : column.opensSection;
        if (!table.single() || section == chaseSection)
            columns.push_back(&column);
    }
    return columns;
}

} // namespace

PlanForm::PlanForm(OpenPlan& plan) : SideForm(plan.document()), plan_(&plan) {
    setObjectName("planForm");
    content().setSpacing(0);
    content().addStretch(1);
    connect(&plan, &OpenPlan::changed, this, &PlanForm::refresh);
}

bool PlanForm::hasRule(std::string_view name) {
    return std::ranges::count(columnsFor(schemaOf(TableId::Rules)), name, &Column::name) > 0;
}

std::vector<Field*> PlanForm::fields() const {
    const auto sheet = sheets_.find(shown_.table);
    return sheet != sheets_.end() ? sheet->second.fields : std::vector<Field*>();
}

void PlanForm::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PlanForm::build(TableId id, Sheet& sheet) {
    const TableSchema& table = schemaOf(id);
    sheet.widget = new QWidget;
    auto* rows = new QVBoxLayout(sheet.widget);
    rows->setContentsMargins(0, 0, 0, theme::margin);
    rows->setSpacing(0);
    rows->addWidget(form::sectionHeading(table.single() ? tr("The dungeon") : translated(table.rowNoun())));
    for (const Column* const column : columnsFor(table)) {
        if (table.single() ? column->opensSection == chaseSection : !column->opensSection.empty())
            rows->addWidget(form::sectionHeading(translated(column->opensSection)));
        rows->addWidget(
            sheet.fields.emplace_back(new Field(document(), table, *column, sheet.ids, Field::Role::Brief)));
    }
    content().insertWidget(0, sheet.widget);
}

void PlanForm::refresh() {
    if (!isVisible())
        return;
    const Place& selected = plan_->selection();
    const Place wanted =
        selected.table == TableId::Plan ? Place{TableId::Rules} : Place{selected.table, selected.row};
    if (wanted.table != shown_.table || wanted.row != shown_.row)
        changeSubject();
    shown_ = wanted;
    Sheet& sheet = sheets_[wanted.table];
    sheet.ids = {wanted.row};
    if (sheet.widget == nullptr)
        build(wanted.table, sheet);
    for (Field* field : sheet.fields)
        field->refresh();
    for (const auto& [table, each] : sheets_)
        each.widget->setVisible(table == wanted.table);
}

} // namespace yendor
