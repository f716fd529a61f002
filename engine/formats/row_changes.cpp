#include "engine/formats/row_changes.h"

namespace yendor {

RowChanges rowChangesIn(std::span<const Difference> differences) {
    RowChanges rows;
    const Place* lastChanged = nullptr;
    for (const Difference& each : differences) {
        if (each.change != DifferenceKind::Changed) {
            ++(each.change == DifferenceKind::Added ? rows.added : rows.removed);
            continue;
        }
        const bool sameRow = lastChanged != nullptr && each.place.row != 0 &&
                             lastChanged->row == each.place.row && lastChanged->table == each.place.table;
        rows.changed += sameRow ? 0 : 1;
        lastChanged = &each.place;
    }
    return rows;
}

std::string toText(const RowChanges& rows) {
    std::string text;
    for (const auto& [count, change] : {std::pair{rows.added, DifferenceKind::Added},
                                        {rows.changed, DifferenceKind::Changed},
                                        {rows.removed, DifferenceKind::Removed}}) {
        if (count > 0)
            appendListed(text,
                         fmt::format("{} {}", text.empty() ? counted(count, "row") : std::to_string(count),
                                     nameOf(change)));
    }
    return text.empty() ? text : text + '.';
}

} // namespace yendor
