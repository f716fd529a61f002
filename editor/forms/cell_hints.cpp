#include "editor/forms/cell_hints.h"

namespace yendor {

QString hintFor(const Pack& pack, const CellAt& cell) {
    const CellValue value = cell.table.value(pack, cell.row, cell.column);
    const auto* dice = std::get_if<Dice>(&value);
    if (dice == nullptr || dice->lowest() == dice->highest())
        return {};
    return QString("%1 to %2, mean %3")
        .arg(dice->lowest())
        .arg(dice->highest())
        .arg((dice->lowest() + dice->highest()) / 2.0);
}

bool openPicker(QWidget* /*parent*/, QRect /*anchor*/, const CellValue& /*value*/,
                const std::function<void(const std::string& text)>& /*chosen*/) {
    return false;
}

} // namespace yendor
