#include "editor/tables/chances.h"

namespace yendor {

const Column* weightOf(const TableSchema& table) {
    const Column* const chance = table.column("chance");
    return chance != nullptr && chance->type == CellType::Integer ? chance : nullptr;
}

int groupOf(const Pack& pack, const TableSchema& table, std::size_t row) {
    return table.id() == TableId::Items ? pack.items.row(row).itemClass.value : 0;
}

void balanceChances(PackDocument& document, const Place& kept) {
    constexpr int whole = 100;
    const Pack& pack = document.pack();
    const TableSchema& table = schemaOf(kept.table);
    const Column& weight = *weightOf(table);
    const auto chanceAt = [&](std::size_t row) { return std::get<int>(table.value(pack, row, weight)); };
    const std::size_t own = table.rowWithId(pack, kept.row).value_or(0);
    std::vector<std::size_t> others;
    std::int64_t total = 0;
    for (std::size_t row = 0; row < table.size(pack); ++row) {
        if (row != own && groupOf(pack, table, row) == groupOf(pack, table, own) && chanceAt(row) > 0) {
            others.push_back(row);
            total += chanceAt(row);
        }
    }
    // Each keeps at least 1, so that nothing stops appearing.
    const std::int64_t spare = whole - chanceAt(own) - std::ssize(others);
    if (others.empty())
        fail("there are no other chances to scale");
    if (spare < 0)
        fail("this chance must be at most {}, to leave each of the others 1", whole - std::ssize(others));
    const std::int64_t above = total - std::ssize(others);
    std::vector<CellEdit> edits;
    std::int64_t passed = 0;
    std::int64_t given = 0;
    for (const std::size_t row : others) {
        // Rounding the running total leaves nothing over.
        passed += above > 0 ? chanceAt(row) - 1 : 1;
        const std::int64_t due = spare * passed / (above > 0 ? above : std::ssize(others));
        edits.push_back({{kept.table, table.idAt(pack, row), std::string(weight.name)},
                         std::to_string(1 + due - std::exchange(given, due))});
    }
    document.setCells(edits);
}

} // namespace yendor
