#include "editor/tables/table_status.h"

#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "editor/forms/cell_hints.h"
#include "editor/tables/cell_editor.h"
#include "editor/tables/chances.h"
#include "editor/tables/sheet_view.h"
#include "editor/theme/theme.h"

namespace yendor {
namespace {

/// What else can be done with a cell of this type.
QString tipFor(const QWidget& view, const CellAt& cell, const CellValue& value, bool several) {
    if (cell.column.name == "attacks")
        return tr("Dice alone, such as 0d0, set the damage and keep the effects.");
    if (&cell.column == weightOf(cell.table))
        return tr("%1 scales the others to total 100.").arg(keyOrEntry(view, Qt::CTRL | Qt::Key_B));
    if (std::holds_alternative<char32_t>(value) || std::holds_alternative<Color>(value))
        return tr("Alt+Down opens the picker.");
    if (std::holds_alternative<std::vector<int>>(value) || (several && std::holds_alternative<int>(value)))
        return tr("Type += 2 or *= 1.5 to change each.");
    return {};
}

QString hintAt(const SheetView& view, const CellAt& cell, bool several) {
    const Pack& pack = view.sheet().pack();
    const QString hint = hintFor(pack, cell);
    QStringList parts{hint.isEmpty() ? translated(cell.column.explanation) : hint,
                      tipFor(view, cell, cell.table.value(pack, cell.row, cell.column), several)};
    parts.removeAll(QString());
    return parts.join("   ·   ");
}

} // namespace

TableStatus::TableStatus() {
    setObjectName("tableStatus");
}

void TableStatus::describe(const SheetView& view) {
    const SheetModel& sheet = view.sheet();
    const QModelIndex at = view.currentIndex();
    const int selected = static_cast<int>(view.selectedBlock().lines.size());
    QStringList counts = sheet.summary();
    if (selected > 1)
        counts << tr("%1 selected").arg(grouped(selected));
    if (const QUndoStack& history = sheet.document().history(); history.canUndo())
        counts << tr("Undo: %1").arg(history.undoText());

    const std::optional<CellAt> cell = sheet.cellOf(at);
    const std::vector<const Problem*> problems = sheet.problemsAt(at);
    if (!view.editor().fault().isEmpty())
        say(counts, view.editor().fault(), theme::red);
    else if (!problems.empty())
        say(counts, translated(capitalized(problems.front()->text)),
            problems.front()->severity == Severity::Error ? theme::red : theme::accent);
    else
        say(counts, cell ? hintAt(view, *cell, selected > 1) : QString(), theme::muted);
}

} // namespace yendor
